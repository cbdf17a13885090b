"""Friends and rivals: a game against any one rival, or a table of two to six."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine import PERSON, RULES, YACHT_DICE, Mode, Player, Rules
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold, heading
from game.gfx.units import CENTRE, Area, around, columns
from game.play.lineups import CLASSIC, MAX_SEATS, RIVALS, SOLO, Table, printable
from game.scenes.modes import table_card
from game.scenes.naming import NamingDialog
from game.scenes.scene import Scene
from game.storage.settings import LINEUP
from game.widgets import icons
from game.widgets.button import draw_slab
from game.widgets.card import card_controls, draw_card
from game.widgets.chooser import cycled
from game.widgets.controls import Control, Look
from game.widgets.portrait import draw_portrait
from game.widgets.seats import tint_of

if TYPE_CHECKING:
    from game.app import App

CHARACTERS = {
    "gentle": "Gentle: still learning",
    "pip": "Strong, with lapses",
    "champion": "Champion: plays to win",
}
CARDS = [Area(40, 168 + 148 * row, 540, 92) for row in range(3)]
TABLE = Area(640, 168, 600, 476)
ROW = 56
KINDS = (PERSON, *RIVALS)


def _remembered(stored: dict[str, object]) -> tuple[Rules, list[Player]]:
    match stored:
        case {"rules": str(rules), "seats": list(seats)} if rules in RULES and 2 <= len(seats) <= MAX_SEATS:
            pairs = [seat for seat in seats if isinstance(seat, list) and len(seat) == 2]
            players = [Player(name, kind) for name, kind in pairs if isinstance(name, str) and kind in KINDS]
            if len(players) == len(seats):
                return RULES[rules], players
    return YACHT_DICE, [Player("Player 1"), Player("Player 2")]


def seated(seats: Sequence[Player]) -> tuple[Player, ...]:
    """Give rivals their own names, and number any name that is there twice."""
    players: list[Player] = []
    for seat in seats:
        player, taken = RIVALS.get(seat.kind, seat), [other.name for other in players]
        names = (player.name, *(f"{player.name} {number}" for number in range(2, MAX_SEATS + 2)))
        players.append(player._replace(name=next(name for name in names if name not in taken)))
    return tuple(players)


class LineupScene(Scene):
    title = "Friends & rivals"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.rules, self.seats = _remembered(app.settings[LINEUP])
        """A seat keeps its person's name while a rival sits in it."""
        self.focus = ""

    def enter(self) -> None:
        app, tables = self.app, [Table(YACHT_DICE, rival) for rival in RIVALS]
        self._cards = [
            table_card(app, t, f"Play {t.players[1].name}", CHARACTERS[t.players[1].kind]) for t in tables
        ]
        self._tallies = [app.store.stats.tally(rival) for rival in RIVALS]
        self._waiting = app.store.games.waiting_elsewhere([table.slot for table in (*tables, SOLO, CLASSIC)])
        self.focus = self.focus or ("continue" if self._waiting else "start")

    def controls(self) -> list[Control]:
        controls = [
            c for card, area in zip(self._cards, CARDS, strict=True) for c in card_controls(card, area)
        ]
        for index, seat in enumerate(self.seats):
            y, kind = TABLE.y + ROW * index, "Person" if seat.kind == PERSON else "Rival"
            controls += [
                Control(
                    f"name {index}",
                    Area(TABLE.x, y, 372, ROW - 8),
                    partial(self._rename, index),
                    look=Look.OWN,
                ),
                Control(
                    f"kind {index}",
                    Area(TABLE.x + 384, y, 148, ROW - 8),
                    partial(self._change_kind, index),
                    kind,
                ),
                Control(
                    f"remove {index}",
                    Area(TABLE.right - 56, y, 56, ROW - 8),
                    partial(self._remove, index),
                    enabled=len(self.seats) > 2,
                ),
            ]
        add, rules = columns(Area(TABLE.x, TABLE.y + ROW * MAX_SEATS + 4, TABLE.w, 52), 2, 14)
        controls += [
            Control("add", add, self._add, "Add a seat", enabled=len(self.seats) < MAX_SEATS),
            Control("rules", rules, self._change_rules, f"Game: {self.rules.name}"),
        ]
        last = Area(TABLE.x, TABLE.bottom - 68, TABLE.w, 68)
        if not self._waiting:
            return [*controls, Control("start", last, self._start, "Start", look=Look.GOLD)]
        resume, start = columns(last, 2, 14)
        turn = f"turn {self._waiting.record.state.turn}"
        return [
            *controls,
            Control(
                "continue",
                resume,
                partial(self.app.go.resume, self._waiting),
                "Continue",
                look=Look.GOLD,
                note=turn,
            ),
            Control("start", start, self._start, "New game"),
        ]

    def _remember(self) -> None:
        lineup: dict[str, object] = {"rules": self.rules.id, "seats": [list(seat) for seat in self.seats]}
        self.app.settings[LINEUP] = lineup

    def _set(self, index: int, seat: Player) -> None:
        self.seats[index] = seat
        self._remember()

    def _rename(self, index: int) -> None:
        seat = self.seats[index]
        if seat.is_person:
            self.app.go.open(NamingDialog(self.app, seat.name, lambda name: self._set(index, Player(name))))
        else:
            self._set(index, seat._replace(kind=cycled(KINDS[1:], seat.kind, 1)))

    def _change_kind(self, index: int) -> None:
        self._set(index, self.seats[index]._replace(kind=cycled(KINDS, self.seats[index].kind, 1)))

    def _change_rules(self) -> None:
        self.rules = cycled(list(RULES.values()), self.rules, 1)
        self._remember()

    def _add(self) -> None:
        names = (f"Player {number}" for number in (len(self.seats) + 1, *range(1, MAX_SEATS + 1)))
        self.seats.append(
            Player(next(name for name in names if all(name != seat.name for seat in self.seats)))
        )
        self._remember()

    def _remove(self, index: int) -> None:
        del self.seats[index]
        self.focus = f"remove {min(index, len(self.seats) - 1)}"
        self._remember()

    def _start(self) -> None:
        self.app.go.new_game(self.rules, seated(self.seats), Mode.FRIENDS)

    def paint(self, canvas: Canvas) -> None:
        theme, players = canvas.theme, seated(self.seats)
        for x, name, detail in (
            (40, "One on one", "at Yacht Dice"),
            (TABLE.x, "Pass and play", "two to six seats"),
        ):
            width = canvas.text(name, (x, 134), heading(25), theme.gold)
            canvas.text(detail, (x + width + 12, 136), body(17), theme.muted)
        for card, area, tally in zip(self._cards, CARDS, self._tallies, strict=True):
            draw_card(canvas, card, area, Look.PLAIN, self.feel)
            record = (
                f"Won {tally.wins} · drew {tally.draws} · lost {tally.losses}"
                if any(tally)
                else "No games yet"
            )
            canvas.text(record, (area.x + 92, area.bottom + 20), body(16), theme.muted)
        for index in range(MAX_SEATS):
            row = Area(TABLE.x, TABLE.y + ROW * index, 372, ROW - 8)
            if index >= len(players):
                canvas.ring(row.move_to(w=TABLE.w), theme.outline, 14, opacity=0.5)
                continue
            face, ink = draw_slab(canvas, row, Look.PLAIN, self.feel(f"name {index}"))
            player, at = players[index], (face.x + 28, face.centery)
            if player.is_person:
                canvas.panel(around(at, 28, 28), tint_of(players, index).light, 14)
                canvas.text(str(index + 1), at, heading(17), theme.on_gold, CENTRE)
            else:
                draw_portrait(canvas, player.kind, at, 30)
            canvas.text(printable(player.name), (face.x + 56, face.centery), bold(20), ink, room=230)
            canvas.text(
                "rename" if player.is_person else "change",
                (face.right - 16, face.centery),
                body(15),
                theme.muted,
                1,
            )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for index in range(len(self.seats)):
            at = TABLE.right - 28, TABLE.y + ROW * index + 23
            canvas.art(
                icons.cross, around(at, 16, 16), canvas.theme.text, opacity=1 if len(self.seats) > 2 else 0.3
            )
