"""The languages of the window. Each but English has a catalogue under ``assets/locale``, by its code."""

import re
from collections.abc import Iterable
from typing import NamedTuple

MONDAY, SUNDAY = 0, 6
_UNBROKEN_SPACE = "\N{NO-BREAK SPACE}"


class Language(NamedTuple):
    code: str
    name: str
    """Its own name for itself."""
    decimal_mark: str = "."
    thousands_mark: str = ","
    first_weekday: int = MONDAY
    script: str = "Latn"
    """As ISO 15924 names it."""

    @property
    def has_spaces(self) -> bool:
        return self.script not in ("Jpan", "Hans")


ENGLISH = Language("en", "English")
LANGUAGES = {
    language.code: language
    for language in (
        ENGLISH,
        Language("de", "Deutsch", ",", "."),
        Language("es", "Español", ",", "."),
        Language("fr", "Français", ",", _UNBROKEN_SPACE),
        Language("nl", "Nederlands", ",", "."),
        Language("pt_BR", "Português (Brasil)", ",", ".", SUNDAY),
        Language("sv", "Svenska", ",", _UNBROKEN_SPACE),
        Language("ru", "Русский", ",", _UNBROKEN_SPACE, script="Cyrl"),
        Language("ja", "日本語", first_weekday=SUNDAY, script="Jpan"),
        Language("ko", "한국어", first_weekday=SUNDAY, script="Kore"),
        Language("zh_Hans", "简体中文", script="Hans"),
    )
}
_TRADITIONAL_CHINESE = {"tw", "hk", "mo", "hant"}


def language_for(tag: str) -> Language | None:
    """Find the language of a locale's name in any usual spelling, such as ``de_AT.UTF-8`` or ``zh-CN``."""
    first, *rest = re.split(r"[-_.@]", tag.strip().lower())
    if first == "zh" and "hans" not in rest and _TRADITIONAL_CHINESE.intersection(rest):
        return None
    return next((each for code, each in LANGUAGES.items() if code.partition("_")[0] == first), None)


def first_known(tags: Iterable[str]) -> Language:
    return next(filter(None, map(language_for, tags)), ENGLISH)
