"""``python -m build_scripts.fonts [FOLDER]``: cut the subsets of Noto Sans that the catalogues need.

FOLDER holds the fonts of Debian's fonts-noto-core, fonts-noto-extra, fonts-noto-cjk and fonts-noto-cjk-extra.
It is /usr/share/fonts once those are installed.
"""

import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

import assets
from build_scripts import formats, messages
from game.platform.drawing.faces import ALPHABETS, SUBSETS, WEIGHTS
from game.platform.language.breaks import is_wide
from game.platform.language.formats import formats_for
from game.platform.language.languages import LANGUAGES, Language

_IN_COLLECTION = {"Jpan": 0, "Kore": 1, "Hans": 2}
_FOR_NAMES = {
    ALPHABETS: ((0xA0, 0x24F), (0x300, 0x3FF), (0x400, 0x52F), (0x1E00, 0x1EFF), (0x2010, 0x203A)),
    SUBSETS["Jpan"]: ((0x3001, 0x3002), (0x3005, 0x3005), (0x3041, 0x30FF)),
}
"""Latin, Greek, Cyrillic and kana are few enough to ship whole."""
_IN_CODE = "、。"
"""What `game.platform.language` itself sets between Chinese or Japanese words."""


def characters_of(language: Language) -> set[str]:
    """Give all that the window can write in a language, but for what a player types."""
    if language.code in messages.TRANSLATED:
        texts = [
            text
            for message in messages.read(language.code)
            if message.id
            for text in messages.forms(message.string)
        ]
    else:
        texts = [text for message in messages.template() for text in messages.forms(message.id)]
    for locale in formats.locales_of(language):
        numbers, dates = formats_for(language, str(locale.territory), str(locale.territory))
        texts += [field for field in (*numbers, *dates) if isinstance(field, str)]
    return set("".join((*texts, language.name, "" if language.has_spaces else _IN_CODE))) - {"\n"}


@cache
def characters_in(name: str) -> set[str]:
    """Give all that one of the shipped fonts has."""
    with TTFont(next(assets.path("fonts").glob(f"{name}.[ot]tf"))) as font:
        return set(map(chr, font.getBestCmap()))


def lacking(characters: Iterable[str], language: Language) -> set[str]:
    """Give those that some style of type could not draw from the fonts that ship for a language."""
    families = [ALPHABETS, *filter(None, [SUBSETS.get(language.script)])]
    return {
        character
        for own, weight in WEIGHTS.items()
        for character in characters
        if not any(
            character in characters_in(name) for name in (own, *(f"{each}-{weight}" for each in families))
        )
    }


def _cut(source: Path, number: int, family: str, weight: str, characters: Iterable[str]) -> None:
    options = subset.Options(hinting=False, notdef_outline=True, desubroutinize=True, name_IDs=["*"])
    options.layout_features = ["kern", "mark", "mkmk", "ccmp"] if family == ALPHABETS else []
    font, cutter = TTFont(source, fontNumber=number, recalcTimestamp=False), subset.Subsetter(options)
    ranges = (code for first, last in _FOR_NAMES.get(family, ()) for code in range(first, last + 1))
    cutter.populate(unicodes={*map(ord, characters), *ranges})
    cutter.subset(font)
    font.save(assets.path(f"fonts/{family}-{weight}.{'otf' if 'CFF ' in font else 'ttf'}"))


def main() -> None:
    folder = Path(sys.argv[1] if sys.argv[1:] else "/usr/share/fonts")
    needed = {
        language: {c for c in characters_of(language) if not c.isascii()} for language in LANGUAGES.values()
    }
    for weight in sorted(set(WEIGHTS.values())):
        sources = [
            next(folder.rglob(name), None) for name in (f"NotoSans-{weight}.ttf", f"NotoSansCJK-{weight}.ttc")
        ]
        if not (alphabets := sources[0]) or not (eastern := sources[1]):
            sys.exit(f"Noto Sans {weight} is not under {folder}.\n\n{__doc__}")
        _cut(
            alphabets,
            -1,
            ALPHABETS,
            weight,
            (c for own in needed.values() for c in own if not is_wide(c)),
        )
        for script, family in SUBSETS.items():
            characters = (c for language, own in needed.items() if language.script == script for c in own)
            _cut(eastern, _IN_COLLECTION[script], family, weight, characters)


if __name__ == "__main__":
    main()
