"""Choosing the rules and the seats, or a game to go on with."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from engine import Record, Rules
from game.board.preparing import prepare_table
from game.features.challenge.routes import TakeChallenge
from game.features.more_games.screens.seats import Seats
from game.features.more_games.widgets import lists as view
from game.features.rules_editor.routes import RulesEditor
from game.features.table.routes import Play, Start
from game.platform.devices.actions import Command
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.units import Area
from game.platform.language import _, notes
from game.platform.solver.requests import SolverRequest
from game.session.lobby import Lobby
from game.session.modes import CLASSIC, SOLO, GameMode, board_of
from game.session.players.seats import YOU
from game.session.seating import Seating
from game.session.store.games import Saved
from game.session.store.lineup import Lineup
from game.session.store.people import People
from game.session.store.rule_sets import RuleSets
from game.session.store.stats import Stats
from game.session.text.modes import best_line, game_title, turn_of_game, who_plays, would_be_replaced
from game.session.text.names import rules_name
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.old.controls import Control, Look
from game.ui.old.pager import Pager
from game.ui.old.scene import Scene
from game.ui.routes import Answer, Question
from game.ui.routes import Help as HelpRoute


class MoreGamesScene(Scene):
    def __init__(
        self, ui: Ui, lobby: Lobby, lineup: Lineup, rule_sets: RuleSets, stats: Stats, people: People
    ) -> None:
        super().__init__(ui, _("More games"))
        self._lobby, self._lineup, self._rule_sets, self._stats = lobby, lineup, rule_sets, stats
        self._at = view.places(self.screen)
        self._rules_pages = Pager("rules", len(self._at.rules), self._at.rules_pager)
        self._game_pages = Pager("games", len(self._at.games), self._at.games_pager)
        self._seats, self.focus = Seats(self, people, lineup.load, self._reseat), "start"

    @property
    def title_area(self) -> Area:
        return self._at.title

    @property
    def bottom(self) -> float:
        return self._at.unfinished.bottom

    def enter(self) -> None:
        self._offered = self._rule_sets.offered()
        self._read(self._lineup.load())
        self._rules_pages.fit(len(self._offered), self._offered.index(self.seating.rules))
        self._read_games()

    def _read(self, seating: Seating) -> None:
        match = self._lobby.new_for(seating)
        self.seating, self._waiting = seating, self._lobby.in_the_way_of(match.record)
        if board := board_of(match.record):
            best = self._stats.best(board)
            unaided = (
                _("unaided {score}", score=best.unaided) if best.hinted and best.unaided is not None else ""
            )
            self._standing = notes(best_line(best.score, best.hinted), unaided) or _("No score yet to beat")
        else:
            self._standing = _("Pass and play")

    def _read_games(self) -> None:
        self._game_pages.fit(self._lobby.count_unfinished())
        self._games = list(islice(self._lobby.unfinished(), *self._game_pages.span))
        if all(control.id != self.focus for control in self.controls()):
            self.focus = "start"

    def solver_requests(self) -> list[SolverRequest]:
        """A head start, while the seats are chosen. The editor, above this, decides for itself."""
        return [SolverRequest(self.seating.rules)] if self.on_top else []

    @property
    def _rules_shown(self) -> list[Rules]:
        return self._offered[slice(*self._rules_pages.span)]

    def controls(self) -> list[Control]:
        return [
            Control("solo", _("Solo Yacht Dice"), self._at.solo, partial(self._play, SOLO), Command.SOLO),
            Control(
                "classic", _("Classic Yacht"), self._at.classic, partial(self._play, CLASSIC), Command.CLASSIC
            ),
            *(
                Control(
                    view.id_of(rules),
                    rules_name(rules),
                    row,
                    partial(self._choose, rules),
                    look=Look.CUSTOM,
                    chosen=rules is self.seating.rules,
                )
                for rules, row in zip(self._rules_shown, self._at.rules, strict=False)
            ),
            *self._rules_pages.controls(self._rules_pages.turn),
            Control(
                "our-rules",
                _("Our rules"),
                self._at.our_rules,
                partial(self.go.open, RulesEditor()),
                Command.OTHER,
            ),
            *self._seats.controls(self.seating),
            *self._start_controls(),
            Control("real-dice", _("Real dice"), self._at.real_dice, self._keep_score, Command.REAL_DICE),
            Control(
                "challenge",
                _("Challenge"),
                self._at.challenge,
                partial(self.go.open, TakeChallenge()),
                Command.CHALLENGE,
            ),
            *self._game_controls(),
            *self._game_pages.controls(self._turn_games),
        ]

    def _start_controls(self) -> list[Control]:
        if not (waiting := self._waiting):
            return [Control("start", _("Start"), self._at.start, self._start, Command.PLAY, Look.GOLD)]
        main, new = self._at.go_on, self._at.new_game
        return [
            Control("start", _("Continue"), main, partial(self._resume, waiting), Command.PLAY, Look.GOLD),
            Control("new game", _("New game"), new, self._start),
        ]

    def _game_controls(self) -> Iterator[Control]:
        for index, (saved, row) in enumerate(zip(self._games, self._at.games, strict=False)):
            title, (main, cross) = game_title(saved.record), view.with_cross(row)
            resume, discard = partial(self._resume, saved), partial(self._discard, saved.record)
            yield Control(
                f"game {index}", title, main, resume, look=Look.CUSTOM, note=turn_of_game(saved.record.state)
            )
            yield Control(
                f"discard {index}", _("Give up {game}", game=title), cross, discard, icon=icons.cross
            )

    def prompts(self) -> list[Prompt]:
        *moves, back = super().prompts()
        return [*moves, Prompt(Command.HELP, _("how to play"), self.help), back]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {
            Command.PASTE: self.go.paste,
            Command.NEW: self._start,
            **dict.fromkeys((Command.PAGE_BACK, Command.SCROLL_BACK), partial(self._turn, -1)),
            **dict.fromkeys((Command.PAGE_ON, Command.SCROLL_ON), partial(self._turn, 1)),
        }

    def help(self) -> None:
        self.go.open(HelpRoute(self.seating.rules))

    def tell(self, control: Control) -> list[str]:
        if control.id == "start":
            return [control.label, rules_name(self.seating.rules), who_plays(self.seating.players)]
        return [_("Hints and coach"), control.label] if control.id.startswith("help ") else []

    def _turn(self, by: int) -> None:
        """Turn the page of the list that the player is at."""
        at = self.pointer if self.keys.device.points else (self.area_in_focus() or self._at.title).center
        self._turn_games(by) if self._at.unfinished.collidepoint(at) else self._rules_pages.turn(by)
        if all(control.id != self.focus for control in self.controls()):
            self.focus = view.id_of(self._rules_shown[0])

    def _turn_games(self, by: int) -> None:
        self._game_pages.turn(by)
        self._read_games()

    def _reseat(self, seating: Seating) -> None:
        self._lineup.save(seating)
        self._read(seating)
        self._read_games()

    def _choose(self, rules: Rules) -> None:
        self._reseat(self.seating._replace(rules=rules))

    def _play(self, mode: GameMode) -> None:
        self.go.open(Play(self._lobby.at(mode)))

    def _start(self) -> None:
        self.go.open(Start(self._lobby.new_for(self.seating)))

    def _keep_score(self) -> None:
        """Open a score pad for the people who are seated, or the one that they have left unfinished."""
        pad = self._lobby.new_pad(self.seating.rules, self.seating.people or (YOU,))
        waiting = self._lobby.in_the_way_of(pad.record)
        self.go.open(Play(waiting if waiting else pad))
        if self.seating.people != self.seating.seats:
            self.go.say(_("Rivals have no real dice, and sit this game out."))

    def _resume(self, saved: Saved) -> None:
        self.go.open(Play(saved))

    def _discard(self, record: Record) -> None:
        def discard() -> None:
            self._lobby.discard(record)
            self.enter()

        answers = Answer("keep", _("Keep it")), Answer("discard", _("Give it up"), discard)
        self.go.open(Question(_("Give up this game?"), would_be_replaced(record), answers))

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        return prepare_table(canvas, self.seating.rules, self.seating.players)

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        view.draw_heads(canvas)

    def paint(self, canvas: Canvas) -> None:
        view.draw_rules(canvas, self._rules_shown, self.seating.rules, self.state_of)
        view.draw_seats(canvas, self.seating.players, self._standing, self.state_of)
        view.draw_games(canvas, [saved.record for saved in self._games], self.state_of)
        for pager in (self._rules_pages, self._game_pages):
            pager.paint(canvas)
