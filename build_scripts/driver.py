"""The game, stepped by hand and worked by synthetic events. The tests, benchmarks and pictures share it."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import pygame
from pygame import Event

import ai
from engine import PLACES, Move, Position, Record, Roll, Score
from game.app.app import App
from game.app.features import register_features
from game.app.loop import Loop
from game.board.board import Board
from game.board.box_order import tab_order
from game.features.table.routes import Play
from game.platform.database.settings import LANGUAGE, SPEECH, TEXT_SIZE
from game.platform.devices.display import Display
from game.platform.devices.gamepads import find_gamepads
from game.platform.devices.speech import Utterance
from game.platform.devices.video import start_video
from game.platform.drawing.units import Point, Size
from game.platform.registry import registered
from game.platform.terminal.command import WindowFlag
from game.session.computer import most_points
from game.session.store.games import Saved
from game.session.store.store import Store
from game.ui.control import Control
from game.ui.footer import Link
from game.ui.guard import DOUBLE_PRESS
from game.ui.reading import Reading
from game.ui.routes import Route

NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)
_LOOPBACK_ONLY = {"host": "127.0.0.1", "port": 0}
"""The flags that keep a table which is opened here off the network."""


class Driver:
    def __init__(
        self,
        folder: Path,
        size: Size = (1280, 720),
        fps: int = 60,
        now: datetime = NOON,
        language: str = "",
        text_size: str = "",
    ) -> None:
        """The last two stand in for the settings, as the flags do."""
        register_features()
        start_video()
        find_gamepads()
        self.now, self.fps = now, fps
        store = Store(folder)
        for setting, value in ((LANGUAGE, language), (TEXT_SIZE, text_size)):
            if value:
                store.settings.override(setting, value)
        for flag in registered(WindowFlag):
            if flag.name in _LOOPBACK_ONLY:
                store.settings.override(flag.setting, _LOOPBACK_ONLY[flag.name])
        display = Display("Yacht", size, store.settings, fullscreen=False)
        display.window.minimum_size, display.window.size = (1, 1), size
        self.app = App(display, store, lambda: self.now)
        self.loop = Loop(self.app)
        self.on_frame: Callable[[], object] = lambda: None
        self.app.go.home()

    def close(self) -> None:
        self.app.stack.close()
        self.app.audio.speakers.close()
        self.app.solver.close()
        self.app.speech.close()
        self.app.store.close()
        self.app.display.window.destroy()

    @property
    def screen(self) -> Any:
        """The screen on top."""
        return self.app.screen

    @property
    def store(self) -> Store:
        return self.app.store

    @property
    def board(self) -> Board:
        """The board of the screen on top, which must have one."""
        return next(part for part in self.app.screen.parts if isinstance(part, Board))

    def open(self, route: Route) -> Any:
        """Open a route, and return the screen that is then on top."""
        self.app.go.open(route)
        return self.app.screen

    def home(self) -> None:
        self.app.go.home()

    def controls(self) -> dict[str, Control]:
        """Return all that can be pressed on the screen, by id."""
        return {control.id: control for control in self.app.screen.tree.pressable}

    def frame(self, *events: Event) -> None:
        self.loop.frame(1 / self.fps, events)
        for _ in self.app.work:  # here every frame has all the spare time that it needs
            pass
        self.on_frame()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * self.fps)):
            self.frame()

    def pause(self) -> None:
        """Let so much time pass that the next press cannot be taken for the second half of a double one."""
        self.app.step(DOUBLE_PRESS + 0.01)

    def resume(self, record: Record, held: frozenset[int] = frozenset()) -> None:
        self.app.go.open(Play(Saved(record, held)))

    def do_chores(self) -> None:
        """Finish starting, which opens the audio device, and do all that is left for spare time."""
        self.frame()
        if not self.app.audio.speakers.settled.is_set():
            self.app.finish_starting()
            self.app.start_up.wait()
            self.app.audio.speakers.settled.wait()
        while self.app.do_chore():
            pass

    def finish_solving(self) -> None:
        """Wait for each table that is needed, and show what comes of it."""
        self.frame()
        while job := self.app.solver.job:
            job.join()
            self.frame()

    def listen(self) -> list[Utterance]:
        """Turn speech on and painting off. Return the list that all that is said will be added to."""
        said: list[Utterance] = []
        self.app.settings.override(SPEECH, "on")
        self.app.speech.utter = said.append  # type: ignore[method-assign, assignment]
        self.app.display.minimised = True
        return said

    def read_aloud(self) -> list[str]:
        """Return all that the screen says to a listener who asks for the whole of it."""
        return Reading(self.app.screen, self.app.canvas).everything()

    def type(self, text: str) -> None:
        self.frame(Event(pygame.TEXTINPUT, text=text))

    def resize(self, size: Size) -> None:
        self.app.display.window.size = size
        self.frame(*pygame.event.get())

    def key(self, *names: str, mod: int = 0) -> None:
        """Press and release keys in turn, by pygame's names for them."""
        for name in names:
            self.frame(key_event(name, mod=mod), key_event(name, pygame.KEYUP, mod))

    def pad(self, *names: str) -> None:
        """Press and release gamepad buttons in turn, such as ``"a"`` or ``"dpad_left"``."""
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
            kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
            self.frame(*(Event(kind, button=button, instance_id=0) for kind in kinds))

    def click_at(self, at: Point, touch: bool = False) -> None:
        pos, kinds = self.app.canvas.to_pixels(at), (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.frame(*(Event(kind, pos=pos, button=pygame.BUTTON_LEFT, touch=touch) for kind in kinds))

    def click(self, *ids: str, touch: bool = False) -> None:
        """Click the middle of controls in turn."""
        for control_id in ids:
            self.click_at(self.bring_into_view(self.controls()[control_id]), touch)

    def bring_into_view(self, control: Control) -> Point:
        """Scroll to a control, and return where its middle then is. The footer's links do not scroll."""
        if isinstance(control, Link):
            return control.area.center
        scroll = self.app.screen.scroll
        scroll.reveal(control.area)
        return control.area.move(0, -scroll.offset).center

    def play_out(self) -> None:
        """Follow the hint by keys until the board is left, cutting short every tumble and rival's turn."""
        screen = self.app.screen
        while screen in self.app.stack.screens:
            if self.app.screen is not screen:
                self.key("right", "return")
            elif self.board.wait_reason() or self.board.tray.tumbling:
                self.key("space")
                self.pause()
            else:
                self.key(*self.keys_for(ai.best_move(self.board.position)))

    def keys_for(self, move: Move) -> list[str]:
        """List the keys that make a move on the board, from dice at rest with no box chosen."""
        return keys_for(self.board.position, self.board.session.held, move)


def key_event(name: str, kind: int = pygame.KEYDOWN, mod: int = 0) -> Event:
    key = getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}")
    return Event(kind, key=key, scancode=getattr(pygame, f"KSCAN_{name.upper()}"), mod=mod)


def keys_for(position: Position, held: frozenset[int], move: Move) -> list[str]:
    if isinstance(move, Roll):
        return [*(str(place) for place in PLACES if place in held ^ move.held), "r"]
    assert isinstance(move, Score)
    boxes = tab_order(position, most_points(position))
    tabs = 1 + boxes.index(move.box) if len(boxes) > 1 else 0
    return [*["tab"] * tabs, "return"]
