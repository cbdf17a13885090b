"""Changing, merging, separating or removing a player. Each change is saved at once."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine import YachtError
from game.board.badge import draw_badge
from game.features.backup.text import fault_words
from game.features.players.routes import NamePlayer, PickPlayer
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import NOTE
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.session.players.people import BADGES, COLOURS, Help, Person
from game.session.store.people import People
from game.session.text.names import player_name
from game.session.text.players import (
    BADGE_NAMES,
    COLOUR_NAMES,
    HELP_MEANINGS,
    HELP_NAMES,
    name_of,
    what_merging_does,
    what_removal_does,
)
from game.ui.choosers import cycled
from game.ui.context import Ui
from game.ui.layout import BUTTON, CHIP, FILL, TIGHT, WIDE, centred, columns, rows
from game.ui.old.controls import Control, Look
from game.ui.old.dialog import Card
from game.ui.routes import Answer, Question

_WIDTH, _BADGE, _ROWS = 860, 180, 4


class PlayerDialog(Card):
    def __init__(self, ui: Ui, people: People, person: Person) -> None:
        super().__init__(ui, "", _WIDTH, _ROWS * (BUTTON + TIGHT) + CHIP)
        self._people, self.person, self.focus = people, person, "name"
        self._badge, choices = columns(self.body, _BADGE / self.screen.zoom**2, FILL, gap=WIDE)
        *self._rows, self._meaning = rows(choices, *[BUTTON] * _ROWS, FILL, gap=TIGHT)

    def enter(self) -> None:
        household = self._people.household
        self.person, self._alone = household.or_first(self.person.id), len(household.present) == 1
        self._merged = household.merged_into(self.person)
        self.title = name_of(self.person)

    def controls(self) -> list[Control]:
        person = self.person
        name, colour, badge, aid = self._rows
        merge, *spare, remove, done = self.button_areas(4 if self._merged else 3)
        return [
            Control("name", _("Name"), name, self._ask_name, look=Look.ROW, note=player_name(person.player)),
            self.chooser(
                "colour",
                _("Colour"),
                COLOUR_NAMES[person.colour](),
                colour,
                partial(self._turn, "colour", COLOURS),
            ),
            self.chooser(
                "badge", _("Badge"), BADGE_NAMES[person.badge](), badge, partial(self._turn, "badge", BADGES)
            ),
            self.chooser(
                "help",
                _("Hints and coach"),
                HELP_NAMES[person.help](),
                aid,
                partial(self._turn, "help", list(Help)),
            ),
            Control("merge", _("Merge into…"), merge, self._pick_other, enabled=not self._alone),
            *(Control("separate", _("Separate…"), area, self._pick_merged) for area in spare),
            Control("remove", _("Remove…"), remove, self._ask_to_remove, enabled=not self._alone),
            Control("done", _("Done"), done, self.back, Command.BACK, Look.GOLD),
        ]

    def _change(self, **changes: Any) -> None:
        self._people.change(self.person._replace(**changes))
        self.enter()

    def _turn(self, field: str, choices: Sequence[str], by: int) -> None:
        self._change(**{field: cycled(choices, getattr(self.person, field), by)})

    def _ask_name(self) -> None:
        self.go.open(NamePlayer(_("The player’s name"), self.person, lambda renamed: self.enter()))

    def _pick_other(self) -> None:
        title = _("Who is “{name}” really?", name=name_of(self.person))
        self.go.open(PickPlayer(title, self._ask_to_merge, frozenset(self.person.ids), editable=False))

    def _ask_to_merge(self, into: Person) -> None:
        def merge() -> None:
            self._people.merge(self.person, into)
            self.go.say(_("Merged into “{name}”.", name=name_of(into)))
            self.back()

        text = what_merging_does(self.person, into, self._people.have_met(self.person, into))
        answers = Answer("keep", _("Keep both")), Answer("merge", _("Merge them"), merge)
        self.go.open(Question(_("Merge two players?"), text, answers))

    def _pick_merged(self) -> None:
        def separate(merged: Person) -> None:
            self.go.say(
                _("“{name}” is a player of their own again.", name=name_of(self._people.separate(merged)))
            )
            self.enter()

        title = _("Separate a player from “{name}”", name=name_of(self.person))
        self.go.open(PickPlayer(title, separate, editable=False, among=self._merged))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            try:
                self._people.remove(self.person)
            except YachtError as error:
                title = _("“{name}” was not removed", name=name_of(self.person))
                self.go.open(Question(title, fault_words(error), (Answer("ok", _("OK")),)))
                return
            self.go.say(_("“{name}” has been removed.", name=name_of(self.person)))
            self.back()

        text = what_removal_does(self.person)
        answers = Answer("keep", _("Keep")), Answer("remove", _("Remove"), remove)
        self.go.open(Question(_("Remove “{name}”?", name=name_of(self.person)), text, answers))

    def paint(self, canvas: Canvas) -> None:
        draw_badge(canvas, self.person.player, centred(self._badge, self._badge.w).move(0, -CHIP / 2))
        canvas.text(HELP_MEANINGS[self.person.help](), self._meaning, NOTE, canvas.theme.muted, CENTRE)
