"""Opening a table, and the screen on which people arrive at it."""

from contextlib import suppress
from functools import partial

from engine import Rules, YachtError
from game.context import Context
from game.features.party.model.games import Pace
from game.features.party.model.hosting import Hosting, file_beside
from game.features.party.model.table import Table
from game.features.party.routes import HOST, PORT, URL, TableInPlay, WithPhones
from game.features.party.screens.board import BoardScreen
from game.features.party.screens.parts import Follower, Keeper
from game.features.party.screens.players import Roster
from game.features.party.screens.show import ShowScreen
from game.features.party.store.table_file import set_aside
from game.features.party.text import play
from game.features.party.text.errors import error_words
from game.features.party.text.screens import nobody_yet
from game.features.players.routes import NamePlayer, PickPlayer
from game.features.rules_editor.routes import PickRules
from game.platform.devices.actions import Command
from game.platform.drawing.styles import BODY, LEAD
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.platform.network.messages import Site
from game.session.players.people import Person
from game.session.players.rivals import RIVALS, Rival
from game.session.text.names import rival_name, rules_name
from game.ui.buttons import Button
from game.ui.choosers import Chooser, cycled
from game.ui.containers import Column, Panes, Row
from game.ui.footer import Prompt
from game.ui.layout import BUTTON, FILL, LARGE_BUTTON, PAD, TIGHT, Share
from game.ui.page import page
from game.ui.panels import Panel
from game.ui.routes import Answer, Help, Question, Route
from game.ui.screen import Screen
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

PATIENCE = 45.0
"""The seconds with no phone after which the lobby says what may be wrong."""
_RIVALS_PAUSE = 1.1
_SIDE_WIDTH = 440


def open_table(context: Context, route: WithPhones) -> Screen | Route:
    """Start listening and return the lobby, or else a dialog that says why that cannot be done."""
    settings = context.settings
    port = settings.from_flag(PORT)
    site = Site(settings.from_flag(HOST), [port] if port >= 0 else [], settings.from_flag(URL))
    new = partial(Table, rules=route.rules, pace=Pace.TOGETHER, rivals=route.rivals)
    try:
        hosting = Hosting(context.store, context.solver, context.clock, site, new)
    except YachtError as error:
        if error.code == "damaged-tables":
            with suppress(OSError):
                kept = _("The damaged file is kept at\n{path}", path=set_aside(file_beside(context.store)))
                answer = Answer("new", _("Open a table"), partial(context.go.open, route))
                return Question(_("The last table cannot be read"), kept, [answer])
        return Question(_("The table cannot be opened"), error_words(error))
    if not hosting.table.is_playing:  # a table that was left open takes what has just been chosen
        hosting.table.rules = route.rules
        hosting.table.rivals = route.rivals
        hosting.host.rooms.change(hosting.table)
    hosting.host.rooms.rivals_pause = lambda: _RIVALS_PAUSE * settings.rival_pace
    return LobbyScreen(context, hosting)


def open_game(context: Context, route: TableInPlay) -> Screen:
    """Return the show, if all are on phones and play at once, and otherwise a board."""
    hosting = route.hosting
    is_a_show = hosting.table.game_in_play().pace is Pace.TOGETHER and not hosting.own_seats
    return ShowScreen(context, hosting) if is_a_show else BoardScreen(context, hosting)


class LobbyScreen(Screen):
    """The QR code beside those who have joined. The table is open for as long as this screen is."""

    opens_at_top = True

    def __init__(self, context: Context, hosting: Hosting) -> None:
        super().__init__(context)
        self.hosting = hosting
        self._follower = Follower(self, hosting, lambda: self._roster.follow())
        self._roster: Roster = Roster(self, hosting, self._follower, columns=3, lines=3)
        self.parts.append(Keeper(context, hosting))
        self._clock = context.clock
        self._opened = context.clock()
        self._is_deserted = False
        """Whether a while has gone by with no phone at the table."""
        self.focus = "start"

    def update(self, seconds: float) -> None:
        table = self.hosting.table
        has_waited = (self._clock() - self._opened).total_seconds() > PATIENCE
        has_phones = self.hosting.host.has_clients or any(each.token for each in table.occupants)
        is_deserted = has_waited and not has_phones
        if is_deserted != self._is_deserted:
            self._is_deserted = is_deserted
            self.refresh()
        if table.is_playing:
            self.go.open(TableInPlay(self.hosting))

    def build(self) -> Widget:
        table = self.hosting.table
        pace = Chooser(
            "pace",
            _("How you play"),
            play.pace_name(table.pace),
            self._turn_pace,
            detail=play.about_pace(table.pace),
            detail_is_value=True,
            value_width=Share(1),
        )
        pick_rules = partial(self.go.open, PickRules(table.rules, self._choose_rules))
        rules = Chooser(
            "rules", _("Rules"), rules_name(table.rules), None, select=pick_rules, value_width=Share(1)
        )
        start = Button(
            "start",
            _("Start the game"),
            self._start,
            command=Command.PLAY,
            gold=True,
            enabled=bool(table.occupants),
            explains=True,
            height=LARGE_BUTTON,
        )
        adders = [
            Button("own seat", _("+ Play at this screen"), self._pick_person),
            Button("rival", _("+ A rival"), self._pick_rival, enabled=len(table.rivals) < len(RIVALS)),
        ]
        advice = Paragraph(nobody_yet(), BODY, Tone.BAD, CENTRE) if self._is_deserted else None
        parts = [self._people(), advice, Row(adders, gap=TIGHT, height=BUTTON), pace, rules, start]
        side = Column(parts, gap=TIGHT, width=Share(1.9), min_width=_SIDE_WIDTH)
        lock = self._roster.lock_switch()
        lock.width = 380
        lock.order = 1
        return page(_("With phones"), Panes([self._roster.invitation(), side], gap=PAD), [lock])

    def prompts(self) -> list[Prompt]:
        *moves, _back = super().prompts()
        return [*moves, Prompt(Command.BACK, _("close the table"), self.back)]

    def back(self) -> None:
        def end() -> None:
            self._follower.attempt(self.hosting.end)
            self.go.back()

        if any(each.token for each in self.hosting.table.occupants):
            answers = Answer("stay", _("Keep it open")), Answer("end", _("Close it"), end)
            self.go.open(Question(_("Close the table?"), _("Everyone will have to join again."), answers))
        else:
            end()

    def help(self) -> None:
        self.go.open(Help(self.hosting.table.rules))

    def _people(self) -> Widget:
        table = self.hosting.table
        if table.occupants or table.rivals:
            return self._roster.build()
        words = Text(
            _("Any phone on this Wi-Fi can join, with no app. Everyone appears here."),
            LEAD,
            Tone.MUTED,
            CENTRE,
        )
        return Panel([words], align=CENTRE, height=FILL)

    def _turn_pace(self, by: int) -> None:
        def turn(table: Table) -> None:
            table.pace = cycled(list(Pace), table.pace, by)

        self._roster.change(turn)

    def _choose_rules(self, rules: Rules) -> None:
        def choose(table: Table) -> None:
            table.rules = rules

        self._roster.change(choose)

    def _pick_person(self) -> None:
        def seat_by_name(person: Person) -> None:
            if person.unnamed:
                self.go.say(_("The phones need a name to call you by."))
            else:
                self._roster.change(lambda table: table.seat(person))

        def seat(person: Person) -> None:
            if person.unnamed:  # on a phone, "Your turn" would mean its owner's
                self.go.open(NamePlayer(_("First, your own name?"), person, seat_by_name))
            else:
                seat_by_name(person)

        here = frozenset(each.person.id for each in self.hosting.table.occupants)
        self.go.open(PickPlayer(_("Who plays at this screen?"), seat, without=here))

    def _pick_rival(self) -> None:
        def add(rival: Rival, table: Table) -> None:
            table.rivals = (*table.rivals, rival)

        free = [rival for rival in RIVALS.values() if rival not in self.hosting.table.rivals]
        answers = [
            Answer(each.id, rival_name(each), partial(self._roster.change, partial(add, each)))
            for each in free
        ]
        words = _("Minnow is a beginner, Pip plays well, and Orca is very hard to beat.")
        self.go.open(Question(_("A rival can play too"), words, [Answer("cancel", _("Cancel")), *answers]))

    def _start(self) -> None:
        if self._follower.attempt(self.hosting.start):
            self.go.open(TableInPlay(self.hosting))
