"""A monkey, which presses and clicks at random."""

from collections import Counter
from itertools import cycle, takewhile
from random import Random

import pygame
from pygame import Event

from build_scripts.driver import key_event
from engine import Roll
from game.platform.database import settings
from game.platform.devices.bindings import BUTTONS
from game.session.variations import Variation

KEYS = [*["return", "tab", "r", "space"] * 6, *"123456bcdfhlmnopstuv", "up", "down", "left", "right"]
KEYS += ["pageup", "pagedown", "backspace", "f1", "f11", "home", "end", "delete", "z", "a", "g", "w", "f2"]
SIZES = [(480, 270), (333, 500), (700, 270), (640, 360), (1, 1)]


def random_events(game, rng):
    chance, at_table = rng.random(), type(game.screen).__name__ in ("TableScreen", "PortScreen")
    if chance < (0.004 if at_table else 0.04):
        return [key_event("escape")]
    if chance < 0.55:
        name, mod = (
            rng.choice(KEYS),
            rng.choice([0] * 12 + [pygame.KMOD_LSHIFT, pygame.KMOD_LALT, pygame.KMOD_LCTRL]),
        )
        return [key_event(name, mod=mod), key_event(name, pygame.KEYUP)][: 1 + (rng.random() < 0.98)]
    if chance < 0.62:
        button = rng.choice([b for b in BUTTONS if not at_table or BUTTONS[b].commands[0].name != "BACK"])
        return [
            Event(kind, button=button, instance_id=0)
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        ]
    if chance < 0.64:
        return [Event(pygame.TEXTINPUT, text=rng.choice(["é", " ", "\x00", "名", "\u202e", "'; --", "🎲"]))]
    if chance < 0.65:
        return [Event(pygame.MOUSEWHEEL, y=rng.choice([-1, 1]))]
    controls = [c for c in game.screen.tree.pressable if not at_table or c.id != "link back"]
    at = (
        game.bring_into_view(rng.choice(controls))
        if chance < 0.92 and controls
        else (rng.uniform(-9, 1290), rng.uniform(-9, 730))
    )
    click = {"pos": game.app.canvas.to_pixels(at), "button": 1, "touch": chance > 0.9, "rel": (1, 0)}
    return [Event(kind, click) for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]


def let_loose(game, seed, text_size, events, short_cuts):
    """Return how often each screen was on top, and the ids of the games that were finished and stored.

    Each short cut is a function that opens a screen too deep in the menus to be found often.
    """
    rng = Random(seed)
    app = game.app
    visits = Counter()
    finished = set()
    short_cuts = cycle(short_cuts)
    for number in range(events):
        for event in random_events(game, rng):
            app.handle(event)
        app.step(rng.choice([0.01, 0.01, 0.1, 0.6]))
        if number % 400 == 0:
            game.resize(rng.choice(SIZES))
            game.resize(SIZES[0]) if app.canvas.size == (1, 1) else app.do_chore()
        if number % 250 == 100:
            app.settings[settings.TEXT_SIZE] = text_size
            app.settings[settings.KEYS] = {}
            game.home()
            game.frame()
            next(short_cuts)()
        if number % 19 == 0:
            game.frame()
        visits[type(game.screen).__name__] += 1
        if type(game.screen).__name__ in ("TableScreen", "ScorePadScreen"):
            record = game.board.session.game
            rolls = takewhile(lambda move: isinstance(move, Roll), reversed(record.moves))
            assert len(list(rolls)) <= record.rules.rolls
            if isinstance(record, Variation):
                assert record.id is None
            elif record.state.finished and game.store.games.get(record.id).state.finished:
                finished.add(record.id)
    return visits, finished
