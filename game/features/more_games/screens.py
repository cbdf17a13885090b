"""The screen for choosing the rules and the seats, or an unfinished game to go on with."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from engine import Record, Rules
from game.board.preparing import prepare_table
from game.context import Context
from game.features.challenge.routes import TakeChallenge
from game.features.more_games.routes import MoreGames
from game.features.more_games.seats import SeatList
from game.features.more_games.widgets import (
    ROW_GAP,
    ROW_HEIGHT,
    Outline,
    Section,
    cross_button,
    lay_out,
    two_lines,
)
from game.features.rules_editor.routes import RulesEditor
from game.features.table.routes import Play, PlayMode, Start
from game.platform.devices.actions import Command
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, TITLE
from game.platform.drawing.units import CENTRE
from game.platform.language import _, notes
from game.platform.solver.requests import SolverRequest
from game.session.modes import CLASSIC, SOLO, board_of
from game.session.players.seats import YOU
from game.session.seating import Seating
from game.session.store.games import Saved
from game.session.store.stats import Best
from game.session.text.modes import (
    best_line,
    game_title,
    kind_of_game,
    replace_game_warning,
    turn_of_game,
    who_plays,
)
from game.session.text.names import rules_name
from game.session.text.rule_words import summary
from game.ui.buttons import Button, Tile
from game.ui.containers import Column, Row, Space
from game.ui.footer import Prompt
from game.ui.layout import FILL, ICON, SMALL_BUTTON, Share
from game.ui.lists import ListView, Pager
from game.ui.page import page
from game.ui.pictures import Icon
from game.ui.routes import Answer, Help, Question
from game.ui.screen import Screen
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_PAGE_SIZE = 6
_MODE_BUTTON_WIDTH = 230


class MoreGamesScreen(Screen):
    """The screen for choosing the rules and the players of a new game, or resuming an unfinished one.

    A change to the rules or the players is saved at once.
    """

    def __init__(self, context: Context, route: MoreGames) -> None:
        super().__init__(context)
        self._store = context.store
        self._lobby = context.lobby
        self._rules_pager = Pager("rules", _PAGE_SIZE, self._follow_rules_page)
        self._games_pager = Pager("games", _PAGE_SIZE, self._read_games)
        self._seats = SeatList(self, context.store, self._reseat)
        self.focus = "start"

    def enter(self) -> None:
        self._rule_sets = self._store.rule_sets.offered()
        self._read_seating(self._store.lineup.load())
        self._rules_pager.fit(len(self._rule_sets), self._rule_sets.index(self._seating.rules))
        self._read_games()

    def solver_requests(self) -> list[SolverRequest]:
        """Return a request to solve the chosen rules in advance, or none while another screen is on top."""
        return [SolverRequest(self._seating.rules)] if self.inputs.on_top else []

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        return prepare_table(canvas, self._seating.rules, self._seating.players)

    def build(self) -> Widget:
        score_to_beat = _score_to_beat(self._best)
        title = Text(_("More games"), TITLE, lines=1, spoken=[_("More games"), score_to_beat])
        modes = [
            Button(
                name, label, partial(self.go.open, PlayMode(mode)), command=command, width=_MODE_BUTTON_WIDTH
            )
            for name, label, mode, command in (
                ("solo", _("Solo Yacht Dice"), SOLO, Command.SOLO),
                ("classic", _("Classic Yacht"), CLASSIC, Command.CLASSIC),
            )
        ]
        body = lay_out(self._rules_section(), self._seats_section(score_to_beat), self._games_section())
        return page(title, body, modes)

    def prompts(self) -> list[Prompt]:
        *moves, back = super().prompts()
        return [*moves, Prompt(Command.HELP, _("how to play"), self.help), back]

    def shortcuts(self) -> Shortcuts:
        return {Command.PASTE: self.go.paste, Command.NEW: self._start}

    def help(self) -> None:
        self.go.open(Help(self._seating.rules))

    # The three sections.

    def _rules_section(self) -> Section:
        rows = [self._rules_row(rules) for rules in self._rules_pager.shown(self._rule_sets)]
        editor = RulesEditor(self._seating.rules, self._choose_rules)
        edit = Button("our-rules", _("Our rules"), partial(self.go.open, editor), command=Command.OTHER)
        return Section(_("The rules"), _list_view(self._rules_pager, rows), [edit])

    def _rules_row(self, rules: Rules) -> Widget:
        name = rules_name(rules)
        is_chosen = rules.id == self._seating.rules.id
        contents = [
            two_lines(name, summary(rules)),
            Icon(icons.tick, Tone.GOOD, width=ICON) if is_chosen else None,
        ]
        choose = partial(self._reseat, self._seating._replace(rules=rules))
        return Tile(_id_of(rules), name, choose, contents, chosen=is_chosen, min_height=ROW_HEIGHT)

    def _seats_section(self, score_to_beat: str) -> Section:
        seating = self._seating
        note = Text(score_to_beat, BODY, Tone.MUTED, CENTRE, height=SMALL_BUTTON, spoken="")
        body = Column([self._seats.build(seating), note], gap=ROW_GAP, height=FILL)
        waiting = self._waiting
        label = _("Continue") if waiting else _("Start")
        start = Button(
            "start",
            label,
            partial(self.go.open, Play(waiting)) if waiting else self._start,
            command=Command.PLAY,
            gold=True,
            width=Share(1.5),
            spoken=[label, rules_name(seating.rules), who_plays(seating.players)],
        )
        buttons = [start, Button("new game", _("New game"), self._start)] if waiting else [start]
        return Section(_("Who plays"), body, buttons)

    def _games_section(self) -> Section:
        rows = [self._game_row(index, saved) for index, saved in enumerate(self._games)]
        challenge = partial(self.go.open, TakeChallenge())
        buttons = [
            Button("real-dice", _("Real dice"), self._keep_score, command=Command.REAL_DICE),
            Button("challenge", _("Challenge"), challenge, command=Command.CHALLENGE),
        ]
        body = _list_view(self._games_pager, rows) if rows else _no_games()
        return Section(_("Unfinished"), body, buttons, buttons_order=-1)

    def _game_row(self, index: int, saved: Saved) -> Widget:
        record = saved.record
        title = game_title(record)
        about = notes(who_plays(record.players), turn_of_game(record.state))
        words = two_lines(notes(title, kind_of_game(record)), about)
        resume = Tile(f"game {index}", title, partial(self.go.open, Play(saved)), [words])
        label = _("Give up {game}", game=title)
        discard = cross_button(f"discard {index}", label, partial(self._ask_to_discard, record))
        return Row([resume, discard], gap=ROW_GAP, min_height=ROW_HEIGHT)

    # Reading what is stored.

    def _read_seating(self, seating: Seating) -> None:
        """Set the rules and players that the screen shows, and look up two things for that combination.

        They are its high score, and any unfinished game that starting a new one would discard.
        """
        record = self._lobby.new_for(seating).record
        board = board_of(record)
        self._seating = seating
        self._waiting = self._lobby.in_the_way_of(record)
        self._best = self._store.stats.best(board) if board else None

    def _read_games(self) -> None:
        """Load the current page of the list of unfinished games from the store, and rebuild the screen."""
        self._games_pager.fit(self._lobby.count_unfinished())
        self._games = list(islice(self._lobby.unfinished(), *self._games_pager.span))
        self._move_lost_focus("start")

    def _follow_rules_page(self) -> None:
        self._move_lost_focus(_id_of(self._rules_pager.shown(self._rule_sets)[0]))

    def _move_lost_focus(self, control_id: str) -> None:
        """Rebuild the screen and, if the focused control is gone, focus the one with the given id."""
        self.refresh()
        if not self.tree.control(self.focus):
            self.focus = control_id

    # What the buttons do.

    def _reseat(self, seating: Seating) -> None:
        """Store a new choice of rules and seats, and show it."""
        self._store.lineup.save(seating)
        self._read_seating(seating)
        self._read_games()

    def _choose_rules(self, rules: Rules) -> None:
        self._store.lineup.choose(rules)
        self.enter()

    def _start(self) -> None:
        self.go.open(Start(self._lobby.new_for(self._seating)))

    def _keep_score(self) -> None:
        """Open the score pad, for a game with real dice between the chosen people. Rivals are left out.

        If those people have an unfinished game on the pad by these rules, it is resumed.
        """
        seating = self._seating
        pad = self._lobby.new_pad(seating.rules, seating.people or (YOU,))
        self.go.open(Play(self._lobby.in_the_way_of(pad.record) or pad))
        if seating.people != seating.seats:
            self.go.say(_("Rivals have no real dice, and sit this game out."))

    def _ask_to_discard(self, record: Record) -> None:
        def discard() -> None:
            self._lobby.discard(record)
            self.enter()

        answers = Answer("keep", _("Keep it")), Answer("discard", _("Give it up"), discard)
        self.go.open(Question(_("Give up this game?"), replace_game_warning(record), answers))


def _id_of(rules: Rules) -> str:
    """Return the control id for a rule set's row in the list: "by " followed by the rule set's id."""
    return f"by {rules.id}"


def _score_to_beat(best: Best | None) -> str:
    """Return the caption below the list of players: the best score so far, or "No score yet to beat".

    If ``best`` is None, the caption is "Pass and play". That is for games that keep no high score, such as
    those between two people.
    """
    if best is None:
        return _("Pass and play")
    unaided = _("unaided {score}", score=best.unaided) if best.hinted and best.unaided is not None else ""
    return notes(best_line(best.score, best.hinted), unaided) or _("No score yet to beat")


def _list_view(pager: Pager, rows: list[Widget]) -> Widget:
    """Return a paged list of rows, with room for the page arrows even if there is only one page.

    That keeps its rows level with those of the list of seats beside it.
    """
    return ListView(
        pager, rows, gap=ROW_GAP, beside_arrows=Space() if pager.pages == 1 else None, height=FILL
    )


def _no_games() -> Widget:
    """Return an outlined box with a short note, which is shown when there are no unfinished games."""
    words = _("Leave a game at any time, and it will wait for you here.")
    text = Paragraph(words, BODY, Tone.MUTED, CENTRE, said=Said.ASKED)
    frame = Outline([text], padding=SMALL_BUTTON, align=CENTRE, height=FILL)
    return Column([frame, Space(height=SMALL_BUTTON)], gap=ROW_GAP, height=FILL)
