"""A game against any one rival, or a table of two to six."""

from collections.abc import Iterator
from functools import partial

from engine import PERSON, RULES, YACHT_DICE, Mode, Player
from game.gfx import icons
from game.gfx.canvas import Canvas
from game.matches.lobby import Lobby
from game.play.modes import MODES
from game.play.rivals import RIVALS
from game.play.seating import FEWEST_SEATS, Seating
from game.play.seats import MAX_SEATS
from game.scenes.lineup import view
from game.storage.settings import LINEUP, Settings
from game.storage.stats import Stats
from game.text import _
from game.text.names import numbered_name, player_name, rules_name
from game.text.rivals import VOICES
from game.ui.chooser import cycled
from game.ui.controls import Control, Look
from game.ui.layout import GAP, even_columns
from game.ui.scene import Scene, Ui
from game.widgets.mode_card import card_controls, mode_card
from game.widgets.table_ahead import prepare_table


class LineupScene(Scene):
    def __init__(self, ui: Ui, lobby: Lobby, stats: Stats, settings: Settings) -> None:
        super().__init__(ui, _("Friends & rivals"))
        self._lobby, self._stats, self._settings = lobby, stats, settings
        first = Seating(YACHT_DICE, tuple(Player(numbered_name(seat + 1)) for seat in range(FEWEST_SEATS)))
        self.seating = Seating.from_json(settings[LINEUP]) or first

    def enter(self) -> None:
        self._rivals = [
            (mode_card(self._lobby.standing(mode), VOICES[rival.id].character()), self._stats.tally(rival.id))
            for rival in RIVALS.values()
            for mode in MODES.values()
            if mode.rival == rival and mode.rules is YACHT_DICE
        ]
        self._waiting = self._lobby.waiting_outside_the_modes()
        self.focus = self.focus or ("continue" if self._waiting else "start")

    def controls(self) -> list[Control]:
        seating, controls = self.seating, []
        for (card, _tally), (area, _record) in zip(
            self._rivals, view.rival_areas(len(self._rivals)), strict=True
        ):
            controls += card_controls(card, area, self.go, self._lobby)
        for index, player in enumerate(seating.players):
            controls += self._seat_controls(index, player)
        add, rules = even_columns(view.OPTIONS, 2, GAP)
        return [
            *controls,
            Control("add", _("Add a seat"), add, self._add, enabled=len(seating.seats) < MAX_SEATS),
            Control("rules", _("Game: {rules}", rules=rules_name(seating.rules)), rules, self._change_rules),
            *self._start_controls(),
        ]

    def _seat_controls(self, index: int, player: Player) -> list[Control]:
        name, kind, remove = view.seat_areas(index)
        return [
            Control(
                f"name {index}", player_name(player), name, partial(self._rename, index), look=Look.CUSTOM
            ),
            Control(
                f"kind {index}",
                _("Person") if player.is_person else _("Rival"),
                kind,
                partial(self._swap, index),
            ),
            Control(
                f"remove {index}",
                _("Remove {name}", name=player_name(player)),
                remove,
                partial(self._remove, index),
                enabled=len(self.seating.seats) > FEWEST_SEATS,
                icon=icons.cross,
                commits=True,
            ),
        ]

    def _start_controls(self) -> list[Control]:
        if not (waiting := self._waiting):
            return [Control("start", _("Start"), view.START, self._start, look=Look.GOLD)]
        record, (left, right) = waiting.record, even_columns(view.START, 2, GAP)
        resume = Control("continue", _("Continue"), left, lambda: self.go.table(self._lobby.resume(waiting)))
        start = Control("start", _("New game"), right, self._start)
        same = (record.rules, record.players) == (self.seating.rules, self.seating.players)
        (resume if same else start).look = Look.GOLD
        resume.note = _("turn {turn}", turn=record.state.turn) if same else _("the earlier game")
        return [resume, start]

    def _reseat(self, seating: Seating) -> None:
        self.seating, self._settings[LINEUP] = seating, seating.to_json()

    def _rename(self, index: int) -> None:
        seat = self.seating.seats[index]
        if seat.is_person:
            self.go.ask_name(
                seat.name, lambda name: self._reseat(self.seating.with_seat(index, Player(name)))
            )
        else:
            self._reseat(
                self.seating.with_seat(index, seat._replace(kind=cycled(list(RIVALS), seat.kind, 1)))
            )

    def _swap(self, index: int) -> None:
        seat, taken = self.seating.seats[index], [other.kind for other in self.seating.seats]
        kind = min(RIVALS, key=taken.count) if seat.is_person else PERSON
        self._reseat(self.seating.with_seat(index, seat._replace(kind=kind)))

    def _change_rules(self) -> None:
        self._reseat(self.seating._replace(rules=cycled(list(RULES.values()), self.seating.rules, 1)))

    def _add(self) -> None:
        self._reseat(self.seating.with_newcomer(numbered_name))

    def _remove(self, index: int) -> None:
        self._reseat(self.seating.without_seat(index))
        self.focus = f"remove {min(index, len(self.seating.seats) - 1)}"

    def _start(self) -> None:
        self.go.start(self._lobby.new(self.seating.rules, self.seating.players, Mode.FRIENDS))

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        seats = self._waiting.record if self._waiting else self.seating
        return prepare_table(canvas, seats.rules, seats.players)

    def paint(self, canvas: Canvas) -> None:
        view.draw_rivals(canvas, self._rivals, self.state_of)
        view.draw_seats(canvas, self.seating.players, self.state_of)
