"""The game, stepped by hand and worked by synthetic events. The tests, benchmarks and pictures share it."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

import pygame
from pygame import Event

import ai
from engine import PLACES, Move, Position, Record, Roll, Score
from game.app.app import App
from game.app.features import register_features
from game.app.loop import Loop
from game.board.board import Board
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.session import VoyageSession
from game.features.voyage.model.stage import Moor, Stage, Take, VoyageMove
from game.features.voyage.screens.finds import FindsScene
from game.features.voyage.screens.port import PortScene
from game.features.voyage.store import SavedVoyage, Voyages
from game.platform.database.settings import LANGUAGE, SPEECH, TEXT_SIZE
from game.platform.devices.display import Display
from game.platform.devices.gamepads import find_gamepads
from game.platform.devices.speech import Utterance
from game.platform.devices.video import start_video
from game.platform.drawing.units import Point, Size
from game.session.computer import most_points
from game.session.store.games import Saved
from game.session.store.store import Store
from game.ui.controls import Control, Look
from game.ui.dialog import Dialog
from game.ui.guard import DOUBLE_PRESS
from game.ui.reading import Reading

NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)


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
        display = Display("Yacht", size, store.settings, fullscreen=False)
        display.window.minimum_size, display.window.size = (1, 1), size
        self.app = App(display, store, lambda: self.now)
        self.loop = Loop(self.app)
        self.on_frame: Callable[[], object] = lambda: None
        self.app.go.menu()

    def close(self) -> None:
        self.app.audio.speakers.close()
        self.app.solving.close()
        self.app.speech.close()
        self.app.store.close()
        self.app.display.window.destroy()

    @property
    def board(self) -> Board:
        assert isinstance(self.app.scene, Board), f"{self.app.scene} is no board"
        return self.app.scene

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
        self.app.go.table(self.app.lobby.resume(Saved(record, held)))

    def sail(self, voyage: Voyage) -> None:
        """Store a voyage as the current player's, and show it."""
        store = self.app.store
        saved, _ = store.part(Voyages).save(
            SavedVoyage(voyage.amended(player=store.people.current.id)), voyage
        )
        self.app.go.sail(VoyageSession(store.part(Voyages), lambda: self.now, store.people.current, saved))
        self.frame()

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
        while job := self.app.solving.job:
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
        return Reading(self.app.scene, self.app.canvas).everything()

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
            control = next(each for each in self.app.scene.every_control() if each.id == control_id)
            self.click_at(self.bring_into_view(control), touch)

    def bring_into_view(self, control: Control) -> Point:
        """Give where its middle then is on the screen. The footer's links do not scroll."""
        if control.look is Look.LINK:
            return control.area.center
        scroll = self.app.scene.scroll
        scroll.reveal(control.area)
        return control.area.move(0, -scroll.offset).center

    def play_out(self) -> None:
        """Follow the hint by keys until the results are up, cutting short every tumble and rival's turn."""
        while isinstance(scene := self.app.scene, Board | Dialog):
            if isinstance(scene, Dialog):
                self.key("right", "return")
            elif scene.wait_reason or scene.tray.tumbling:
                self.key("space")
                self.pause()
            else:
                self.key(*self.keys_for(ai.best_move(scene.position)))

    def sail_out(self, choose: Callable[[Stage], VoyageMove]) -> None:
        """Sail by keys until the log is up, cutting short all that moves."""
        while isinstance(scene := self.app.scene, PortScene | FindsScene | Dialog):
            if isinstance(scene, Dialog):
                self.key("right", "return")
            elif scene.busy:
                self.app.step(1)
            elif isinstance(scene, PortScene) and scene.wait_reason:
                self.key("space")
            elif isinstance(move := choose(stage := scene.passage.stage), Take):
                find = stage.find_for(move)
                olds = [old.id for old in stage.build.in_the_way_of(find)]
                self.key(str(stage.offer.index(find) + 1))
                self.pause()
                self.key(*[str(olds.index(move.instead_of) + 1)] if olds else [])
            elif not isinstance(move, Moor):
                self.key(*self.keys_for(move))
            self.frame()
            self.pause()

    def keys_for(self, move: Move) -> list[str]:
        """List the keys that make a move on the board, from dice at rest with no box focused."""
        return keys_for(self.board.position, self.board.held, move)


def key_event(name: str, kind: int = pygame.KEYDOWN, mod: int = 0) -> Event:
    key = getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}")
    return Event(kind, key=key, scancode=getattr(pygame, f"KSCAN_{name.upper()}"), mod=mod)


def keys_for(position: Position, held: frozenset[int], move: Move) -> list[str]:
    if isinstance(move, Roll):
        return [*(str(place) for place in PLACES if place in held ^ move.held), "r"]
    assert isinstance(move, Score)
    boxes = [option.box.id for option in position.sheet.options(position.dice)]
    further = (boxes.index(move.box) - boxes.index(most_points(position).box.id)) % len(boxes)
    return [*("tab" for _ in range(1 + further)), "return"]
