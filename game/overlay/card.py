"""The Thinking time card: O's last decision, searched with pruning and without."""

from collections.abc import Callable
from functools import partial

from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Action, Ui
from game.kit.widgets import Button, bar, button, buttons_from_left, switch
from game.overlay.branches import branches_of, clearest
from game.overlay.details import Details, SettingsButtons
from game.overlay.explaining import LitLines
from game.overlay.figures import Column, Cost, Figures, figures_of_game, figures_of_move, what_o_did
from game.overlay.slow_motion import SlowMotion
from game.overlay.store import ComparisonStore
from game.overlay.tree import NAME, TreePanel
from game.play.opponent import Decision

LIVE_AFTER = 0.3  # seconds; showing a quicker search as it runs would make the card flicker
HEAD, HEADLINE, COLUMNS, NOTE, FOOT = 28, 32, 58, 18, 36
SWITCH_WIDTH, DETAILS_WIDTH = 150, 96
INVITATION = (
    "Before O moves, it looks ahead through the games that could follow. "
    "Pruning skips those that cannot change its choice.\n\nMake a move to see what that saves."
)
SWITCH_OFF = " Then switch pruning off, and feel the difference."


class ThinkingCard:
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

    def flip_pruning(self) -> None:
        self.referee.toggle_pruning()
        self.replay()

    def replay(self) -> None:
        self.details.shown = False
        self.slow_motion.replay()

    def step_through(self, branch: int = 0) -> None:
        """Open the Search tab at that move of O's, or else at the one that the card explains."""
        if not branch and (comparison := self.store.of(self.store.shown)):
            branches = branches_of(comparison)
            is_explained = self.ui.named(NAME) and self.tree.explained in branches
            branch = self.tree.explained if is_explained else clearest(branches).square
        self.store.ask_for_search(branch)
        self.show_search_tab()

    def subject(self) -> tuple[Decision | None, Cost | None]:
        """The decision to show, and how far its search has come while the tree is filling."""
        opponent, now = self.referee.opponent, self.ui.now
        if playback := self.slow_motion.playback:
            return opponent.request or self.store.shown, playback.cost_at(now)
        if self.slow_motion.is_replay:  # its search is still being timed
            return self.store.shown, Cost(0)
        live, job = self.store.of(opponent.request), opponent.job
        is_slow = now - opponent.asked_at > LIVE_AFTER
        if live and live.is_own_search and job and not job.done and is_slow:
            return live.decision, Cost(job.nodes, job.seconds)
        return self.store.shown, None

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
        self.ui.canvas.text("Thinking time", title, Text.HEADING, bold=True)
        tip = "How O searches. Flip it to see the difference."
        spec = Button("Pruning", self.flip_pruning, Key.PRUNING, self.referee.options.pruning, tip)
        if not self.referee.can_toggle_pruning:
            spec = spec._replace(action=None, tip="This challenge sets how O searches.")
        switch(self.ui, toggle, spec, Text.LEAD, bold=True)

    def draw_game(self, room: Box, draw_ending: Callable[[Box], None]) -> LitLines:
        decisions = self.store.decisions
        if decisions:
            found = [comparison for each in decisions if (comparison := self.store.of(each))]
            room = self.draw_figures(room, figures_of_game(found, len(decisions)))
        if not self.details.shown:
            draw_ending(room)
        elif decisions:
            self.details.draw_for_game(room)
        else:
            return self.details.draw_for_move(room, None)
        return []

    def draw_move(self, room: Box) -> LitLines:
        (decision, so_far), pruning = self.subject(), self.referee.options.pruning
        comparison = self.store.of(decision)
        running = {pruning: so_far} if so_far else {}
        if decision and self.store.has_failed(decision):
            room = self.draw_figures(room, Figures("A search failed"))
        elif comparison:
            if nodes := self.store.minimax_nodes_so_far(comparison):
                running[False] = Cost(nodes)
            room = self.draw_figures(room, figures_of_move(comparison, pruning, running))
        elif decision:
            note = what_o_did(decision, decision.settings.is_plain)
            room = self.draw_figures(room, Figures("Timing the two searches…", note=note))
        if self.details.shown:
            return self.details.draw_for_move(room, decision)
        if comparison:
            self.tree.draw(room, comparison, pruning, running.get(pruning))
        elif decision is None:
            self.draw_invitation(room)
        return []

    def draw_invitation(self, room: Box) -> None:
        canvas, theme = self.ui.canvas, self.ui.theme
        headline, words = Box.around(room.center, room.width, 200).cut_top(40, Gap.CLOSE)
        canvas.text("How much does pruning save?", headline, Text.TITLE, theme.o, bold=True)
        text = INVITATION + SWITCH_OFF if self.referee.can_toggle_pruning else INVITATION
        canvas.paragraph(text, words, Text.LEAD, theme.muted, centered=False)

    def draw_figures(self, room: Box, figures: Figures) -> Box:
        """Returns the room that is left."""
        canvas, theme, pruning = self.ui.canvas, self.ui.theme, self.referee.options.pruning
        headline, room = room.cut_top(HEADLINE, Gap.TIGHT)
        size = Text.TITLE
        while size > Text.LEAD and canvas.measure(figures.headline, size, True) > room.width:
            size -= 1
        canvas.text(figures.headline, headline, size, theme.o if pruning else None, bold=True)
        columns, room = room.cut_top(COLUMNS, Gap.NORMAL)
        left, right = columns.columns([1, 1], Gap.LOOSE)
        self.draw_column(left, "With pruning", figures.pruned, pruning)
        self.draw_column(right, "Without pruning", figures.minimax, not pruning)
        if figures.note:
            lines = len(canvas.wrap(figures.note, room.width, Text.NOTE))
            note, room = room.cut_top(NOTE * lines)
            canvas.paragraph(figures.note, note, Text.NOTE)
        return room

    def draw_column(self, box: Box, name: str, column: Column, in_use: bool) -> None:
        canvas, theme = self.ui.canvas, self.ui.theme
        label, box = box.cut_top(18)
        track, row = box.cut_bottom(8, Gap.HAIR)
        canvas.text(name, label, Text.NOTE, theme.o if in_use else theme.muted, bold=True)
        beside, figure = row.cut_right(canvas.measure(column.beside, Text.SMALL) + 1, Gap.TIGHT)
        size = Text.TITLE if box.width > 200 else Text.HEADING
        canvas.text(column.figure, figure, size, bold=True)
        canvas.text(column.beside, beside.cut_top(Gap.TIGHT)[1], Text.SMALL, theme.muted, "right")
        bar(self.ui, track, column.share, in_use)

    def move_buttons(self) -> list[Button]:
        match = self.referee.match
        if self.store.shown is None:
            return []
        tip = "Watch O's last search again, slowed down."
        replay = Button("▶  Replay", self.replay, Key.REPLAY, tip=tip, name="Replay")
        if self.slow_motion.is_replay:
            replay = replay._replace(label="■  Stop", action=self.slow_motion.stop)
        elif match.computer_to_move:
            replay = replay._replace(action=None)
        step = self.step_through if self.store.of(self.store.shown) else None
        tip = "See this move in the search itself, one node at a time."
        specs = [replay, Button("Step through", step, Key.STEP_THROUGH, tip=tip)]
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
