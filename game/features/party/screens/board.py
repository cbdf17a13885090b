"""The big screen of a game by turns, or of one in which someone plays at the big screen itself."""

from dataclasses import replace
from functools import partial

from engine import PLACES, Move, Record, Score
from game.board.advice import PointsAdvisor
from game.board.board import Board
from game.board.effects.celebration import Celebration
from game.board.effects.dice_motion import DiceMotion
from game.board.effects.flying_points import FlyingPoints
from game.board.effects.narrator import Narrator
from game.board.effects.sounds import Sounds
from game.board.felt import TurnPlate
from game.board.header import BoardHeader, just_written
from game.board.hint import HintController
from game.board.holding import Holding
from game.board.next_step import with_dice
from game.board.second_look import SecondLook
from game.board.status_panel import StatusPanel
from game.context import Context
from game.features.party.model.games import Game, Pace
from game.features.party.model.hosting import Hosting
from game.features.party.model.scoreboard import Scoreboard
from game.features.party.routes import TableInPlay
from game.features.party.screens.parts import Follower, card_notes
from game.features.party.text import play
from game.features.party.text.screens import cheer, own_place, table_is_open
from game.features.party.widgets.cards import Cards
from game.platform.database.settings import REDUCED_MOTION
from game.platform.drawing.styles import BODY
from game.platform.drawing.units import HEIGHT
from game.platform.language import _, notes, sentences
from game.platform.solver.requests import SolverRequest
from game.session.players.people import help_for, person_in
from game.session.session import Session, held_by
from game.session.text import narration
from game.session.text.names import rules_name, short_name
from game.ui.containers import BestFit, Column
from game.ui.control import Control
from game.ui.footer import Prompt
from game.ui.layout import FILL, TIGHT
from game.ui.phrase import Run
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.tones import Tone
from game.ui.widget import Widget

_AFTER_A_BOX = 0.7
_BEFORE_PODIUM = 1.6
_FAR_BEHIND = 5
"""The number of moves still to be shown from which they are shown with no pause."""
_CARDS = 6
_CARDS_HEIGHT = 126


class BoardScreen(Screen):
    """The usual tray and sheet, on a session of its own that repeats the table's moves one at a time.

    With one throw for everyone, the sheet is that of one seat at the big screen, and the others have cards.
    """

    def __init__(self, context: Context, hosting: Hosting) -> None:
        super().__init__(context)
        self._context = context
        self.hosting = hosting
        game = self._game
        self._is_together = game.pace is Pace.TOGETHER
        self._sheet_seat = hosting.own_seats[0] if self._is_together else 0
        self._sheet_seat = self._seat_to_show()
        record = self._record
        if self._is_together and game.is_due(self._sheet_seat):  # so that they see their dice thrown
            record = replace(record, moves=record.moves[:-1], stand_in=frozenset())
        session = Session(record, held_by(record.moves[-1] if record.moves else None), self._note_hint)
        self.session = session
        board = Board(self, context, session)
        self.board = board
        board.tray.lay(
            next((each.dice for each in reversed(record.states) if each.dice), PLACES), session.held
        )
        board.wait_reason = self._wait_reason
        board.submit = self._submit
        board.explains = lambda is_focus: not (is_focus and self.hints.hint)
        board.effects = [
            DiceMotion(board.parts),
            Sounds(board.parts),
            Narrator(context.speech, record.players, record.state),
            Celebration(board.parts),
            FlyingPoints(board.parts, record.state),
        ]
        self._advisor = PointsAdvisor(context.solver, record.rules)
        self.holding = Holding(board)
        self.hints = HintController(board, self._advisor, lambda: help_for(session.player), self.holding)
        SecondLook(board, self.hints)
        self.scoreboard = Scoreboard(game)
        self._cheer = ""
        self._next_at = 0.0
        """When the next of the table's moves may be shown."""
        self._follower = Follower(self, hosting, self._follow)

    @property
    def _game(self) -> Game:
        return self.hosting.table.game_in_play()

    @property
    def _record(self) -> Record:
        """The table's record of the sheet that is shown."""
        return self._game.place_of(self._sheet_seat)[0].game

    @property
    def _seat(self) -> int:
        """The table's seat whose dice are shown."""
        return self._sheet_seat if self._is_together else self.session.state.seat

    @property
    def _moves_behind(self) -> int:
        return len(self._record.moves) - len(self.session.game.moves)

    @property
    def busy(self) -> bool:
        return self._moves_behind > 0 or self._game.finished or self.scoreboard.is_covered

    def solver_requests(self) -> list[SolverRequest]:
        return [self._advisor.for_moves]

    def update(self, seconds: float) -> None:
        is_free = self.now >= self._next_at and not self.board.busy
        if self._seat_to_show() != self._sheet_seat or (self._is_together and not self.hosting.own_seats):
            self.go.back()
            self.go.open(TableInPlay(self.hosting))
        elif self._moves_behind > 0 and (is_free or self._moves_behind >= _FAR_BEHIND):
            self._show_move(skipped=not is_free)
        elif self.scoreboard.is_covered and not (self._moves_behind or self.board.tray.tumbling):
            settings = self._context.settings
            news = self.scoreboard.reveal(
                self._game, self.now, 0.001 if settings[REDUCED_MOTION] else settings.tempo
            )
            self._cheer = cheer(news, self.scoreboard.standings)
            self.refresh()
        elif self._game.finished and is_free and self.now > self._next_at + _BEFORE_PODIUM:
            self._follower.show_podium()

    def skip_animation(self, control: Control | None) -> bool:
        """Catch up at once if someone here is awaited. The press is used up, so that no dice go unseen."""
        is_late = self._moves_behind > 0 and any(map(self._game.is_due, self.hosting.own_seats))
        while is_late and self._moves_behind > 0:
            self._show_move(skipped=self._moves_behind > 1)
        return is_late and control is not None and control.commits

    def build(self) -> Widget:
        hosting = self.hosting
        game = self._game
        record = self.session.game
        state = record.state
        title = play.pace_name(game.pace) if self._is_together else rules_name(game.rules)
        if self._is_together and hosting.own_seats[1:] and game.is_due(self._seat):
            title = narration.whose_turn(record.players[0])
        header = BoardHeader(title, notes(play.progress(game), table_is_open(hosting.table)))
        plate = (
            None if self._is_together or not state.sheet.turns_left else TurnPlate(record.players, state.seat)
        )
        is_own = not self._wait_reason()
        tray: Widget = self.holding.tray(
            self.hints.keep, not state.dice and not self.board.busy, over=[plate]
        )
        if self._is_together:
            tray.height = FILL
            notes_on_cards = card_notes(hosting, game, self.scoreboard)
            cards = Cards(self.scoreboard, notes_on_cards, _CARDS, self._seat, height=_CARDS_HEIGHT)
            alone = self.holding.tray(self.hints.keep, not state.dice and not self.board.busy)
            tray = BestFit([Column([tray, cards], gap=TIGHT, min_height=HEIGHT), alone])
        buttons = [self.hints.button(is_own and bool(state.dice)), self.holding.roll_button()]
        sheet = self.board.sheet(self.board.sheet_view()._replace(fresh=just_written(record)))
        return self.board.page(header, tray, self.hints.status(self._status()), buttons, sheet)

    def prompts(self) -> list[Prompt]:
        own = self._follower.go_on_prompts() if self._wait_reason() else self.holding.prompts()
        return [*own, self._follower.players_prompt(), self.back_prompt()]

    def spoken_prompts(self) -> list[Prompt]:
        return self.board.spoken_prompts()

    def back(self) -> None:
        self._follower.leave_game()

    def help(self) -> None:
        self.go.open(Help(self._game.rules))

    def _seat_to_show(self) -> int:
        """Return the first seat at the big screen that has a choice to make, or else the one on show."""
        own = self.hosting.own_seats if self._is_together else []
        return next(filter(self._game.is_due, own), self._sheet_seat)

    def _wait_reason(self) -> str:
        game = self._game
        if game.finished:
            return _("The game is over.")
        if not self._moves_behind and game.is_due(self._seat) and self._seat in self.hosting.own_seats:
            return ""
        if self._is_together:
            waiting = play.waiting_for([game.players[seat] for seat in self.hosting.table.awaited()])
            return _("Rolling…") if self._moves_behind or not waiting else sentences(_("Ready!"), waiting)
        player = self.session.player
        if self._seat in self.hosting.table.away:
            return _("Minnow is playing for {name}.", name=short_name(player))
        if (person := person_in(player)) and person.id not in self.hosting.connected:
            return _("{name} is not connected.", name=short_name(player))
        return _("{name} is playing…", name=short_name(player))

    def _status(self) -> StatusPanel:
        session = self.session
        board = self.board
        scored = narration.last_score(session.game)
        if board.tray.tumbling:
            return StatusPanel([Run(_("Rolling…"), BODY, Tone.MUTED)], is_routine=True)
        if session.state.served_winner is not None:
            step = narration.served_win(session.player)
        elif board.most_points:
            step = with_dice(board.position, session.held, board.chosen, board.most_points, self.keys)
        else:
            to_roll = sentences(narration.to_roll(session.player), narration.box_due(session.state.sheet))
            step = sentences(scored, self._wait_reason() or to_roll)
        more = self._cheer or (own_place(self.scoreboard.standings, self._seat) if self._is_together else "")
        return StatusPanel([Run(step, BODY)], more, is_routine=not self._is_together)

    def _follow(self) -> None:
        if self._is_together and self.scoreboard.follow(self._game):
            self._cheer = ""
        self.board.enter()

    def _show_move(self, skipped: bool) -> None:
        session = self.session
        move = self._record.moves[len(session.game.moves)]
        self._next_at = self.now + (
            _AFTER_A_BOX * self._context.settings.tempo if isinstance(move, Score) else 0
        )
        self.board.tray.settle()
        session.submit(session.state.seat, session.step, move, skipped=skipped)

    def _submit(self, move: Move) -> bool:
        """Make a move of a seat at the big screen at the table, and show it at once if it is no secret."""
        if is_made := not self._wait_reason() and self._follower.attempt(
            partial(self.hosting.move, self._seat, move)
        ):
            self.hints.clear()
            self.board.set_focus(None)
            if self._moves_behind > 0:
                self._show_move(skipped=False)
        return is_made

    def _note_hint(
        self, record: Record, held: frozenset[int], before: Record
    ) -> tuple[Record, frozenset[int], bool]:
        """Pass on to the table that the seat on show has had a hint. This is the session's saver."""
        own = before.state.seat
        if record.is_hinted(own) and not before.is_hinted(own):
            seat = self._seat
            mark = partial(self.hosting.change, lambda table: table.game_in_play().mark_hinted(seat))
            if not self._follower.attempt(mark):
                return before, held, False
        return record, held, True
