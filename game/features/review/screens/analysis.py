"""The analysis screen, which ranks the moves of one position, alone or as part of a game."""

from collections.abc import Callable, Iterator
from functools import partial

from engine import PLACES, IllegalMoveError, Move, Player, Roll, Score, apply
from game.board.coach_card import CoachCard
from game.board.coach_tags import with_tags
from game.board.pages import study_page
from game.board.score_sheet import ScoreSheet
from game.board.sheet import SheetView, Tag
from game.context import Context
from game.features.review.model.moves import RankedMoves, work_out_wins
from game.features.review.routes import MoveParts
from game.features.review.widgets.dice import Die
from game.features.review.widgets.moves import MoveTable
from game.features.table.routes import PlayOn
from game.platform.devices.actions import HOLDS, Action, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY, HEADING
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.session.session import NOTHING_HELD, held_by
from game.session.text import spoken_play
from game.session.text.errors import refusal
from game.session.text.names import box_name
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.control import Pressable
from game.ui.footer import Prompt
from game.ui.layout import FILL, FIT, GAP, SLIM, SMALL_BUTTON, TIGHT, Extent
from game.ui.panels import Panel
from game.ui.routes import Help
from game.ui.screen import Controller, Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_COACH_HEIGHT = 100
_LEAST_SHEET_HEIGHT = 560


class Subject(Controller):
    """What an analysis screen is about, a position or a game, which lays out the screen's pieces."""

    players: tuple[Player, ...]

    @property
    def moves(self) -> RankedMoves:
        """The moves of the position that is shown."""
        raise NotImplementedError

    def panes(self) -> tuple[list[Widget], Widget]:
        """Return the widgets of the left pane from the top, and the right pane."""
        raise NotImplementedError

    def prompts(self, usual: list[Prompt]) -> list[Prompt]:
        """Return the footer's prompts, given those for choosing a move."""
        raise NotImplementedError


class _MovesPanel(Panel):
    """The panel with the coach's card and the table of moves, which is kept in view as they change."""


class AnalysisScreen(Screen):
    """The best moves of a position with their figures, and what the coach says of the selected one."""

    def __init__(self, context: Context, make_subject: Callable[["AnalysisScreen"], Subject]) -> None:
        super().__init__(context)
        self.subject = make_subject(self)
        self.parts.append(self.subject)
        moves = self.moves
        self._request = SolverRequest(moves.state.rules, chances=moves.is_for_two, reasons=True)

    @property
    def moves(self) -> RankedMoves:
        return self.subject.moves

    @property
    def can_work_out_wins(self) -> bool:
        """Whether the game is for two, and the solver has the table of chances to win."""
        return self.moves.is_for_two and not self.ui.solver.wait_for(self._request)

    @property
    def is_ready(self) -> bool:
        return bool(self.moves.wins) or not self.can_work_out_wins

    def solver_requests(self) -> list[SolverRequest]:
        return [self._request] if self.moves.target is None else []

    def work(self) -> Iterator[None]:
        if self.can_work_out_wins:
            yield from work_out_wins(self.moves.state, self.moves.wins)

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self.moves.state.rules, theme)

    def build(self) -> Widget:
        left, right = self.subject.panes()
        return study_page(Column(left, gap=TIGHT), right)

    def prompts(self) -> list[Prompt]:
        details = [Prompt(Command.DETAILS, _("details"), self._open_parts)] if self.moves.has_parts else []
        return self.subject.prompts([Prompt(Command.UP_DOWN, _("another move")), *details])

    def spoken_prompts(self) -> list[Prompt]:
        return [Prompt(Command.SAY_BOXES, _("Say the open boxes"))]

    def shortcuts(self) -> Shortcuts:
        say = self.ui.speech.say
        return {Command.SAY_BOXES: lambda: say(*spoken_play.open_boxes(self.moves.state.position))}

    def take(self, action: Action) -> bool:
        """Select another move on Up, Down or Tab, and return whether the action was one of those."""
        if isinstance(action, Press) and (by := action.direction[1] if action.direction else action.step):
            self.step_move(by)
            return True
        return False

    def help(self) -> None:
        self.go.open(Help(self.moves.state.rules if self.moves.target is None else None, "advice"))

    # The pieces that a subject lays out.

    def header(self, title: str, about: str, buttons: list[Widget | None]) -> Widget:
        """Return a title with buttons beside it, over a line about the game."""
        for button in filter(None, buttons):
            button.width = FIT
        heading = Text(title, HEADING.for_names(), lines=1)
        top = Row([heading, *buttons], gap=TIGHT, height=SMALL_BUTTON - SLIM)
        return Column([top, Text(about, BODY, Tone.MUTED, lines=2)])

    def moves_panel(self, head: Widget | None = None, note: str = "", height: Extent | None = FIT) -> Widget:
        coach = Column(
            [CoachCard(self.moves.reason)], align=CENTRE, padding=(TIGHT, 0), min_height=_COACH_HEIGHT
        )
        table = MoveTable(self.moves, self._try, note, height=FILL)
        return _MovesPanel([head, coach, table], gap=2, padding=(GAP, TIGHT), height=height)

    def dice(self, kind: type[Die]) -> dict[int, Widget]:
        """Return a control for each die by its place, which changes the dice that the selected move keeps."""
        moves = self.moves
        held = held_by(moves.move)
        best = held if moves.is_best_selected else held_by(moves.best.move)
        return {
            place: kind(
                f"die {place}",
                _("Die {place}", place=place),
                partial(self._try, Roll(held ^ {place})),
                face,
                is_starred=place in best,
                is_underlined=place in held and not moves.is_best_selected,
                command=HOLDS[place],
                focusable=False,
                quiet=True,
            )
            for place, face in zip(PLACES, moves.state.dice, strict=True)
        }

    def sheet(self) -> Widget:
        """Return the position's score sheet, on which a press selects the move that scores in a box.

        Of more than two players it has only the one to move, since no figure depends on the others.
        """
        moves = self.moves
        state = moves.state
        wrong = []
        if moves.selected.option and not moves.is_best_selected:
            label = _("played") if moves.selected is moves.played else _("compared")
            wrong.append(Tag(moves.selected.option.box.id, label))
        view = SheetView(
            self.subject.players,
            state.sheets,
            state.seat,
            state.dice,
            wrong=frozenset(wrong),
            rolls_left=state.rolls_left,
        )
        if not moves.is_for_two:
            view = view._replace(players=(view.players[state.seat],), sheets=(state.sheet,), seat=0)
        boxes = {
            box.id: Pressable(
                box.id, box_name(box), partial(self._try, Score(box.id)), focusable=False, quiet=True
            )
            for box in state.rules.boxes
        }
        return ScoreSheet(
            with_tags(view, moves.reason),
            lines=boxes,
            beside_tray=True,
            height=FILL,
            min_height=_LEAST_SHEET_HEIGHT,
        )

    def play_on_button(self, gold: bool) -> Widget:
        return Button(
            "play on", _("Play on"), self._play_on, command=Command.SELECT, gold=gold, focusable=False
        )

    # What the pieces do.

    def step_move(self, by: int) -> None:
        self.moves.step(by)
        self.show_change()

    def show_change(self) -> None:
        """Tick, and scroll the moves into view if the page is too long for the window."""
        self.ui.audio.play(Sound.TICK)
        self.scroll.reveal(next(each.area for each in self.tree.widgets if isinstance(each, _MovesPanel)))

    def _try(self, move: Move) -> None:
        """Select a move or, if it is illegal, show a message that says why."""
        state = self.moves.state
        try:
            apply(state, move)
        except IllegalMoveError as error:
            self.ui.audio.play(Sound.REFUSE)
            self.go.say(refusal(error, state.rules))
        else:
            self.moves.select(move)
            self.show_change()

    def _open_parts(self) -> None:
        self.go.open(MoveParts(self.moves.compare(), self.moves.state.sheet))

    def _play_on(self) -> None:
        """Open the table at the position, with the selected move's dice held if a person is to move."""
        players = self.subject.players
        state = self.moves.state
        held = held_by(self.moves.move) if players[state.seat].is_person else NOTHING_HELD
        self.go.open(PlayOn(players, state, held))
