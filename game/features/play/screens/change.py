"""The screen for choosing the Play door's rival and rules."""

from collections.abc import Iterator
from functools import partial

from engine import Rules
from game.board.preparing import prepare_table
from game.context import Context
from game.features.play import text
from game.features.play.routes import ChangeGame
from game.features.play.widgets import mode_picture
from game.features.rules_editor.routes import PickRules
from game.features.table.routes import PlayMode
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import LEAD, SUBHEADING
from game.platform.drawing.units import HEIGHT, WIDTH
from game.platform.language import _, notes
from game.platform.solver.requests import SolverRequest
from game.session.last_mode import LastMode
from game.session.modes import GameMode
from game.session.players.rivals import RIVALS
from game.session.short_list import short_list
from game.session.text.modes import mode_name
from game.session.text.names import rules_name
from game.session.text.rule_differences import rules_line
from game.ui.buttons import Button
from game.ui.choices import choice_tile
from game.ui.containers import BestFit, Column, Grid, Row, Space
from game.ui.footer import Prompt
from game.ui.layout import FILL, GAP, LARGE_BUTTON, TIGHT, Share
from game.ui.page import page
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_NARROWEST_RIVAL = 270
_NARROWEST_RULES = 340
_RULES_ABREAST = 3
_LARGE_PICTURE = 76
_SMALL_PICTURE = 48


class ChangeScreen(Screen):
    """The rivals and solo, the short list of rules, and a button to play. A choice is saved at once."""

    def __init__(self, context: Context, route: ChangeGame) -> None:
        super().__init__(context)
        self._store = context.store
        self._lobby = context.lobby
        self._last_mode = context.store.part(LastMode)
        self.focus = _id_of(self._last_mode.load())

    def enter(self) -> None:
        self._show(self._last_mode.load())
        self._lines = {rules: rules_line(rules) for rules in short_list(self._store, self._mode.rules)}

    def solver_requests(self) -> list[SolverRequest]:
        """Return a request to solve the chosen rules in advance, or none while another screen is on top."""
        return [SolverRequest(self._mode.rules)] if self.inputs.on_top else []

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        return prepare_table(canvas, self._mode.rules, self._mode.players)

    def build(self) -> Widget:
        title = _("Choose your game")
        heading = Text(_("The rules"), SUBHEADING, Tone.MUTED, lines=1)
        rules = Column([heading, self._rules()], gap=TIGHT)
        bar = self._bar()
        whole = page(
            title, Column([self._rivals(upright=True), rules, Space(height=Share(0.01)), bar], gap=GAP)
        )
        whole.min_width = WIDTH
        whole.min_height = HEIGHT
        # On a page that scrolls, Play comes first, so that it is in view as the page opens.
        return BestFit([whole, page(title, Column([bar, self._rivals(upright=False), rules], gap=GAP))])

    def prompts(self) -> list[Prompt]:
        *moves, back = super().prompts()
        return [*moves, Prompt(Command.HELP, _("how to play"), self.help), back]

    def shortcuts(self) -> Shortcuts:
        return {Command.PASTE: self.go.paste}

    def help(self) -> None:
        self.go.open(Help(self._mode.rules))

    def _rivals(self, upright: bool) -> Widget:
        modes = [self._mode._replace(rival=rival) for rival in (*RIVALS.values(), None)]
        tiles = [
            choice_tile(
                _id_of(mode),
                mode_name(mode),
                text.character(mode),
                partial(self._choose, mode),
                chosen=mode == self._mode,
                picture=mode_picture(mode, _LARGE_PICTURE if upright else _SMALL_PICTURE),
                upright=upright,
            )
            for mode in modes
        ]
        return Grid(tiles, columns=len(tiles), cell_width=_NARROWEST_RIVAL, height=FILL, max_height=220)

    def _rules(self) -> Widget:
        chosen = self._mode.rules
        tiles: list[Widget] = [
            choice_tile(
                f"by {rules.id}",
                rules_name(rules),
                line,
                partial(self._choose, self._mode._replace(rules=rules)),
                chosen=rules is chosen,
            )
            for rules, line in self._lines.items()
        ]
        pick = partial(self.go.open, PickRules(chosen, self._take_rules, shows_all=True))
        tiles.append(Button("more rules", _("More rules"), pick, command=Command.OTHER))
        return Grid(tiles, columns=_RULES_ABREAST, cell_width=_NARROWEST_RULES)

    def _bar(self) -> Widget:
        """Return the score to beat, and the buttons that start the chosen game or go on with it."""
        mode = self._mode
        label = _("Continue") if self._is_waiting else text.play_label(mode)
        play = Button(
            "play",
            label,
            partial(self.go.open, PlayMode(mode)),
            command=Command.PLAY,
            gold=True,
            width=320,
            spoken=[label, rules_name(mode.rules)],
        )
        start = partial(self.go.open, PlayMode(mode, anew=True))
        anew = Button("new game", _("New game"), start, command=Command.NEW, width=220)
        standing = Text(self._standing, LEAD, Tone.MUTED)
        return Row([standing, anew if self._is_waiting else None, play], gap=GAP, min_height=LARGE_BUTTON)

    def _show(self, mode: GameMode) -> None:
        """Look up what the screen says of a mode: its unfinished game, the record and the score to beat."""
        stats = self._store.stats
        waiting = self._lobby.waiting(mode.id)
        self._mode = mode
        self._is_waiting = waiting is not None
        self._standing = notes(
            text.score_to_beat(mode, stats), text.record_line(mode, stats) if mode.rival else ""
        )
        self.refresh()

    def _choose(self, mode: GameMode) -> None:
        self._last_mode.choose(mode)
        self._show(mode)
        self.focus = "play"

    def _take_rules(self, rules: Rules) -> None:
        self._last_mode.choose_rules(rules)
        self.enter()
        self.focus = "play"


def _id_of(mode: GameMode) -> str:
    return f"against {mode.rival.id}" if mode.rival else "solo"
