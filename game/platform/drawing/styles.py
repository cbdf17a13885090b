"""The named text styles. All text is set in one of these."""

from typing import NamedTuple

FREDOKA = "Fredoka_600SemiBold"
NUNITO = "Nunito_600SemiBold"
NUNITO_BOLD = "Nunito_800ExtraBold"
_LEADING = 1.3
_CLOSE_LEADING = 1.14


class Style(NamedTuple):
    """A text style: its font, its size in layout units, and its line spacing."""

    face: str
    size: float
    raised: bool = False
    """Whether the letters are drawn raised, with a dark gold edge beneath them."""
    leading: float = _LEADING

    @property
    def line(self) -> float:
        """The height of a line of text, with its spacing."""
        return self.size * self.leading

    def tight_leading(self) -> "Style":
        """Return this style with tighter line spacing."""
        return self._replace(leading=_CLOSE_LEADING)

    def with_raised_letters(self) -> "Style":
        """Return a copy of this style whose letters have a dark gold edge beneath, for a 3D look."""
        return self._replace(raised=True)

    def for_names(self) -> "Style":
        """Return this style in the font that covers the most letters, for players' names."""
        return self._replace(face=NUNITO_BOLD)


# Headings, buttons and figures.
LOGO = Style(FREDOKA, 168, raised=True)
POSTER = Style(FREDOKA, 116)
HEADLINE = Style(FREDOKA, 72, raised=True)
TITLE = Style(FREDOKA, 40)
HEADING = Style(FREDOKA, 32)
SUBHEADING = Style(FREDOKA, 26)
LABEL = Style(FREDOKA, 21)
SMALL_LABEL = Style(FREDOKA, 18)

# Sentences.
LEAD = Style(NUNITO, 20)
BODY = Style(NUNITO, 18)
NOTE = Style(NUNITO, 15)

# Names, and words that stand out.
STRONG = Style(NUNITO_BOLD, 18)
TAG = Style(NUNITO_BOLD, 14)
