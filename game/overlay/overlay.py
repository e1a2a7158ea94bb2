"""The overlay, called Thinking time on screen: O's last decision, with pruning and without."""

from collections.abc import Callable
from functools import partial

from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Action, Ui
from game.kit.widgets import Button, button, buttons_from_left, switch
from game.overlay.columns import draw_figures, draw_headline
from game.overlay.comparison import Comparison
from game.overlay.details import Details, SettingsButtons
from game.overlay.explaining import LitLines
from game.overlay.figures import Figures, columns_of, figures_at_a_depth
from game.overlay.lanes import lanes_of
from game.overlay.lanes_picture import draw_lanes
from game.overlay.slow_motion import SlowMotion
from game.overlay.stepping import Stepping
from game.overlay.store import ComparisonStore
from game.overlay.totals import figures_of_game
from game.overlay.tree import TreePanel
from game.play.opponent import Decision

TITLE = "Thinking time"
LIVE_AFTER = 0.08  # seconds; by then O's search has reported, so the overlay is never blank
HEAD = 28
FOOT = 36
SWITCH_WIDTH = 150
DETAILS_WIDTH = 96
INVITATION = (
    "Before O moves, it looks ahead through the games that could follow. "
    "Pruning skips those that cannot change its choice.\n\nMake a move to see what that saves."
)


class Overlay:
    def __init__(
        self,
        ui: Ui,
        store: ComparisonStore,
        show_search_tab: Action,
        open_lesson: Action,
        settings_buttons: SettingsButtons,
    ) -> None:
        self.ui = ui
        self.store = store
        self.referee = store.referee
        self.show_search_tab = show_search_tab
        self.tree = TreePanel(ui, self.step_through, open_lesson)
        self.details = Details(ui, store, settings_buttons)
        self.slow_motion = SlowMotion(store)
        self.stepping = Stepping(store)

    @property
    def pruning(self) -> bool:
        return self.referee.options.pruning

    @property
    def is_live(self) -> bool:
        """It shows the search that O is making now."""
        opponent = self.referee.opponent
        if opponent.request is None or opponent.error:
            return False
        return self.slow_motion.playback is not None or (
            self.ui.now - opponent.asked_at >= LIVE_AFTER
        )

    @property
    def decision(self) -> Decision | None:
        return self.referee.opponent.request if self.is_live else self.store.shown

    def flip_pruning(self) -> None:
        self.referee.toggle_pruning()
        self.replay()

    def replay(self) -> None:
        self.details.shown = False
        self.slow_motion.replay()

    def step_through(self, branch: int = 0) -> None:
        """Open the Search tab at that move of O's, or else at the one that is explained."""
        if not branch and self.store.shown:
            branch = self.tree.branch_to_open(self.store.of(self.store.shown))
        self.stepping.ask(branch)
        self.show_search_tab()

    def draw(self, box: Box, draw_ending: Callable[[Box], None], next_step: Button) -> LitLines:
        """Returns the lines of the evaluator's term that is pointed at."""
        room = self.ui.canvas.card(box).inset(Gap.HAIR)
        head, room = room.cut_top(HEAD, Gap.HAIR)
        foot, room = room.cut_bottom(FOOT, Gap.NORMAL)
        self.draw_head(head)
        self.ui.animating |= self.slow_motion.playback is not None
        if self.referee.match.game.over and not self.store.picked:
            lit = self.draw_game(room, draw_ending)
            self.draw_foot(foot, [next_step])
        else:
            lit = self.draw_move(room)
            self.draw_foot(foot, self.move_buttons())
        return lit

    def draw_head(self, box: Box) -> None:
        toggle, title = box.cut_right(SWITCH_WIDTH)
        self.ui.canvas.text(TITLE, title, Text.HEADING, bold=True)
        tip = "How O searches. Flip it to see the difference."
        spec = Button("Pruning", self.flip_pruning, Key.PRUNING, self.pruning, tip)
        if not self.referee.can_toggle_pruning:
            spec = spec._replace(action=None, tip="This challenge sets how O searches.")
        switch(self.ui, toggle, spec, Text.LEAD, bold=True)

    def draw_game(self, room: Box, draw_ending: Callable[[Box], None]) -> LitLines:
        moves = [self.store.of(decision) for decision in self.store.decisions]
        figures = figures_of_game(moves, self.pruning) if moves else None
        if figures:
            room = draw_figures(self.ui, room, figures, self.pruning)
        if not self.details.shown:
            draw_ending(room)
        elif figures:
            self.details.draw_for_game(room, [column.algorithm for column in figures.columns])
        else:
            return self.details.draw_for_move(room, None)
        return []

    def draw_move(self, room: Box) -> LitLines:
        decision = self.decision
        comparison = None
        if decision and self.is_live and decision.thought is None:
            room = draw_headline(self.ui, room, "O is thinking…", self.pruning)
        elif decision:
            comparison = self.slow_motion.as_shown(self.store.of(decision), self.ui.now)
            room = self.draw_comparison(room, comparison)
        elif not self.details.shown:
            self.draw_invitation(room)
        if self.details.shown:
            return self.details.draw_for_move(room, comparison)
        return []

    def draw_comparison(self, room: Box, comparison: Comparison) -> Box:
        """Returns the room under the figures, where Details takes the picture's place."""
        lanes = None
        if comparison.whole is None and (comparison.reports or comparison.settings.deepens):
            playback = self.slow_motion.playback
            lanes = lanes_of(comparison, self.pruning, playback.algorithm if playback else None)
            figures = Figures(lanes.headline, columns_of(comparison))
        else:
            figures = figures_at_a_depth(comparison, self.pruning)
        if self.store.has_failed(comparison.decision):
            figures = figures._replace(headline="A search for comparison failed")

        if lanes and not self.details.shown:
            room = draw_headline(self.ui, room, figures.headline, self.pruning)
            draw_lanes(self.ui, room, lanes, self.pruning)
            return room
        room = draw_figures(self.ui, room, figures, self.pruning)
        if comparison.whole and not self.details.shown:
            self.tree.draw(room, comparison, comparison.whole, self.pruning)
        return room

    def draw_invitation(self, room: Box) -> None:
        canvas = self.ui.canvas
        theme = self.ui.theme
        headline, words = Box.around(room.center, room.width, 200).cut_top(40, Gap.CLOSE)
        canvas.text("How much does pruning save?", headline, Text.TITLE, theme.o, bold=True)
        text = INVITATION
        if self.referee.can_toggle_pruning:
            other_way = "off" if self.pruning else "on"
            text += f" Then switch pruning {other_way}, and feel the difference."
        canvas.paragraph(text, words, Text.LEAD, theme.muted, centered=False)

    def move_buttons(self) -> list[Button]:
        match = self.referee.match
        if self.decision is None:
            return []
        tip = "Watch O's last search again."
        replay = Button("▶  Replay", self.replay, Key.REPLAY, tip=tip, name="Replay")
        tip = "See O's search itself, one node at a time."
        step = Button("Step through", self.step_through, Key.STEP_THROUGH, tip=tip)
        if self.store.has_failed(self.decision):
            replay = Button("Try again", self.store.failed.clear, name="Compare again")
        elif self.slow_motion.is_replay:
            replay = replay._replace(label="■  Stop", action=self.slow_motion.stop)
        elif match.computer_to_move:
            replay = replay._replace(action=None)
        if self.is_live:
            step = step._replace(action=None)
        specs = [replay, step]
        if match.game.over:
            specs.append(Button("Back", partial(self.store.pick, None), Key.LEAVE))
        return specs

    def draw_foot(self, row: Box, specs: list[Button]) -> None:
        more, row = row.cut_right(DETAILS_WIDTH, Gap.NORMAL)
        if specs:
            buttons_from_left(self.ui, row, specs)
        self.ui.shortcuts.setdefault(Key.REPLAY, self.replay)
        label = "Details  ▴" if self.details.shown else "Details  ▾"
        button(self.ui, more, Button(label, self.details.flip, Key.DETAILS, name="Details"))
