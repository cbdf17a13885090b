"""The editor: changing a rule set, seeing what it averages, and then saving, sending or playing it."""

from collections.abc import Callable
from functools import partial

import ai
from engine import YACHT_DICE, Box, Rules
from game.context import Context
from game.features.rules_editor.model import Draft, long_solve
from game.features.rules_editor.routes import EditBox, RulesEditor
from game.features.rules_editor.screens.dials import TYPED, about_dial, dials
from game.features.rules_editor.screens.sending import send
from game.features.rules_editor.text import solve_time, what_was_dropped
from game.features.rules_editor.widgets import Dial, EditorPage, rules_sheet
from game.features.table.routes import PlayMode
from game.platform.devices.actions import Command
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY, LEAD, TITLE
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE
from game.platform.language import _, numbers
from game.platform.solver.requests import SolverProgress, SolverRequest
from game.session.last_mode import LastMode
from game.session.text import rule_words
from game.session.text.names import full_rules_name, rules_name
from game.ui.buttons import Button
from game.ui.choosers import cycled
from game.ui.containers import BestFit, Column, Row
from game.ui.footer import Footer, Prompt
from game.ui.layout import (
    BUTTON,
    CARD,
    FILL,
    FIT,
    GAP,
    LARGE_BUTTON,
    LINK,
    MARGIN,
    PAD,
    SLIM,
    SMALL_BUTTON,
    TIGHT,
    Share,
)
from game.ui.panels import Panel
from game.ui.phrase import Run
from game.ui.routes import Answer, Help, Question, name_prompt
from game.ui.screen import Screen
from game.ui.solver_progress import solver_progress
from game.ui.text import Phrase, Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_SOLVE_AFTER = 0.35
"""The seconds from the last edit until the solver starts, so that key repeat does not start many solves."""
_DIALS_WIDTH = 700
_SHEET_WIDTH = 460
_WIDEST_SHEET = 620
_AVERAGE_HEIGHT = 116
_SHORT_BUTTON = 156


class RulesEditorScreen(Screen):
    """The screen for editing a rule set's rolls, bonuses and boxes, and then saving, sharing or playing it.

    It also shows the average score of perfect play, which is solved again after each edit. A long solve
    waits to be asked for.
    """

    def __init__(self, context: Context, route: RulesEditor) -> None:
        super().__init__(context)
        self._last_mode = context.store.part(LastMode)
        self._rule_sets = context.store.rule_sets
        self._then = route.then
        self._chosen = route.start or self._last_mode.load().rules
        """The rules that whoever opened the editor is to play by. Saving and pasting change them."""
        self._opened_with = self._chosen
        self.average: float | None = None
        """What perfect play averages under the rules, once they have been solved."""
        self.focus = "start from"
        self._begin(self._chosen)

    @property
    def rules(self) -> Rules:
        return self._draft.rules

    def take_rules(self, rules: Rules) -> None:
        """Start editing a rule set that has just been imported, and add it to the "Start from" chooser.

        If the editor has unsaved edits, they stay on screen, and only the chooser is updated.
        """
        self._offered = self._rule_sets.offered()
        if not self._draft.unsaved:
            self._choose(rules)
            self._begin(rules)
            self.focus = "play"

    def solver_requests(self) -> list[SolverRequest]:
        return [] if self._is_stopped or self.busy else [SolverRequest(self.rules)]

    def update(self, seconds: float) -> None:
        if self.average is None and not self._progress():
            self.average = ai.perfect_average(self.rules)
            if self.focus == "solve":
                self.focus = "play"
            self.refresh()

    @property
    def busy(self) -> bool:
        return self.now < self._solve_at

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self.rules, theme)

    def build(self) -> Widget:
        header = self._header()
        start = Dial("start from", _("Start from"), rules_name(self._draft.start), self._start_from)
        choices = Column([start, *dials(self.go, self.rules, self._change)], gap=TIGHT, height=FILL)
        average = self._average_panel()
        buttons = self._buttons()
        sheet = rules_sheet(self.rules, self._rename, self._edit)
        left = [header, choices, average, buttons, Footer()]
        beside = [
            Column(left, gap=GAP, width=Share(_DIALS_WIDTH), min_width=_DIALS_WIDTH),
            Column(
                [sheet],
                padding=(0, 0, 0, 16),
                width=Share(_SHEET_WIDTH),
                min_width=_SHEET_WIDTH,
                max_width=_WIDEST_SHEET,
            ),
        ]
        # On a page that scrolls, the average is above the dials, so that it stays in view as they turn.
        below = Column([sheet], max_width=_WIDEST_SHEET, order=3)
        stacked = [header, average, choices, buttons, below, Footer()]
        body = BestFit([Row(beside, gap=MARGIN), Column(stacked, gap=TIGHT)], height=FILL)
        return EditorPage([body], padding=(MARGIN, 30, MARGIN, 16))

    def prompts(self) -> list[Prompt]:
        side = _("to the settings") if self._is_on_the_sheet else _("to the sheet")
        select = _("type it") if self.focus in TYPED else _("select")
        moves = Prompt(Command.UP, _("change")), Prompt(Command.SELECT, select), Prompt(Command.PAGE_ON, side)
        return [*moves, self.back_prompt()]

    def shortcuts(self) -> Shortcuts:
        cross = partial(self.focus_on, "start from" if self._is_on_the_sheet else "box 0")
        return {Command.PAGE_BACK: cross, Command.PAGE_ON: cross}

    def help(self) -> None:
        self.go.open(Help(self.rules))

    def back(self) -> None:
        self._leave_draft(self._close)

    def _header(self) -> Widget:
        buttons = [
            Button("paste", _("Paste"), self.go.paste, command=Command.PASTE),
            Button("delete", _("Delete"), self._delete, enabled=self._draft.is_own),
        ]
        for button in buttons:
            button.width = FIT
            button.min_width = _SHORT_BUTTON
            button.height = SMALL_BUTTON
            button.order = 1
        return Row([Text(_("Our rules"), TITLE, lines=1), *buttons], gap=GAP, height=BUTTON)

    def _average_panel(self) -> Widget:
        about = Text(self._about_the_focus(), BODY, Tone.MUTED, CENTRE, height=LINK + TIGHT, order=-1)
        figure = Row(self._average_or_progress(), gap=PAD, height=FILL)
        return Panel([figure, about], padding=(PAD, SLIM), height=_AVERAGE_HEIGHT, order=1)

    def _average_or_progress(self) -> list[Widget]:
        """Return widgets that show perfect play's average score.

        Until the rules are solved, they show the solver's progress and a button that stops or resumes it.
        """
        if self.average is not None:
            figure = Run(numbers.decimal(self.average), TITLE, Tone.BEST)
            return [Phrase([Run(_("Perfect play averages"), LEAD), figure])]
        status: Widget = Text(_("The perfect average is not worked out."), align=CENTRE)
        label = _("Go on") if self._is_halted else _("Stop")
        if not self._is_stopped:
            status = solver_progress(self._progress() or SolverProgress(1))
        elif self._long_solve:
            status = Text(solve_time(self._long_solve), align=CENTRE)
            label = _("Work it out")
        button = Button(
            "solve", label, self._stop_or_go_on, width=FIT, min_width=CARD + GAP, height=SMALL_BUTTON
        )
        return [status, button]

    def _buttons(self) -> Widget:
        unsaved = self._draft.unsaved
        if self._then:
            label = _("Save and choose") if unsaved else _("Choose")
        else:
            label = _("Save and play") if unsaved else _("Play")
        copy = partial(send, self.go, self.rules)
        buttons = [
            Button("play", label, partial(self._save_changes, self._use), command=Command.PLAY, gold=True),
            Button("save", _("Save"), self._save, command=Command.SAVE, enabled=unsaved, width=_SHORT_BUTTON),
            Button("copy", _("Copy for a friend"), copy, command=Command.SHARE),
        ]
        return Row(buttons, gap=GAP, height=LARGE_BUTTON, order=2)

    @property
    def _is_on_the_sheet(self) -> bool:
        """Whether the focus is on one of the sheet's lines."""
        return self.focus in ("name", "add") or (self.focus or "").startswith("box ")

    @property
    def _is_halted(self) -> bool:
        """Whether the player has stopped the solver, or it has failed."""
        progress = self._progress()
        return self._is_stopped or bool(progress and progress.failed)

    def _progress(self) -> SolverProgress | None:
        """Return the solver's progress on the rules being edited, or None once they are solved."""
        return self.ui.solver.wait_for(SolverRequest(self.rules))

    def _begin(self, start: Rules) -> None:
        """Discard the current draft, and start editing the given rule set."""
        self._draft = Draft(self._rule_sets, start)
        self._offered = self._rule_sets.offered()
        self._restart_average()

    def _change(self, rules: Rules) -> None:
        if dropped := what_was_dropped(self.rules, rules):
            self.go.say(dropped)
        self._draft.change_to(rules)
        self._restart_average()

    def _restart_average(self) -> None:
        """Recompute the average score of perfect play that the editor shows, after the rules have changed.

        If the new rules are already solved, it appears at once. Otherwise solving starts after a short delay,
        unless it would take long.
        """
        self._solve_at = self.now + _SOLVE_AFTER
        self._long_solve = long_solve(self.rules)
        self._is_stopped = bool(self._long_solve)
        self.average = None
        self.update(0)
        self.refresh()

    def _stop_or_go_on(self) -> None:
        self._is_stopped = not self._is_halted
        self.ui.solver.try_again()

    def _start_from(self, by: int) -> None:
        choices = self._offered if self._draft.start in self._offered else [*self._offered, self._draft.start]
        self._leave_draft(partial(self._begin, cycled(choices, self._draft.start, by)))

    def _edit(self, box: Box | None) -> None:
        def take(rules: Rules, line: int) -> None:
            self._change(rules)
            self.focus = f"box {line}"

        self.go.open(EditBox(self.rules, box, take))

    def _rename(self, then: Callable[[], object] = lambda: None) -> None:
        def take(name: str) -> None:
            self._draft.rename(self.rules.name if name == full_rules_name(self.rules) else name)
            self.refresh()
            then()

        self.go.open(name_prompt(_("What are these rules called?"), full_rules_name(self.rules), take))

    def _save(self) -> None:
        if self._draft.has_a_name:
            self._save_changes()
        else:
            self._rename(self._save_changes)

    def _save_changes(self, then: Callable[[], object] = lambda: None) -> None:
        """Save any unsaved edits, and then call ``then``.

        If another saved rule set has the same name, first ask whether to replace it, keep both or cancel.
        """

        def save(replacing: Rules | None = None) -> None:
            self._begin(self._draft.save(replacing))
            self._choose(self.rules)
            self.focus = "play"
            self.go.say(_("Saved as “{rules}”", rules=rules_name(self.rules)))
            then()

        if not self._draft.unsaved:
            then()
        elif other := self._draft.clash():
            answers = (
                Answer("cancel", _("Cancel")),
                Answer("both", _("Keep both"), save),
                Answer("replace", _("Replace"), partial(save, other)),
            )
            text = _("You already have rules called “{rules}”.", rules=rules_name(other))
            self.go.open(Question(_("Replace them?"), text, answers))
        else:
            save()

    def _choose(self, rules: Rules) -> None:
        """Make these the rules to play by: the Play door's at once, or else those to hand over on closing."""
        self._chosen = rules
        if not self._then:
            self._last_mode.choose_rules(rules)

    def _use(self) -> None:
        """Hand the rules to whoever asked for them, or if nobody did, start a game by them."""
        self._choose(self.rules)
        if self._then:
            self.go.back()
            self._then(self.rules)
        else:
            self.go.open(PlayMode(self._last_mode.load()._replace(rules=self.rules), anew=True))

    def _close(self) -> None:
        self.go.back()
        if self._then and self._chosen is not self._opened_with:
            self._then(self._chosen)

    def _leave_draft(self, then: Callable[[], object]) -> None:
        """Call ``then``, a function that abandons the rules being edited, after checking for unsaved edits.

        If there are any, a dialog first offers "Save", "Don’t save" and "Go back". "Go back" cancels the
        call.
        """
        if not self._draft.unsaved:
            then()
            return
        answers = (
            Answer("stay", _("Go back")),
            Answer("save", _("Save"), partial(self._save_changes, then)),
            Answer("drop", _("Don’t save"), then),
        )
        text = _("“{rules}” has changes that are not saved.", rules=rules_name(self.rules))
        self.go.open(Question(_("Save your changes?"), text, answers))

    def _delete(self) -> None:
        def delete() -> None:
            deleted = self._draft.start
            if self._last_mode.load().rules is deleted:
                self._last_mode.choose_rules(YACHT_DICE)
            if self._chosen is deleted:
                self._chosen = YACHT_DICE
            self._rule_sets.delete(deleted)
            self._begin(self._chosen)
            self.focus = "start from"

        answers = Answer("keep", _("Keep them")), Answer("delete", _("Delete"), delete)
        text = _(
            "Games and bests by “{rules}” stay, unfinished ones too.", rules=rules_name(self._draft.start)
        )
        self.go.open(Question(_("Delete these rules?"), text, answers))

    def _about_the_focus(self) -> str:
        """Return the sentence that explains the focused control."""
        boxes = {f"box {index}": box for index, box in enumerate(self.rules.boxes)}
        if self.focus in boxes:
            return rule_words.box_rule(boxes[self.focus], rules=self.rules)
        return about_dial(self.focus) or _("Hints, rivals and reviews all know these rules.")
