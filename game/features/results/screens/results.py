"""The end of a game: who won, the highlights, how much was luck, and what to do next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from ai import Review
from engine import Mode, Record, daily_date
from game.board.confetti import Confetti
from game.board.portrait import mood_for
from game.board.routes import MoveComparison
from game.board.sheet_scene import SheetScene
from game.features.challenge.routes import SendChallenge
from game.features.daily.routes import ShareDaily
from game.features.learn.routes import Practice
from game.features.results.model import Advice, NextStep, next_step
from game.features.results.text import better_move
from game.features.results.widgets import view
from game.features.results.widgets.badge import badge_for
from game.features.results.widgets.highlights import draw_lesson, lesson_of, why_button
from game.features.review.routes import Review as ReviewRoute
from game.features.review.routes import SideBySide
from game.features.stats.routes import Standings
from game.features.table.routes import Play, Start
from game.platform.clock import Clock, until_tomorrow
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import Command, Device
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.language import _
from game.platform.language.spoken import named
from game.platform.solver.requests import SolverRequest
from game.session.analysis import analysis_of
from game.session.challenges import can_be_sent
from game.session.dailies import DailyResult
from game.session.lobby import Lobby
from game.session.modes import DAILY, GameMode
from game.session.players.people import person_in
from game.session.players.rivals import rival_for
from game.session.players.seats import people, winners
from game.session.store.games import Saved
from game.session.store.store import Store
from game.session.text.dailies import next_daily, streak_text
from game.session.text.names import play_rival_label, rival_name
from game.session.text.rivals import Cue, Remarks
from game.session.text.spoken_play import totals
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import CARD, GAP, even_columns, inset
from game.ui.old.controls import Control, Look
from game.ui.routes import Help as HelpRoute


class ResultsScene(SheetScene):
    def __init__(
        self,
        ui: Ui,
        record: Record,
        fresh: bool,
        lobby: Lobby,
        store: Store,
        clock: Clock,
    ) -> None:
        """``fresh`` says that the game has only just ended."""
        super().__init__(ui, record.rules, len(record.players) + bool(record.challenge))
        self.record, self._fresh, self._lobby, self._settings = record, fresh, lobby, store.settings
        stats, day = store.stats, daily_date(record)
        self._layout = view.ResultsLayout.of(
            self._table,
            self.screen,
        )
        self.focus = "share" if record.mode is Mode.DAILY else "compare" if record.challenge else "again"
        self.badge, self._reaction = badge_for(record, stats, fresh), _reaction(record)
        others = stats.of(person_in(record.players[0]) or store.people.current).others_on(day) if day else []
        self._company = view.Company(
            store.standings.evening(record), tuple((who.player, each.total) for who, each in others)
        )
        self._day_unfinished = lobby.has_more_of_the_day(record)
        self._stats, self._clock, self._need = stats, clock, SolverRequest(record.rules, reasons=True)
        self._figures: view.Figures | None = None
        self._confetti: Confetti | None = None
        self._standing = lobby.standing(DAILY) if daily_date(record) else None
        self._in_detail, self._next_daily = False, ""
        seated = (person_in(record.players[seat]) or store.people.current for seat in people(record))
        self._news_for = [person for person in seated if fresh and not person.removed]

    def solver_requests(self) -> list[SolverRequest]:
        return [self._need]

    @property
    def is_ready(self) -> bool:
        return self._figures is not None or self.wait_for(self._need) is not None

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {
            Command.SAY_TOTALS: lambda: self.speech.say(totals(self.record.players, self.record.state.sheets))
        }

    def update(self, seconds: float) -> None:
        if standing := self._standing:
            now = self._clock()
            is_done = standing.result is not None and standing.today == now.date()
            self._next_daily = next_daily(until_tomorrow(now) if is_done else None)

    def work(self) -> Iterator[None]:
        if not self._figures and not self.wait_for(self._need):
            analysis = analysis_of(self.record)
            yield from analysis.work()
            reviews = tuple(analysis.reviews())
            step = self._next_step(reviews)
            self._figures = view.Figures(
                reviews, analysis.daily_result(), lesson_of(self.record, reviews), step, self._company
            )
            if self.focus == "again" and self._onward():
                self.focus = "onward"
        if self._fresh:
            self._fresh = False
            self._celebrate(self._figures.daily if self._figures else None)

    def _next_step(self, reviews: Sequence[Review]) -> NextStep | None:
        record, seat = self.record, view.side_of(self.record)
        if seat is None or daily_date(record) or record.challenge or record.has_real_dice:
            return None
        rival = self._reaction.rival if self._reaction else None
        has_beaten = rival is not None and self._stats.tally(rival.id).wins > 0
        return next_step(rival, winners(record) == [seat], has_beaten, reviews[seat].accuracy)

    def _onward(self) -> tuple[str, Callable[[], object]] | None:
        """Give the label and the action of the next step, unless that is the same game again."""
        step = self._figures.next_step if self._figures else None
        if step and step.rival and step.is_another_game:
            mode = GameMode(self.record.rules, step.rival)
            return play_rival_label(step.rival), lambda: self.go.open(Play(self._lobby.at(mode)))
        return (
            (_("Practice"), lambda: self.go.open(Practice()))
            if step and step.advice is Advice.PRACTISE
            else None
        )

    def _celebrate(self, daily: DailyResult | None) -> None:
        record, sent = self.record, self.record.challenge
        won = len(record.players) > 1 and set(winners(record)) <= set(people(record))
        won |= sent is not None and record.state.sheet.total > sent.state.sheet.total
        above_par = daily is not None and daily.total > daily.par
        best = self.badge.celebrated
        self.audio.play(Sound.BEST if best else Sound.WIN if won or above_par else Sound.FINISH)
        if (won or best or above_par) and not self._settings[REDUCED_MOTION]:
            self._confetti = Confetti(60, 460, self.now, Random())

    def controls(self) -> list[Control]:
        record, row, daily = self.record, self._layout.buttons, daily_date(self.record)
        again = _("Continue") if self._day_unfinished else _("Replay") if daily else _("Play again")
        details = _("Highlights") if self._in_detail else _("Luck & skill")
        buttons = [
            Control("again", again, row, lambda: self.go.open(Start(self._lobby.rematch(record)))),
            Control("review", _("Review"), row, partial(self.go.open, ReviewRoute(record)), Command.REVIEW),
            Control("details", details, row, self._turn_page, Command.DETAILS),
        ]
        if onward := self._onward():
            buttons.insert(0, Control("onward", onward[0], row, onward[1]))
        if daily:
            share = Control(
                "share", _("Share"), row, partial(self.go.open, ShareDaily(record)), Command.SHARE
            )
            buttons.insert(0 if record.mode is Mode.DAILY else 1, share)
        if record.challenge:
            buttons.insert(0, Control("compare", _("Compare"), row, self._compare, Command.PLAY))
        buttons[0].look = Look.GOLD
        for button, area in zip(buttons, even_columns(row, len(buttons), GAP), strict=True):
            button.area = area
        if record.has_real_dice:
            sheet = self._layout.sheet.area
            buttons.append(
                Control("sheet", _("Correct"), sheet, self._correct, look=Look.CUSTOM, focusable=False)
            )
        return (
            buttons
            if self._in_detail or not self._figures
            else [*buttons, *self._card_buttons(self._figures)]
        )

    def _card_buttons(self, figures: view.Figures) -> Iterator[Control]:
        record, layout = self.record, self._layout
        if figures.lesson:
            step, area = figures.lesson.decision.step, why_button(layout.lesson(record))
            study = MoveComparison(record.players, record.states[step.ply], step.move)
            yield Control("why", _("Why?"), area, partial(self.go.open, study), Command.WHY)
        if figures.daily:
            label = _("Compare") if self._company.same_daily else _("Par’s game")
            yield Control("compare", label, layout.card_button, self._compare, Command.PLAY)
        elif can_be_sent(record):
            label = _("Send it back") if record.challenge else _("Challenge a friend")
            send = partial(self.go.open, SendChallenge(record))
            yield Control("challenge", label, layout.card_button, send, Command.SHARE)

    def tell(self, control: Control) -> list[str]:
        lesson = self._figures.lesson if self._figures and control.id == "why" else None
        return [control.label, _("One thing to learn"), better_move(lesson.decision)] if lesson else []

    def _compare(self) -> None:
        self.go.open(SideBySide(self.record))

    def _correct(self) -> None:
        self.go.open(Play(Saved(self.record)))

    def _turn_page(self) -> None:
        self.speech.say(_("Highlights") if self._in_detail else _("Luck & skill"))
        self._in_detail, self.focus = not self._in_detail, "details"

    def prompts(self) -> list[Prompt]:
        record, links = self.record, []
        if self._company.evening:
            links.append(Prompt(Command.STANDINGS, _("standings"), partial(self.go.open, Standings(record))))
        if record.has_real_dice:  # on a gamepad, the pad's own button for this turns the page here
            command = Command.UNDO if self.keys.device is Device.GAMEPAD else Command.CORRECT
            links.append(Prompt(command, _("correct"), self._correct))
        moves = [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("select"))][len(links) :]
        return [*moves, *links, Prompt(Command.HELP, _("help"), self.help), self.back_prompt()]

    def help(self) -> None:
        self.go.open(HelpRoute(self.record.rules))

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        canvas.group(view.draw_outcome, self._layout, self.record, self.badge, self._reaction)
        if self._figures:
            canvas.group(view.draw_figures, self._layout, self.record, self._figures, self._in_detail)
        if (reaction := self._reaction) and reaction.remark:
            canvas.tell(named(rival_name(reaction.rival), reaction.remark))
        if self._figures and not self._in_detail and people(self.record):
            canvas.group(draw_lesson, self._layout.lesson(self.record), self.record, self._figures.lesson)

    def paint(self, canvas: Canvas) -> None:
        if wait := self.wait_for(self._need):
            view.draw_figures_to_come(canvas, self._layout, wait)
        elif self._standing and not self._in_detail:
            canvas.group(view.draw_day, self._layout, streak_text(self._standing.streak), self._next_daily)

    def paint_over(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas, inset(self._layout.headline, CARD))


def _reaction(record: Record) -> view.Reaction | None:
    """The best placed rival has its say."""
    rivals = [seat for seat, player in enumerate(record.players) if not player.is_person]
    if not rivals:
        return None
    seat, firsts = min(rivals, key=record.state.ranks.__getitem__), winners(record)
    cue = Cue.LOST if seat not in firsts else Cue.WON if len(firsts) == 1 else Cue.DREW
    rival = rival_for(record.players[seat])
    return view.Reaction(rival, mood_for(cue), Remarks(Random()).line(rival, cue))
