"""The list of players on the More games screen, with each person's setting for hints and coaching."""

from collections.abc import Callable
from functools import partial

from engine import Player
from game.board.seat_colours import tint_of
from game.features.more_games.widgets import ROW_GAP, ROW_HEIGHT, Outline, cross_button, seat_contents
from game.features.players.routes import NamePlayer, PickPlayer
from game.platform.drawing.styles import SMALL_LABEL
from game.platform.language import _, notes
from game.session.players.people import Help, Person, ids_of, person_in
from game.session.players.rivals import RIVALS
from game.session.players.seats import MAX_SEATS
from game.session.seating import Seating
from game.session.store.store import Store
from game.session.text.names import player_name
from game.session.text.players import HELP_MEANINGS, HELP_NAMES, name_of
from game.ui.buttons import Button, Tile
from game.ui.choosers import cycled
from game.ui.containers import Grid, Row
from game.ui.layout import FILL, TIGHT
from game.ui.screen import Screen
from game.ui.widget import Widget

_HELP_WIDTH = 100


class SeatList:
    """Builds the rows of players for a new game, and handles adding, replacing and removing players.

    Each change reloads the stored seating first, since a dialog may have renamed or removed a player.
    """

    def __init__(self, screen: Screen, store: Store, reseat: Callable[[Seating], None]) -> None:
        """Keep the screen and the store for later use, along with the callback ``reseat``.

        After any change to the players, ``reseat`` gets the new `Seating`, and must save it and update the
        screen.
        """
        self._screen = screen
        self._go = screen.go
        self._people = store.people
        self._load = store.lineup.load
        self._reseat = reseat

    def build(self, seating: Seating) -> Widget:
        """Return a row for each player, then the buttons that add one, and then the empty seats."""
        players = seating.players
        rows = [self._row(players, index) for index in range(len(players))]
        if len(rows) < MAX_SEATS:
            add_person = Button("add person", _("+ A person"), self._ask_who_joins)
            add_rival = Button("add rival", _("+ A rival"), lambda: self._add(seating.with_rival()))
            rows.append(Row([add_person, add_rival], gap=TIGHT))
        rows += [Outline([]) for _seat in range(len(rows), MAX_SEATS)]
        return Grid(rows, columns=1, gap=ROW_GAP, height=FILL)

    def _row(self, players: tuple[Player, ...], index: int) -> Widget:
        player = players[index]
        name = player_name(player)
        contents = seat_contents(player, tint_of(players, index).light)
        parts: list[Widget] = [
            Tile(f"seat {index}", name, partial(self._change, index), contents, gap=TIGHT + 2)
        ]
        if person := person_in(player):
            label = HELP_NAMES[person.help]()
            press = partial(self._cycle_help, person)
            spoken = [_("Hints and coach"), label]
            parts.append(
                Button(f"help {index}", label, press, style=SMALL_LABEL, width=_HELP_WIDTH, spoken=spoken)
            )
        if len(players) > 1:
            label = _("Remove {name}", name=name)
            parts.append(cross_button(f"remove {index}", label, partial(self._remove, index), commits=True))
        return Row(parts, gap=ROW_GAP, min_height=ROW_HEIGHT)

    def _change(self, index: int) -> None:
        """Change who is in a seat: open the player picker for a person, or swap a rival for the next."""

        def seat_here(person: Person) -> None:
            self._reseat(self._load().with_person(index, person))

        seating = self._load()
        seat = seating.seats[index]
        if person := person_in(seat):
            self._go.open(PickPlayer(_("Who sits here?"), seat_here, now=person.id))
        elif not seat.is_person:
            self._reseat(seating.with_seat(index, RIVALS[cycled(list(RIVALS), seat.kind, 1)].player))

    def _cycle_help(self, person: Person) -> None:
        person = self._people.change(person._replace(help=cycled(list(Help), person.help, 1)))
        self._go.say(notes(name_of(person), HELP_MEANINGS[person.help]()))
        self._reseat(self._load())

    def _ask_who_joins(self) -> None:
        """Open the dialog "Who is joining?", and add the person chosen there to the new game.

        It lists the stored players who are not in the game yet. If there are none, it asks for a new name.
        """
        seated = frozenset(filter(None, ids_of(self._load().seats)))
        if any(person.id not in seated for person in self._people.household.present):
            self._go.open(PickPlayer(_("Who is joining?"), self._add_person, seated))
        else:
            self._go.open(NamePlayer(_("Who is joining?"), None, self._add_person))

    def _add_person(self, person: Person) -> None:
        """Add a person to the game in a new seat.

        If they are the second person, and the first still has the default name "You", open a dialog that asks
        the first for a real name.
        """
        seating = self._load()
        self._add(seating.with_person(len(seating.seats), person))
        if len(seating.people) == 1 and (host := person_in(seating.people[0])) and host.unnamed:
            self._go.open(NamePlayer(_("And your own name?"), host, lambda named: self._reseat(self._load())))

    def _add(self, seating: Seating) -> None:
        self._reseat(seating)
        if len(seating.seats) == MAX_SEATS:
            self._screen.focus = "start"

    def _remove(self, index: int) -> None:
        seating = self._load().without_seat(index)
        self._reseat(seating)
        left = len(seating.seats)
        self._screen.focus = f"remove {min(index, left - 1)}" if left > 1 else "add person"
