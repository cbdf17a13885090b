"""Where a line of text may break: at spaces, and in Chinese and Japanese between most characters."""

# ruff: noqa: RUF001
import re
import unicodedata

_AT_A_SPACE = re.compile(r"(?<= )(?=[^ ·])(?!(?<=\b[1-6] )[1-6]\b)")
"""The faces of dice stay together, and a dot between notes with the note before it."""
_STOPS = "。！？"
_NEVER_FIRST = (
    _STOPS + "、，．・：；）」』】〉》〕”’…‥ー〜～々％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ%),.:;?! "
)
_NEVER_LAST = "（「『【〈《〔“‘("


def is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def _has_no_spaces(character: str) -> bool:
    return is_wide(character) and not unicodedata.name(character, "").startswith("HANGUL")


def _may_break(word: str, at: int) -> bool:
    """A number stays with the unit after it, and a sentence's last character with the one before it."""
    before = word[at - 1]
    after = word[at]
    if before in _NEVER_LAST or after in _NEVER_FIRST or (at == len(word) - 2 and word[-1] in _STOPS):
        return False
    return _has_no_spaces(before) or (_has_no_spaces(after) and not before.isdigit())


def pieces(paragraph: str) -> list[str]:
    """Cut a paragraph wherever a line may end. A piece keeps its space."""
    found = []
    for word in _AT_A_SPACE.split(paragraph):
        cuts = [] if word.isascii() else [at for at in range(1, len(word)) if _may_break(word, at)]
        found += [word[start:end] for start, end in zip((0, *cuts), (*cuts, len(word)), strict=True)]
    return found
