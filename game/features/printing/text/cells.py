"""Writing a name so that a spreadsheet takes it as text, and never as a formula, a number or a date."""

import re
import unicodedata
from functools import lru_cache

from game.platform.language.player_text import printable

_MARK = "'"
_TRUTHS = """
    true false wahr falsch verdadero verdadeiro falso vrai faux waar onwaar sant falskt истина ложь
"""
_MONTHS = """
    january february march april may june july august september october november december
    januar jänner februar märz mrz mai juni juli oktober dezember
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    janvier février mars avril juin juillet août septembre octobre novembre décembre
    januari februari maart mrt mei augustus maj augusti
    janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
    январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь
"""
_BEFORE_A_NUMBER = "r kr chf eur usd m t s h 令和 平成 昭和"
"""Currencies and Japanese eras, as in "R$ 5" and "R6.1.2"."""
_SHORTEST_MONTH = 3
_WORD_AND_NUMBER = re.compile(r"([^\W\d]+)\W*\d[\W\d年月日]*")
_SIGN_AFTER_A_SEPARATOR = re.compile(r"(?<=[,;])(?!\s*\w|$)")


@lru_cache(maxsize=256)
def as_text(name: str) -> str:
    """Return a name on one line, after an apostrophe if a spreadsheet might take it for anything but text.

    A sign that follows a comma or a semicolon gets one too, in case a spreadsheet splits the name there.
    """
    text = _SIGN_AFTER_A_SEPARATOR.sub(_MARK, printable(name))
    return text if _is_plain(unicodedata.normalize("NFKC", text).lower().rstrip()) else _MARK + text


def _is_plain(text: str) -> bool:
    """Return whether text begins with a letter or an emoji, and is no value in the game's languages."""
    if not text or not (text[0].isalpha() or unicodedata.category(text[0]) == "So"):
        return False
    if numbered := _WORD_AND_NUMBER.fullmatch(text):
        word = numbered[1]
        is_month = len(word) >= _SHORTEST_MONTH and any(each.startswith(word) for each in _MONTHS.split())
        return not is_month and word not in _BEFORE_A_NUMBER.split()
    return text not in _TRUTHS.split()
