"""The running game: events go to the top screen, time moves on, and the screens are painted."""

from collections.abc import Iterator
from itertools import chain
from math import inf

import pygame
from pygame import Event

from game.app.navigation import Navigator
from game.app.painter import Painter
from game.app.preferences import Preferences
from game.app.save_watcher import SaveWatcher
from game.app.start_up import StartUp
from game.context import Context
from game.platform.clock import Clock
from game.platform.database import settings
from game.platform.devices.actions import Action, Command, Device, Dropped, Pointer, Press
from game.platform.devices.audio import Audio
from game.platform.devices.display import Display
from game.platform.devices.input import Input
from game.platform.devices.keyboard import is_stop_speech_key
from game.platform.devices.music import Music
from game.platform.devices.screensaver import ScreenSaver
from game.platform.devices.speech import Speech
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.theme import HARBOUR, HIGH_CONTRAST, Theme
from game.platform.drawing.units import Area
from game.platform.language import _
from game.platform.language.spoken import speech_fault_notice
from game.platform.registry import registered
from game.platform.solver.solver import Solver
from game.session.grading import Grader
from game.session.lobby import Lobby
from game.session.store.store import Store
from game.ui import toast
from game.ui.announcer import Announcer
from game.ui.context import Timer
from game.ui.dispatch import control_for
from game.ui.routes import Question, StartUpChore, ThemeSource
from game.ui.screen import Controller, Screen
from game.ui.stack import Stack

FADE = 0.2
STAY_AWAKE = 0.75
"""The seconds for which the loop keeps its full frame rate after the last event or visible change."""
POINTER_LINGERS = 2.0


class App:
    """The game in its window. The loop calls `handle`, `step`, `draw` and `do_chore`."""

    def __init__(self, display: Display, store: Store, clock: Clock) -> None:
        self.display = display
        self.store = store
        self.settings = store.settings
        self.lobby = Lobby(store.games, store.stats, store.people, clock)
        self.timer = Timer()
        self.audio = Audio(store.settings)
        self.speech = Speech(store.settings)
        self.solver = Solver()
        self.music = Music(self.audio.speakers)
        self.input = Input(lambda point: self.canvas.to_units(display.to_pixels(point)), self._in_the_window)
        self.stack = Stack(self.input, self.timer)
        self.go = Navigator(self.stack, lambda: self._save_watcher.has_unsaved_moves())
        self._preferences = Preferences(store.settings, self.input, display)
        self.context = Context(
            go=self.go,
            input=self.input,
            audio=self.audio,
            speech=self.speech,
            timer=self.timer,
            view=self._preferences.view,
            solver=self.solver,
            display=display,
            store=store,
            settings=store.settings,
            lobby=self.lobby,
            grader=Grader(store.games, self.solver),
            clock=clock,
        )
        self.go.ui = self.context
        self.start_up = StartUp()
        self.work: Iterator[None] = iter(())
        """The chores that something on show is waiting for. A new screen or table starts them afresh."""
        self._preparing: Iterator[None] = iter(())
        self._save_watcher: SaveWatcher = SaveWatcher(self.context, self.stack)
        self._announcer = Announcer(self.speech)
        self._painter = Painter(display)
        self._screen_saver = ScreenSaver(clock)
        self._theme = HARBOUR
        self._themed: object = None
        """The tree that the player's theme was last looked up for."""
        self._fault_told = False
        self._fault_dialog: Screen | None = None
        self._stirred = 0.0
        self._pointed = 0.0
        self._solved = 0.0
        self._drawn: Screen | None = None
        self._held_back: list[Action] = []

    @property
    def screen(self) -> Screen:
        """The screen on top."""
        return self.stack.top

    @property
    def canvas(self) -> Canvas:
        return self._painter.canvas

    @property
    def is_fading(self) -> bool:
        """Whether the cross-fade from the previous screen to the current one is still running."""
        return self._painter.is_fading(self.timer.now)

    @property
    def awake(self) -> bool:
        """Whether the loop should run at the full frame rate."""
        now = self.timer.now
        is_busy = any(controller.busy for controller in self.screen.controllers)
        waiting = is_busy or self.input.repeating or self.solver.job is not None
        is_lively = waiting or now < self.go.toast.since + toast.SECONDS or now < self._stirred + STAY_AWAKE
        return self.music.fading or (is_lively and not self.display.minimised)

    def finish_starting(self) -> None:
        """Start the threads that open the sound, start speech and load modules, after the first frame."""
        self.audio.speakers.open()
        self.speech.start()
        self.start_up.begin([chore.make(self.context) for chore in registered(StartUpChore)])

    def handle(self, event: Event) -> None:
        self._stirred = self.timer.now
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.go.quit()
        elif self.display.follow(event):
            self._painter.compositor.invalidate()
            self.stack.refresh()
        elif action := self.input.translate(event):
            self._act(action)
        elif is_stop_speech_key(event):
            self.speech.interrupt()

    def step(self, seconds: float) -> None:
        """Advance game time by one fixed step, updating key repeat, the solver, the top screen and music."""
        self.timer.now += seconds
        self.start_up.check()
        self._catch_up()
        if repeat := self.input.repeat(seconds):
            self._act(repeat)
        self._follow_solver()
        self.stack.update(seconds)
        volume = 0 if self.settings[settings.MUTED] else self.settings[settings.MUSIC] / 100
        has_music = any(screen.has_music for screen in self.stack.screens) and not self.display.minimised
        self.music.step(has_music, volume, seconds)
        if self.screen.has_new_work:
            self._begin_work()
        self._save_watcher.update()
        self._tell_of_speech_fault()

    def draw(self, ahead: float = 0, began: float = inf) -> None:
        """Paint one frame, with animations ``ahead`` seconds past the last step, and speak any changes.

        ``began`` is the `time.perf_counter` value at the frame's start, which limits the time spent on a new
        screen's sprites. Without it there is no limit.
        """
        if self._preferences.follow():
            self.canvas.restyle(self.canvas.theme)
            self.stack.show(self.stack.screens)
        self._screen_saver.update()
        self._hide_idle_pointer()
        self.stack.lay_out()
        screen = self.screen
        now = self.timer.now
        theme = self._players_theme()
        screens = self.stack.screens
        for shown in screens[screens.index(self.stack.ground) :]:
            for controller in shown.controllers:
                theme = controller.tint(theme)
        if self._painter.fit(theme, self._preferences.view.viewport) or screen is not self._drawn:
            self._preparing = chain.from_iterable(each.prepare(self.canvas) for each in screen.controllers)
        if screen is not self._drawn:
            self._drawn = screen
            self.solver.try_again()
            self._begin_work()
            fade = 0 if self.settings[settings.REDUCED_MOTION] else FADE * self.settings.tempo
            self._painter.change_screen(now, fade)
        if not self.display.minimised:
            warning = _("Not saving") if self.store.database.problem else ""
            if self._painter.paint(self.stack, now + ahead, self.go.toast, warning, began):
                self._stirred = now
        self._announcer.update(screen, self.canvas)  # last, so that the picture never waits for the words

    def attend(self) -> None:
        """Let the open screens do what cannot wait, and stay awake to show what comes of it."""
        if self.stack.needs_attention:
            self._stirred = self.timer.now
        self.stack.attend()

    def do_chore(self) -> bool:
        """Run one small step of background work, and return whether there was any that could be run.

        The work is that of the top screen's `work` generators and then its `prepare` generators. None runs
        while the start-up thread is importing modules.
        """
        if self.start_up.importing:
            self._stirred = self.timer.now
            return False
        for chores in (self.work, self._preparing):
            for _piece in chores:
                self._stirred = self.timer.now
                return True
        return False

    def _players_theme(self) -> Theme:
        """Return the colour theme: high contrast if that is on, or else the current player's.

        The player's theme is cached until the next input or change of screen.
        """
        if self.settings[settings.HIGH_CONTRAST]:
            return HIGH_CONTRAST
        if self._themed != (self.screen, self.screen.inputs.last_used) and not self.screen.pauses_database:
            self._themed = self.screen, self.screen.inputs.last_used
            self._theme = next((source.theme(self.context) for source in registered(ThemeSource)), HARBOUR)
        return self._theme

    def _follow_solver(self) -> None:
        """Tell the solver which tables the open screens need, and rebuild them as the solving advances."""
        controllers = [each for screen in reversed(self.stack.screens) for each in screen.controllers]
        requests = [request for controller in controllers for request in controller.solver_requests()]
        has_arrived = self.solver.follow([*requests, *self.context.grader.requests])
        if has_arrived:
            self._begin_work()
        solved = self.solver.job.done if self.solver.job else -1
        if has_arrived or solved != self._solved:
            self._solved = solved
            self.stack.refresh()

    def _tell_of_speech_fault(self) -> None:
        """Open a dialog, once, that explains why speech is failing. Close it if speech recovers."""
        fault = self.speech.fault
        if fault and not self._fault_told and not self.screen.veil:
            self.go.interrupt(
                Question(*speech_fault_notice(fault.name, self.input.keys.key_for(Command.SPEECH)))
            )
            self._fault_told = True
            self._fault_dialog = self.screen
        elif not fault and self.screen is self._fault_dialog:
            self.go.back()
        self._fault_told &= fault is not None

    def _begin_work(self) -> None:
        self.screen.has_new_work = False
        self.work = self._work_for(self.screen)

    def _work_for(self, screen: Screen) -> Iterator[None]:
        """Run the `work` generators of a screen and its parts, and then grade any ungraded games.

        This is itself a generator. The screen is rebuilt as each `work` ends.
        """
        for controller in screen.controllers:
            yield from controller.work()
            if type(controller).work is not Controller.work:
                screen.refresh()
        if not screen.pauses_database:
            yield from self.context.grader.work()

    def _deliver(self, action: Action) -> None:
        if isinstance(action, Dropped):
            self.go.receive(action.path)
        else:
            self.stack.handle(action)

    def _act(self, action: Action) -> None:
        commands = action.commands if isinstance(action, Press) else ()
        if isinstance(action, Pointer):
            self._pointed = self.timer.now
        elif self.input.device is Device.GAMEPAD:
            self._screen_saver.note_gamepad_use()
        self._announcer.see(action, self.timer.now)
        if Command.QUIT in commands:
            self.go.quit()
        elif Command.SAY_AGAIN in commands or Command.SAY_ALL in commands:
            pass  # the announcer answers, and no screen is hurried by it
        elif Command.FULLSCREEN in commands:
            self.display.toggle_fullscreen()
            self.stack.refresh()
        elif Command.SPEECH in commands:
            self._switch_speech()
        elif Command.MUTE in commands:
            muted = not self.settings[settings.MUTED]
            self.settings[settings.MUTED] = muted
            self.audio.fade()
            self.stack.refresh()
            self.go.say(_("Sound off") if muted else _("Sound on"))
        elif self.screen.pauses_database:
            self.stack.handle(action)
        elif self._held_back or (self.start_up.importing and not _only_moves(action)):
            self._held_back.append(action)
            self._catch_up()
        else:
            self._deliver(action)

    def _switch_speech(self) -> None:
        self.speech.switch()
        self._fault_told = False
        self.go.say(_("Speech on") if self.speech.on else _("Speech off"))
        self.stack.refresh()
        self.speech.say_anyway(self.go.toast.text)

    def _in_the_window(self, area: Area) -> Area:
        corners = (
            self.display.to_points(self.canvas.to_pixels(at)) for at in (area.topleft, area.bottomright)
        )
        (left, top), (right, bottom) = corners
        return Area(left, top, right - left, bottom - top)

    def _catch_up(self) -> None:
        """Deliver to the screen the presses that were queued while the start-up thread was importing modules.

        If that thread is still importing, the queue is kept, and the first press's control is shown as
        pressed.
        """
        while self._held_back and not self.start_up.importing:
            self._announcer.see(self._held_back[0], self.timer.now)
            self._deliver(self._held_back.pop(0))
        for first in self._held_back[:1]:
            if isinstance(first, Press | Pointer) and (control := control_for(self.screen, first)):
                self.screen.inputs.flash(control.id)

    def _hide_idle_pointer(self) -> None:
        display = self.display
        now = self.timer.now
        pointing = self.input.device is Device.MOUSE and now < self._pointed + POINTER_LINGERS
        display.show_pointer(pointing or not display.fullscreen)
        if pointing and display.fullscreen:
            self._stirred = now


def _only_moves(action: Action) -> bool:
    """Whether the action can do no more than move the focus or the pointer."""
    if isinstance(action, Pointer):
        return action.down is not False
    return isinstance(action, Press) and bool(action.direction or action.step)
