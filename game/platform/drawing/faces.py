"""Choosing the font for each part of a text: the game's own, then the Noto subsets, then the system's.

No font is read until a character calls for it.
"""

import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from itertools import chain, groupby
from typing import NamedTuple

import pygame

import assets
from game.platform.drawing.styles import FREDOKA, NUNITO, NUNITO_BOLD, Style
from game.platform.language import language
from game.platform.language.breaks import SPACE_BETWEEN_DICE, is_wide

SUBSETS = {"Jpan": "NotoSansJP", "Hans": "NotoSansSC", "Kore": "NotoSansKR"}
"""The bundled subset of Noto for each East Asian script."""

ALPHABETS = "NotoSans"
"""The bundled subset of Noto that has Greek, and the rarer Latin and Cyrillic letters."""
WEIGHTS = {FREDOKA: "Bold", NUNITO: "Medium", NUNITO_BOLD: "Bold"}
"""The weight of Noto that goes with each of the game's own fonts."""

_SYSTEM_FAMILIES = (
    # Linux.
    *("Noto Sans CJK JP", "Source Han Sans", "Droid Sans Fallback", "WenQuanYi Micro Hei", "DejaVu Sans"),
    *(f"Noto Sans {script}" for script in ("Arabic", "Hebrew", "Devanagari", "Bengali", "Tamil", "Thai")),
    # Windows.
    *("Segoe UI", "Yu Gothic", "Microsoft YaHei", "Microsoft JhengHei", "Malgun Gothic", "MS Gothic"),
    *("Nirmala UI", "Leelawadee UI", "Ebrima", "Segoe UI Symbol"),
    # macOS.
    *("Hiragino Sans", "PingFang SC", "Apple SD Gothic Neo", "Arial Unicode MS"),
    *("Arial", "FreeSans", "Unifont"),
)
_SHAPED = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml"}
"""The scripts whose letters must be joined or reordered, by the first word of a character's Unicode name."""
_WIDE_IN_CHINESE = "“”…—"
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_LATIN = "Latn"
_IN_NO_FONT = "\U0010fffd"
_PROBE_SIZE = 96


class Face(NamedTuple):
    """The fonts for a text: the name of its main font, and the writing system that picks fallback fonts."""

    own: str
    script: str
    """The script of the game's language. Chinese, Japanese and Korean draw shared characters differently."""


class Run(NamedTuple):
    """A stretch of text that one font draws."""

    text: str
    font: str
    """The name of a bundled font, or the path of a system font."""
    script: str = _LATIN


def face_for(style: Style, text: str) -> Face:
    """Return the `Face` (the main font, and the language's script) with which to draw a text in a style.

    The main font is normally the style's. Nunito replaces the heading font, Fredoka, if the game's language
    is written in Cyrillic, or if the text has a letter that Fredoka lacks and that is not East Asian.
    """
    script = language().script
    own = style.face
    if own == FREDOKA and (script == "Cyrl" or (not text.isascii() and _has_letters_outside_fredoka(text))):
        own = NUNITO_BOLD
    return Face(own, script)


@lru_cache(maxsize=1024)
def _has_letters_outside_fredoka(text: str) -> bool:
    return any(c.isalpha() and not is_wide(c) and not has(FREDOKA, c) for c in text)


@cache
def _file(name: str) -> bytes:
    return next(assets.path("fonts").glob(f"{name}.[ot]tf")).read_bytes()


@lru_cache(maxsize=128)
def font(name: str, size: int, script: str = _LATIN) -> pygame.Font:
    """Open a bundled font by its name, or a system font by its path, at a size in pixels."""
    pygame.font.init()
    opened = pygame.Font(name if "." in name else BytesIO(_file(name)), max(1, size))
    opened.set_script(script)  # with no script named, the text is not kerned
    if script in _RIGHT_TO_LEFT:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


@lru_cache(maxsize=8192)
def has(name: str, character: str) -> bool:
    """Return whether a font has a glyph for a character.

    pygame cannot be asked directly, but it measures every character that a font lacks as the same box.
    """
    if character.isascii():
        return True
    probe = font(name, _PROBE_SIZE)
    return probe.metrics(character) != probe.metrics(_IN_NO_FONT)


def _is_east_asian(character: str, face: Face) -> bool:
    """Return whether a character needs an East Asian font: any full-width one, and “ ” … — in Chinese."""
    return is_wide(character) or (face.script == "Hans" and character in _WIDE_IN_CHINESE)


def fallback_subsets(character: str, face: Face) -> list[str]:
    """List the bundled Noto subsets that might have a character, the likeliest first."""
    script = "Kore" if "HANGUL" in unicodedata.name(character, "") else face.script
    eastern = [SUBSETS[each] for each in sorted(SUBSETS, key=script.__ne__)]
    families = eastern if _is_east_asian(character, face) else [ALPHABETS, *eastern]
    return [f"{family}-{WEIGHTS[face.own]}" for family in families]


@cache
def _system_font(family: str) -> str:
    """Return the path of a system font, or an empty string if that family is missing or unreadable."""
    try:
        with warnings.catch_warnings(action="ignore"):  # pygame warns of a system that can't list its fonts
            path = pygame.font.match_font(family, bold=True) or ""
        return path if path and font(path, _PROBE_SIZE) else ""
    except (OSError, pygame.error):
        return ""


def _fallback_runs(text: str, face: Face) -> Iterator[Run]:
    """Choose fonts for text that the game's own font lacks, and yield it as a `Run` for each font.

    One bundled Noto font is used if it has every character. A character that no font has is drawn as a box.
    """
    if whole := next((n for n in fallback_subsets(text[0], face) if all(has(n, c) for c in text)), None):
        yield Run(text, whole)
        return

    def font_for(character: str) -> str:
        names = chain(fallback_subsets(character, face), filter(None, map(_system_font, _SYSTEM_FAMILIES)))
        return next((name for name in names if has(name, character)), face.own)

    for name, characters in groupby(text, font_for):
        part = "".join(characters)
        yield Run(part, name, _SHAPED.get(unicodedata.name(part[0], "").partition(" ")[0], _LATIN))


@lru_cache(maxsize=2048)
def runs(text: str, face: Face) -> tuple[Run, ...]:
    """Split a text into stretches that each use one font, and return them as `Run`s from left to right.

    In Chinese, Japanese and Korean the spaces in a list of dice are doubled. Beside full-width characters a
    single space is too narrow to see, and "4 6 6" would read as 466.
    """
    if face.script in SUBSETS:
        text = SPACE_BETWEEN_DICE.sub("  ", text)
    if text.isascii():
        return (Run(text, face.own),)
    found: list[Run] = []
    for is_ours, characters in groupby(text, lambda c: not _is_east_asian(c, face) and has(face.own, c)):
        part = "".join(characters)
        for run in [Run(part, face.own)] if is_ours else _fallback_runs(part, face):
            if (
                run.script in _RIGHT_TO_LEFT
                and found[1:]
                and found[-1].text == " "
                and found[-2][1:] == run[1:]
            ):
                found[-2:] = [run._replace(text=f"{found[-2].text} {run.text}")]  # its words keep their order
            else:
                found.append(run)
    return tuple(found)
