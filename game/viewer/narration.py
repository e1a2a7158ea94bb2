"""One plain sentence for each step of a replay."""

from math import inf, isinf

from ai.protocols import Reason
from ai.recording.trace import Step
from ai.result import Bound
from game.viewer.pseudocode import cut_test, own_bound
from game.viewer.replay import Node, Replay
from game.viewer.subject import BoardSubject
from game.words import counted, number, sentence

_BOUND_WORDS = {Bound.EXACT: "", Bound.UPPER: "at most ", Bound.LOWER: "at least "}
MOST_MOVES_NAMED = 9  # of the principal variation


def narrate(replay: Replay) -> str:
    node = replay.current
    assert node.index is not None
    if replay.at_end:
        return _conclusion(replay)
    return _SENTENCES[replay.kind](replay, node, node.index)


def name_of(replay: Replay, node: Node) -> str:
    return replay.subject.name(node.state, node.path[-1] if node.path else 0)


def _opening_name(replay: Replay, node: Node) -> str:
    """For the start of a sentence, where a name in a tree keeps its case."""
    name = name_of(replay, node)
    return name.capitalize() if isinstance(replay.subject, BoardSubject) else name


def _arrival(replay: Replay, node: Node) -> str:
    if node.parent is None:
        return f"the search starts at {name_of(replay, node)}"
    return f"{replay.subject.side(not node.maximizing)} tries {name_of(replay, node)}"


def _known(replay: Replay, node: Node) -> str:
    known = replay.value(node)
    assert known is not None
    value, bound = known
    return _BOUND_WORDS[bound] + _in_words(replay, value)


def _in_words(replay: Replay, value: float, maximizing: bool | None = None, name: str = "") -> str:
    """A finished game's value is in words first, as in "a draw (0)" or "a win (α = 602)".

    The words are those of one side, if it is given.
    """
    subject = replay.subject
    figure = f"{name} = {subject.phrase(value)}" if name else subject.phrase(value)
    # A win by a user's evaluator has no number of its own, so its phrase is in words already.
    if not subject.outcome(value) or subject.phrase(value) != number(value):
        return figure
    if value == 0:
        return f"a draw ({figure})"
    if maximizing is None:
        return f"a win for {subject.side(value > 0)} ({figure})"
    return f"a {'win' if maximizing == (value > 0) else 'loss'} ({figure})"


def _enter(replay: Replay, node: Node, index: int) -> str:
    side = replay.subject.side(node.maximizing)
    aim = "highest" if node.maximizing else "lowest"
    alpha, beta = map(replay.subject.phrase, replay.window(index))
    window = f", with α = {alpha} and β = {beta}" if replay.pruning else ""
    return sentence(f"{_arrival(replay, node)}, where {side} looks for the {aim} value{window}")


def _score(replay: Replay, node: Node, index: int) -> str:
    if not isinstance(replay.subject, BoardSubject):
        return sentence(f"{_arrival(replay, node)}, a leaf worth {_known(replay, node)}")
    board = replay.subject.board(node.state)
    why = "the game ends in"
    if not board.over:
        why = "the depth limit is reached, so the evaluator scores it"
    return sentence(f"{_arrival(replay, node)}: {why} {_known(replay, node)}")


def _settle(replay: Replay, node: Node, index: int) -> str:
    why = "a shortcut shows"
    if replay.reason(index) is Reason.TABLE:
        why = "the table remembers"
    worth = f"that it is worth {_known(replay, node)}"
    return sentence(f"{_arrival(replay, node)}, but {why} {worth}, so it needs no search")


def _advise(replay: Replay, node: Node, index: int) -> str:
    other_side, parts = not node.maximizing, []
    if offered := replay.offered(index):
        why = "a speed-up rules out the rest" if replay.reason(index) else "the board is symmetric"
        parts.append(f"{counted(len(offered), 'move')} will be tried, because {why}")
    bound = replay.window(index).bound_of(other_side)
    if bound != replay.given_window(index).bound_of(other_side):
        becomes = f"{own_bound(other_side)} becomes {replay.subject.phrase(bound)}"
        parts.append(f"a shortcut shows that no more can be had, so {becomes}")
    return sentence("; ".join(parts) or "a shortcut finds that every move must be tried")


def _update(replay: Replay, node: Node, index: int) -> str:
    subject, step = replay.subject, replay.step
    child_index = replay.at(step - 1).node
    before = replay.first_step_of(child_index) - 1  # the node's own step before this one
    gives = _gives(replay, replay.node_of(child_index), child_index)
    side = subject.side(node.maximizing)
    if not isinstance(subject, BoardSubject):
        side += f" at {name_of(replay, node)}"

    own = own_bound(node.maximizing)
    bound = subject.phrase(replay.window_at(step).bound_of(node.maximizing))
    bound_moved = replay.window_at(step) != replay.window_at(before)
    if not replay.keeps_v:
        if bound_moved:
            return f"{gives}, the best yet for {side}, so {own} becomes {bound}."
        return f"{gives}, which is no better for {side}, so {own} stays {bound}."

    v = replay.best_at(step)
    if replay.at(before).kind is Step.UPDATE and replay.best_at(before) == v:
        return f"{gives}, which is no better for {side}, so v stays {subject.phrase(v)}."
    text = f"{gives}, the best yet for {side}, so v = {subject.phrase(v)}"
    if replay.test_first and replay.stops_at(step):
        text += (
            f". The test {cut_test(replay, node.maximizing)} comes first, so {own} stays {bound}"
        )
    elif replay.pruning:
        text += f" and {own} {'becomes' if bound_moved else 'stays'} {bound}"
    if replay.shown(step) != v:
        text += (
            f". Kept within the given α and β, v is shown as {subject.phrase(replay.shown(step))}"
        )
    return f"{text}."


def _gives(replay: Replay, child: Node, index: int) -> str:
    name, phrase = _opening_name(replay, child), replay.subject.phrase
    returned, shown = replay.returned(index), replay.shown(replay.last_step_of(index))
    if returned != shown:
        return f"{name} gives its v = {phrase(returned)} (shown as {phrase(shown)})"
    return f"{name} gives {_known(replay, child)}"


def _cut(replay: Replay, node: Node, index: int) -> str:
    moves = replay.offered(index) or replay.branches_of(node)
    left = len(moves) - len(replay.tried(index))
    rest = "the remaining move" if left == 1 else f"the other {left:,} moves"
    saved = "too many nodes saved to count"
    if replay.saved_here is not None:
        saved = f"{counted(replay.saved_here, 'node')} saved"
    text = sentence(f"{_cut_reason(replay, node, index)}, so {rest} cannot matter: {saved}")
    if not replay.keeps_v:
        text += f" {_opening_name(replay, node)} returns {_returned_bound(replay, node, index)}."
    return text


def _returned_bound(replay: Replay, node: Node, index: int) -> str:
    """Fail-hard returns the other side's bound if the node stops, and else its own."""
    stops = replay.stops_at(replay.last_step_of(index))
    name = own_bound(not node.maximizing if stops else node.maximizing)
    return f"{name} = {replay.subject.phrase(replay.returned(index))}"


def _cut_reason(replay: Replay, node: Node, index: int) -> str:
    """Why the node's window has closed: the bound, and the move that it came from."""
    subject, other_side = replay.subject, not node.maximizing
    best = replay.best_at(replay.step)
    last_child = name_of(replay, replay.node_of(replay.tried(index)[-1]))
    verb = "can get" if node.maximizing else "can hold this to"
    if subject.outcome(best):
        verb = "gets"
    best_text = _in_words(replay, best, node.maximizing)
    found = f"{subject.side(node.maximizing)} {verb} {best_text} with {last_child}"

    bound = replay.window(index).bound_of(other_side)
    if bound == (inf if node.maximizing else -inf):  # no move has set it
        return f"{found}, and no value is {'higher' if node.maximizing else 'lower'}"
    bound_text = _in_words(replay, bound, other_side, own_bound(other_side))
    if bound != best and subject.outcome(bound) == subject.outcome(best):
        bound_text = bound_text.replace("a win (", "a faster win (")
        bound_text = bound_text.replace("a loss (", "a slower loss (")
    source = replay.source_of(node, other_side)
    if source is None or source.parent is None:
        return f"{found}, and a shortcut has shown that {bound_text} cannot be bettered"
    has = f"{subject.side(other_side)} already has {bound_text}"
    move = name_of(replay, source)
    if not isinstance(subject, BoardSubject):
        return f"{found}, but at {name_of(replay, source.parent)}, {has} by moving to {move}"
    levels = len(node.path) - len(source.parent.path)
    return f"{found}, but {has} by taking {move}, {counted(levels, 'move')} earlier"


def where_from(replay: Replay, maximizing: bool) -> str:
    """Where the present node's α, for MAX, or its β came from. They go down, and never up."""
    node = replay.current
    bound = own_bound(maximizing)
    moved = "raised" if maximizing else "lowered"
    source = replay.source_of(node, maximizing)
    if source is None or source.parent is None:
        if isinf(replay.window(node.index or 0).bound_of(maximizing)):
            return f"{bound} has not been {moved} yet"
        return f"{bound} was set by a shortcut"
    levels = len(node.path) - len(source.parent.path)
    if isinstance(replay.subject, BoardSubject):
        if levels:
            return f"{bound} came down from {counted(levels, 'level')} up"
        return f"This node {moved} its own {bound}"
    owner = name_of(replay, source.parent)
    if levels:
        return f"{bound} came down from {owner}"
    value = replay.subject.phrase(replay.returned(source.index or 0))
    return f"{value} came up, and {owner} {moved} its own {bound}"


def _return(replay: Replay, node: Node, index: int) -> str:
    side, name = replay.subject.side(node.maximizing), name_of(replay, node)
    if replay.keeps_v and replay.stops_at(replay.step):
        stops = f"Now {cut_test(replay, node.maximizing)}, but {side} has no move left to skip"
        worth = f"{_opening_name(replay, node)} is worth {_known(replay, node)}"
        return f"{stops}, so this is no cut-off. {worth}."
    if replay.keeps_v:
        return f"{side} has no more moves to try, so {name} is worth {_known(replay, node)}."
    returns = f"{name} returns {_returned_bound(replay, node, index)}"
    if replay.stops_at(replay.step):
        test = cut_test(replay, node.maximizing)
        return f"Now {test}, so {returns}; {side} had no move left to prune."
    return f"{side} has no more moves to try, so {returns}."


def _conclusion(replay: Replay) -> str:
    result = replay.result
    if result is None:
        return (
            f"The recording stops here, at {replay.visited:,} nodes; the search went on. "
            "A lower depth is recorded whole."
        )
    value = _in_words(replay, result.value)
    if not result.principal_variation:
        return f"The game is over, so the search only scores it: {value}."
    nodes = [replay.root]
    for move in result.principal_variation:
        nodes.append(replay.child(nodes[-1], move, None))
    names = [name_of(replay, node) for node in nodes[1:]]
    if isinstance(replay.subject, BoardSubject):
        names = [*map(str, result.principal_variation)]
    side = replay.subject.side(replay.root.maximizing)
    variation = " → ".join(names[:MOST_MOVES_NAMED])
    if len(names) > MOST_MOVES_NAMED:
        variation += " …"
    choice = name_of(replay, nodes[1])
    return f"{side} chooses {choice}, worth {value}; the expected line is {variation}."


_SENTENCES = {
    Step.ENTER: _enter,
    Step.SCORE: _score,
    Step.SETTLE: _settle,
    Step.ADVISE: _advise,
    Step.UPDATE: _update,
    Step.CUT: _cut,
    Step.RETURN: _return,
}
