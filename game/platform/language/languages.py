"""The game's languages, and choosing one from the system's locales.

Each language but English has a catalogue under ``assets/locale``, in a folder named by its code.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple


class Language(NamedTuple):
    """A language that the game can be played in."""

    code: str
    name: str
    """The language's name in that language, such as "Deutsch"."""
    home_region: str = ""
    """The region whose formats are the language's default, and whose dates its catalogue follows."""
    script: str = "Latn"
    """The ISO 15924 code of the language's writing system."""

    @property
    def has_spaces(self) -> bool:
        """Whether the language puts spaces between words."""
        return self.script not in ("Jpan", "Hans")


ENGLISH = Language("en", "English", "GB")
LANGUAGES = {
    language.code: language
    for language in (
        ENGLISH,
        Language("de", "Deutsch", "DE"),
        Language("es", "Español", "ES"),
        Language("fr", "Français", "FR"),
        Language("nl", "Nederlands", "NL"),
        Language("pt_BR", "Português (Brasil)", "BR"),
        Language("sv", "Svenska", "SE"),
        Language("ru", "Русский", "RU", "Cyrl"),
        Language("ja", "日本語", "JP", "Jpan"),
        Language("ko", "한국어", "KR", "Kore"),
        Language("zh_Hans", "简体中文", "CN", "Hans"),
    )
}
_TRADITIONAL_CHINESE = {"tw", "hk", "mo", "hant"}
_REGION = re.compile(r"[a-z]{2}|\d{3}")


def language_for(tag: str) -> Language | None:
    """Return the game's language for a locale name such as ``de_AT.UTF-8`` or ``zh-CN``, or None."""
    if _is_traditional_chinese(tag):
        return None
    first = _subtags(tag)[0]
    return next((each for code, each in LANGUAGES.items() if code.partition("_")[0] == first), None)


def first_supported_language(tags: Sequence[str]) -> Language:
    """Return the `Language` of the first locale in a list that the game is translated into, or English.

    A plain ``zh`` is skipped if the list also has a Traditional Chinese locale, so that a reader of
    Traditional is not given Simplified.
    """
    if any(map(_is_traditional_chinese, tags)):
        tags = [tag for tag in tags if _subtags(tag) != ["zh"]]
    return next(filter(None, map(language_for, tags)), ENGLISH)


def region_for(language: Language, preferred: Sequence[str], format_tag: str) -> str:
    """Return the region code, such as "AT", whose number or date formats to use with a language.

    This is the first region named in the system's locales, or by default the language's own country. When the
    game is not in the system's preferred language, locales of other languages are ignored.
    """
    tags = [tag for tag in preferred if language_for(tag) is language]
    if language is first_supported_language(preferred):
        tags = [format_tag, *(tags or preferred)]
    regions = (part.upper() for tag in tags for part in _subtags(tag)[1:] if _REGION.fullmatch(part))
    return next(regions, language.home_region)


def _subtags(tag: str) -> list[str]:
    """Split a locale's name into its language, script and region, without its encoding or modifier."""
    name = re.split(r"[.@]", tag.strip().lower())[0]
    return re.split(r"[-_]", name.rstrip("_"))


def _is_traditional_chinese(tag: str) -> bool:
    first, *rest = _subtags(tag)
    return first == "zh" and "hans" not in rest and not _TRADITIONAL_CHINESE.isdisjoint(rest)
