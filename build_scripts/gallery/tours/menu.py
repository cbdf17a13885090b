"""The menu, and the dialogs that can come over it."""

from collections.abc import Iterator

from build_scripts.driver import Driver
from build_scripts.gallery.games import LONG_PATH, play, settle_in
from engine import YACHT, YACHT_DICE
from game.platform.devices.voice import Fault
from game.platform.language.spoken import speech_fault_notice
from game.session.modes import SOLO, VERSUS_PIP
from game.session.text.errors import notice_words
from game.ui.routes import Question


def tour(game: Driver) -> Iterator[str]:
    yield "menu-empty"
    settle_in(game.store)
    game.resume(play(YACHT, "alone", SOLO.players, "pip", 3))
    game.key("r")
    game.resume(play(YACHT_DICE, "harbour", VERSUS_PIP.players, "pip", 5))
    game.key("r")
    game.home()
    yield "menu"
    game.pause()
    game.click("new game")
    yield "dialog-replace"
    game.open(Question(*notice_words("disk-full", {"path": LONG_PATH})))
    yield "dialog-notice"
    game.home()
    facts = {"kept": 115, "recovered": 4, "missing": 1, "is_uncertain": True, "path": LONG_PATH}
    game.open(Question(*notice_words("repaired", facts)))
    yield "dialog-repaired"
    game.home()
    game.open(Question(*speech_fault_notice(Fault.NO_VOICE.name, "F2")))
    yield "dialog-no-voice"
