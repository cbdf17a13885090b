"""The dialog for changing who is at the table while a game is on."""

from functools import partial

from engine import Join, Leave, Record
from game.board.figures import Badge
from game.context import Context
from game.features.players.routes import NamePlayer, PickPlayer
from game.features.together.model.head_starts import with_fair_newcomer
from game.features.together.model.strength import Level
from game.features.together.routes import ChangePlayers, RememberTable
from game.features.together.store import choose_level, load_plan, save_plan, strengths_of
from game.features.together.text import table_is_full
from game.features.together.widgets import head_start_chooser, level_chooser
from game.platform.devices.actions import Command
from game.platform.drawing.styles import BODY, LABEL, NOTE
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.platform.language.spoken import named
from game.platform.solver.requests import SolverRequest
from game.session.arrivals import with_newcomer
from game.session.players.people import Person
from game.session.players.seats import MAX_SEATS
from game.session.text.names import player_name, short_name
from game.ui.buttons import Button
from game.ui.containers import Column, Row, Space
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import LINK, SLIM, SMALL_BUTTON, TIGHT
from game.ui.lists import ListView, Pager
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_WIDTH = 760
_BUTTON_WIDTH = 210
_CAPTION_WIDTH = 170


def remember_table(context: Context, route: RememberTable) -> None:
    record = route.record
    here = tuple(record.players[seat] for seat in record.state.present)
    save_plan(context.store, load_plan(context.store)._replace(here=here, set_by_hand={}))


class PlayersDialog(Dialog):
    """A game's players, any of whom can leave or come back, and a button for someone who has just arrived."""

    def __init__(self, context: Context, route: ChangePlayers) -> None:
        super().__init__(context)
        self._store = context.store
        self._route = route
        self._record = route.record
        plan = load_plan(context.store)
        is_solved = not context.solver.wait_for(SolverRequest(route.record.rules))
        self._has_head_starts = bool(route.record.head_starts) or (plan.has_head_starts and is_solved)
        """Whether head starts are on. They may be so although everyone's is 0."""
        self._before_newcomer: Record | None = None
        """The game before someone joined whose level is still being asked for."""
        self._level: Level | None = None
        self._pager = Pager("seats", min(len(route.record.players), MAX_SEATS))
        self._pager.fit(len(route.record.players))
        self.focus = "arrive"

    def build(self) -> Widget:
        rows = [self._row(seat) for seat in self._pager.shown(range(len(self._record.players)))]
        caption = None
        if self._has_head_starts:
            words = Text(_("Head start"), NOTE, Tone.MUTED, CENTRE, lines=1, width=_CAPTION_WIDTH, spoken="")
            caption = Row([Space(), words], gap=TIGHT + 2)
        is_asking = self._before_newcomer is not None
        arrive = Button("arrive", _("Someone joins"), self._ask_who_joins, command=Command.NEW, gold=True)
        buttons = [
            Button("close", _("Done"), self.back, command=Command.BACK, gold=is_asking),
            None if is_asking else arrive,
        ]
        question = (
            Text(_("Say how well each new player plays."), BODY, Tone.GOOD, CENTRE) if is_asking else None
        )
        body = Column(
            [question, caption, ListView(self._pager, rows, gap=SLIM + 2)], padding=(0, 0, 0, TIGHT)
        )
        return Card(_("Players"), body, buttons, _WIDTH)

    def back(self) -> None:
        """Close the dialog and hand on any changed game. Together follows who is now at the table."""
        super().back()
        before = self._route.record
        record = self._record
        if record != before:
            self._route.then(record)
        for seat in set(before.state.present) ^ set(record.state.present):
            self.go.open(RememberTable(record))
            name = short_name(record.players[seat])
            has_left = seat in record.state.away
            self.go.say(
                _("{name} has left.", name=name)
                if has_left
                else _("{name} joins, and catches up.", name=name)
            )

    def _row(self, seat: int) -> Widget:
        record = self._record
        state = record.state
        player = record.players[seat]
        name = player_name(player)
        points = None
        if self._has_head_starts:
            change = partial(self._set_head_start, seat)
            points = head_start_chooser(self.go, f"points {seat}", player, record.head_start(seat), change)
        is_away = seat in state.away
        is_newcomer = seat == len(self._route.record.players)
        label = _("Comes back") if is_away else _("Leaves now")
        others = any(record.players[other].is_person for other in state.present if other != seat)
        is_in_mid_turn = seat == state.seat and bool(state.dice)
        can_leave = others and state.sheets[seat].turns_left > 0 and not is_in_mid_turn
        button: Widget = Button(
            f"seat {seat}",
            label,
            partial(self._come_back if is_away else self._leave, seat),
            enabled=not self._before_newcomer and (is_away or can_leave),
            width=_BUTTON_WIDTH,
            spoken=named(name, label),
        )
        if is_newcomer and self._level:
            button = level_chooser("level", player, self._level, self._choose_level)
            button.width = _BUTTON_WIDTH
        words = Text(name, LABEL.for_names(), Tone.MUTED if is_away else Tone.PLAIN, lines=1)
        return Row(
            [Badge(player, width=LINK), words, button, points], gap=TIGHT + 2, height=SMALL_BUTTON + SLIM
        )

    def _set_head_start(self, seat: int, points: int) -> None:
        record = self._record
        seats = range(len(record.players))
        self._record = record.with_head_starts(points if n == seat else record.head_start(n) for n in seats)

    def _has_room(self) -> bool:
        """Return whether one more can sit at the table, and if not say so."""
        if is_full := len(self._record.state.present) >= MAX_SEATS:
            self.go.say(table_is_full())
        return not is_full

    def _ask_who_joins(self) -> None:
        """Offer the players of this computer who are not in the game, or with none ask for a new name."""
        if not self._has_room():
            return
        seated = frozenset(filter(None, self._record.player_ids))
        if any(person.ids.isdisjoint(seated) for person in self._store.people.household.present):
            self.go.open(PickPlayer(_("Who is joining?"), self._seat_newcomer, seated))
        else:
            self.go.open(NamePlayer(_("Who is joining?"), None, self._seat_newcomer))

    def _seat_newcomer(self, person: Person) -> None:
        """Add a seat and close. If its head start goes by a level, stay open for that to be chosen."""
        before = self._before_newcomer or self._record
        self._record = with_newcomer(before, person.player)
        if self._has_head_starts:
            strengths = strengths_of(self._store, self._record.players, before.rules)
            self._record = with_fair_newcomer(self._record, strengths)
            self._level = strengths[-1].level
        if not self._level:
            self.back()
            return
        self._before_newcomer = before
        count = len(self._record.players)
        self._pager.size = min(count, MAX_SEATS)
        self._pager.fit(count, count - 1)
        self.focus = "level"

    def _choose_level(self, person: Person, level: Level) -> None:
        choose_level(self._store, person, level)
        self._seat_newcomer(person)

    def _come_back(self, seat: int) -> None:
        if self._has_room():
            self._record = self._record.play(Join(seat))
            self.back()

    def _leave(self, seat: int) -> None:
        self._record = self._record.play(Leave(seat))
        self.back()
