"""Slowing those who guess at codes, tokens and the key."""

from collections import Counter
from collections.abc import Callable

from game.features.party.model.tasks import Task
from game.session.session import RefusedError

FREE_GUESSES = 5
MOST_WAITING = 32
"""How many tries of one address may wait. More are refused, right or wrong."""
SECONDS_A_GUESS = 1.0
_MOST_ADDRESSES = 10_000


class Guesses:
    """Lets each address be wrong a few times at once, and after that try once a second.

    A right guess waits as long as a wrong one, since otherwise the wait would give the answer away.
    """

    def __init__(self) -> None:
        self._clear_at: dict[str, float] = {}
        """The time by which each address will have paid for its wrong guesses."""
        self._waiting: Counter[str] = Counter()

    def turn_of(self, address: str, timer: Callable[[], float]) -> Task:
        """Wait, inside a task, until an address may try again."""
        if self._waiting[address] >= MOST_WAITING:
            raise RefusedError(code="too-many-guesses")
        self._waiting[address] += 1
        try:
            while seconds := self._seconds_to_wait(address, timer()):
                yield seconds
        finally:
            self._waiting -= Counter([address])

    def _seconds_to_wait(self, address: str, now: float) -> float:
        return max(0, self._clear_at.get(address, now) - now - (FREE_GUESSES - 1) * SECONDS_A_GUESS)

    def note_wrong(self, address: str, now: float) -> None:
        if len(self._clear_at) >= _MOST_ADDRESSES:
            self._clear_at = {each: time for each, time in self._clear_at.items() if time > now}
        self._clear_at[address] = max(self._clear_at.get(address, now), now) + SECONDS_A_GUESS
