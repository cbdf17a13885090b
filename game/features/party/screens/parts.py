"""The parts that the screens of an open table share."""

from collections.abc import Callable
from functools import partial

from engine import YachtError
from game.context import Context
from game.features.party.model.games import Game
from game.features.party.model.hosting import Hosting
from game.features.party.model.scoreboard import Scoreboard
from game.features.party.model.table import Table
from game.features.party.routes import TablesPlayers, TablesPodium
from game.features.party.text import play
from game.features.party.text.errors import error_words
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.session.players.people import person_in
from game.session.text.names import player_name
from game.session.text.standings import group_name
from game.ui.footer import Prompt
from game.ui.routes import Answer, Question
from game.ui.screen import Controller, Screen


class Keeper(Controller):
    """The part of the lobby that keeps its table running beneath any other screen, and greets arrivals."""

    def __init__(self, context: Context, hosting: Hosting) -> None:
        self._context = context
        self._hosting = hosting
        self._here = {each.person.id for each in hosting.table.occupants}

    @property
    def needs_attention(self) -> bool:
        return self._hosting.has_work

    def attend(self) -> None:
        if not self._hosting.is_open:
            return
        self._hosting.attend()
        occupants = self._hosting.table.occupants
        if arrivals := [
            each.person.player for each in occupants if each.token and each.person.id not in self._here
        ]:
            names = group_name(arrivals) if arrivals[1:] else player_name(arrivals[0])
            self._context.go.say(_("Welcome, {names}!", names=names))
            self._context.audio.play(Sound.CHIME)
        self._here = {each.person.id for each in occupants}

    def solver_requests(self) -> list[SolverRequest]:
        """Return what the table is waiting for, and then all that its hints and results will need."""
        hosting = self._hosting
        if not hosting.is_open:
            return []
        return [*hosting.host.tasks.solver_requests, SolverRequest(hosting.table.rules, reasons=True)]

    def leave(self) -> None:
        self._hosting.close()


class Follower(Controller):
    """The part of a screen that shows each change at the table, and makes the screen's own changes."""

    def __init__(
        self, screen: Screen, hosting: Hosting, changed: Callable[[], object] = lambda: None
    ) -> None:
        self._screen = screen
        self._hosting = hosting
        self._changed = changed
        self._seen = -1
        screen.parts.insert(0, self)

    def update(self, seconds: float) -> None:
        if self._seen != self._hosting.changes:
            self._seen = self._hosting.changes
            self._changed()
            self._screen.refresh()

    def attempt(self, action: Callable[[], object]) -> bool:
        """Do something at the table, or say why it cannot be done. Return whether it was."""
        try:
            action()
        except YachtError as error:
            self._screen.go.say(error_words(error))
            return False
        if self._hosting.is_open:
            self.update(0)
        return True

    # For the screens of a game.

    def go_on_prompts(self) -> list[Prompt]:
        """Return the prompt to go on without some phones, if only phones are holding the game up."""
        hosting = self._hosting
        seats = hosting.table.holding_up()
        if not seats or not set(seats).isdisjoint(hosting.own_seats):
            return []
        return [Prompt(Command.GO_ON, _("go on without them"), partial(self._ask_to_go_on, seats))]

    def _ask_to_go_on(self, seats: list[int]) -> None:
        names = group_name([self._hosting.table.players[seat] for seat in seats])
        go_on = partial(self.attempt, partial(self._hosting.go_on, self._hosting.table.moment))
        answers = Answer("wait", _("Keep waiting")), Answer("go-on", _("Go on"), go_on, Command.GO_ON)
        self._screen.go.open(
            Question(_("Go on without {names}?", names=names), play.about_stand_in(), answers)
        )

    def players_prompt(self) -> Prompt:
        return Prompt(
            Command.SWITCH, _("players"), partial(self._screen.go.open, TablesPlayers(self._hosting))
        )

    def show_podium(self) -> None:
        self._screen.go.back()
        self._screen.go.open(TablesPodium(self._hosting))

    def leave_game(self) -> None:
        """Go to the podium if the game is over, and otherwise ask whether to stop it."""
        go = self._screen.go
        if not self._hosting.table.is_playing:
            self.show_podium()
            return

        def drop() -> None:
            go.back()
            try:
                self._hosting.change(Table.drop_game)
            except YachtError as error:
                go.say(error_words(error))

        answers = (
            Answer("stay", _("Keep playing")),
            Answer("pause", _("Finish it later"), go.home),
            Answer("drop", _("Give it up"), drop),
        )
        words = _(
            "You can finish it later, from Together. If you give it up, it counts for nothing,"
            " and everyone stays at the table."
        )
        go.open(Question(_("Stop this game?"), words, answers))


def card_notes(hosting: Hosting, game: Game, scoreboard: Scoreboard) -> list[str]:
    """Return the words on each seat's card. Until a player is ready, those say what they just scored."""
    table = hosting.table
    connected = hosting.connected
    notes = []
    for seat, standing in enumerate(scoreboard.standings):
        person = person_in(standing.player)
        is_connected = not person or person.id in connected
        is_news = game.finished or (scoreboard.is_new_turn and (standing.is_due or not person))
        if is_news and standing.scored and is_connected and seat not in table.away:
            notes.append(play.gain(standing.scored))
        else:
            notes.append(play.seat_note(game, standing, seat in table.away, is_connected))
    return notes
