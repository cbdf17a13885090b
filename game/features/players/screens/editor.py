"""The dialog for changing, merging, separating or removing a player."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from engine import YachtError
from game.board.figures import Badge
from game.context import Context
from game.features.players.routes import EditPlayer, NamePlayer, PickPlayer
from game.platform.devices.actions import Command
from game.platform.drawing.styles import NOTE
from game.platform.drawing.units import CENTRE
from game.platform.language import Message, _
from game.platform.language.player_text import printable
from game.session.players.people import BADGES, COLOURS, Help, Person
from game.session.text.errors import is_notice, notice_words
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
from game.ui.buttons import Button
from game.ui.choosers import Chooser, cycled
from game.ui.containers import Column, Row
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import CHIP, TIGHT, WIDE
from game.ui.routes import Answer, Question
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_WIDTH = 860
_BADGE_WIDTH = 180


class PlayerDialog(Dialog):
    """A dialog that edits a player's name, colour, badge and level of hints, storing each change at once.

    It also has buttons to merge, separate or remove the player.
    """

    def __init__(self, context: Context, route: EditPlayer) -> None:
        super().__init__(context)
        self._people = context.store.people
        self._person = route.person
        self.focus = "name"

    def enter(self) -> None:
        household = self._people.household
        self._person = household.or_first(self._person.id)
        self._has_company = len(household.present) > 1
        self._merged = household.merged_into(self._person)
        self.refresh()

    def build(self) -> Widget:
        person = self._person
        badge = Column([Badge(person.player)], width=_BADGE_WIDTH, padding=(0, 0, 0, CHIP), align=CENTRE)
        choices = [
            Chooser("name", _("Name"), player_name(person.player), None, select=self._ask_name),
            self._chooser("colour", _("Colour"), COLOURS, COLOUR_NAMES),
            self._chooser("badge", _("Badge"), BADGES, BADGE_NAMES),
            self._chooser("help", _("Hints and coach"), list(Help), HELP_NAMES),
            Text(HELP_MEANINGS[person.help](), NOTE, Tone.MUTED, CENTRE, min_height=CHIP),
        ]
        buttons = [
            Button("merge", _("Merge into…"), self._pick_merge_target, enabled=self._has_company),
            Button("separate", _("Separate…"), self._pick_to_separate) if self._merged else None,
            Button("remove", _("Remove…"), self._ask_to_remove, enabled=self._has_company),
            Button("done", _("Done"), self.back, command=Command.BACK, gold=True),
        ]
        return Card(name_of(person), Row([badge, Column(choices, gap=TIGHT)], gap=WIDE), buttons, _WIDTH)

    def _chooser(self, field: str, label: str, values: Sequence[str], names: Mapping[Any, Message]) -> Widget:
        """Return a `Chooser` that steps through the values of one field of the player, such as the colour."""
        return Chooser(
            field, label, names[getattr(self._person, field)](), partial(self._cycle, field, values)
        )

    def _cycle(self, field: str, values: Sequence[str], by: int) -> None:
        change: dict[str, Any] = {field: cycled(values, getattr(self._person, field), by)}
        self._people.change(self._person._replace(**change))
        self.enter()

    def _ask_name(self) -> None:
        self.go.open(NamePlayer(_("The player’s name"), self._person, lambda renamed: self.enter()))

    def _pick_merge_target(self) -> None:
        title = _("Who is “{name}” really?", name=name_of(self._person))
        self.go.open(PickPlayer(title, self._ask_to_merge, frozenset(self._person.ids), editable=False))

    def _ask_to_merge(self, into: Person) -> None:
        def merge() -> None:
            self._people.merge(self._person, into)
            self.go.say(_("Merged into “{name}”.", name=name_of(into)))
            self.back()

        text = what_merging_does(self._person, into, self._people.have_met(self._person, into))
        answers = Answer("keep", _("Keep both")), Answer("merge", _("Merge them"), merge)
        self.go.open(Question(_("Merge two players?"), text, answers))

    def _pick_to_separate(self) -> None:
        def separate(merged: Person) -> None:
            name = name_of(self._people.separate(merged))
            self.go.say(_("“{name}” is a player of their own again.", name=name))
            self.enter()

        title = _("Separate a player from “{name}”", name=name_of(self._person))
        self.go.open(PickPlayer(title, separate, editable=False, among=self._merged))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            try:
                self._people.remove(self._person)
            except YachtError as error:
                title = _("“{name}” was not removed", name=name_of(self._person))
                self.go.open(Question(title, _why_not_removed(error)))
                return
            self.go.say(_("“{name}” has been removed.", name=name_of(self._person)))
            self.back()

        text = what_removal_does(self._person)
        answers = Answer("keep", _("Keep")), Answer("remove", _("Remove"), remove)
        self.go.open(Question(_("Remove “{name}”?", name=name_of(self._person)), text, answers))


def _why_not_removed(error: YachtError) -> str:
    """Return the message to show for an error raised while removing a player.

    An error with a standard notice, such as an unwritable save file, gets that notice's text. Any other gets
    "A safety copy cannot be made (…), so nothing was changed.", with the cause in the brackets.
    """
    if is_notice(error.code):
        return notice_words(error.code, error.facts)[1]
    cause = printable(str(error.facts.get("cause", error)))
    return _("A safety copy cannot be made ({cause}), so nothing was changed.", cause=cause)
