"""The languages that the system is set to."""

import os

import pygame


def preferred_locales() -> list[str]:
    """List their names, the most wanted first. The environment's count as they do for any gettext program."""
    names = [name for variable in ("LC_ALL", "LC_MESSAGES", "LANG") if (name := os.environ.get(variable))]
    if asked := [*filter(None, os.environ.get("LANGUAGE", "").split(":")), *names[:1]]:
        return asked
    return [f"{each['language']}_{each['country'] or ''}" for each in pygame.system.get_pref_locales()]
