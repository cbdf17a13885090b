from collections import Counter
from functools import partial
from itertools import cycle, takewhile
from random import Random

import pygame
import pytest
from pygame import Event

import ai
from build_scripts.driver import key_event
from build_scripts.gallery.games import FOUR, history, play, store_games
from build_scripts.gallery.tours.voyage import easy_voyage, sailed
from engine import YACHT, Roll
from game.features.backup.routes import Backups
from game.features.challenge.routes import SendChallenge
from game.features.learn.routes import Practice, Puzzles
from game.features.learn.store import Answer, Answers
from game.features.players.routes import EditPlayer
from game.features.table.routes import Play
from game.features.voyage.routes import Harbour
from game.platform.database import settings
from game.platform.devices.actions import Command, Press
from game.platform.devices.bindings import BUTTONS
from game.session.computer import computer_move
from game.session.modes import SOLO
from game.session.puzzles import SET_SIZE, Theme
from game.session.real_dice import turns_of

EVENTS, FAR_FUTURE = 12_000, 4e9
KEYS = [*["return", "tab", "r", "space"] * 6, *"123456bcdfhlmnopstuv", "up", "down", "left", "right"]
KEYS += ["pageup", "pagedown", "backspace", "f1", "f11", "home", "end", "delete", "z", "a", "g", "w", "f2"]
SIZES = [(480, 270), (333, 500), (700, 270), (640, 360), (1, 1)]
SCENES = {
    *("MenuScreen", "TableScreen", "ResultsScreen", "ReviewScreen", "PuzzleScreen"),
    *("CalendarScreen", "StatsScreen", "SettingsScreen", "HelpScreen", "MoreGamesScreen", "EditorScreen"),
    *("QuestionDialog", "TextPromptDialog", "ShareDialog", "BoxDialog"),
    *(
        "LearnScreen",
        "LessonScreen",
        "SetUpScreen",
        "MoveComparisonScreen",
        "SideBySideScreen",
        "SummaryDialog",
    ),
    *("ScorePadScreen", "PickerDialog", "PlayerDialog", "BackupsScreen", "SendDialog", "TakeDialog"),
    *("HarbourScreen", "PortScreen", "FindsScreen", "LogScreen"),
    *("LanguageDialog", "KeysScreen", "KeyDialog"),
}


def end_of_a_set(app):
    for number in range(SET_SIZE - 1):
        app.store.part(Answers).put(
            Answer(str(app.timer.now), number, Theme.JOKERS, "", 0, 900, FAR_FUTURE + app.timer.now)
        )
    app.go.open(Puzzles(Theme.JOKERS))
    app.screen.attempt(ai.best_move(app.screen.position))
    app.stack.handle(Press((Command.ROLL,)))


def end_of_a_game(app):
    match = app.lobby.at(SOLO)
    while match.state.sheet.turns_left > 1:
        match.play(computer_move("gentle", match.state))
    app.go.open(Play(match))


def end_of_a_pad(app):
    pad = app.lobby.new_pad(YACHT, (app.store.people.current.player, app.store.people.add("Monkey").player))
    for turn in turns_of(play(YACHT, "pad", FOUR[:2], turns=11)):
        pad.write(turn)
    app.go.open(Play(pad))


def in_a_voyage(game, until):
    game.sail(sailed(easy_voyage(str(game.app.timer.now)), until))


def edit_a_player(app):
    app.go.open(EditPlayer(app.store.people.current))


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


@pytest.mark.parametrize(("seed", "text_size"), [(1938, "normal"), (1956, "largest")])
def test_a_monkey_breaks_nothing_and_never_gets_a_roll_too_many(game, monkeypatch, tmp_path, seed, text_size):
    rng, app, visits = Random(seed), game.app, Counter()
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr("game.app.places.documents_folder", lambda: tmp_path)
    store_games(app.store, history())
    finished = set()
    places = [partial(app.go.open, place) for place in ("our-rules", "lesson", "set-up", "challenge", "keys")]
    of_a_daily = [
        partial(app.go.open_game, place, history()[0]) for place in ("side-by-side", "share", "review")
    ]
    send = partial(app.go.open, SendChallenge(history()[1]))
    household = [
        partial(app.go.open, Backups()),
        partial(end_of_a_pad, app),
        partial(edit_a_player, app),
        send,
    ]
    voyages = [
        partial(app.go.open, Harbour()),
        partial(in_a_voyage, game, lambda stage: stage.at == 5 and bool(stage.offer)),
        partial(in_a_voyage, game, lambda stage: stage.is_last and stage.game.turn > 1),
        partial(in_a_voyage, game, lambda stage: False),
    ]
    deep = [
        lambda: app.go.open(Practice()),
        *voyages,
        *places,
        *of_a_daily,
        partial(end_of_a_set, app),
        *household,
    ]
    for errand in ("save", "restore"):  # too slow
        monkeypatch.setattr(app.go.backups, errand, lambda path: None)
    short_cuts = cycle([*[partial(end_of_a_game, app)] * 6, *deep, app.go.home])
    for number in range(EVENTS):
        for event in random_events(game, rng):
            app.handle(event)
        app.step(rng.choice([0.01, 0.01, 0.1, 0.6]))
        if number % 400 == 0:
            game.resize(rng.choice(SIZES))
            game.resize(SIZES[0]) if app.canvas.size == (1, 1) else app.do_chore()
        if number % 250 == 100:  # too deep in the menus to be found often
            app.settings[settings.TEXT_SIZE], app.settings[settings.KEYS] = text_size, {}
            app.go.home()
            game.frame()
            next(short_cuts)()
        if number % 19 == 0:
            game.frame()
        visits[type(app.screen).__name__] += 1
        if match := getattr(app.screen, "match", None):
            rolls = takewhile(lambda move: isinstance(move, Roll), reversed(match.record.moves))
            assert len(list(rolls)) <= match.record.rules.rolls
            if match.state.finished and app.store.games.get(match.record.id).state.finished:
                finished.add(match.record.id)
    assert set(visits) - {"WaitingDialog"} == SCENES
    assert len(finished) > 5
