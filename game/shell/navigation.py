"""The router: the ways from scene to scene."""

from collections.abc import Callable
from datetime import date

from engine import Record, Rules
from game.devices.audio import Audio
from game.devices.input import Input
from game.matches.match import Match
from game.play.modes import slot_of
from game.shell import places
from game.shell.services import Services
from game.storage.notices import Notice
from game.text import _
from game.text.errors import notice_words
from game.text.modes import would_be_replaced
from game.ui.dialog import Dialog
from game.ui.router import Answer, Question
from game.ui.scene import Scene, Timer, Ui
from game.ui.stack import Stack
from game.ui.toast import Toast


class Navigator:
    """Implements `game.ui.router.Router`, where each method is described."""

    def __init__(self, services: Services, input_: Input, audio: Audio, timer: Timer) -> None:
        self._have, self._ui = services, Ui(self, input_, audio, timer)
        self._menu = places.menu(self._ui, services)
        self.stack, self.toast, self.running = Stack(input_, timer), Toast(), True

    def open(self, place: str) -> None:
        self.stack.push(places.PLACES[place](self._ui, self._have))

    def open_game(self, place: str, record: Record) -> None:
        self.stack.push(places.GAME_PLACES[place](self._ui, self._have, record))

    def back(self) -> None:
        self.stack.show(self.stack.scenes[:-1] or [self._menu])

    def menu(self) -> None:
        self.stack.show([self._menu])

    def table(self, match: Match) -> None:
        from game.shell import boards

        self._over_menu(boards.table(self._ui, self._have.store.settings, match))

    def start(self, match: Match) -> None:
        if match.record.moves:
            self.table(match)
        else:
            self.make_room(slot_of(match.record), lambda: self.table(match))

    def make_room(self, slot: str, then: Callable[[], None]) -> None:
        if not (waiting := self._have.lobby.waiting(slot)):
            then()
            return

        def replace() -> None:
            self._have.lobby.discard(waiting.record)
            then()

        answers = Answer("keep", _("Keep it")), Answer("replace", _("Replace it"), replace)
        self.ask(Question(_("Replace the unfinished game?"), would_be_replaced(waiting.record), answers))

    def daily(self, day: date) -> None:
        if record := self._have.lobby.settled_daily(day):
            beneath = self.stack.scenes or [self._menu]
            self.stack.show([*beneath, places.results(self._ui, self._have, record)])
        else:
            self.table(self._have.lobby.daily(day))

    def ending(self, record: Record) -> None:
        self._over_menu(places.results(self._ui, self._have, record, fresh=True))

    def puzzle(self, record: Record, ply: int) -> None:
        from game.matches.puzzles import Attempt
        from game.shell import boards

        self.stack.push(
            boards.puzzle(self._ui, self._have.store.settings, Attempt(record, ply), practice=False)
        )

    def practice(self) -> bool:
        from game.matches.puzzles import deal
        from game.shell import boards

        store = self._have.store
        if attempt := deal(store.puzzles, store.games):
            self.stack.push(boards.puzzle(self._ui, store.settings, attempt, practice=True))
        return attempt is not None

    def help(self, rules: Rules | None = None) -> None:
        self.stack.push(places.how_to_play(self._ui, self._have, rules))

    def ask(self, question: Question) -> None:
        self.stack.push(Dialog(self._ui, question))

    def ask_name(self, name: str, then: Callable[[str], None]) -> None:
        self.stack.push(places.naming(self._ui, name, then))

    def tell(self, notice: Notice) -> None:
        self.stack.interrupt_with(
            Dialog(self._ui, Question(*notice_words(*notice), (Answer("ok", _("OK")),)))
        )

    def say(self, text: str) -> None:
        self.toast = Toast(text, self._ui.timer.now)

    def quit(self) -> None:
        self.running = False

    def _over_menu(self, scene: Scene) -> None:
        """Replace everything but the menu, which keeps its focus for the player's return."""
        self.stack.show([self._menu, scene])
