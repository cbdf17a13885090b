"""The named styles of type. All text is set in one of these."""

from typing import NamedTuple

_FREDOKA, _NUNITO, _NUNITO_BOLD = "Fredoka_600SemiBold", "Nunito_600SemiBold", "Nunito_800ExtraBold"
_LEADING = 1.3


class Style(NamedTuple):
    face: str
    size: float
    raised: bool = False
    """Whether the letters have a thickness to them, for writing in gold."""

    @property
    def line(self) -> float:
        """The height of a line."""
        return self.size * _LEADING

    def in_relief(self) -> "Style":
        return self._replace(raised=True)

    def for_names(self) -> "Style":
        """The same size in the face that has the most letters."""
        return self._replace(face=_NUNITO_BOLD)

    def for_text(self, text: str) -> "Style":
        """Fredoka has few letters beyond Western Europe's, and a rule set can be named in any."""
        foreign = self.face == _FREDOKA and not text.isascii() and any(c > "ÿ" and c.isalpha() for c in text)
        return self.for_names() if foreign else self


# Headings, buttons and figures.
LOGO = Style(_FREDOKA, 168, raised=True)
POSTER = Style(_FREDOKA, 116)
HEADLINE = Style(_FREDOKA, 72, raised=True)
TITLE = Style(_FREDOKA, 40)
HEADING = Style(_FREDOKA, 32)
SUBHEADING = Style(_FREDOKA, 26)
LABEL = Style(_FREDOKA, 21)
SMALL_LABEL = Style(_FREDOKA, 18)

# Sentences.
LEAD = Style(_NUNITO, 20)
BODY = Style(_NUNITO, 18)
NOTE = Style(_NUNITO, 15)

# Names, and words that stand out.
STRONG = Style(_NUNITO_BOLD, 18)
TAG = Style(_NUNITO_BOLD, 14)
