"""The router: the ways from scene to scene."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine import Box, Record, Rules
from game.app import places
from game.app.services import Services
from game.app.transfers import Transfers
from game.features.awards.screens.notifier import AwardNotifier
from game.features.backup.screens.flows import Backups
from game.features.learn.store import Answers
from game.features.score_pad.model.score_pad import ScorePad
from game.features.voyage.model.session import VoyageSession
from game.features.voyage.store import Voyages
from game.platform.database.notices import Notice
from game.platform.devices.audio import Audio
from game.platform.devices.input import Input
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.session.match import Match
from game.session.players.people import Person
from game.session.puzzles import Theme
from game.session.store.games import Saved
from game.session.text.errors import notice_words
from game.session.text.modes import would_be_replaced
from game.ui.context import Timer, Ui, View
from game.ui.dialog import Dialog
from game.ui.router import Answer, MoveComparison, Note, Pick, Progress, Question, TextPrompt
from game.ui.scene import Scene
from game.ui.stack import Stack
from game.ui.toast import Toast

if TYPE_CHECKING:
    from game.features.learn.model.attempt import Attempt
    from game.features.learn.model.rounds import Round


class Navigator:
    """Implements `game.ui.router.Router`, where each method is described."""

    def __init__(self, services: Services, input_: Input, audio: Audio, timer: Timer, view: View) -> None:
        self._have, self._ui = (
            services,
            Ui(self, input_, audio, timer, services.solving, view, services.speech),
        )
        self.herald = AwardNotifier(services.store, audio, timer, services.speech)
        self._menu = places.menu(self._ui, services)
        self.stack, self.toast, self.running = Stack(input_, timer), Toast(), True
        self.transfers = Transfers(self._ui, services, self.stack)
        self.backups = Backups(self._ui, services, self.stack)

    def open(self, place: str) -> None:
        self.stack.push(places.PLACES[place](self._ui, self._have))

    def open_game(self, place: str, record: Record) -> None:
        make = partial(places.GAME_PLACES[place], self._ui, self._have, record)
        if place in places.NEED_THE_SOLVER:
            self._push_once_solved(record.rules, make)
        else:
            self.stack.push(make())

    def back(self) -> None:
        self.stack.show(self.stack.scenes[:-1] or [self._menu])

    def menu(self) -> None:
        self.stack.show([self._menu])

    def table(self, match: Match) -> None:
        from game.app import boards

        if isinstance(match, ScorePad):
            self._over_menu(boards.pad(self._ui, self._have.store.settings, match))
        else:
            self._over_menu(boards.table(self._ui, self._have.store, match))

    def start(self, match: Match) -> None:
        if match.record.moves:
            self.table(match)
        else:
            self.make_room(self._have.lobby.in_the_way_of(match), lambda: self.table(match))

    def make_room(self, waiting: Saved | None, then: Callable[[], None]) -> None:
        if not waiting:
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

    def embark(self, seed: str | None = None) -> None:
        store = self._have.store
        if saved := next(
            (each for each in store.part(Voyages).unfinished() if seed in (None, each.record.seed)), None
        ):
            self.sail(VoyageSession(store.part(Voyages), self._have.clock, store.people.current, saved))
        else:
            self._over_menu(places.harbour(self._ui, self._have, seed))

    def sail(self, passage: VoyageSession) -> None:
        self._over_menu(places.under_way(self._ui, self._have, passage))

    def share(self, note: Note) -> None:
        self.stack.push(places.send(self._ui, note))

    def puzzle(self, record: Record, ply: int) -> None:
        from game.features.learn.model.attempt import Attempt

        self._set(Attempt(record.players, record.states[ply]), None, self.back)

    def puzzles(self, theme: Theme) -> None:
        from game.features.learn.model.rounds import ThemeRound

        self._deal(ThemeRound(theme, self._have.store.part(Answers), self._have.clock))

    def practice(self) -> None:
        from game.features.learn.model.rounds import PracticeRound

        if (mistakes := PracticeRound(self._have.store.puzzles, self._have.store.games)).size:
            self._deal(mistakes)
        else:
            self.say(_("No mistakes are waiting to be practised."))

    def _deal(self, among: "Round") -> None:
        def onward() -> None:
            self.back()
            self._deal(among)

        if attempt := among.deal():
            self._set(attempt, among, onward)
        elif among.theme:
            self.stack.push(places.summary(self._ui, among, partial(self.puzzles, among.theme)))
        else:
            self.stack.push(
                places.summary(self._ui, among, self.practice if self._have.store.puzzles.hand() else None)
            )

    def _set(self, attempt: "Attempt", among: "Round | None", onward: Callable[[], None]) -> None:
        from game.app import boards

        make = partial(boards.puzzle, self._ui, self._have.store.settings, attempt, among, onward)
        self._push_once_solved(attempt.state.rules, make)

    def compare(self, study: MoveComparison) -> None:
        self._push_once_solved(study.state.rules, partial(places.why, self._ui, study))

    def help(self, rules: Rules | None = None) -> None:
        self.stack.push(places.how_to_play(self._ui, self._have, rules))

    def ask(self, question: Question) -> None:
        self.stack.push(Dialog(self._ui, question))

    def fill_in(self, blank: TextPrompt) -> None:
        self.stack.push(places.naming(self._ui, blank))

    def ask_for_key(self, work: str, then: Callable[[str], object]) -> None:
        self.stack.push(places.any_key(self._ui, work, then))

    def edit_box(self, rules: Rules, box: Box | None, then: Callable[[Rules, int], object]) -> None:
        self.stack.push(places.box_editor(self._ui, rules, box, then))

    def pick_player(self, pick: Pick) -> None:
        self.stack.push(places.picker(self._ui, self._have, pick))

    def edit_player(self, person: Person) -> None:
        self.stack.push(places.player(self._ui, self._have, person))

    def name_player(self, title: str, person: Person | None, then: Callable[[Person], object]) -> None:
        from game.features.players.screens.names import ask_for_name

        self.fill_in(ask_for_name(title, self._have.store.people, person, then))

    def paste(self) -> None:
        self.transfers.paste()

    def back_up(self, path: Path) -> None:
        self.backups.save(path)

    def restore(self, path: Path) -> None:
        self.backups.restore(path)

    def tell(self, notice: Notice) -> None:
        self.tell_of(Question(*notice_words(*notice), (Answer("ok", _("OK")),)))

    def tell_of(self, news: Question) -> None:
        self.stack.interrupt_with(Dialog(self._ui, news))

    def announce_awards(self, *people: Person) -> None:
        self.herald.call(people)

    def say(self, text: str) -> None:
        self.toast = Toast(text, self._ui.timer.now)
        self._ui.speech.say(text)

    def quit(self) -> None:
        self.backups.quit(self._stop)

    def show_alone(self, progress: Progress) -> None:
        """Show a job's progress over an empty harbour, before there is a save file to show."""
        self.stack.show([Scene(self._ui, ""), places.progress(self._ui, progress)])

    def _stop(self) -> None:
        self.running = False

    def _push_once_solved(self, rules: Rules, make: Callable[[], Scene]) -> None:
        if self._have.solving.wait_for(need := SolverRequest(rules, reasons=True)):
            self.stack.push(places.waiting(self._ui, need, lambda: self.stack.push(make())))
        else:
            self.stack.push(make())

    def _over_menu(self, scene: Scene) -> None:
        """Replace everything but the menu, which keeps its focus for the player's return."""
        self.stack.show([self._menu, scene])
