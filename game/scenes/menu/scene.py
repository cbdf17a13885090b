"""A card for each mode on the menu, and the ways to the other scenes."""

from collections.abc import Callable, Iterator
from functools import partial

from game.devices.actions import Action, Command
from game.devices.display import Display
from game.gfx.canvas import Canvas
from game.gfx.motion import clamp
from game.gfx.units import Area
from game.matches.lobby import Lobby
from game.play.modes import MODES
from game.scenes.menu import harbour
from game.storage.settings import REDUCED_MOTION, Settings
from game.text import N_, _
from game.ui.controls import Control, Look
from game.ui.footer import Prompt
from game.ui.layout import BUTTON, FILL, GAP, PAD, SCREEN, columns, even_columns, even_rows, rows
from game.ui.scene import Scene, Ui
from game.widgets.mode_card import ModeCard, card_controls, draw_card, mode_card
from game.widgets.table_ahead import prepare_table

DOORS = {
    "calendar": N_("Past dailies"),
    "lineup": N_("Friends & rivals"),
    "stats": N_("Stats"),
    "help": N_("How to play"),
    "settings": N_("Settings"),
}
"""By the id of the place that each opens."""

_RESTS_AFTER = 6.0
_DOORS_ACROSS = 3
_WIDTH, _RIGHT, _TOP, _BOTTOM = 540, 50, 64, 102
_COLUMN = rows(columns(SCREEN, FILL, _WIDTH, _RIGHT)[1], _TOP, FILL, _BOTTOM)[1]


class MenuScene(Scene):
    footer_area = _COLUMN

    def __init__(self, ui: Ui, lobby: Lobby, display: Display, settings: Settings) -> None:
        super().__init__(ui)
        self._lobby, self._display, self._settings = lobby, display, settings
        self._modes = [mode for mode in MODES.values() if mode.on_menu]
        lines = len(DOORS) // _DOORS_ACROSS + 1
        cards, doors = rows(_COLUMN, FILL, lines * (BUTTON + GAP) - GAP, gap=PAD)
        self._card_areas = even_rows(cards, len(self._modes), GAP)
        self._door_areas = [
            a for row in even_rows(doors, lines, GAP) for a in even_columns(row, _DOORS_ACROSS, GAP)
        ]
        self.focus = self._modes[0].id
        self._time = self._energy = 0.0

    def enter(self) -> None:
        self._today, self._idle = self._lobby.today, 0.0
        self._cards = [mode_card(self._lobby.standing(mode)) for mode in self._modes]
        self.focus = next(
            (card.mode.id for card in self._cards if card.new_game_id == self.focus), self.focus
        )

    def _placed_cards(self) -> Iterator[tuple[ModeCard, Area]]:
        return zip(self._cards, self._card_areas, strict=True)

    def controls(self) -> list[Control]:
        doors: list[tuple[str, str, Callable[[], None]]] = [
            *((place, label(), partial(self.go.open, place)) for place, label in DOORS.items()),
            ("quit", _("Quit"), self.go.quit),
        ]
        return [
            *(
                c
                for card, area in self._placed_cards()
                for c in card_controls(card, area, self.go, self._lobby)
            ),
            *(
                Control(name, label, area, press)
                for (name, label, press), area in zip(doors, self._door_areas, strict=False)
            ),
        ]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        focused = [card.new_game_id for card in self._cards if card.mode.id == self.focus]
        new_game = next((control for control in self.controls() if control.id in focused), None)
        return {Command.NEW: new_game.press} if new_game else {}

    def prompts(self) -> list[Prompt]:
        replaceable = [card for card in self._cards if card.replaceable and card.mode.id == self.focus]
        screen = _("window") if self._display.fullscreen else _("fullscreen")
        return [
            Prompt(Command.NEXT, _("choose")),
            Prompt(Command.SELECT, _("play")),
            *([Prompt(Command.NEW, _("new game"))] if replaceable else []),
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
        return prepare_table(canvas, self._modes[0].rules, self._modes[0].players)

    def paint_backdrop(self, canvas: Canvas) -> None:
        harbour.draw_still(canvas)

    def paint(self, canvas: Canvas) -> None:
        harbour.draw_alive(canvas, self._time, self._energy)
        for index, (card, area) in enumerate(self._placed_cards()):
            draw_card(canvas, card, area, Look.PLAIN if index else Look.GOLD, self.state_of)
