"""Where a line of text may break: at spaces, and in Chinese and Japanese between most characters."""

# ruff: noqa: RUF001

import re
import unicodedata

SPACE_BETWEEN_DICE = re.compile(r"(?<=\b[1-6]) (?=[1-6]\b)", re.ASCII)
"""Matches each space in a list of dice, such as "4 6 6", even where the list touches kana or hangul."""

_AFTER_A_SPACE = re.compile(r"(?<= )(?=[^ ·])(?!(?<=\b[1-6] )[1-6]\b)", re.ASCII)
"""Matches a break after a space, but not within a list of dice or before the dot between two notes."""

_SENTENCE_ENDS = "。！？"
_NEVER_FIRST = (
    _SENTENCE_ENDS
    + "、，．・：；）」』】〉》〕”’…‥ー〜～々％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ%),.:;?! "
)
_NEVER_LAST = "（「『【〈《〔“‘("
_BETTER_UNBROKEN = (
    re.compile(r"(?<![ァ-ヺー])[A-Z]?[ァ-ヺー]{2,8}(?![ァ-ヺー])"),  # a short katakana word: Sストレート
    re.compile(r"(?:ターン|[全第約约共各])\d"),  # a number and its prefix: ターン13, 全15
    re.compile(r"\d[一-鿿]{2}"),  # a number and a unit of two characters: 13回合
    re.compile(r"\d[一-鿿]? ?[/／〜～] ?\d"),  # a fraction or a range: 3点/5点, 1〜5
)


def is_wide(character: str) -> bool:
    """Return whether a character is full width, as those of Chinese, Japanese and Korean are."""
    return unicodedata.east_asian_width(character) in "WF"


def _is_chinese_or_japanese(character: str) -> bool:
    return is_wide(character) and not unicodedata.name(character, "").startswith("HANGUL")


def _may_break(word: str, at: int) -> bool:
    """Return whether a line may break at an index within text that has no spaces.

    A break needs a Chinese or Japanese character beside it. A number stays with its unit, punctuation with
    its neighbour, and a sentence's last character with the one before it.
    """
    before = word[at - 1]
    after = word[at]
    is_last_character = at == len(word) - 2 and word[-1] in _SENTENCE_ENDS
    if before in _NEVER_LAST or after in _NEVER_FIRST or is_last_character:
        return False
    is_unit = before.isdigit() and after not in _NEVER_LAST
    return _is_chinese_or_japanese(before) or (_is_chinese_or_japanese(after) and not is_unit)


def pieces(paragraph: str) -> list[str]:
    """Split a paragraph at every place where a line may break. A piece keeps the space after it."""
    found = []
    for word in _AFTER_A_SPACE.split(paragraph):
        cuts = [] if word.isascii() else [at for at in range(1, len(word)) if _may_break(word, at)]
        found += [word[start:end] for start, end in zip((0, *cuts), (*cuts, len(word)), strict=True)]
    return found


def piece_groups(paragraph: str) -> list[list[str]]:
    """Split a paragraph wherever a line may break, and group the pieces that read better on one line.

    Returns a list of lists of pieces. A group of several is a short katakana word, or a number with its
    prefix, its unit or its slash.
    """
    matches = (match for pattern in _BETTER_UNBROKEN for match in pattern.finditer(paragraph))
    poor_breaks = {at for match in matches for at in range(match.start() + 1, match.end())}
    groups: list[list[str]] = []
    start = 0
    for piece in pieces(paragraph):
        if start in poor_breaks:
            groups[-1].append(piece)
        else:
            groups.append([piece])
        start += len(piece)
    return groups
