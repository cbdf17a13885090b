"""Putting into effect the settings that reach every screen: the language, the size of text, and the keys."""

from game.platform.database import settings
from game.platform.database.settings import Settings
from game.platform.devices.bindings import KEYS
from game.platform.devices.display import Display
from game.platform.devices.input import Input
from game.platform.devices.keymap import Keymap
from game.platform.devices.locales import format_locale, preferred_locales
from game.platform.drawing.units import Viewport
from game.platform.language import use_language
from game.platform.language.languages import LANGUAGES, first_supported_language, region_for
from game.platform.language.sizes import TEXT_SIZES
from game.ui.context import View

_GLIDE = 0.16
"""The seconds that a page takes to scroll."""


class Preferences:
    """Keeps the language, the viewport and the keys in step with the settings and the window."""

    def __init__(self, stored: Settings, input_: Input, display: Display) -> None:
        self._settings = stored
        self._input = input_
        self._display = display
        self.view = View()
        self._language: str | None = None
        self._keys: object = None
        self.follow()

    def follow(self) -> bool:
        """Apply any change in the settings or the window's size. Return whether the language has changed."""
        stored = self._settings
        self.view.glide = 0 if stored[settings.REDUCED_MOTION] else _GLIDE
        self.view.viewport = Viewport.of_window(
            self._display.surface.size, TEXT_SIZES[stored[settings.TEXT_SIZE]]
        )
        if (keys := stored[settings.KEYS]) != self._keys:
            self._keys = keys
            self._input.keys = self._input.keys._replace(keymap=Keymap.of(keys, KEYS))
        if stored[settings.LANGUAGE] == self._language:
            return False
        self._language = stored[settings.LANGUAGE]
        _load_language(self._language)
        return True


def _load_language(code: str) -> None:
    """Load the translations for a language code, or for the system's language if the code is unknown.

    Numbers and dates are formatted for the region that the system's locale settings give.
    """
    preferred = preferred_locales()
    language = LANGUAGES.get(code) or first_supported_language(preferred)
    number_region = region_for(language, preferred, format_locale("LC_NUMERIC"))
    date_region = region_for(language, preferred, format_locale("LC_TIME"))
    use_language(language, number_region, date_region)
