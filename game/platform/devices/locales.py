"""The languages and the region that the system is set to."""

import os
import sys
from itertools import takewhile

import pygame

_UNTRANSLATED = ("C", "POSIX")
_LONGEST_WINDOWS_NAME = 85


def preferred_locales() -> list[str]:
    """List the names of the system's locales for messages, such as "de_AT", the most preferred first.

    They come from the environment variables that gettext reads, or from SDL if none is set. The list is empty
    in the ``C`` locale, and stops at any ``C`` in the variable ``LANGUAGE``.
    """
    locale = _first_set("LC_ALL", "LC_MESSAGES", "LANG")
    if locale in _UNTRANSLATED:
        return []
    if asked := [name for name in (*os.environ.get("LANGUAGE", "").split(":"), locale) if name]:
        return list(takewhile(lambda name: name not in _UNTRANSLATED, asked))
    return [f"{each['language']}_{each['country'] or ''}" for each in pygame.system.get_pref_locales()]


def format_locale(category: str) -> str:
    """Return the system's locale for numbers (``LC_NUMERIC``) or dates (``LC_TIME``), such as "de_AT".

    Returns an empty string if none is set separately from the language.
    """
    if _first_set("LC_ALL", category, "LANG", "LANGUAGE"):
        return _first_set("LC_ALL", category)
    return _windows_regional_format()


def _first_set(*variables: str) -> str:
    """Return the value of the first of these environment variables that is not empty."""
    return next(filter(None, map(os.environ.get, variables)), "")


def _windows_regional_format() -> str:
    """Return the locale of Windows' "Regional format" setting. SDL reports only the display languages."""
    name = ""
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(_LONGEST_WINDOWS_NAME)
        ctypes.WinDLL("kernel32").GetUserDefaultLocaleName(buffer, len(buffer))
        name = buffer.value
    return name
