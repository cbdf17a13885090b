"""Putting into effect the settings that reach every scene: the language, the size of text, and the keys."""

import assets
from game.platform.database import settings
from game.platform.database.settings import Settings
from game.platform.devices.bindings import KEYS
from game.platform.devices.input import Input
from game.platform.devices.keymap import Keymap
from game.platform.devices.locales import format_locale, preferred_locales
from game.platform.drawing.units import SCREENS
from game.platform.language import use_language
from game.platform.language.languages import LANGUAGES, first_known, region_for
from game.ui.context import View

_GLIDE = 0.16


class Preferences:
    def __init__(self, stored: Settings, input_: Input) -> None:
        self._settings, self._input, self.view = stored, input_, View()
        self._language: str | None = None
        self._keys: object = None
        self.follow(can_reflow=True)

    def follow(self, can_reflow: bool) -> bool:
        """Say whether the words or their size have changed. That waits until every open scene can follow."""
        stored, view = self._settings, self.view
        view.glide = 0 if stored[settings.REDUCED_MOTION] else _GLIDE
        if (keys := stored[settings.KEYS]) != self._keys:
            self._keys, self._input.keys = keys, self._input.keys._replace(keymap=Keymap.of(keys, KEYS))
        wanted = stored[settings.LANGUAGE], SCREENS[stored[settings.TEXT_SIZE]]
        if wanted == (self._language, view.screen) or not can_reflow:
            return False
        if wanted[0] != self._language:
            _load_language(wanted[0])
        self._language, view.screen = wanted
        return True


def _load_language(code: str) -> None:
    """Switch to the language with this code, or to the system's if there is none, in the system's region."""
    preferred = preferred_locales()
    language = LANGUAGES.get(code) or first_known(preferred)
    number_region = region_for(language, preferred, format_locale("LC_NUMERIC"))
    date_region = region_for(language, preferred, format_locale("LC_TIME"))
    use_language(language, assets.path("locale"), number_region, date_region)
