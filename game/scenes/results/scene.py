"""The end of a game: who won, how much was luck, and what to do next."""

from random import Random
from typing import TYPE_CHECKING

import ai
from engine import Mode, Record, daily_date
from game.actions import Action, Command, Pointer, Press
from game.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.units import Area, columns
from game.play.lineups import YOU, own_seat, people, slot_of, strategy_of
from game.play.share import DailyResult
from game.scenes.results import view
from game.scenes.results.badge import badge_for
from game.scenes.scene import DOUBLE_PRESS, Scene
from game.scenes.share import ShareDialog
from game.scenes.table.layout import Layout
from game.scenes.table.remarks import MOODS, Cue, Remarks
from game.widgets.confetti import Confetti
from game.widgets.controls import Control, Look
from game.widgets.footer import Prompt
from game.widgets.seats import name_of

if TYPE_CHECKING:
    from game.app import App


class ResultsScene(Scene):
    def __init__(self, app: "App", record: Record, fresh: bool) -> None:
        super().__init__(app)
        self.record, self._fresh, self._since = record, fresh, app.now
        self.column = Layout(record.rules, len(record.players)).tray
        self.footer_centre = self.column.centerx
        self.reviews = ai.review_game(record.rules, len(record.players), record.steps())
        self.daily = DailyResult.of(record) if daily_date(record) else None
        self.seat = own_seat(record) if len(record.players) <= 2 else None
        """The seat that the results are told from; None when they are a ranking."""
        self.badge = badge_for(record, app.store.stats, fresh)
        self.focus = "share" if record.mode is Mode.DAILY else "again"
        self._confetti: Confetti | None = None
        self._hear_from_rival()
        if fresh:
            self._celebrate()

    @property
    def winners(self) -> list[int]:
        return [seat for seat, rank in enumerate(self.record.state.ranks) if rank == 1]

    @property
    def headline(self) -> str:
        players, winners = self.record.players, self.winners
        if len(players) == 1:
            return f"{self.record.state.sheet.total} points"
        if len(winners) > 1:
            return "A draw!" if len(players) == 2 else "A tie for first!"
        return "You win!" if players[winners[0]] == YOU else f"{name_of(players[winners[0]], 12)} wins!"

    def _hear_from_rival(self) -> None:
        rivals = [seat for seat, player in enumerate(self.record.players) if not player.is_person]
        self.rival = None
        if rivals:
            seat = min(rivals, key=self.record.state.ranks.__getitem__)
            cue = Cue.LOST if seat not in self.winners else Cue.WON if len(self.winners) == 1 else Cue.DREW
            kind = strategy_of(self.record.players[seat])
            self.rival = kind, MOODS[cue], Remarks(Random()).line(kind, cue)

    def _celebrate(self) -> None:
        won = len(self.record.players) > 1 and set(self.winners) <= set(people(self.record))
        above_par = self.daily is not None and self.daily.total > self.daily.par
        best = self.badge.celebrated
        self.app.audio.play(Sound.BEST if best else Sound.WIN if won or above_par else Sound.FINISH)
        if (won or best or above_par) and not self.app.calm:
            self._confetti = Confetti(Area(self.column.x + 60, 110, 480, 40), 60, 460, self.app.now, Random())

    def controls(self) -> list[Control]:
        go, daily = self.app.go, self.daily
        row = Area(self.column.x, 580, self.column.w, 68)
        again = Control("again", row, self._again, "Replay" if daily else "Play again")
        buttons = [again, Control("review", row, lambda: go.review(self.record), "Review", Command.REVIEW)]
        if daily:
            share = Control(
                "share", row, lambda: go.open(ShareDialog(self.app, daily)), "Share", Command.SHARE
            )
            buttons.insert(0 if self.record.mode is Mode.DAILY else 1, share)
        buttons.append(Control("back", row, self.back, self.back_prompt().label.title(), Command.BACK))
        buttons[0].look = Look.GOLD
        for button, area in zip(buttons, columns(row, len(buttons), 16), strict=True):
            button.area = area
        return buttons

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.UP, "choose"),
            Prompt(Command.PRESS, "select"),
            Prompt(Command.HELP, "help", self.help),
        ]

    def help(self) -> None:
        self.app.go.help(self.record.rules)

    def handle(self, action: Action) -> None:
        if isinstance(action, Press):
            doubled = Command.PRESS in action.commands or (self._fresh and Command.ROLL in action.commands)
        else:
            doubled = isinstance(action, Pointer) and bool(action.down)
        if not doubled or self.app.now >= self._since + DOUBLE_PRESS:
            super().handle(action)

    def _again(self) -> None:
        record = self.record
        if day := daily_date(record):
            self.app.go.table(self.app.matches.daily(min(day, self.app.clock().date())))
        else:
            mode = Mode.FRIENDS if slot_of(record) == Mode.FRIENDS else Mode.FREE
            self.app.go.new_game(record.rules, record.players, mode)

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        canvas.group(view.draw_results, self)
        canvas.settle()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._confetti:
            self._confetti.draw(canvas)
