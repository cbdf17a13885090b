"""The words of the game, through gettext.

A message is a whole sentence or label with named gaps, such as ``_("Turn {turn}", turn=3)``. What fills a
gap is never read as a pattern, so a player's text stays text. The messages are the English catalogue. Only
the window loads another, so commands always print English.
"""

import gettext
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.platform.language.formats import Formats, formats_for
from game.platform.language.languages import ENGLISH, Language

DOMAIN = "yacht"

_language = ENGLISH
_catalogue = gettext.NullTranslations()
_formats = Formats()


def catalogue_path(folder: Path, code: str) -> Path:
    """Give the compiled catalogue of a language. Its source lies beside it."""
    return folder / code / "LC_MESSAGES" / f"{DOMAIN}.mo"


def use_language(new: Language, folder: Path, number_region: str = "", date_region: str = "") -> None:
    """Load a language's catalogue from the folder, and its formats for these regions or its home region."""
    global _language, _catalogue, _formats
    if new is ENGLISH:
        _catalogue = gettext.NullTranslations()
    else:
        with catalogue_path(folder, new.code).open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)
    _language = new
    _formats = formats_for(new, number_region, date_region)


def language() -> Language:
    return _language


def current_formats() -> Formats:
    return _formats


def with_marks(figure: str) -> str:
    """Give a number that is written in the English way the decimal and thousands marks of the region."""
    marks = _formats.numbers
    return figure.translate({ord("."): marks.decimal_mark, ord(","): marks.thousands_mark})


def _(message: str, /, **gaps: object) -> str:
    return _catalogue.gettext(message).format_map(gaps)


def ngettext(singular: str, plural: str, count: int, /, **gaps: object) -> str:
    """Word a message that depends on a number, which also fills the gap ``{count}``."""
    return _catalogue.ngettext(singular, plural, count).format(count=with_marks(f"{count:,}"), **gaps)


def pgettext(context: str, message: str, /, **gaps: object) -> str:
    """Word a message whose English has more than one meaning."""
    return _catalogue.pgettext(context, message).format_map(gaps)


@dataclass(frozen=True)
class Message:
    """A message in a table. Calling it gives its words in the language of the moment."""

    english: str
    context: str = ""

    def __call__(self, /, **gaps: object) -> str:
        return pgettext(self.context, self.english, **gaps) if self.context else _(self.english, **gaps)


def N_(message: str) -> Message:
    return Message(message)


def NC_(context: str, message: str) -> Message:
    return Message(message, context)


def sentences(*whole: str) -> str:
    """Set whole sentences one after another, leaving out empty ones."""
    return (" " if _language.has_spaces else "").join(filter(None, whole))


def series(items: Iterable[object]) -> str:
    """Set the items of a list one after another, leaving out empty ones."""
    return (", " if _language.has_spaces else "、").join(filter(None, map(str, items)))


def notes(*whole: str) -> str:
    """Set independent notes side by side, leaving out empty ones."""
    return " · ".join(filter(None, whole))
