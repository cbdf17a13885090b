"""Friends and rivals: a game against any one rival, or a table of two to six."""

from functools import partial
from typing import TYPE_CHECKING

from engine import PERSON, RULES, YACHT_DICE, Mode, Player
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold, heading
from game.gfx.units import CENTRE, RIGHT, Area, around, columns
from game.play.lineups import CLASSIC, MAX_SEATS, RIVALS, SOLO, Table, printable
from game.play.seating import FEWEST_SEATS, Seating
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
CARDS = [Area(40, 168 + 160 * row, 540, 92) for row in range(len(RIVALS))]
SEATS = [Area(640, 168 + 56 * row, 600, 48) for row in range(MAX_SEATS)]
OPTIONS, START = Area(640, 508, 600, 52), Area(640, 576, 600, 68)
NAME_WIDTH = 372


class LineupScene(Scene):
    title = "Friends & rivals"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.seating = Seating.from_json(app.settings[LINEUP])

    def enter(self) -> None:
        app, tables = self.app, {rival: Table(YACHT_DICE, rival) for rival in RIVALS}
        self._cards = [
            table_card(app, tables[rival], f"Play {RIVALS[rival].name}", CHARACTERS[rival])
            for rival in RIVALS
        ]
        self._tallies = [app.store.stats.tally(rival) for rival in RIVALS]
        self._waiting = app.store.games.waiting_elsewhere(
            [table.slot for table in (*tables.values(), SOLO, CLASSIC)]
        )
        self.focus = self.focus or ("continue" if self._waiting else "start")

    def controls(self) -> list[Control]:
        seats, go = self.seating.seats, self.app.go
        controls = [
            c for card, area in zip(self._cards, CARDS, strict=True) for c in card_controls(card, area)
        ]
        for index, (seat, row) in enumerate(zip(seats, SEATS, strict=False)):
            kind, remove = row.move_to(x=row.x + NAME_WIDTH + 12, w=148), row.move_to(x=row.right - 56, w=56)
            controls += [
                Control(
                    f"name {index}", row.move_to(w=NAME_WIDTH), partial(self._rename, index), look=Look.OWN
                ),
                Control(
                    f"kind {index}", kind, partial(self._swap, index), "Person" if seat.is_person else "Rival"
                ),
                Control(f"remove {index}", remove, partial(self._remove, index), icon=icons.cross),
            ]
            controls[-1].enabled = len(seats) > FEWEST_SEATS
        add, rules = columns(OPTIONS, 2, 14)
        controls.append(Control("add", add, self._add, "Add a seat", enabled=len(seats) < MAX_SEATS))
        controls.append(Control("rules", rules, self._change_rules, f"Game: {self.seating.rules.name}"))
        if not self._waiting:
            return [*controls, Control("start", START, self._start, "Start", look=Look.GOLD)]
        record, (left, right) = self._waiting.record, columns(START, 2, 14)
        resume = Control("continue", left, partial(go.resume, self._waiting), "Continue")
        start = Control("start", right, self._start, "New game")
        same = (record.rules, record.players) == (self.seating.rules, self.seating.players)
        (resume if same else start).look = Look.GOLD
        resume.note = f"turn {record.state.turn}" if same else "the earlier game"
        return [*controls, resume, start]

    def _remember(self) -> None:
        self.app.settings[LINEUP] = self.seating.to_json()

    def _set(self, index: int, seat: Player) -> None:
        self.seating.seats[index] = seat
        self._remember()

    def _rename(self, index: int) -> None:
        seat = self.seating.seats[index]
        if seat.is_person:
            self.app.go.open(NamingDialog(self.app, seat.name, lambda name: self._set(index, Player(name))))
        else:
            self._set(index, seat._replace(kind=cycled(list(RIVALS), seat.kind, 1)))

    def _swap(self, index: int) -> None:
        seat = self.seating.seats[index]
        taken = [other.kind for other in self.seating.seats]
        self._set(index, seat._replace(kind=min(RIVALS, key=taken.count) if seat.is_person else PERSON))

    def _change_rules(self) -> None:
        self.seating.rules = cycled(list(RULES.values()), self.seating.rules, 1)
        self._remember()

    def _add(self) -> None:
        self.seating.add()
        self._remember()

    def _remove(self, index: int) -> None:
        del self.seating.seats[index]
        self.focus = f"remove {min(index, len(self.seating.seats) - 1)}"
        self._remember()

    def _start(self) -> None:
        self.app.go.new_game(self.seating.rules, self.seating.players, Mode.FRIENDS)

    def paint(self, canvas: Canvas) -> None:
        theme, players = canvas.theme, self.seating.players
        for x, name, detail in (
            (40, "One on one", "at Yacht Dice"),
            (START.x, "Pass and play", "two to six seats"),
        ):
            width = canvas.text(name, (x, 134), heading(25), theme.gold)
            canvas.text(detail, (x + width + 12, 136), body(17), theme.muted)
        for card, area, tally in zip(self._cards, CARDS, self._tallies, strict=True):
            draw_card(canvas, card, area, Look.PLAIN, self.feel)
            record = f"You have won {tally.wins}, drawn {tally.draws} and lost {tally.losses}"
            canvas.text(
                record if any(tally) else "No games yet",
                (area.x + 92, area.bottom + 20),
                body(16),
                theme.muted,
            )
        for row in SEATS[len(players) :]:
            canvas.ring(row, theme.outline, 14, opacity=0.5)
        for index, (player, row) in enumerate(zip(players, SEATS, strict=False)):
            face, ink = draw_slab(canvas, row.move_to(w=NAME_WIDTH), Look.PLAIN, self.feel(f"name {index}"))
            at, verb = (face.x + 28, face.centery), "rename" if player.is_person else "change"
            if player.is_person:
                canvas.panel(around(at, 28, 28), tint_of(players, index).light, 14)
                canvas.text(str(index + 1), at, heading(17), theme.on_gold, CENTRE)
            else:
                draw_portrait(canvas, player.kind, at, 30)
            canvas.text(printable(player.name), (face.x + 56, face.centery), bold(20), ink, room=230)
            canvas.text(verb, (face.right - 16, face.centery), body(15), theme.muted, RIGHT)
