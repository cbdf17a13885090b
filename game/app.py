"""The running game: a stack of scenes, and the services that they share."""

from collections.abc import Iterator
from importlib import import_module
from math import dist

import pygame
from pygame import Event

from game import heap
from game.actions import Action, Command, Device, Pointer, Press
from game.audio import Audio
from game.display import Display
from game.gfx.canvas import Canvas
from game.gfx.theme import HARBOUR, HIGH_CONTRAST
from game.gfx.units import Point
from game.input import Input
from game.navigation import Navigator
from game.painter import Painter
from game.play.clock import Clock
from game.play.match import Matches
from game.scenes.scene import DOUBLE_PRESS, Scene
from game.storage import settings
from game.storage.store import Store
from game.widgets import toast

TEMPOS = {"relaxed": 1.4, "normal": 1.0, "quick": 0.6}
FADE = 0.2
STAY_AWAKE = 0.75
"""Seconds of full frame rate after the last sign of life."""
POINTER_LINGERS = 2.0
DOUBLE_CLICK_REACH = 24

_REPAINT = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)
_HIDDEN = {pygame.WINDOWMINIMIZED: True, pygame.WINDOWRESTORED: False, pygame.WINDOWMAXIMIZED: False}


class App:
    def __init__(self, display: Display, store: Store, clock: Clock) -> None:
        self.display, self.store, self.clock, self.settings = display, store, clock, store.settings
        self.matches = Matches(store.games, clock)
        self.go = Navigator(self)
        self.audio = Audio(store.settings)
        self.input = Input(lambda point: self.canvas.to_units(display.to_pixels(point)))
        self.scenes: list[Scene] = []
        self.running, self.now = True, 0.0
        self._painter = Painter(display)
        self.minimised = False
        self._stirred = self._pointed = 0.0
        self._drawn: Scene | None = None
        self._opening_click: tuple[Point, float] | None = None
        """Where and when the click was that opened this scene."""
        self._start_up = self._finish_starting()
        self._preparing: Iterator[None] = iter(())

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def canvas(self) -> Canvas:
        return self._painter.canvas

    @property
    def tempo(self) -> float:
        """How long animations take, against normal."""
        return TEMPOS[self.settings[settings.ANIMATION]]

    @property
    def calm(self) -> bool:
        return self.settings[settings.REDUCED_MOTION]

    @property
    def awake(self) -> bool:
        toasting = self.now < self._painter.toast.since + toast.SECONDS
        waiting = self.scene.busy or self.input.repeating or toasting
        return not self.minimised and (waiting or self.now < self._stirred + STAY_AWAKE)

    def show(self, scenes: list[Scene]) -> None:
        self.scenes, self._opening_click = scenes, None
        self.input.expect_text(self.scene.typing)
        self.scene.enter()

    def say(self, text: str) -> None:
        self._painter.toast = toast.Toast(text, self.now)

    def quit(self) -> None:
        self.running = False

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.display.set_fullscreen(fullscreen)
        self.settings[settings.FULLSCREEN] = self.display.fullscreen

    def handle(self, event: Event) -> None:
        self._stirred = self.now
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in _REPAINT or event.type in _HIDDEN:
            self.minimised = _HIDDEN.get(event.type, self.minimised and event.type != pygame.WINDOWEXPOSED)
            self._painter.compositor.invalidate()
        elif action := self.input.translate(event):
            self._act(action)

    def step(self, seconds: float) -> None:
        self.now += seconds
        if repeat := self.input.repeat(seconds):
            self._act(repeat)
        self.scene.update(seconds)
        if self.store.database.notices:
            self.go.notice(self.store.database.notices.pop(0))

    def draw(self, ahead: float = 0) -> None:
        """Show the scenes as they are ``ahead`` seconds after the last step."""
        if self.minimised:
            return
        theme = HIGH_CONTRAST if self.settings[settings.HIGH_CONTRAST] else HARBOUR
        if self._painter.fit(theme) or self.scene is not self._drawn:
            self._preparing = self.scene.prepare(self.canvas)
        if self.scene is not self._drawn and not self.calm:
            self._painter.fade_out(self.now, FADE * self.tempo)
        self._drawn = self.scene
        if self._painter.paint(
            self.scenes, self.now + ahead, "Not saving" * bool(self.store.database.problem)
        ):
            self._stirred = self.now
        self._hide_idle_pointer()

    def do_chore(self) -> bool:
        """Do a little of the work that can wait for spare time. Returns False once there is none."""
        for chores in (self._start_up, self._preparing):
            for _ in chores:
                self._stirred = self.now
                return True
        return False

    def _finish_starting(self) -> Iterator[None]:
        self.input.start_gamepads()
        self.audio.start()
        yield
        import_module("game.scenes.table.scene")
        heap.tune()
        yield

    def _act(self, action: Action) -> None:
        commands = action.commands if isinstance(action, Press) else ()
        if isinstance(action, Press) and action.writes and self.scene.typing:
            return
        if Command.FULLSCREEN in commands:
            self.set_fullscreen(not self.display.fullscreen)
        elif Command.MUTE in commands:
            self.settings[settings.MUTED] = muted = not self.settings[settings.MUTED]
            self.audio.fade()
            self.say("Sound off" if muted else "Sound on")
        elif Command.HELP in commands:
            self.scene.help()
        elif isinstance(action, Pointer):
            self._point(action)
        else:
            self.scene.handle(action)

    def _point(self, pointer: Pointer) -> None:
        """The second half of a double click must not land on whatever the first half opened."""
        scene, self._pointed = self.scene, self.now
        if self._opening_click:
            at, when = self._opening_click
            if self.now < when + DOUBLE_PRESS and dist(at, pointer.at) < DOUBLE_CLICK_REACH:
                pointer = Pointer(pointer.at)
        scene.handle(pointer)
        if self.scene is not scene:
            self._opening_click = pointer.at, self.now

    def _hide_idle_pointer(self) -> None:
        in_use = self.input.device is Device.MOUSE and self.now < self._pointed + POINTER_LINGERS
        self.display.show_pointer(in_use or not self.display.fullscreen)
        if in_use and self.display.fullscreen:
            self._stirred = self.now
