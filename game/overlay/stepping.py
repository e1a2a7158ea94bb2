"""Which search the Search tab shows: O's own or, if that has no steps, one that says it is not."""

from typing import NamedTuple

from ai.engine import SearchRun, SearchSettings, Source
from ai.grid import Position
from ai.result import Result
from ai.thinking import tries_a_proof
from game.board import CLASSIC
from game.overlay.comparison import Algorithm, Comparison, settings_of
from game.overlay.figures import moves_ahead
from game.overlay.store import ComparisonStore
from game.play.opponent import Decision

SHORT_DEPTH = 3  # of a search that is shown where O's own cannot be


class SearchToShow(NamedTuple):
    position: Position
    settings: SearchSettings  # with a fixed depth
    result: Result | None = None  # what that search found, if it has run
    title: str = ""
    branch: int = 0  # the root move to open it at, or 0 for its start
    about: str = ""  # how it is related to O's move, if that needs saying
    played: int | None = None  # O's move
    why_another: str = ""  # the reason, should this search end on another move


class Stepping:
    def __init__(self, store: ComparisonStore) -> None:
        self.store = store
        self.asked: dict[Decision, SearchToShow] = {}  # by Step through; at most one

    def ask(self, branch: int) -> None:
        """Have the Search tab show the search whose tree is drawn, or with lanes O's own."""
        decision = self.store.shown
        if decision is None:
            return
        comparison = self.store.of(decision)
        search = _behind_the_move(comparison)
        drawn = comparison.switched(self.store.referee.options.pruning)
        if comparison.whole and not (comparison.was_hurried or comparison.own_search):
            search = _at_its_depth(comparison, drawn)._replace(branch=branch)
        self.asked = {decision: search}

    def search_to_show(self) -> SearchToShow:
        decision = self.store.shown
        if decision in self.asked:
            return self.asked[decision]
        if decision:
            return _behind_the_move(self.store.of(decision))
        board = self.store.referee.match.board
        settings = self.store.referee.settings
        usual_depth = len(board.free) if board.shape == CLASSIC else SHORT_DEPTH
        depth = min(settings.depth or usual_depth, len(board.free))
        title = "A search of the present board"
        return SearchToShow(board.position, settings.at_depth(depth), title=title)


def _behind_the_move(comparison: Comparison) -> SearchToShow:
    run = comparison.decision.played
    if comparison.own_search:
        return _in_place_of_a_file(comparison, comparison.own_search.name)
    if run and run.source is Source.SEARCH:
        return _own(run)
    if run is None and not comparison.settings.deepens:
        return _at_its_depth(comparison, comparison.switched(comparison.settings.pruning))
    return _instead(comparison, run)


def _in_place_of_a_file(comparison: Comparison, name: str) -> SearchToShow:
    return SearchToShow(
        comparison.decision.board.position,
        comparison.settings.at_depth(comparison.depth),
        title="Our search, in place of your own",
        about=f"We cannot step through {name}. This is our search of the same board.",
        played=comparison.decision.square,
        why_another=f"O's move was chosen by {name}, and not by this search.",
    )


def _own(run: SearchRun) -> SearchToShow:
    square = run.result.move
    about = ""
    if tries_a_proof(run.position, run.settings):
        if not run.result_known:
            about = "O's unfinished proof has no steps to show. O ran this search after it."
        elif run.nodes > run.result.nodes:
            about = f"With the looks that O took before this one, it checked {run.nodes:,} nodes."
    elif len(run.rounds) > 1:
        about = "O looked 1 move ahead, then 2, and so on. This is the last round that it finished."
    return SearchToShow(
        run.position,
        run.settings.at_depth(run.result.depth),
        run.result,
        title=f"The search that chose square {square}",
        about=about,
        played=square,
    )


def _at_its_depth(comparison: Comparison, algorithm: Algorithm) -> SearchToShow:
    """O's search to a fixed depth, with the switch either way."""
    decision = comparison.decision
    run = comparison.finished(algorithm)
    if run and algorithm is comparison.own:
        return _own(run)
    settings = run.settings if run else settings_of(algorithm, comparison.settings)
    title = f"O's search again, {'with' if settings.pruning else 'without'} pruning"
    why_another = "The speed-ups try the moves in another order, and both moves score the same."
    if comparison.own is None:
        why_another = "O's own search was not kept when the game was resumed."
    return SearchToShow(
        decision.board.position,
        settings.at_depth(comparison.depth),
        run.result if run else None,
        title,
        played=decision.square,
        why_another=why_another,
    )


def _instead(comparison: Comparison, run: SearchRun | None) -> SearchToShow:
    square = comparison.decision.square
    depth = min(SHORT_DEPTH, comparison.free)
    reach = moves_ahead(depth, comparison.free)
    if run is None:
        what = "search"
        about = "O's own search was not kept when the game was resumed."
        why_another = about
    elif run.from_book:
        what = "book move"
        about = f"O took square {square} from its opening book, so there is no search to show."
        why_another = "Its book move is proven to be best, and this short search is a guess."
    else:
        what = "proof"
        proof = "a proof" if run.result_known else "an unfinished proof"
        about = f"O chose square {square} by {proof}, which has no steps to show."
        why_another = f"Its proof looked much further, and this search looks only {reach}."
        if depth == comparison.free:
            why_another = "The proof tried the moves in another order."
    settings = settings_of(Algorithm.ALPHA_BETA, comparison.settings).at_depth(depth)
    return SearchToShow(
        comparison.decision.board.position,
        settings,
        title=f"A short search, in place of O's {what}",
        about=about,
        played=square,
        why_another=why_another,
    )
