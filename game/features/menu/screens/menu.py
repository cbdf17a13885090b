"""The doors to the games, and the ways to the other scenes."""

from collections.abc import Callable, Iterator
from functools import partial

from game import TITLE
from game.features.menu.widgets import chip, doors, harbour, offer
from game.features.menu.widgets.places import places
from game.features.voyage.store import Voyages
from game.platform.database.settings import DOOR, LESSON_SETTLED, REDUCED_MOTION
from game.platform.devices.actions import Action, Command
from game.platform.devices.display import Display
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.motion import clamp
from game.platform.drawing.units import Area
from game.platform.language import N_, _, language, notes
from game.session.lobby import Lobby
from game.session.modes import DAILY, VERSUS_PIP
from game.session.players.people import Person
from game.session.players.rivals import PIP
from game.session.store.store import Store
from game.ui.context import Ui
from game.ui.controls import Control, Look
from game.ui.footer import Prompt
from game.ui.router import Pick
from game.ui.scene import Scene

PLACES = {"learn": N_("Learn"), "stats": N_("Stats"), "settings": N_("Settings")}
"""By the id of the place that each opens."""

_RESTS_AFTER = 6.0


class MenuScene(Scene):
    reflows = True

    def __init__(self, ui: Ui, lobby: Lobby, store: Store, display: Display) -> None:
        super().__init__(ui)
        self._lobby, self._stats, self._display = lobby, store.stats, display
        self._settings, self._people, self._voyages = store.settings, store.people, store.part(Voyages)
        self._ways: dict[str, Callable[[], None]] = {
            doors.RIVAL: lambda: self.go.table(lobby.at(VERSUS_PIP)),
            doors.DAILY: partial(self.go.open, "calendar"),
            doors.VOYAGE: self.go.embark,
            doors.MORE: partial(self.go.open, "more-games"),
        }
        self._last = self.focus = self._settings[DOOR] if self._settings[DOOR] in self._ways else doors.RIVAL
        self._time = self._energy = 0.0

    @property
    def footer_area(self) -> Area:
        return self._at.column

    def enter(self) -> None:
        lobby, self._at = self._lobby, places(self.screen)
        self._today, self._idle, self._person = lobby.today, 0.0, self._people.current
        self._name = chip.label_for(self._person, self._people.household)
        self._doors = (
            doors.rival_door(PIP, lobby.standing(VERSUS_PIP), self._stats.tally(PIP.id)),
            doors.daily_door(lobby.standing(DAILY)),
            doors.voyage_door(self._voyages.port_ahead()),
            doors.more_door(lobby.count_unfinished()),
        )
        self._offering = not self._settings[LESSON_SETTLED] and not self._stats.has_played()
        self.focus = {doors.NEW_GAME: doors.RIVAL, doors.NEW_VOYAGE: doors.VOYAGE}.get(
            self.focus or "", self.focus
        )
        if all(control.id != self.focus for control in self.controls()):
            self.focus = doors.RIVAL

    def controls(self) -> list[Control]:
        controls = []
        for door, area in zip(self._doors, self._at.doors, strict=True):
            main, *new = door.parts(area)
            controls.append(
                Control(door.id, door.title, main, partial(self._go_through, door.id), look=Look.CUSTOM)
            )
            anew = partial(self._start_anew, door.id)
            controls += [Control(door.anew, door.anew_label, part, anew, look=Look.CUSTOM) for part in new]
        for (place, label), area in zip(PLACES.items(), self._at.buttons, strict=False):
            controls.append(Control(place, label(), area, partial(self.go.open, place)))
        controls.append(Control("quit", _("Quit"), self._at.buttons[-1], self.go.quit))
        if self._offering:
            lesson, (take, skip) = partial(self.go.open, "lesson"), offer.buttons_on(self._at.offer)
            controls.append(Control("lesson", _("Take the lesson"), take, lesson, Command.LESSON, Look.GOLD))
            controls.append(Control("skip lesson", _("No thanks"), skip, self._skip_lesson))
        languages = partial(self.go.open, "languages")
        return [
            *controls,
            Control("language", _("Language"), self._at.language, languages, Command.LANGUAGE, Look.CUSTOM),
            Control("players", self._name, self._at.players, self._ask_who, Command.SWITCH, Look.CUSTOM),
        ]

    def tell(self, control: Control) -> list[str]:
        return [_("Players"), self._name] if control.id == "players" else []

    def _ask_who(self) -> None:
        def switch(person: Person) -> None:
            self._people.switch_to(person)
            self.enter()

        self.go.pick_player(Pick(_("Who is playing?"), switch, now=self._person.id))

    def _skip_lesson(self) -> None:
        self._settings[LESSON_SETTLED] = True
        self.go.say(_("The lesson is under Learn, whenever you like."))
        self.enter()

    def _go_through(self, door: str) -> None:
        self._remember(door)
        self._ways[door]()

    def _start_anew(self, door: str) -> None:
        self._remember(door)
        if door == doors.VOYAGE:
            self.go.open("harbour")
        else:
            self.go.start(self._lobby.new(VERSUS_PIP.rules, VERSUS_PIP.players))

    def _remember(self, door: str) -> None:
        if door != self._last:
            self._last = self._settings[DOOR] = door

    @property
    def _offers_new_game(self) -> bool:
        return any(door.anew and door.id == self.focus for door in self._doors)

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {Command.PASTE: self.go.paste} | (
            {Command.NEW: partial(self._start_anew, self.focus)}
            if self.focus and self._offers_new_game
            else {}
        )

    def prompts(self) -> list[Prompt]:
        screen = _("window") if self._display.fullscreen else _("fullscreen")
        return [
            Prompt(Command.NEXT, _("choose")),
            Prompt(Command.SELECT, _("play")),
            *([Prompt(Command.NEW, _("new game"))] if self._offers_new_game else []),
            Prompt(Command.FULLSCREEN, screen, self._display.toggle_fullscreen),
        ]

    def handle(self, action: Action) -> Control | None:
        self._idle = 0
        return super().handle(action)

    def back(self) -> None:
        if self._display.fullscreen:
            self._display.set_fullscreen(False)

    def update(self, seconds: float) -> None:
        if self._lobby.today != self._today:
            self.enter()
        self._idle += seconds
        lively = self._idle < _RESTS_AFTER and not self._settings[REDUCED_MOTION]
        self._energy = clamp(self._energy + (2 * seconds if lively else -seconds / 1.5))
        self._time += seconds * self._energy

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        from game.board.table_ahead import prepare_table  # the first frame does not wait for this

        yield from prepare_table(canvas, VERSUS_PIP.rules, VERSUS_PIP.players)

    def paint_backdrop(self, canvas: Canvas) -> None:
        with canvas.spoken(notes(TITLE, _("Menu"))):
            harbour.draw_still(canvas, self._at.picture, self._offering)

    def paint(self, canvas: Canvas) -> None:
        harbour.draw_alive(canvas, self._at.picture, self._time, self._energy)
        if self._offering:
            canvas.group(offer.draw_offer, self._at.offer)
        key, state = self.keys.key_for(Command.SWITCH), self.state_of("players")
        canvas.group(chip.draw_player, self._at.players, self._person, self._name, key, state)
        key, state = self.keys.key_for(Command.LANGUAGE), self.state_of("language")
        canvas.group(chip.draw_language, self._at.language, language().name, key, state)
        for door, area in zip(self._doors, self._at.doors, strict=True):
            doors.draw_door(canvas, door, area, door.id == self._last, self.state_of)
