"""Changing a rule set, seeing what it averages, and then saving, sending or playing it."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import ai
from engine import Box, Rules
from game.features.rules_editor import widgets as view
from game.features.rules_editor.model import Draft
from game.features.rules_editor.routes import EditBox
from game.features.rules_editor.screens.dials import TYPED, about_dial, dials
from game.features.rules_editor.screens.sending import send
from game.features.table.routes import Start
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.units import Area
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.session.lobby import Lobby
from game.session.store.lineup import Lineup
from game.session.store.rule_sets import RuleSets
from game.session.text import rule_words
from game.session.text.modes import who_plays
from game.session.text.names import box_name, full_rules_name, rules_name
from game.ui.choosers import cycled
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.inputs import ControlState
from game.ui.old.controls import Control, Look
from game.ui.old.scene import Scene
from game.ui.routes import Answer, Question, name_prompt
from game.ui.routes import Help as HelpRoute

SETTLE = 0.35
"""Seconds without a change before the solver starts, so that a held key does not start dozens."""


class OurRulesScene(Scene):
    def __init__(self, ui: Ui, lobby: Lobby, lineup: Lineup, rule_sets: RuleSets, documents: Path) -> None:
        super().__init__(ui, _("Our rules"))
        self._lobby, self._lineup, self._rule_sets, self._documents = lobby, lineup, rule_sets, documents
        seating, self._at = lineup.load(), view.places(self.screen)
        self._players, self.focus = seating.players, "start from"
        self._begin(seating.rules)

    @property
    def title_area(self) -> Area:
        return self._at.title

    @property
    def footer_area(self) -> Area:
        return self._at.column

    @property
    def bottom(self) -> float:
        return self._at.paper.bottom

    @property
    def rules(self) -> Rules:
        return self._draft.rules

    def _begin(self, start: Rules) -> None:
        self._draft, self._offered = Draft(self._rule_sets, start), self._rule_sets.offered()
        self._look_afresh()

    def _change(self, rules: Rules) -> None:
        self._draft.change_to(rules)
        self._look_afresh()

    def _look_afresh(self) -> None:
        self._sheet, self._solve_at = view.SheetPlaces.of(self.rules, self._at.paper), self.now + SETTLE
        self.average: float | None = None
        self._stopped = False
        self.update(0)

    def solver_requests(self) -> list[SolverRequest]:
        return [] if self._stopped or self.now < self._solve_at else [SolverRequest(self.rules)]

    def update(self, seconds: float) -> None:
        if self.average is None and not self.wait_for(SolverRequest(self.rules)):
            self.average = ai.perfect_average(self.rules)
            self.focus = "play" if self.focus == "solve" else self.focus

    @property
    def busy(self) -> bool:
        return self.now < self._solve_at

    def take_rules(self, rules: Rules) -> bool:
        self._offered = self._rule_sets.offered()
        if not self._draft.unsaved:
            self._begin(rules)
            self.focus = "play"
        return True

    def controls(self) -> list[Control]:
        draft, (first, *rest) = self._draft, self._at.dials
        play = _("Save and play") if draft.unsaved else _("Play")
        copy = partial(send, self.go, self.rules, self._documents)
        return [
            self.chooser("start from", _("Start from"), rules_name(draft.start), first, self._start_from),
            *dials(self, self.rules, rest, self._change),
            *self._solver_controls(),
            Control("play", play, self._at.play, partial(self._keep, self._play), Command.PLAY, Look.GOLD),
            Control("save", _("Save"), self._at.save, self._save, Command.SAVE, enabled=draft.unsaved),
            Control("copy", _("Copy for a friend"), self._at.copy, copy, Command.SHARE),
            *self._sheet_controls(),
            Control("paste", _("Paste"), self._at.paste, self.go.paste, Command.PASTE),
            Control("delete", _("Delete"), self._at.delete, self._delete, enabled=draft.is_own),
        ]

    def _solver_controls(self) -> Iterator[Control]:
        if self.average is None:
            label = _("Go on") if self._is_halted else _("Stop")
            yield Control("solve", label, self._at.solve, self._stop_or_go_on)

    def _sheet_controls(self) -> Iterator[Control]:
        line = partial(Control, look=Look.ON_PAPER)
        yield line("name", rules_name(self.rules), self._sheet.head, self._rename)
        for index, box in enumerate(self.rules.boxes):
            yield line(f"box {index}", box_name(box), self._sheet.rows[box.id], partial(self._edit, box))
        if self._sheet.add:
            yield line("add", _("Add a box"), self._sheet.add, partial(self._edit, None))

    def prompts(self) -> list[Prompt]:
        side = _("to the settings") if self._on_the_sheet else _("to the sheet")
        select = _("type it") if self.focus in TYPED else _("select")
        moves = Prompt(Command.UP, _("change")), Prompt(Command.SELECT, select), Prompt(Command.PAGE_ON, side)
        return [*moves, self.back_prompt()]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        cross = partial(self.focus_on, "start from" if self._on_the_sheet else "box 0")
        return {Command.PAGE_BACK: cross, Command.PAGE_ON: cross}

    def help(self) -> None:
        self.go.open(HelpRoute(self.rules))

    def back(self) -> None:
        self._leave_draft(self.go.back)

    @property
    def _on_the_sheet(self) -> bool:
        return any(control.id == self.focus for control in self._sheet_controls())

    @property
    def _is_halted(self) -> bool:
        return self._stopped or bool((wait := self.wait_for(SolverRequest(self.rules))) and wait.failed)

    def _stop_or_go_on(self) -> None:
        self._stopped = not self._is_halted
        self._ui.solver.try_again()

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
            then()

        self.go.open(name_prompt(_("What are these rules called?"), full_rules_name(self.rules), take))

    def _save(self) -> None:
        self._keep() if self._draft.has_a_name else self._rename(self._keep)

    def _keep(self, then: Callable[[], object] = lambda: None) -> None:
        """Save any changes, asking first if that would replace other rules."""

        def save(replacing: Rules | None = None) -> None:
            self._begin(self._draft.save(replacing))
            self._lineup.choose(self.rules)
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

    def _play(self) -> None:
        self.go.open(Start(self._lobby.new_for(self._lineup.choose(self.rules)._replace(rules=self.rules))))

    def _leave_draft(self, then: Callable[[], object]) -> None:
        if not self._draft.unsaved:
            then()
            return
        answers = (
            Answer("stay", _("Go back")),
            Answer("save", _("Save"), partial(self._keep, then)),
            Answer("drop", _("Don’t save"), then),
        )
        text = _("“{rules}” has changes that are not saved.", rules=rules_name(self.rules))
        self.go.open(Question(_("Save your changes?"), text, answers))

    def _delete(self) -> None:
        def delete() -> None:
            self._rule_sets.delete(self._draft.start)
            self._begin(self._lineup.load().rules)
            self.focus = "start from"

        answers = Answer("keep", _("Keep them")), Answer("delete", _("Delete"), delete)
        text = _(
            "Games and bests by “{rules}” stay, unfinished ones too.", rules=rules_name(self._draft.start)
        )
        self.go.open(Question(_("Delete these rules?"), text, answers))

    def _about_the_focus(self) -> str:
        boxes = {f"box {index}": box for index, box in enumerate(self.rules.boxes)}
        if self.focus in boxes:
            return rule_words.box_rule(boxes[self.focus])
        if self.focus == "play":
            return _(
                "At the table: {players}. More games changes the seats.", players=who_plays(self._players)
            )
        return about_dial(self.focus, self.rules) or _("Hints, rivals and reviews all know these rules.")

    def paint(self, canvas: Canvas) -> None:
        wait = None if self._stopped else self.wait_for(SolverRequest(self.rules))
        view.draw_average(canvas, self.average, wait, self._about_the_focus())
        touched = tuple(
            c.area for c in self._sheet_controls() if self.state_of(c.id) is not ControlState.RESTING
        )
        canvas.group(view.draw_sheet, self.rules, self._sheet, touched)
