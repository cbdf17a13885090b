"""The list of those at a table, from which the host can send someone away, and its dialog for a game."""

from collections.abc import Callable
from functools import partial

from engine import Player
from game.board.figures import Badge
from game.context import Context
from game.features.party.model.hosting import Hosting
from game.features.party.model.table import Occupant, Table
from game.features.party.routes import TablesPlayers
from game.features.party.screens.parts import Follower
from game.features.party.widgets.joining import invitation
from game.platform.devices.actions import Command
from game.platform.drawing.styles import LABEL, NOTE
from game.platform.drawing.units import CENTRE
from game.platform.language import _, sentences
from game.session.players.people import person_in
from game.session.players.rivals import Rival
from game.session.text.names import player_name, short_name
from game.ui.buttons import Button, Tile
from game.ui.choosers import Switch
from game.ui.containers import Column, Panes
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import BUTTON, FILL, GAP, LINK, TIGHT, Share
from game.ui.lists import ListView, Pager
from game.ui.routes import Answer, Question
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

INVITATION_WIDTH = 340
_CELL_WIDTH = 220
_DIALOG_WIDTH = 1080


class Roster:
    """The people and rivals at a table, as tiles. Pressing one offers to send them away."""

    def __init__(
        self, screen: Screen, hosting: Hosting, follower: Follower, columns: int, lines: int
    ) -> None:
        self._screen = screen
        self._hosting = hosting
        self._follower = follower
        self._columns = columns
        self._pager = Pager("roster", columns * lines)
        self.follow()

    def follow(self) -> None:
        """Take in who is at the table, and turn to the page of any newcomer."""
        table = self._hosting.table
        count = len(table.occupants) + (0 if table.is_playing else len(table.rivals))
        self._pager.fit(count, count - 1 if count > self._pager.count > 0 else None)

    def build(self) -> Widget:
        table = self._hosting.table
        seated = {
            person.id
            for each in (table.players if table.is_playing else table.line_up)
            if (person := person_in(each))
        }
        connected = self._hosting.connected
        entries = [
            (rival.player, _("rival"), partial(self._drop, rival))
            for rival in table.rivals
            if not table.is_playing
        ]
        entries += [
            (each.person.player, _note(each, seated, connected), partial(self._ask_to_send_away, each))
            for each in table.occupants
        ]
        tiles = [_tile(f"seat {index}", *entry) for index, entry in enumerate(self._pager.shown(entries))]
        return ListView(self._pager, tiles, columns=self._columns, cell_width=_CELL_WIDTH, height=FILL)

    def lock_switch(self) -> Widget:
        def switch(table: Table) -> None:
            table.is_locked = not table.is_locked

        label = _("Lock the table")
        return Switch(
            "lock", label, partial(self.change, switch), self._hosting.table.is_locked, value_width=150
        )

    def change(self, edit: Callable[[Table], object]) -> None:
        self._follower.attempt(partial(self._hosting.change, edit))

    def invitation(self) -> Widget:
        hosting = self._hosting

        def next_address() -> None:
            hosting.address += 1

        paper = invitation(hosting.url, hosting.code, next_address if hosting.server.urls[1:] else None)
        paper.min_width = INVITATION_WIDTH
        return paper

    def _drop(self, rival: Rival) -> None:
        def drop(table: Table) -> None:
            table.rivals = tuple(each for each in table.rivals if each is not rival)

        self.change(drop)

    def _ask_to_send_away(self, occupant: Occupant) -> None:
        """Offer to send someone away or, if their phone is gone in mid-game, to free their seat."""

        def act(method: Callable[[Table, Occupant], None]) -> None:
            if occupant in self._hosting.table.occupants:
                self.change(lambda table: method(table, occupant))

        table = self._hosting.table
        name = short_name(occupant.person.player)
        is_seated = table.is_playing and occupant.person.id in table.seats()
        answers = [Answer("keep", _("Cancel")), Answer("send", _("Send away"), partial(act, Table.send_away))]
        if is_seated and occupant.person.id not in self._hosting.connected:
            answers.insert(1, Answer("free", _("Free the seat"), partial(act, Table.free_seat)))
            title = _("{name} is not connected.", name=name)
            words = _("Free the seat, and they can take it again on any phone, by the same name.")
        else:
            title = _("Send {name} away?", name=name)
            stays = _("If they stay, they can play in the next game.") if table.is_playing else ""
            first = _("Minnow will play on for them.") if is_seated else stays
            words = sentences(first, _("They can join again, unless you lock the table."))
        self._screen.go.open(Question(title, words, answers))


def _note(occupant: Occupant, seated: set[str], connected: set[str]) -> str:
    if occupant.person.id not in seated:
        return _("watching for now")
    if not occupant.token:
        return _("at this screen")
    if occupant.person.id not in connected:
        return _("not connected")
    return _("guest") if occupant.person.is_guest else _("on a phone")


def _tile(control_id: str, player: Player, note: str, press: Callable[[], object]) -> Widget:
    name = player_name(player)
    words = [Text(name, LABEL.for_names(), lines=1), Text(note, NOTE, Tone.MUTED, lines=1)]
    parts = [Badge(player, width=LINK + TIGHT), Column(words, align=CENTRE)]
    return Tile(
        control_id, name, press, parts, padding=(TIGHT + 2, 0), min_height=BUTTON, spoken=[name, note]
    )


class PlayersDialog(Dialog):
    """How to join, who is here, and the lock, for the middle of a game."""

    def __init__(self, context: Context, route: TablesPlayers) -> None:
        super().__init__(context)
        follower = Follower(self, route.hosting, lambda: self._roster.follow())
        self._roster: Roster = Roster(self, route.hosting, follower, columns=2, lines=4)
        self.focus = "close"

    def build(self) -> Widget:
        roster = self._roster
        people = Column(
            [roster.build(), roster.lock_switch()], gap=GAP, width=Share(1.6), min_width=2 * _CELL_WIDTH
        )
        close = Button("close", _("Close"), self.back, command=Command.BACK, gold=True)
        return Card(_("Who is here?"), Panes([roster.invitation(), people], gap=GAP), [close], _DIALOG_WIDTH)
