"""Easing functions. An animation is a function of time, so it can be drawn at any frame rate or cut short."""


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(share: float) -> float:
    """Ease progress from 0 to 1 so that it starts fast and slows to a stop."""
    return 1 - (1 - clamp(share)) ** 3


def ease(share: float) -> float:
    """Ease progress from 0 to 1 so that it starts and ends slowly."""
    share = clamp(share)
    return share * share * (3 - 2 * share)


def arc(share: float) -> float:
    """Return the height of a thrown object at a share of its flight: 0 at both ends and 1 in the middle."""
    share = clamp(share)
    return 4 * share * (1 - share)


class Glide:
    """An animated number that eases toward a target, which can be changed on the way."""

    def __init__(self, value: float) -> None:
        self.target = value
        self._origin = value
        self._start = 0.0
        self._seconds = 1.0

    def at(self, now: float) -> float:
        """Return the animated number's value at a time in seconds."""
        if now >= self._start + self._seconds:
            return self.target
        return lerp(self._origin, self.target, ease_out((now - self._start) / self._seconds))

    def go(self, target: float, now: float, seconds: float, delay: float = 0) -> None:
        """Start easing from the present value to a new target, over ``seconds`` and after ``delay``."""
        if target != self.target:
            self._origin = self.at(now)
            self.target = target
            self._start = now + delay
            self._seconds = seconds
