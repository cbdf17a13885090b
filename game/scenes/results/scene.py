"""The end of a game: who won, how much was luck, and what to do next."""

from collections.abc import Iterator
from functools import partial
from random import Random

from engine import Mode, Record, daily_date
from game.devices.actions import Command
from game.devices.audio import Sound
from game.gfx.canvas import Canvas
from game.matches.judging import analysis_of
from game.matches.lobby import Lobby
from game.matches.needs import Need
from game.play.dailies import DailyResult
from game.play.rivals import rival_for
from game.play.seats import people, winners
from game.scenes.results import view
from game.scenes.results.badge import badge_for
from game.storage.settings import REDUCED_MOTION, Settings
from game.storage.stats import Stats
from game.text import _
from game.text.rivals import Cue, Remarks
from game.ui.controls import Control, Look
from game.ui.footer import Prompt
from game.ui.layout import CARD, GAP, even_columns, inset
from game.ui.scene import Scene, Ui
from game.widgets.confetti import Confetti
from game.widgets.portrait import mood_for
from game.widgets.table_layout import TableLayout


class ResultsScene(Scene):
    def __init__(
        self, ui: Ui, record: Record, fresh: bool, lobby: Lobby, stats: Stats, settings: Settings
    ) -> None:
        """``fresh`` says that the game has only just ended."""
        super().__init__(ui)
        self.record, self._fresh, self._lobby, self._settings = record, fresh, lobby, settings
        self._layout = view.ResultsLayout.of(TableLayout(record.rules, len(record.players)).page)
        self.footer_area, self.focus = self._layout.buttons, "share" if record.mode is Mode.DAILY else "again"
        self.badge, self._reaction = badge_for(record, stats, fresh), _reaction(record)
        self._day_unfinished = lobby.has_more_of_the_day(record)
        self._figures: view.Figures | None = None
        self._confetti: Confetti | None = None

    def needs(self) -> list[Need]:
        return [Need(self.record.rules)]

    def work(self) -> Iterator[None]:
        if not self._figures and not self.wait_for(Need(self.record.rules)):
            analysis = analysis_of(self.record)
            yield from analysis.work()
            self._figures = view.Figures(tuple(analysis.reviews()), analysis.daily_result())
        if self._fresh:
            self._fresh = False
            self._celebrate(self._figures.daily if self._figures else None)

    def _celebrate(self, daily: DailyResult | None) -> None:
        won = len(self.record.players) > 1 and set(winners(self.record)) <= set(people(self.record))
        above_par = daily is not None and daily.total > daily.par
        best = self.badge.celebrated
        self.audio.play(Sound.BEST if best else Sound.WIN if won or above_par else Sound.FINISH)
        if (won or best or above_par) and not self._settings[REDUCED_MOTION]:
            self._confetti = Confetti(inset(self._layout.headline, CARD), 60, 460, self.now, Random())

    def controls(self) -> list[Control]:
        record, row, daily = self.record, self._layout.buttons, daily_date(self.record)
        again = _("Continue") if self._day_unfinished else _("Replay") if daily else _("Play again")
        buttons = [
            Control("again", again, row, lambda: self.go.start(self._lobby.rematch(record))),
            Control("review", _("Review"), row, partial(self.go.open_game, "review", record), Command.REVIEW),
            Control("back", _("Menu") if self.leads_to_menu else _("Back"), row, self.back, Command.BACK),
        ]
        if daily:
            share = Control(
                "share", _("Share"), row, partial(self.go.open_game, "share", record), Command.SHARE
            )
            buttons.insert(0 if record.mode is Mode.DAILY else 1, share)
        buttons[0].look = Look.GOLD
        for button, area in zip(buttons, even_columns(row, len(buttons), GAP), strict=True):
            button.area = area
        return buttons

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.UP, _("choose")),
            Prompt(Command.SELECT, _("select")),
            Prompt(Command.HELP, _("help"), self.help),
        ]

    def help(self) -> None:
        self.go.help(self.record.rules)

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        canvas.group(view.draw_outcome, self._layout, self.record, self.badge, self._reaction)
        if self._figures:
            canvas.group(view.draw_figures, self._layout, self.record, self._figures)

    def paint(self, canvas: Canvas) -> None:
        if wait := self.wait_for(Need(self.record.rules)):
            view.draw_figures_to_come(canvas, self._layout, wait)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._confetti:
            self._confetti.draw(canvas)


def _reaction(record: Record) -> view.Reaction | None:
    """The best placed rival has its say."""
    rivals = [seat for seat, player in enumerate(record.players) if not player.is_person]
    if not rivals:
        return None
    seat, firsts = min(rivals, key=record.state.ranks.__getitem__), winners(record)
    cue = Cue.LOST if seat not in firsts else Cue.WON if len(firsts) == 1 else Cue.DREW
    rival = rival_for(record.players[seat])
    return view.Reaction(rival, mood_for(cue), Remarks(Random()).line(rival, cue))
