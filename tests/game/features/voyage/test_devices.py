"""A whole voyage by keys, by pointer and by gamepad."""

from functools import cache

import pygame
import pytest

from build_scripts.gallery.tours.voyage import hoarding, sailed
from engine import Roll, Score
from game.features.awards.store.awards import Awards
from game.features.voyage.model.moves import Plain, Sell, Steer, Take, Use
from game.features.voyage.model.odds import at_once, weigh_items
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Embark
from game.features.voyage.store import Voyages
from game.platform.database import settings
from game.platform.devices.bindings import BUTTONS
from game.ui.control import neighbour
from tests.game.features.voyage.charts import LOW_LEGS, small_voyage
from tests.game.helpers import by_gamepad, by_keys, by_pointer, screen, screen_name, unpainted

ARROWS = {"dpad_left": (-1, 0), "dpad_right": (1, 0), "dpad_up": (0, -1), "dpad_down": (0, 1)}
PAD_BUTTONS = ("x", "y", "leftshoulder", "rightshoulder")


def doing_everything(stage):
    if stage.at == 2 and stage.game.dice and len(stage.build.items) > 1 and stage.uses:
        return next(iter(at_once(weigh_items(stage))))
    if stage.at == 3 and stage.phase is Phase.CHOOSING:
        return Plain.DECLINE
    if stage.at == 3 and stage.phase is Phase.SHOPPING and not stage.restocks:
        return Plain.RESTOCK
    if stage.at == 4 and stage.phase is Phase.SHOPPING:
        return Sell(stage.build.items[0].id) if stage.build.items else Steer(stage.next_leg[0].id)
    if stage.phase is Phase.CHOOSING:
        return stage.takes(stage.offer[-1])[-1]
    return hoarding(stage)


@cache
def expected():
    return sailed(small_voyage(legs=LOW_LEGS), choose=doing_everything)


def press_by_keys(game, control_id):
    control = game.controls()[control_id]
    if key := control.command and game.screen.keys.key_for(control.command):
        game.key(key.lower())
        return
    for _ in game.controls():
        if game.screen.focus != control_id:
            game.key("tab")
    game.key("return")


def press_by_pad(game, control_id):
    """Press a control's own button, or else go to it by the shortest way on the D-pad."""
    command = game.controls()[control_id].command
    for name in PAD_BUTTONS:
        if command in BUTTONS[getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")].commands:
            game.pad(name)
            return
    if not game.screen.focus:
        game.pad("dpad_right")
    controls = [each for each in game.screen.tree.controls if each.focusable and each.enabled]
    reached = [game.controls()[game.screen.focus]]
    ways = {game.screen.focus: []}
    for control in reached:
        for arrow, direction in ARROWS.items():
            if (other := neighbour(controls, control, direction)) and other.id not in ways:
                ways[other.id] = [*ways[control.id], arrow]
                reached.append(other)
    game.pad(*ways[control_id], "a")


def play_by_keys(game, move):
    """A box that makes the port has the focus already."""
    if isinstance(move, Score) and game.screen.focus == move.box:
        game.key("return")
    else:
        by_keys(game, move)


def press_by_pointer(game, control_id):
    game.click(control_id)


DEVICES = {
    "keys": (play_by_keys, press_by_keys),
    "pointer": (by_pointer, press_by_pointer),
    "gamepad": (by_gamepad, press_by_pad),
}


def controls_for(game, stage, move):
    """Yield the ids of the controls that make any move but a roll or a score."""
    match move:
        case Take(find, old):
            yield from filter(None, (find, old))
        case Sell(thing):
            yield from (f"aboard {thing}", "sell")
        case Steer(port):
            yield from ("sail on", port)[: len(stage.next_leg)]
        case Use():
            yield next(
                name for name, each in game.controls().items() if name.startswith("item ") and each.command
            )
            for _ in stage.build.items:
                if str(move) not in game.controls():
                    yield "next"
            yield str(move)
        case _:
            yield "moor here" if move is Plain.MOOR else move.value


def test_the_voyage_has_every_kind_of_move_a_swap_and_a_rich_port():
    moves = expected().moves
    assert {type(move) for move in moves} == {Roll, Score, Plain, Take, Sell, Steer, Use}
    assert {Plain.DECLINE, Plain.RESTOCK, Plain.RETIRE, Steer("the-narrows")} <= set(moves)
    assert any(isinstance(move, Take) and move.instead_of for move in moves)
    assert any(each.bought for each in expected().tries)


@pytest.mark.parametrize("device", DEVICES)
def test_a_whole_voyage_by_one_device(game, monkeypatch, device):
    make, press = DEVICES[device]
    voyage = expected()
    monkeypatch.setattr("game.features.voyage.model.starting.chart_for", lambda *_: voyage.chart)
    game.store.settings[settings.CONFIRM_ZERO] = "never"
    game.open(Embark(voyage.seed))
    with unpainted(game):
        press(game, "set sail")
        for stage, move in zip(voyage.stages, voyage.moves, strict=False):
            game.frame()
            while any(each.busy for each in game.screen.controllers):
                game.app.step(0.5)
                game.frame()
            game.pause()
            assert game.screen.session.game.stage == stage
            if isinstance(move, Roll | Score):
                make(game, move)
            else:
                for control_id in controls_for(game, stage, move):
                    press(game, control_id)
                    game.pause()
            if screen_name(game) == "QuestionDialog":
                press(game, "play-it")
    (ended,) = game.store.part(Voyages).sailed(None)
    assert (screen_name(game), game.store.part(Voyages).get(ended.id).moves) == ("EndingScreen", voyage.moves)
    assert "Unlocked: the Choppy sea and the Trawler!" in screen(game)
    game.wait(2)
    assert game.store.part(Awards).kept_by(game.store.people.current).kept
