"""Spoken descriptions of the charts."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from statistics import median_low

from game.platform.language import ngettext, numbers, pgettext, sentences, series
from game.platform.language.spoken import named
from game.session.dailies import Mark
from game.session.text.dailies import MARK_MEANINGS


def story(values: Sequence[float], as_figure: Callable[[float], str], mistakes: int) -> str:
    """Return the spoken description of the curve of a game's expected score or chance, move by move.

    For example: "It began at 255, moved between 210 and 270, and ended at 231. 2 mistakes are marked."
    """
    marked = ngettext("{count} mistake is marked.", "{count} mistakes are marked.", mistakes)
    return sentences(_describe_line(values, as_figure), marked if mistakes else "")


def _describe_line(values: Sequence[float], as_figure: Callable[[float], str]) -> str:
    """Describe a line chart by its first, lowest, highest and last values."""
    start, low, high, end = map(as_figure, (values[0], min(values), max(values), values[-1]))
    return pgettext(
        "spoken",
        "It began at {start}, moved between {low} and {high}, and ended at {end}.",
        start=start,
        low=low,
        high=high,
        end=end,
    )


def histogram(scores: Counter[int]) -> str:
    """Describe a histogram for speech: "Your scores run from 120 to 280, and the middle one is 205."."""
    return pgettext(
        "spoken",
        "Your scores run from {low} to {high}, and the middle one is {middle}.",
        low=min(scores),
        high=max(scores),
        middle=median_low(scores.elements()),
    )


def accuracy(values: Sequence[float]) -> str:
    """Describe the chart of accuracy by game, as in "It began at 80%, moved between 75% and 96%, and…"."""
    return _describe_line(values, numbers.accuracy)


def leads(days: Sequence[int]) -> str:
    """Return each daily's points above or below par for speech, as in "From the newest back: +12, +3."

    The figures are given to it oldest first.
    """
    return pgettext(
        "spoken",
        "From the newest back: {figures}.",
        figures=series(numbers.signed(lead, 0) for lead in reversed(days)),
    )


def marks(turns: Iterable[Mark]) -> str:
    """Return a sentence for speech that counts a daily's turns of best play, small losses and big losses."""
    counts = Counter(turns)
    tally = series(named(meaning(), counts[mark]) for mark, meaning in MARK_MEANINGS.items() if counts[mark])
    return pgettext("spoken", "Your turns, by kind. {tally}", tally=tally)
