"""Translation of the game's messages, through gettext.

A message is a whole sentence or label with named gaps, such as ``_("Turn {turn}", turn=3)``. The values in
the gaps are not formatted again, so braces in a player's name are safe. Messages are written in English. Only
the window and a phone's page load a translation, so commands always print English.
"""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import assets
from game.platform.language.formats import Formats, formats_for
from game.platform.language.languages import ENGLISH, Language

DOMAIN = "yacht"
CATALOGUES = assets.path("locale")


class _Locale(NamedTuple):
    language: Language
    catalogue: gettext.NullTranslations
    formats: Formats


_own = _Locale(ENGLISH, gettext.NullTranslations(), Formats())
_borrowed: ContextVar[_Locale] = ContextVar("borrowed")
"""The locale that `speaking` has put in place of the program's own, in one thread."""


def catalogue_path(folder: Path, code: str) -> Path:
    """Return the path of a language's compiled gettext file: ``FOLDER/CODE/LC_MESSAGES/yacht.mo``."""
    return folder / code / "LC_MESSAGES" / f"{DOMAIN}.mo"


def use_language(
    new: Language, number_region: str = "", date_region: str = "", folder: Path = CATALOGUES
) -> None:
    """Set the language that messages are translated into, and the formats of numbers and dates.

    The formats are those of the given region codes, such as "AT", or by default of the language's own
    country.
    """
    global _own
    _own = _load(new, folder, number_region, date_region)


@contextmanager
def speaking(other: Language) -> Iterator[None]:
    """Translate into another language inside a ``with`` block, as for a guest. No other thread changes."""
    token = _borrowed.set(_load_once(other, CATALOGUES))
    try:
        yield
    finally:
        _borrowed.reset(token)


def _load(new: Language, folder: Path, number_region: str = "", date_region: str = "") -> _Locale:
    catalogue = gettext.NullTranslations()
    if new is not ENGLISH:
        with catalogue_path(folder, new.code).open("rb") as file:
            catalogue = gettext.GNUTranslations(file)
    return _Locale(new, catalogue, formats_for(new, number_region, date_region))


_load_once = cache(_load)


def language() -> Language:
    """Return the language in use."""
    return _borrowed.get(_own).language


def current_formats() -> Formats:
    return _borrowed.get(_own).formats


def with_regional_marks(figure: str) -> str:
    """Swap the separators in a formatted number for the region's: "1,234.5" becomes "1.234,5" in Germany."""
    marks = current_formats().numbers
    return figure.translate({ord("."): marks.decimal_mark, ord(","): marks.thousands_mark})


def _(message: str, /, **gaps: object) -> str:
    """Translate a message, and fill its named gaps."""
    return _borrowed.get(_own).catalogue.gettext(message).format_map(gaps)


def ngettext(singular: str, plural: str, count: int, /, **gaps: object) -> str:
    """Translate a message in the plural form for a count, which also fills the gap ``{count}``."""
    return (
        _borrowed.get(_own)
        .catalogue.ngettext(singular, plural, count)
        .format(count=with_regional_marks(f"{count:,}"), **gaps)
    )


def pgettext(context: str, message: str, /, **gaps: object) -> str:
    """Translate a message whose English has several meanings, of which ``context`` picks one."""
    return _borrowed.get(_own).catalogue.pgettext(context, message).format_map(gaps)


@dataclass(frozen=True)
class Message:
    """A message to be translated later. Calling it returns its text in the language then in use."""

    english: str
    context: str = ""

    def __call__(self, /, **gaps: object) -> str:
        return pgettext(self.context, self.english, **gaps) if self.context else _(self.english, **gaps)


def N_(message: str) -> Message:
    """Mark a message for translation later, for use in a constant."""
    return Message(message)


def NC_(context: str, message: str) -> Message:
    """Return a `Message` to translate later, for a constant whose English text has several meanings.

    As in `pgettext`, ``context`` tells the translator which meaning is intended.
    """
    return Message(message, context)


def sentences(*whole: str) -> str:
    """Join sentences with spaces, or with nothing in Chinese and Japanese, leaving out empty ones."""
    return (" " if language().has_spaces else "").join(filter(None, whole))


def series(items: Iterable[object]) -> str:
    """Join items with the language's comma, as in "Ana, Ben, Cy", leaving out empty ones."""
    return (", " if language().has_spaces else "、").join(filter(None, map(str, items)))


def notes(*whole: str) -> str:
    """Join short phrases with a middle dot, as in "Turn 3 · 42 points", leaving out empty ones."""
    return " · ".join(filter(None, whole))
