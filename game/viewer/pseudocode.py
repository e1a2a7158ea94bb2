"""The pseudocode that a replay follows. Run by hand, it gives every number that is shown."""

from typing import NamedTuple

from ai.recording.trace import Step
from game.viewer.replay import Replay

INDENT = "    "
TEST_FIRST_TIP = "Test v before raising α or lowering β, as Russell and Norvig do."


class CodeLine(NamedTuple):
    text: str
    steps: tuple[Step, ...] = ()  # the kinds of step that light it


class Function(NamedTuple):
    title: str
    lines: list[CodeLine]

    def __str__(self) -> str:
        return "\n".join([f"{self.title}:", *(INDENT + line.text for line in self.lines)])


def own_bound(maximizing: bool) -> str:
    """The bound that a node moves: MAX raises α, and MIN lowers β."""
    return "α" if maximizing else "β"


def cut_test(replay: Replay, maximizing: bool) -> str:
    """The test that stops a node, such as "α ≥ β"."""
    above, below = (">", "<") if replay.strict else ("≥", "≤")
    if not replay.test_first:
        return f"α {above} β"
    return f"v {above} β" if maximizing else f"v {below} α"


def pseudocode(replay: Replay, maximizing: bool) -> Function:
    """MAX's function or MIN's."""
    pick, other = ("max", "min") if maximizing else ("min", "max")
    window = ", α, β" if replay.pruning else ""
    call = f"{other}_value(child{window})"

    lines = [CodeLine("if leaf: return its score", (Step.SCORE,))]
    if replay.advised:
        lines.append(CodeLine("ask the speed-ups", (Step.SETTLE, Step.ADVISE)))
    if replay.keeps_v:
        lines += _loop_with_v(replay, maximizing, pick, call)
    else:
        lines += _loop_without_v(replay, maximizing, pick, call)
    return Function(f"{pick}_value(state{window})", lines)


def _loop_with_v(replay: Replay, maximizing: bool, pick: str, call: str) -> list[CodeLine]:
    own = own_bound(maximizing)
    lines = [CodeLine("v = −∞" if maximizing else "v = +∞", (Step.ENTER,))]
    if replay.fail_hard:
        lines.append(CodeLine("low, high = α, β"))
    lines.append(CodeLine("for each child:"))
    lines.append(CodeLine(f"{INDENT}v = {pick}(v, {call})", (Step.UPDATE,)))
    if replay.fail_hard:
        lines.append(CodeLine(f"{INDENT}show clamp(v, low, high)"))
    if replay.pruning:
        update = CodeLine(f"{INDENT}{own} = {pick}({own}, v)")
        test = CodeLine(f"{INDENT}if {cut_test(replay, maximizing)}: return v", (Step.CUT,))
        lines += [test, update] if replay.test_first else [update, test]
    lines.append(CodeLine("return v", (Step.RETURN,)))
    return lines


def _loop_without_v(replay: Replay, maximizing: bool, pick: str, call: str) -> list[CodeLine]:
    own, other = own_bound(maximizing), own_bound(not maximizing)
    return [
        CodeLine("for each child:", (Step.ENTER,)),
        CodeLine(f"{INDENT}{own} = {pick}({own}, {call})", (Step.UPDATE,)),
        CodeLine(f"{INDENT}if {cut_test(replay, maximizing)}: return {other}", (Step.CUT,)),
        CodeLine(f"return {own}", (Step.RETURN,)),
    ]


def code_key(replay: Replay) -> list[str]:
    """The words of the pseudocode that nothing else explains."""
    key = ["child: a node one move further down"]
    if replay.keeps_v:
        key.append("v: this node's best value so far")
    return key


def lit_line(replay: Replay, step: int) -> int:
    """Which line of its node's function a step is at, counted from 0."""
    moment = replay.at(step)
    kind = moment.kind
    if kind is Step.RETURN and replay.stops_at(step):
        kind = Step.CUT  # the test held after the last child, so the node returns from that line
    lines = pseudocode(replay, replay.node_of(moment.node).maximizing).lines
    return next(count for count, line in enumerate(lines) if kind in line.steps)
