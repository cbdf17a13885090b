"""The middle column: who sits where, and what help each person has."""

from collections.abc import Callable, Iterator
from functools import partial

from game.features.more_games.widgets import lists as view
from game.features.players.routes import NamePlayer, PickPlayer
from game.platform.drawing import icons
from game.platform.language import _, notes
from game.session.players.people import Help, Person, ids_of, person_in
from game.session.players.rivals import RIVALS
from game.session.players.seats import MAX_SEATS
from game.session.seating import Seating
from game.session.store.people import People
from game.session.text.names import player_name
from game.session.text.players import HELP_MEANINGS, HELP_NAMES, name_of
from game.ui.choosers import cycled
from game.ui.layout import TIGHT, even_columns
from game.ui.old.controls import Control, Look
from game.ui.old.scene import Scene


class Seats:
    def __init__(
        self, scene: Scene, people: People, load: Callable[[], Seating], reseat: Callable[[Seating], None]
    ) -> None:
        """A player can be changed or removed while a dialog is up, so each change starts from ``load``."""
        self._scene, self._go, self._people, self._load, self._reseat = scene, scene.go, people, load, reseat

    def controls(self, seating: Seating) -> Iterator[Control]:
        for index, (player, row) in enumerate(
            zip(seating.players, view.places(self._scene.screen).seats, strict=False)
        ):
            name, (main, aid, cross) = player_name(player), view.seat_parts(row, player)
            yield Control(f"seat {index}", name, main, partial(self._change, index), look=Look.CUSTOM)
            if person := person_in(player):
                label, turn = HELP_NAMES[person.help](), partial(self._turn_help, person)
                yield Control(f"help {index}", label, aid, turn, look=Look.CUSTOM)
            if len(seating.seats) > 1:
                label, remove = _("Remove {name}", name=name), partial(self._remove, index)
                yield Control(f"remove {index}", label, cross, remove, icon=icons.cross, commits=True)
        if len(seating.seats) < MAX_SEATS:
            left, right = even_columns(view.places(self._scene.screen).seats[len(seating.seats)], 2, TIGHT)
            yield Control("add person", _("+ A person"), left, self._ask_who)
            yield Control("add rival", _("+ A rival"), right, lambda: self._add(seating.with_rival()))

    def _change(self, index: int) -> None:
        def seat_here(person: Person) -> None:
            self._reseat(self._load().with_person(index, person))

        seat = (seating := self._load()).seats[index]
        if person := person_in(seat):
            self._go.open(PickPlayer(_("Who sits here?"), seat_here, now=person.id))
        elif not seat.is_person:
            self._reseat(seating.with_seat(index, RIVALS[cycled(list(RIVALS), seat.kind, 1)].player))

    def _turn_help(self, person: Person) -> None:
        person = self._people.change(person._replace(help=cycled(list(Help), person.help, 1)))
        self._go.say(notes(name_of(person), HELP_MEANINGS[person.help]()))
        self._reseat(self._load())

    def _ask_who(self) -> None:
        seated = frozenset(filter(None, ids_of(self._load().seats)))
        if any(person.id not in seated for person in self._people.household.present):
            self._go.open(PickPlayer(_("Who is joining?"), self._seat, seated))
        else:
            self._go.open(NamePlayer(_("Who is joining?"), None, self._seat))

    def _seat(self, person: Person) -> None:
        """A table of several is the first place where "You" needs a name."""
        seating = self._load()
        self._add(seating.with_person(len(seating.seats), person))
        if len(seating.people) == 1 and (host := person_in(seating.people[0])) and host.unnamed:
            self._go.open(NamePlayer(_("And your own name?"), host, lambda named: self._reseat(self._load())))

    def _add(self, seating: Seating) -> None:
        self._reseat(seating)
        if len(seating.seats) == MAX_SEATS:
            self._scene.focus = "start"

    def _remove(self, index: int) -> None:
        self._reseat(seating := self._load().without_seat(index))
        left = len(seating.seats)
        self._scene.focus = f"remove {min(index, left - 1)}" if left > 1 else "add person"
