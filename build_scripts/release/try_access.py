"""The part of the trial that starts the game in Japanese, and has it speak."""

import gettext
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageChops
from PIL.Image import Image

from build_scripts.listener import listening
from build_scripts.release.stranger import Stranger, expect
from build_scripts.release.try_window import opened, quit_game
from build_scripts.screens import Screen, wait_until
from game.app.app import FADE
from game.platform.language import CATALOGUES, DOMAIN

_JAPANESE = "--language", "ja"
_DOORS = 0.55, 0.2, 0.95, 0.8
"""The part of the window with the menu's doors. It has neither the moving sea nor the language's name."""
_LEAST_CHANGE = 0.02
"""The share of that part which other words must change."""
_TO_FIND_A_VOICE = 3
_LOOK = 0.1


def try_japanese(user: Stranger, screen: Screen, pictures: Path) -> None:
    menus = []
    for name, flags in (("english", ()), ("japanese", _JAPANESE)):
        with opened(user, screen, pictures, *flags) as program:
            time.sleep(1 + FADE)
            screen.picture().save(pictures / f"{name}.png")
            menus.append(screen.picture().crop(screen.covered))
            quit_game(screen, program)
    expect(have_other_words(*menus), "the menu looks the same in Japanese as in English")


def have_other_words(one: Image, other: Image) -> bool:
    left, top, right, bottom = _DOORS
    doors = left * one.width, top * one.height, right * one.width, bottom * one.height
    change = ImageChops.difference(one.crop(doors), other.crop(doors)).convert("L")
    return sum(change.histogram()[32:]) > _LEAST_CHANGE * change.width * change.height


def try_speech(user: Stranger, screen: Screen, pictures: Path) -> None:
    """The game must say in Japanese where it opens, and where a key takes it."""
    words = gettext.translation(DOMAIN, CATALOGUES, ["ja"])
    with (
        TemporaryDirectory() as folder,
        listening(Path(folder)) as listener,
        opened(user, screen, pictures, "--speech", *_JAPANESE, **listener.environment) as program,
    ):
        listener.wait_for(words.gettext("Menu"))
        screen.press("p")
        listener.wait_for(words.gettext("Who is playing?").rstrip("?\N{FULLWIDTH QUESTION MARK}"))
        quit_game(screen, program)


def try_speech_under_wine(user: Stranger, screen: Screen, pictures: Path) -> None:
    """Wine may have no voice. The game must load prism, and outlive the search for one."""
    with opened(user, screen, pictures, "--speech") as program:
        loaded = Path(f"/proc/{screen.window_process()}/maps")
        wait_until(lambda: b"_prism_cffi" in loaded.read_bytes(), "prism to be loaded", _LOOK)
        time.sleep(_TO_FIND_A_VOICE)
        screen.picture().save(pictures / "speech.png")
        quit_game(screen, program)
