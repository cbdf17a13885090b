"""The screen that compares a game, turn by turn, with another that was played on the same dice.

The other game is a challenger's, another local player's daily, or the solver's (par).
"""

from collections.abc import Iterator
from functools import partial

from engine import Player, Score, daily_date
from game.board.pages import study_page
from game.board.score_sheet import ScoreSheet
from game.board.seat_colours import tint_of
from game.board.sheet import SheetView
from game.context import Context
from game.features.review.model.side import Side
from game.features.review.routes import SideBySide
from game.features.review.text.side_by_side import side_name
from game.features.review.widgets.side_by_side import standing_panel, turn_panel
from game.platform.devices.actions import Action, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing import icons
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY, HEADING, SUBHEADING
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import RIGHT
from game.platform.language import _, notes
from game.platform.solver.requests import SolverRequest
from game.session.analysis import analysis_of
from game.session.computer import par_game
from game.session.text.challenges import sender_of
from game.session.text.modes import game_title
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.footer import Prompt
from game.ui.layout import CARD, FILL, FIT, GAP, LARGE_BUTTON, PAD, Share
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_HEADER_HEIGHT = 62


class SideBySideScreen(Screen):
    """The screen that shows the rolls and moves of two games on the same dice, one turn at a time."""

    def __init__(self, context: Context, route: SideBySide) -> None:
        super().__init__(context)
        self._games = context.store.games
        record = route.record
        self._record = record
        day = daily_date(record)
        others = context.store.stats.others_on(day) if day else []
        self._housemates = [game.id for _person, game in others if game.id != record.id]
        """The ids of other people's games in the same daily."""
        self._other = 0
        """The index of the other game that is shown. Par's game comes after the last housemate's."""
        self._mine = Side.of(record, record.players[0])
        self.turn = 0
        self._read_other()

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self._record.rules)]

    def work(self) -> Iterator[None]:
        for side in (self._mine, self._theirs):
            yield from analysis_of(side.record).work()
        self._add_reviews()

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self._record.rules, theme)

    def build(self) -> Widget:
        sides = self._mine, self._theirs
        players = tuple(side.player for side in sides)
        panels = [
            turn_panel(side, self.turn, tint_of(players, seat).light) for seat, side in enumerate(sides)
        ]
        parts = [
            self._header(),
            Row(panels, gap=GAP, height=FILL),
            standing_panel(*sides, self.turn),
            self._buttons(),
        ]
        ends = [side.turns[self.turn][-1] for side in sides]
        written = tuple((seat, end.move.box) for seat, end in enumerate(ends) if isinstance(end.move, Score))
        view = SheetView(players, tuple(end.after.sheet for end in ends), fresh=written)
        return study_page(Column(parts, gap=GAP), ScoreSheet(view))

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("step")), self.back_prompt()]

    def shortcuts(self) -> Shortcuts:
        later = partial(self._step, 1)
        return {
            Command.SCROLL_BACK: partial(self._step, -1),
            Command.SCROLL_ON: later,
            Command.PAGE_ON: later,
        }

    def take(self, action: Action) -> bool:
        """Show the next or the previous turn on Tab or an arrow. Return whether the action was handled."""
        if isinstance(action, Press) and (action.direction or action.step):
            self._step(sum(action.direction) if action.direction else action.step)
            return True
        return False

    def help(self) -> None:
        self.go.open(Help(self._record.rules))

    def _header(self) -> Widget:
        title = _("{one} and {other}", one=side_name(self._mine), other=side_name(self._theirs))
        place = _("Turn {turn} of {turns}", turn=self.turn + 1, turns=len(self._mine.turns))
        note = _("par makes the best move every time") if self._theirs.is_par else _("the same dice for both")
        heading = [
            Text(title, HEADING, lines=1),
            Text(place, SUBHEADING, align=RIGHT, lines=1, width=FIT, order=-1),
        ]
        about = Text(notes(game_title(self._record), note), BODY, Tone.MUTED, lines=1)
        return Column([Row(heading, gap=GAP), about], height=_HEADER_HEIGHT)

    def _buttons(self) -> Widget:
        button = partial(Button, focusable=False, quiet=True)
        arrow = partial(button, width=CARD + PAD)
        # A gamepad has one button for the next page and the next player.
        later = None if self._housemates else Command.PAGE_ON
        buttons = [
            arrow(
                "earlier",
                _("Earlier turn"),
                partial(self._step, -1),
                command=Command.PAGE_BACK,
                icon=icons.left,
            ),
            arrow("later", _("Later turn"), partial(self._step, 1), command=later, icon=icons.right),
            button(
                "differing",
                _("Next difference"),
                self._next_difference,
                command=Command.SELECT,
                gold=True,
                enabled=bool(self._differing),
                width=Share(1.2),
            ),
            button("other", _("Next player"), self._next_other, command=Command.SWITCH)
            if self._housemates
            else None,
        ]
        return Row(buttons, gap=GAP, height=LARGE_BUTTON)

    def _read_other(self) -> None:
        """Load the game to compare with the player's, and list the turns in which their moves differ.

        It is the challenger's game if there is one, else another local player's daily, else the solver's game
        on the same dice.
        """
        housemate = next(map(self._games.get, self._housemates[self._other :]), None)
        if sent := self._record.challenge:
            self._theirs = Side.of(sent, sender_of(sent))
        elif housemate:
            self._theirs = Side.of(housemate, housemate.players[0])
        else:
            self._theirs = Side.of(par_game(self._record.seed), Player(_("Par")), is_par=True)
        turns = range(len(self._record.rules.boxes))
        self._differing = [turn for turn in turns if self._mine.moves(turn) != self._theirs.moves(turn)]

    def _add_reviews(self) -> None:
        self._mine = self._mine._replace(review=analysis_of(self._mine.record).reviews()[0])
        self._theirs = self._theirs._replace(review=analysis_of(self._theirs.record).reviews()[0])

    def _next_other(self) -> None:
        self._other = (self._other + 1) % (len(self._housemates) + 1)
        self._read_other()
        self._add_reviews()

    def _step(self, by: int) -> None:
        self.turn = max(0, min(self.turn + by, len(self._record.rules.boxes) - 1))
        self.ui.audio.play(Sound.TICK)

    def _next_difference(self) -> None:
        turn = next((turn for turn in self._differing if turn > self.turn), self._differing[0])
        self._step(turn - self.turn)
