"""The table screen, where the computer rolls the dice, and the functions that open games on it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine import PLACES, Mode, Record, daily_date
from game.board.advice import PointsAdvisor
from game.board.board import Board
from game.board.effects.celebration import Celebration
from game.board.effects.dice_motion import DiceMotion
from game.board.effects.flying_points import FlyingPoints
from game.board.effects.narrator import Narrator
from game.board.effects.sounds import Sounds
from game.board.ending import Ending
from game.board.felt import TurnPlate
from game.board.header import BoardHeader, just_written
from game.board.hint import HintController
from game.board.holding import Holding
from game.board.second_look import SecondLook
from game.board.status_panel import StatusPanel
from game.context import Context
from game.features.results.routes import GameOver
from game.features.score_pad.routes import KeepScore
from game.features.table.routes import Play, PlayMode, PlayOn, PlaySeed, Start
from game.features.table.status import about, next_step, title, what_is_new
from game.features.table.widgets.challenger import Challenger
from game.features.table.widgets.companion import Companion
from game.features.table.widgets.win_meter import WinMeter
from game.features.together.routes import ChangePlayers
from game.platform.database.settings import WIN_METER
from game.platform.devices.actions import Command
from game.platform.drawing.styles import BODY
from game.platform.language import _, sentences
from game.platform.language.keys import key_name
from game.platform.solver import text as solver_text
from game.platform.solver.requests import SolverRequest
from game.session.arrivals import with_change_dated
from game.session.events import Event, MovedOn
from game.session.last_mode import LastMode
from game.session.lobby import is_for_real_dice
from game.session.modes import SWITCHES, GameMode, slot_of
from game.session.players.people import Help, help_for, ids_of
from game.session.rival_driver import RivalDriver
from game.session.saving import saved_session
from game.session.session import Session
from game.session.store.games import Saved
from game.session.text import narration, spoken_play
from game.session.text.modes import replace_game_warning
from game.session.text.names import play_rival_label, player_name
from game.session.variations import Variation
from game.ui import routes
from game.ui.buttons import Button
from game.ui.control import Control, Pressable
from game.ui.footer import Prompt
from game.ui.phrase import Run
from game.ui.routes import Answer, Question, Route
from game.ui.screen import Screen
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget


class TableScreen(Screen):
    """The main game screen, where people and computer rivals roll, hold and score the dice.

    It offers hints, warnings and undo.
    """

    def __init__(self, context: Context, session: Session[Record], ending: Callable[[Board], Route]) -> None:
        """Seat a session's players. ``ending`` gives the route to open when their game is over."""
        super().__init__(context)
        self._context = context
        record = session.game
        self.session = session
        board = Board(self, context, self.session)
        self.board = board
        board.tray.lay(
            next((each.dice for each in reversed(record.states) if each.dice), PLACES), session.held
        )
        board.wait_reason = self._wait_reason
        board.explains = lambda is_focus: not (is_focus and self.hints.hint)
        self._companion = Companion(board.parts, record)
        board.effects = [
            DiceMotion(board.parts),
            Sounds(board.parts),
            Narrator(context.speech, record.players, record.state),
            self._companion,
            Celebration(board.parts),
            FlyingPoints(board.parts, record.state),
        ]
        if record.challenge:
            board.effects.append(Challenger(record.challenge))
        if context.settings[WIN_METER] and len(record.players) == 2:
            board.effects.append(WinMeter(record.state, context.timer, context.solver))
        self._advisor = PointsAdvisor(context.solver, record.rules)
        self._rivals = RivalDriver(self.session, context.settings, context.solver)
        self.holding = Holding(board)
        self.hints = HintController(board, self._advisor, lambda: help_for(self.session.player), self.holding)
        self.hints.keeps_held = daily_date(record) is None
        self._second_look = SecondLook(board, self.hints)
        Ending(board, lambda: self.go.open(ending(board)), lambda: self._is_seen_to_be_over)
        self._new_rules = what_is_new(record, context.store.stats)
        self.session.subscribe(self._hear)

    @property
    def busy(self) -> bool:
        return self.session.rivals_turn

    def solver_requests(self) -> list[SolverRequest]:
        return [self._advisor.for_moves, *self.board.solver_requests(), self._rivals.request]

    def skip_animation(self, control: Control | None) -> bool:
        """Finish a rival's turn that has been skipped already, so that this press acts on the next turn."""
        self._rivals.complete_skip()
        return False

    def build(self) -> Widget:
        record = self.session.game
        state = record.state
        switch = self._switch_button()
        header = BoardHeader(title(record), about(record), self._companion.remark)
        has_turns = len(record.players) > 1 and not self._is_seen_to_be_over
        plate = TurnPlate(record.players, state.seat) if has_turns else None
        skip = self._rivals.finish_turn
        if self.session.rivals_turn:
            # Skip has Roll's place and keys, so a second press rolls. One on the tray would only hit a die.
            is_last = record.players[(state.seat + 1) % len(record.players)].is_person
            cover = Pressable("skip tray", _("Skip"), skip, focusable=False, quiet=True, commits=is_last)
            main = Button("skip turn", _("Skip"), skip, command=Command.ROLL, focusable=False, quiet=True)
        else:
            cover = None
            main = self.holding.roll_button()
        is_to_roll = not record.moves or not (state.dice or self.busy or state.finished or self.board.busy)
        tray = self.holding.tray(self.hints.keep, is_to_roll, over=[plate, cover])
        wait = self._context.solver.wait_for(self._advisor.for_moves)
        note = solver_text.share_done(wait.done) if wait and not wait.failed else ""
        hint = self.hints.button(bool(state.dice) and not (self.session.rivals_turn or state.finished), note)
        last = self._second_look.undo_button()
        sheet = self.board.sheet(self.board.sheet_view()._replace(fresh=just_written(record)))
        return self.board.page(
            header, tray, self.hints.status(self._status()), [hint, main, last], sheet, switch
        )

    def prompts(self) -> list[Prompt]:
        prompts = self.holding.prompts()
        if self._is_open_to_others and not self.session.state.dice:
            players = Prompt(Command.SWITCH, _("players"), self._change_players)
            prompts = [*self.board.turning_prompts(), players]
        return [*prompts, Prompt(Command.HELP, _("help"), self.help), self.back_prompt()]

    def spoken_prompts(self) -> list[Prompt]:
        return self.board.spoken_prompts()

    def shortcuts(self) -> Shortcuts:
        switch = self._change_players if self._is_open_to_others else self._switch
        return {Command.UNDO: self._second_look.undo, Command.SWITCH: switch}

    def help(self) -> None:
        self.go.open(routes.Help(self.session.state.rules))

    @property
    def _is_seen_to_be_over(self) -> bool:
        """Whether the game is over, and any roll that ended it has landed."""
        return self.session.state.finished and not self.board.tray.tumbling

    def _wait_reason(self) -> str:
        session = self.session
        if wait := self._rivals.wait:
            return solver_text.rival_waits(player_name(session.player, 12), wait.done, wait.failed)
        if session.rivals_turn:
            return narration.rivals_turn(session.player, key_name(self.keys.key_for(Command.ROLL)))
        return _("The game is over.") if session.state.finished else ""

    def _status(self) -> StatusPanel:
        """Return the panel that says what to do next, and in the first turn what is new about the rules."""
        session = self.session
        more = "" if session.state.sheets[-1].turns_played else self._new_rules
        if self.board.tray.tumbling and not session.rivals_turn:
            return StatusPanel([Run(_("Rolling…"), BODY, Tone.MUTED)], more, is_routine=True)
        if self._rivals.wait:
            return StatusPanel([Run(self._wait_reason(), BODY, Tone.GOOD)], more)
        step = next_step(session.game, session.held, self.board.chosen, self.board.most_points, self.keys)
        wait = self._context.solver.wait_for(self._advisor.for_moves)
        aid = help_for(session.player)
        if wait and not (wait.failed or session.state.dice or self._wait_reason() or aid is Help.NONE):
            step = sentences(step, solver_text.advice_waits(aid is Help.COACH))
        return StatusPanel([Run(step, BODY)], more, is_routine=True)

    def _hear(self, event: Event) -> None:
        if isinstance(event, MovedOn):
            self._reopen()
            self.go.say(_("This game had moved on in another window. Here it is now."))

    def _reopen(self) -> None:
        self.go.open(Play(Saved(self.session.game, self.session.held)))

    @property
    def _is_open_to_others(self) -> bool:
        """Whether this is a game among friends, which people may still join and leave."""
        record = self.session.game
        return record.mode is Mode.FRIENDS and not record.state.finished

    def _change_players(self) -> None:
        def change(record: Record) -> None:
            session = self.session
            held = session.held if record.state.dice else frozenset()
            if session.save(with_change_dated(session.game, record, self._context.clock()), held):
                self._reopen()

        self.go.open(ChangePlayers(self.session.game, change))

    @property
    def other_mode(self) -> GameMode | None:
        """The `GameMode` that this game can switch to: solo if against the rival Pip, or against Pip if solo.

        It is None once the player has filled a box, and for any game but those two kinds of Yacht Dice.
        """
        record = self.session.game
        if isinstance(record, Variation) or record.state.sheets[0].turns_played:
            return None
        return SWITCHES.get(slot_of(record))

    def _switch_button(self) -> Button | None:
        if not (other := self.other_mode):
            return None
        label = play_rival_label(other.rival) if other.rival else _("Play solo")
        return Button("switch mode", label, self._switch, command=Command.SWITCH, focusable=False, quiet=True)

    def _switch(self) -> None:
        """Switch the game between solo and against the rival Pip, keeping the player's current dice."""
        if not (other := self.other_mode):
            self.board.refuse(_("Pip can join or leave Yacht Dice only before your first box."))
            return

        def switch() -> None:
            players = self.session.game.players[:1] + other.players[1:]
            record = replace(self.session.game, players=players, player_ids=ids_of(players))
            if self.session.save(record, self.session.held):
                self._reopen()

        _make_room(self._context, self._context.lobby.waiting(other.id), switch)


def open_game(context: Context, route: Play) -> Screen | Route:
    """Return a `TableScreen` for a saved game, or the route to the score pad if the game uses real dice."""
    if is_for_real_dice(route.saved.record):
        return KeepScore(route.saved)
    context.store.part(LastMode).follow(route.saved.record)
    session = saved_session(context.store.games, route.saved, context.clock)
    return TableScreen(context, session, lambda board: GameOver(board.session.game))


def play_on(context: Context, route: PlayOn) -> Screen:
    """Return a `TableScreen` for a game that is not saved, and that ends on the screen it came from."""
    go = context.go

    def again() -> None:
        go.back()
        go.open(route)

    def result(board: Board) -> Route:
        record = board.session.game
        answers = Answer("back", _("Back to the analysis"), go.back), Answer("again", _("Play again"), again)
        totals = spoken_play.totals(record.players, record.state.sheets)
        return Question(narration.headline(record), totals, answers, over=board.below_tray)

    return TableScreen(context, Session(Variation.of(route.players, route.state), route.held), result)


def start_game(context: Context, route: Start) -> None:
    """Open a game. If it is new and its slot has an unfinished game, first ask whether to replace that."""
    record = route.saved.record
    in_the_way = None if record.moves else context.lobby.in_the_way_of(record)
    _make_room(context, in_the_way, partial(context.go.open, Play(route.saved)))


def open_mode(context: Context, route: PlayMode) -> Route:
    mode = route.mode
    return Start(context.lobby.new(mode.rules, mode.players)) if route.anew else Play(context.lobby.at(mode))


def open_seeded(context: Context, route: PlaySeed) -> Route:
    return Play(context.lobby.new(route.rules, route.players, Mode.SEEDED, route.seed))


def _make_room(context: Context, waiting: Saved | None, then: Callable[[], None]) -> None:
    """Ask whether to replace the unfinished game ``waiting``. If so, discard it and call ``then``.

    If ``waiting`` is None, call ``then`` at once without asking.
    """
    if not waiting:
        then()
        return

    def discard() -> None:
        context.lobby.discard(waiting.record)
        then()

    answers = Answer("keep", _("Keep it")), Answer("replace", _("Replace it"), discard)
    context.go.open(
        Question(_("Replace the unfinished game?"), replace_game_warning(waiting.record), answers)
    )
