"""The words of the game, through gettext.

A message is a whole sentence or label with named gaps, such as ``_("Turn {turn}", turn=3)``. What fills a
gap is never read as a pattern, so a player's text stays text. The messages are the English catalogue. Only
the window loads another, so commands always print English.
"""

import gettext
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

DOMAIN = "yacht"

_catalogue = gettext.NullTranslations()


def load_catalogue(folder: Path, languages: Iterable[str] | None = None) -> None:
    """Speak the first of these languages, or of the system's, that has a catalogue; failing that, English."""
    global _catalogue
    _catalogue = gettext.translation(DOMAIN, folder, languages, fallback=True)


def _(message: str, /, **gaps: object) -> str:
    return _catalogue.gettext(message).format_map(gaps)


def ngettext(singular: str, plural: str, count: int, /, **gaps: object) -> str:
    """Word a message that depends on a number, which also fills the gap ``{count}``."""
    return _catalogue.ngettext(singular, plural, count).format(count=f"{count:,}", **gaps)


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
    return " ".join(filter(None, whole))


def notes(*whole: str) -> str:
    """Set independent notes side by side, leaving out empty ones."""
    return " · ".join(filter(None, whole))
