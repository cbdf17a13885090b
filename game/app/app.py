"""The running game: events go to the top scene, time moves on, and the scenes are painted."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

import pygame
from pygame import Event

from game.app.navigation import Navigator
from game.app.painter import Painter, ground_of
from game.app.preferences import Preferences
from game.app.services import Services
from game.app.start_up import StartUp
from game.features.awards.store.awards import Awards
from game.features.backup.store.backup_files import check_and_keep_daily_copy
from game.platform.clock import Clock
from game.platform.database import settings
from game.platform.devices.actions import Action, Command, Device, Dropped, Pointer, Press
from game.platform.devices.audio import Audio
from game.platform.devices.display import Display
from game.platform.devices.input import Input
from game.platform.devices.keyboard import asks_for_quiet
from game.platform.devices.music import Music
from game.platform.devices.screensaver import ScreenSaver
from game.platform.devices.speech import Speech
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.theme import HIGH_CONTRAST, harbour_with
from game.platform.drawing.units import Area
from game.platform.language import _
from game.platform.language.spoken import why_silent
from game.platform.solver.requests import SolverRequest
from game.platform.solver.solver import Solver
from game.session.grading import grade_waiting_games
from game.session.lobby import Lobby
from game.session.store.store import Store
from game.ui import toast
from game.ui.announcer import Announcer
from game.ui.context import Timer
from game.ui.router import Answer, Question
from game.ui.scene import Scene

FADE = 0.2
STAY_AWAKE = 0.75
"""Seconds of full frame rate after the last sign of life."""
POINTER_LINGERS = 2.0
LOOK_AT_THE_SAVE = 0.5
"""Seconds between two looks at whether the save file is still the one that was opened."""
TRY_SAVING_AGAIN = 5.0


class App:
    def __init__(self, display: Display, store: Store, clock: Clock) -> None:
        self.display, self.store, self.settings = display, store, store.settings
        self.lobby, self.timer, self.audio = (
            Lobby(store.games, store.stats, store.people, clock),
            Timer(),
            Audio(store.settings),
        )
        self.input = Input(lambda point: self.canvas.to_units(display.to_pixels(point)), self._in_the_window)
        self._preferences, self.speech = Preferences(store.settings, self.input), Speech(store.settings)
        self._announcer, self._fault_told = Announcer(self.speech), False
        self._fault_dialog: Scene | None = None
        self.solving, self.music = Solver(), Music(self.audio.speakers)
        services = Services(store, self.lobby, display, clock, self.solving, self.speech)
        self.go = Navigator(services, self.input, self.audio, self.timer, self._preferences.view)
        self._painter, self._screen_saver = Painter(display), ScreenSaver(clock)
        self._stirred = self._pointed = 0.0
        self._next_look = 0.0
        self._drawn: Scene | None = None
        self._stepped: Scene | None = None
        self.start_up = StartUp()
        self._held_back: list[Action] = []
        self.work: Iterator[None] = iter(())
        """The chores that something on show is waiting for. A new scene or table starts them afresh."""
        self._to_grade: list[SolverRequest] = []
        self._preparing: Iterator[None] = iter(())

    @property
    def scene(self) -> Scene:
        return self.go.stack.top

    @property
    def canvas(self) -> Canvas:
        return self._painter.canvas

    @property
    def awake(self) -> bool:
        now = self.timer.now
        toasting = now < self.go.toast.since + toast.SECONDS or self.go.herald.busy
        waiting = self.scene.busy or self.input.repeating or toasting or self.solving.job is not None
        is_lively = waiting or now < self._stirred + STAY_AWAKE
        return self.music.fading or (is_lively and not self.display.minimised)

    def finish_starting(self) -> None:
        """Call once the first frame is up. It returns at once, and leaves the rest to other threads."""
        self.audio.speakers.open()
        self.speech.start()
        today = self.lobby.today if self.store.stats.of(None).has_played() else None
        self.start_up.begin([partial(check_and_keep_daily_copy, self.store.database, today)])

    def handle(self, event: Event) -> None:
        self._stirred = self.timer.now
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.go.quit()
        elif self.display.follow(event):
            self._painter.compositor.invalidate()
        elif action := self.input.translate(event):
            self._act(action)
        elif asks_for_quiet(event):
            self.speech.interrupt()

    def step(self, seconds: float) -> None:
        self.timer.now += seconds
        self.start_up.check()
        self._catch_up()
        if repeat := self.input.repeat(seconds):
            self._act(repeat)
        needs = [need for scene in reversed(self.go.stack.scenes) for need in scene.needs()]
        if self.solving.follow([*needs, *self._to_grade]):
            self._begin_work()
        self.go.stack.update(seconds)
        volume = 0 if self.settings[settings.MUTED] else self.settings[settings.MUSIC] / 100
        has_music = any(scene.has_music for scene in self.go.stack.scenes) and not self.display.minimised
        self.music.step(has_music, volume, seconds)
        if self.go.herald.update(self.go.stack.scenes) or self.scene.has_new_work:
            self._begin_work()
        if self.scene is not self._stepped and not self.scene.pauses_database:
            self._stepped = self.scene
            self.store.part(
                Awards
            ).reload()  # the last scene may have changed the player, or restored a backup
        self._mind_the_save()
        if (fault := self.speech.fault) and not self._fault_told and not self.scene.veil:
            words = why_silent(fault.name, self.input.keys.key_for(Command.SPEECH))
            self.go.tell_of(Question(*words, (Answer("ok", _("OK")),)))
            self._fault_told = True
            self._fault_dialog = self.scene
        elif not fault and self.scene is self._fault_dialog:
            self.go.back()
        self._fault_told &= fault is not None

    def draw(self, ahead: float = 0) -> None:
        """Show the scenes as they are ``ahead`` seconds after the last step."""
        if self._preferences.follow(all(scene.reflows for scene in self.go.stack.scenes)):
            self.canvas.restyle(self.canvas.theme)
            self.go.stack.show(self.go.stack.scenes)
        self._screen_saver.update()
        self._hide_idle_pointer()
        scene, now, (felt, dice) = self.scene, self.timer.now, self.store.part(Awards).outfit
        theme = HIGH_CONTRAST if self.settings[settings.HIGH_CONTRAST] else harbour_with(felt.id, dice.id)
        if (
            self._painter.fit(ground_of(self.go.stack.scenes).tint(theme), scene.screen)
            or scene is not self._drawn
        ):
            self._preparing = scene.prepare(self.canvas)
        if scene is not self._drawn:
            self._drawn = scene
            self.solving.try_again()
            self._begin_work()
            fade = 0 if self.settings[settings.REDUCED_MOTION] else FADE * self.settings.tempo
            self._painter.change_scene(now, fade)
        if not self.display.minimised:
            warning = _("Not saving") if self.store.database.problem else ""
            news = self.go.herald.news_over(scene)
            if self._painter.paint(self.go.stack.scenes, now + ahead, self.go.toast, warning, news):
                self._stirred = now
        self._announcer.update(scene, self.canvas)  # last, so that the picture never waits for the words

    def do_chore(self) -> bool:
        """Do a little of the work that can wait for spare time. Returns False once there is none."""
        if self.start_up.importing:
            self._stirred = self.timer.now
            return False
        for chores in (self.work, self._preparing):
            for _piece in chores:
                self._stirred = self.timer.now
                return True
        return False

    def _mind_the_save(self) -> None:
        """Notice a save file that has been replaced or found damaged, and tell the player of any fault."""
        database = self.store.database
        if self.timer.now >= self._next_look and not self.scene.pauses_database:
            database.catch_up()
            self._next_look = self.timer.now + (TRY_SAVING_AGAIN if database.problem else LOOK_AT_THE_SAVE)
        if database.needs_repair and not self.scene.pauses_database:
            self.go.backups.repair()
        elif database.notices and not self.scene.veil:
            self.go.tell(database.notices.pop(0))

    def _begin_work(self) -> None:
        self._to_grade, self.scene.has_new_work = [], False
        self.work = self.scene.work()
        if not self.scene.pauses_database:  # awards come last, since some go by the grades
            grading = grade_waiting_games(self.store.games, self._can_grade)
            self.work = chain(self.work, grading, self.go.herald.work())

    def _can_grade(self, need: SolverRequest) -> bool:
        self._to_grade = [need] if self.solving.wait_for(need) else []
        return not self._to_grade

    def _deliver(self, action: Action) -> None:
        if isinstance(action, Dropped):
            self.go.transfers.drop(action.path)
        else:
            self.go.stack.handle(action)

    def _act(self, action: Action) -> None:
        commands = action.commands if isinstance(action, Press) else ()
        if isinstance(action, Pointer):
            self._pointed = self.timer.now
        elif self.input.device is Device.GAMEPAD:
            self._screen_saver.see_gamepad()
        self._announcer.see(action, self.timer.now)
        if Command.QUIT in commands:
            self.go.quit()
        elif Command.SAY_AGAIN in commands or Command.SAY_ALL in commands:
            pass  # the announcer answers, and no scene is hurried by it
        elif Command.FULLSCREEN in commands:
            self.display.toggle_fullscreen()
        elif Command.SPEECH in commands:
            self._switch_speech()
        elif Command.MUTE in commands:
            self.settings[settings.MUTED] = muted = not self.settings[settings.MUTED]
            self.audio.fade()
            self.go.say(_("Sound off") if muted else _("Sound on"))
        elif self.scene.pauses_database:
            self.go.stack.handle(action)
        elif self._held_back or (self.start_up.importing and not _only_moves(action)):
            self._held_back.append(action)
            self._catch_up()
        else:
            self._deliver(action)

    def _switch_speech(self) -> None:
        self.speech.switch()
        self._fault_told = False
        self.go.say(_("Speech on") if self.speech.on else _("Speech off"))
        self.speech.say_anyway(self.go.toast.text)

    def _in_the_window(self, area: Area) -> Area:
        corners = (
            self.display.to_points(self.canvas.to_pixels(at)) for at in (area.topleft, area.bottomright)
        )
        (left, top), (right, bottom) = corners
        return Area(left, top, right - left, bottom - top)

    def _catch_up(self) -> None:
        """A press could open a scene that is still being imported. It shows at once, and acts after that."""
        while self._held_back and not self.start_up.importing:
            self._announcer.see(self._held_back[0], self.timer.now)
            self._deliver(self._held_back.pop(0))
        for first in self._held_back[:1]:
            if isinstance(first, Press | Pointer) and (control := self.scene.control_for(first)):
                self.scene.show_pressed(control)

    def _hide_idle_pointer(self) -> None:
        display, now = self.display, self.timer.now
        pointing = self.input.device is Device.MOUSE and now < self._pointed + POINTER_LINGERS
        display.show_pointer(pointing or not display.fullscreen)
        if pointing and display.fullscreen:
            self._stirred = now


def _only_moves(action: Action) -> bool:
    """Whether the action can do no more than move the focus or the pointer."""
    if isinstance(action, Pointer):
        return action.down is not False
    return isinstance(action, Press) and bool(action.direction or action.step)
