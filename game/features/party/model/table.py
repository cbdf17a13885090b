"""A table: who is at it, how they will play, and their game."""

import secrets
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from engine import Move, Player, Rules
from game.features.party.model.games import MOST_AT_ONCE, Choice, Game, Pace, new_game
from game.platform.language.player_text import LONGEST_NAME, printable
from game.session.players.people import BADGES, COLOURS, GUEST_PREFIX, Help, Person, name_key, person_in
from game.session.players.rivals import Rival
from game.session.players.seats import YOU
from game.session.session import RefusedError

MOST_WATCHERS = 32
CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"
"""The letters of a table's code. With no vowel it spells no word, and none looks like a digit."""
_STEPS_A_GAME = 1000
"""More than any seat's decisions in one game, so that no step of one game is also one of the next."""


class Occupant(NamedTuple):
    """Someone who is at a table, to play or to watch."""

    person: Person
    token: str | None
    """The secret that their phone comes back with, or None if they play at the big screen."""


@dataclass(eq=False)
class Table:
    """The people at one table, and their game. A method that raises `YachtError` has changed nothing."""

    code: str
    rules: Rules
    """The rules of the next game, like ``pace`` and ``rivals``."""
    pace: Pace
    rivals: tuple[Rival, ...] = ()
    guests_help: Help = Help.HINTS
    is_locked: bool = False
    occupants: list[Occupant] = field(default_factory=list)
    """In the order in which they came."""
    game: Game | None = None
    """The game that is being played, or else the last that was finished."""
    games_begun: int = 0
    away: set[int] = field(default_factory=set)
    """The seats that the table has gone on without."""

    @property
    def is_playing(self) -> bool:
        return self.game is not None and not self.game.finished

    @property
    def line_up(self) -> tuple[Player, ...]:
        """The players of the next game: as many people as there are seats for, and then the rivals."""
        people = [each.person.player for each in self.occupants[: self.pace.seats - len(self.rivals)]]
        return (*people, *(rival.player for rival in self.rivals))

    @property
    def players(self) -> tuple[Player, ...]:
        return self.game.players if self.game else self.line_up

    def seats(self) -> dict[str, int]:
        """Return the seat of each person who has one, by their id."""
        return {person.id: seat for seat, each in enumerate(self.players) if (person := person_in(each))}

    def watchers(self) -> list[Occupant]:
        seats = self.seats()
        return [each for each in self.occupants if each.person.id not in seats]

    def with_token(self, token: str) -> Occupant | None:
        wanted = token.encode(errors="replace")
        holders = (each for each in self.occupants if each.token)
        return next(
            (each for each in holders if secrets.compare_digest(str(each.token).encode(), wanted)), None
        )

    def step_of(self, seat: int) -> int:
        """Return the number that a seat's next move must come with."""
        return (self.games_begun - 1) * _STEPS_A_GAME + self.game.decisions(seat) if self.game else 0

    @property
    def moment(self) -> int:
        """A number that changes whenever the game moves on, and not when someone has merely chosen."""
        moves = self.game.moves_made if self.game else 0
        return self.games_begun * _STEPS_A_GAME * MOST_AT_ONCE + moves

    # Coming and going.

    def admit(self, name: str, known: Sequence[Person], connected: Collection[str]) -> Occupant:
        """Bring someone with a phone to the table, by the name that they typed.

        If there are too many watchers, one who is not among the ``connected`` ids gives way.
        """
        if self.is_locked:
            raise RefusedError("the table is locked", code="table-locked")
        person = self._person_called(name, known)
        watchers = self.watchers()
        if len(watchers) >= MOST_WATCHERS and person.id not in self.seats():
            if not (gone := [each for each in watchers if each.person.id not in connected]):
                raise RefusedError("the table is full", code="table-full")
            self.occupants.remove(gone[0])
        return self.seat(person, secrets.token_urlsafe(16))

    def seat(self, person: Person, token: str | None = None) -> Occupant:
        """Bring someone to the table. They get back any seat that they had in the present game."""
        if any(each.person.id == person.id for each in self.occupants):
            raise RefusedError("they are at the table already", code="name-taken")
        self.occupants.append(occupant := Occupant(person, token))
        self.come_back(occupant)
        return occupant

    def _person_called(self, typed: str, known: Sequence[Person]) -> Person:
        """Return who has a typed name: a player of the present game, one who is known, or a new guest."""
        name = " ".join(printable(typed).split())
        if len(name) > LONGEST_NAME:
            raise RefusedError("the name is too long", code="long-name", longest=LONGEST_NAME)
        is_blank = not any(char.isprintable() and char != " " for char in name)
        if is_blank or name_key(name) == name_key(YOU.name):
            raise RefusedError("the name is empty", code="no-name")
        key = name_key(name)
        here = [each.person for each in self.occupants]
        if key in map(name_key, [*(each.name for each in here), *(rival.name for rival in self.rivals)]):
            raise RefusedError("someone at the table has that name", code="name-taken")
        played = filter(None, map(person_in, self.players))
        if person := next((each for each in (*played, *known) if name_key(each.name) == key), None):
            return person
        present = [*here, *(each for each in known if not each.removed)]
        colour = min(COLOURS, key=Counter(each.colour for each in present).__getitem__)
        badge = min(BADGES, key=Counter(each.badge for each in present).__getitem__)
        return Person(
            GUEST_PREFIX + secrets.token_hex(8), name, colour, badge, self.guests_help, removed=True
        )

    def send_away(self, occupant: Occupant) -> None:
        """Take someone from the table. Minnow plays out any game that they are in."""
        if self.is_playing and (seat := self.seats().get(occupant.person.id)) is not None:
            self.away.add(seat)
        self.free_seat(occupant)

    def free_seat(self, occupant: Occupant) -> None:
        """Forget someone's phone. Any seat that they have in a game waits for whoever joins by their name."""
        self.occupants.remove(occupant)

    def update_person(self, person: Person) -> None:
        """Take in a change to someone who is at the table. It shows from the next game."""
        self.occupants = [
            each._replace(person=person) if each.person.id == person.id else each for each in self.occupants
        ]

    def come_back(self, occupant: Occupant) -> bool:
        """Have someone move for themselves again. Return whether they were away."""
        own = {seat for each, seat in self.seats().items() if each == occupant.person.id}
        was_away = not self.away.isdisjoint(own)
        self.away -= own
        return was_away

    # Playing.

    def start(self, now: datetime) -> None:
        """Begin a game for the line-up, which seats those who have been watching."""
        if self.is_playing:
            raise RefusedError("a game is being played", code="game-under-way")
        if not self.occupants:
            raise RefusedError("nobody is at the table", code="no-players")
        self.game = new_game(self.pace, self.rules, self.line_up, now)
        self.games_begun += 1
        self.away = set()

    def drop_game(self) -> None:
        """Give up an unfinished game, which then counts for nothing. Everyone stays at the table."""
        if self.is_playing:
            self.game = None
            self.away = set()

    def game_in_play(self) -> Game:
        if not self.game:
            raise RefusedError("the game has not begun", code="not-started")
        return self.game

    def check(self, seat: int, step: int, move: Move) -> None:
        """Raise `YachtError` unless a move is for a seat's present step, and is legal."""
        game = self.game_in_play()
        if game.is_due(seat) and step != self.step_of(seat):
            raise RefusedError(f"step {step} is not the present step", code="stale-step", step=step)
        game.check(seat, move)

    def move(self, seat: int, step: int, move: Move, now: datetime) -> None:
        """Take a person's own move, which also shows that they are back."""
        self.check(seat, step, move)
        self.game_in_play().play(seat, Choice(move), now)
        self.away.discard(seat)

    def awaited(self) -> list[int]:
        """List the seats of the people whom the game is waiting for, and has not gone on without."""
        due = self.game.due if self.game else []
        return [seat for seat in due if self.players[seat].is_person and seat not in self.away]

    def holding_up(self) -> list[int]:
        """List the seats to go on without: those who are awaited or, if everyone is away, are due."""
        due = self.game.due if self.game and self.is_deserted else self.awaited()
        return [seat for seat in due if self.players[seat].is_person]

    @property
    def is_deserted(self) -> bool:
        """Whether every person in the game is away, so that nobody is left to play on for."""
        return self.away.issuperset(self.seats().values())


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def code_in(typed: str) -> str:
    """Return a code as it is stored, whatever its letter case and spacing."""
    return "".join(filter(str.isalnum, typed)).upper()
