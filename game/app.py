"""The running game: a stack of scenes, and the services that they share."""

from collections.abc import Iterator
from importlib import import_module
from math import dist

import pygame
from pygame import Event, Surface

from game import heap
from game.actions import Action, Command, Device, Pointer, Press
from game.audio import Audio
from game.display import Display
from game.gfx.canvas import Canvas
from game.gfx.compositor import Compositor
from game.gfx.motion import ease
from game.gfx.theme import HARBOUR, HIGH_CONTRAST
from game.gfx.units import Point
from game.input import Input
from game.navigation import Navigator
from game.play.clock import Clock
from game.play.match import Matches
from game.scenes.scene import DOUBLE_PRESS, Scene
from game.storage import settings
from game.storage.store import Store
from game.widgets import toast
from game.widgets.backdrop import draw_sky, draw_veil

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
        self.canvas = Canvas(display.surface.size, HARBOUR)
        self.scenes: list[Scene] = []
        self.running, self.now = True, 0.0
        self._compositor = Compositor()
        self.minimised = False
        self._stirred = self._pointed = 0.0
        self._toast = toast.Toast("", -toast.SECONDS)
        self._last_frame: tuple[Surface, float] | None = None
        self._drawn: Scene | None = None
        self._opening_click: tuple[Point, float] | None = None
        """Where and when the click was that opened this scene."""
        self._start_up = self._finish_starting()
        self._preparing: Iterator[None] = iter(())

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def tempo(self) -> float:
        """How long animations take, against normal."""
        return TEMPOS[self.settings[settings.ANIMATION]]

    @property
    def calm(self) -> bool:
        return self.settings[settings.REDUCED_MOTION]

    @property
    def awake(self) -> bool:
        waiting = self.scene.busy or self.input.repeating or self.now < self._toast.since + toast.SECONDS
        return not self.minimised and (waiting or self.now < self._stirred + STAY_AWAKE)

    def show(self, scenes: list[Scene]) -> None:
        self.scenes, self._opening_click = scenes, None
        self.input.expect_text(self.scene.typing)
        self.scene.enter()

    def say(self, text: str) -> None:
        self._toast = toast.Toast(text, self.now)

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
            self._compositor.invalidate()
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
        surface, canvas = self.display.surface, self._fit_canvas()
        if self.scene is not self._drawn:
            fades = self._drawn and not self.calm and self._compositor.has_painted(surface)
            self._last_frame = None
            canvas.begin(self.now)  # lets go of any earlier picture before another is taken
            self._compositor.invalidate()
            if fades:
                self._last_frame = surface.copy(), self.now
            self._drawn, self._preparing = self.scene, self.scene.prepare(canvas)
        canvas.begin(self.now + ahead)
        self._compose(canvas)
        if self._compositor.paint(canvas, surface):
            self.display.window.flip()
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

    def _fit_canvas(self) -> Canvas:
        size, theme = (
            self.display.surface.size,
            HIGH_CONTRAST if self.settings[settings.HIGH_CONTRAST] else HARBOUR,
        )
        if (size, theme) != (self.canvas.size, self.canvas.theme):
            self.canvas, self._last_frame = Canvas(size, theme), None
            self._preparing = self.scene.prepare(self.canvas)
        return self.canvas

    def _compose(self, canvas: Canvas) -> None:
        draw_sky(canvas)
        if self.scene.overlay:
            next(scene for scene in reversed(self.scenes) if not scene.overlay).draw(canvas)
            draw_veil(canvas)
        self.scene.draw(canvas)
        if self.store.database.problem:
            toast.draw_warning(canvas, "Not saving")
        toast.draw_toast(canvas, self._toast)
        if self._last_frame:
            picture, since = self._last_frame
            share = ease(0.15 + (canvas.time - since) / (FADE * self.tempo))
            canvas.put(picture, 0, 0, 1 - share)
            self._last_frame = self._last_frame if share < 1 else None

    def _hide_idle_pointer(self) -> None:
        in_use = self.input.device is Device.MOUSE and self.now < self._pointed + POINTER_LINGERS
        self.display.show_pointer(in_use or not self.display.fullscreen)
        if in_use and self.display.fullscreen:
            self._stirred = self.now
