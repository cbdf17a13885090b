"""Translation of the game's messages, through gettext.

A message is a whole sentence or label with named gaps, such as ``_("Turn {turn}", turn=3)``. The values in
the gaps are not formatted again, so braces in a player's name are safe. Messages are written in English. Only
the window loads a translation, so commands always print English.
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
    """Return the path of a language's compiled gettext file: ``FOLDER/CODE/LC_MESSAGES/yacht.mo``."""
    return folder / code / "LC_MESSAGES" / f"{DOMAIN}.mo"


def use_language(new: Language, folder: Path, number_region: str = "", date_region: str = "") -> None:
    """Set the language that messages are translated into, and the formats of numbers and dates.

    The formats are those of the given region codes, such as "AT", or by default of the language's own
    country.
    """
    global _language, _catalogue, _formats
    if new is ENGLISH:
        _catalogue = gettext.NullTranslations()
    else:
        with catalogue_path(folder, new.code).open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)
    _language = new
    _formats = formats_for(new, number_region, date_region)


def language() -> Language:
    """Return the language in use."""
    return _language


def current_formats() -> Formats:
    return _formats


def with_regional_marks(figure: str) -> str:
    """Swap the separators in a formatted number for the region's: "1,234.5" becomes "1.234,5" in Germany."""
    marks = _formats.numbers
    return figure.translate({ord("."): marks.decimal_mark, ord(","): marks.thousands_mark})


def _(message: str, /, **gaps: object) -> str:
    """Translate a message, and fill its named gaps."""
    return _catalogue.gettext(message).format_map(gaps)


def ngettext(singular: str, plural: str, count: int, /, **gaps: object) -> str:
    """Translate a message in the plural form for a count, which also fills the gap ``{count}``."""
    return _catalogue.ngettext(singular, plural, count).format(
        count=with_regional_marks(f"{count:,}"), **gaps
    )


def pgettext(context: str, message: str, /, **gaps: object) -> str:
    """Translate a message whose English has several meanings, of which ``context`` picks one."""
    return _catalogue.pgettext(context, message).format_map(gaps)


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
    return (" " if _language.has_spaces else "").join(filter(None, whole))


def series(items: Iterable[object]) -> str:
    """Join items with the language's comma, as in "Ana, Ben, Cy", leaving out empty ones."""
    return (", " if _language.has_spaces else "、").join(filter(None, map(str, items)))


def notes(*whole: str) -> str:
    """Join short phrases with a middle dot, as in "Turn 3 · 42 points", leaving out empty ones."""
    return " · ".join(filter(None, whole))
