"""Slowing those who guess at codes, tokens and the key."""

FREE_GUESSES = 5
SECONDS_A_GUESS = 1.0
_MOST_ADDRESSES = 10_000


class Guesses:
    """Lets each address be wrong a few times at once, and after that try once a second.

    A right guess waits as long as a wrong one, since otherwise the wait would give the answer away.
    """

    def __init__(self) -> None:
        self._clear_at: dict[str, float] = {}
        """The time by which each address will have paid for its wrong guesses."""

    def wait_for(self, address: str, now: float) -> float:
        """Return the seconds until an address may try again."""
        return max(0, self._clear_at.get(address, now) - now - (FREE_GUESSES - 1) * SECONDS_A_GUESS)

    def note_wrong(self, address: str, now: float) -> None:
        if len(self._clear_at) >= _MOST_ADDRESSES:
            self._clear_at = {each: time for each, time in self._clear_at.items() if time > now}
        self._clear_at[address] = max(self._clear_at.get(address, now), now) + SECONDS_A_GUESS
