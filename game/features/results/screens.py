"""The end of a game: who won, the highlights, how much was luck, and what to do next."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import ai
from engine import Mode, daily_date
from game.board.confetti import Confetti
from game.board.news import NewsDesk
from game.board.pages import SteadyColumn, study_page
from game.board.routes import MoveComparison
from game.context import Context
from game.features.challenge.routes import SendChallenge
from game.features.daily.routes import ShareDaily
from game.features.learn.routes import Practice
from game.features.results import text
from game.features.results.model import Advice, NextStep, best_moment, costliest_move, next_step, side_of
from game.features.results.routes import GameOver, Results
from game.features.results.widgets.account import account_tiles, story_panel, verdicts
from game.features.results.widgets.highlights import (
    daily_marks,
    household_panel,
    lesson_panel,
    moment_panel,
    summary,
)
from game.features.results.widgets.outcome import final_sheet, header, spoken_only
from game.features.results.widgets.ranking import Ranking
from game.features.review.routes import Review, SideBySide
from game.features.stats.routes import Standings
from game.features.table.routes import Play, Start
from game.platform.clock import until_tomorrow
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import Command, Device
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Said
from game.platform.drawing.styles import BODY, LEAD, STRONG
from game.platform.drawing.units import CENTRE, LEFT
from game.platform.language import _
from game.platform.language.spoken import clause, named
from game.platform.solver.requests import SolverRequest
from game.session.analysis import analysis_of
from game.session.challenges import can_be_challenge
from game.session.dailies import DailyResult
from game.session.modes import DAILY, GameMode
from game.session.players.people import Person, person_in
from game.session.players.seats import people, winners
from game.session.store.games import Saved
from game.session.text import charts
from game.session.text.dailies import next_daily, streak_text
from game.session.text.names import play_rival_label, rival_name
from game.session.text.spoken_play import totals
from game.ui.buttons import Button
from game.ui.containers import Children, Column, Layers, Row
from game.ui.control import Pressable
from game.ui.footer import Prompt
from game.ui.layout import BUTTON, FILL, GAP, LARGE_BUTTON
from game.ui.panels import Panel
from game.ui.phrase import Run
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.solver_progress import solver_progress
from game.ui.text import Paragraph, Phrase, Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_SUGGESTION_HEIGHT = 60
_SIDE_BUTTON_WIDTH = 220
_LESSON_HEIGHT = 136


class _Figures(NamedTuple):
    """The data of the results screen that must wait for the solver.

    It has each player's graded moves, the result of a daily, the costliest mistake, and what to play next.
    """

    reviews: Sequence[ai.Review]
    daily: DailyResult | None
    lesson: text.Lesson | None
    next_step: NextStep | None


class ResultsScreen(Screen):
    """The screen of a finished game's results, with two pages: "Highlights" and "Luck & skill".

    With one person and at most one rival, it addresses that person as "you". Otherwise it ranks the players.
    """

    def __init__(self, context: Context, route: Results | GameOver) -> None:
        super().__init__(context)
        self._context = context
        record = route.record
        self.record = record
        store = context.store
        has_just_ended = isinstance(route, GameOver)
        day = daily_date(record)
        self.tag = text.score_tag(record, store.stats, has_just_ended)
        self._reaction = text.reaction_to(record)
        self._evening = store.standings.evening(record)
        others = store.stats.of(self._person(0)).others_on(day) if day else []
        self._housemates = [(person.player, game.total) for person, game in others]
        """The other people who have a score in the same daily."""
        self._has_more_of_the_day = context.lobby.has_more_of_the_day(record)
        self._daily_standing = context.lobby.standing(DAILY) if day else None
        self._next_daily = ""
        self._request = SolverRequest(record.rules, reasons=True)
        self._figures: _Figures | None = None
        self._is_yet_to_celebrate = has_just_ended
        self._confetti: Confetti | None = None
        self._in_detail = False
        seated = map(self._person, people(record) if has_just_ended else ())
        self._desk = NewsDesk(self, context, [person for person in seated if not person.removed])
        self.focus = "share" if record.mode is Mode.DAILY else "compare" if record.challenge else "again"

    def solver_requests(self) -> list[SolverRequest]:
        return [self._request]

    @property
    def is_ready(self) -> bool:
        return self._figures is not None or self.ui.solver.wait_for(self._request) is not None

    def update(self, seconds: float) -> None:
        if standing := self._daily_standing:
            now = self._context.clock()
            is_done = standing.result is not None and standing.today == now.date()
            countdown = next_daily(until_tomorrow(now) if is_done else None)
            if countdown != self._next_daily:
                self._next_daily = countdown
                self.refresh()

    def work(self) -> Iterator[None]:
        if not self._figures and not self.ui.solver.wait_for(self._request):
            analysis = analysis_of(self.record)
            yield from analysis.work()
            reviews = analysis.reviews()
            worst = costliest_move(self.record, reviews)
            lesson = text.Lesson.of(worst) if worst else None
            self._figures = _Figures(reviews, analysis.daily_result(), lesson, self._next_step(reviews))
            if self.focus == "again" and self._onward_button():
                self.focus = "onward"
        if self._is_yet_to_celebrate:
            self._is_yet_to_celebrate = False
            self._celebrate()

    def build(self) -> Widget:
        record = self.record
        top = header(record, self.tag, self._reaction, self._confetti)
        body = Column(self._body(), gap=GAP, height=FILL)
        sheet: Widget = final_sheet(record)
        if record.has_real_dice:
            sheet = Layers([sheet, Pressable("sheet", _("Correct"), self._correct, focusable=False)])
        return study_page(SteadyColumn([top, body, self._buttons()], gap=GAP), sheet)

    def prompts(self) -> list[Prompt]:
        links = []
        if self._evening:
            links.append(
                Prompt(Command.STANDINGS, _("standings"), partial(self.go.open, Standings(self.record)))
            )
        if self.record.has_real_dice:  # a gamepad's usual button for this turns the page here
            command = Command.UNDO if self.keys.device is Device.GAMEPAD else Command.CORRECT
            links.append(Prompt(command, _("correct"), self._correct))
        moves = [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("select"))][len(links) :]
        back = Prompt(Command.BACK, _("back"), self.back) if self._in_detail else self.back_prompt()
        return [*moves, *links, Prompt(Command.HELP, _("help"), self.help), back]

    def shortcuts(self) -> Shortcuts:
        record = self.record
        keys: Shortcuts = {
            Command.SAY_TOTALS: lambda: self.ui.speech.say(totals(record.players, record.state.sheets))
        }
        if self._in_detail and can_be_challenge(record):  # its button is on the first page
            keys[Command.SHARE] = self._challenge
        return keys

    def back(self) -> None:
        if self._in_detail:
            self._turn_page()
        else:
            self.go.back()

    def help(self) -> None:
        self.go.open(Help(self.record.rules))

    def _body(self) -> Children:
        """Return the widgets between the headline and the buttons, for the page that is showing.

        They include any notice, such as a new award, and a progress panel until the solver is ready.
        """
        record = self.record
        figures = self._figures
        seat = side_of(record)
        card = self._desk.card()
        news = Column([card], order=1) if card else None
        if not figures:
            return [news, Column([self._remark(), self._progress()], height=FILL)]
        if seat is None:
            return [news, *self._ranking(figures, has_news=bool(news))]
        if not self._in_detail:
            return self._highlights(figures, seat, news)
        chart = None if news else story_panel(figures.reviews[seat])
        return [
            verdicts(record, figures.reviews, seat),
            news,
            account_tiles(record, figures.reviews, seat),
            Column([chart, self._remark()], height=FILL),
        ]

    def _progress(self) -> Widget | None:
        """Return a panel that shows the solver's progress, or None if the solver is ready."""
        if not (progress := self.ui.solver.wait_for(self._request)):
            return None
        caption = Text(_("Your luck and your choices are on their way."), BODY, Tone.MUTED)
        return Panel([caption, solver_progress(progress)], height=FILL)

    def _ranking(self, figures: _Figures, has_news: bool) -> Children:
        """Return the widgets of a group game's results: a table of the players in finishing order.

        On the Highlights page, a panel below the table shows the costliest mistake that a person made.
        """
        ranking = Ranking(self.record, figures.reviews, self._evening, self._in_detail, height=FILL)
        table = Column([ranking, self._remark()], height=FILL)
        if self._in_detail or not people(self.record):
            return [table]
        lesson = lesson_panel(self.record, figures.lesson, self._why, is_brief=has_news)
        return [table, Column([lesson], min_height=0 if has_news else _LESSON_HEIGHT)]

    def _highlights(self, figures: _Figures, seat: int, news: Widget | None) -> Children:
        """Return the widgets of one person's Highlights page: summary, best move, worst move and suggestion.

        Invisible widgets among them set the order in which the page is spoken.
        """
        record = self.record
        review = figures.reviews[seat]
        second_line: str | Widget = text.good_moves(review)
        streak = ""
        if standing := self._daily_standing:
            runs = [
                Run(streak_text(standing.streak), STRONG, Tone.GOOD),
                Run(self._next_daily, BODY, Tone.MUTED),
            ]
            second_line = Phrase(runs, LEFT, spoken="")
            streak = clause(run.text for run in runs)
        panel = household_panel(self._housemates) if self._housemates else moment_panel(best_moment(review))
        lesson = lesson_panel(record, figures.lesson, self._why, is_brief=bool(news))
        return [
            summary(text.how_it_went(record, figures.reviews, seat, figures.daily), second_line),
            news or panel,
            Column(
                [self._spoken_suggestion(figures), self._remark(), lesson, spoken_only(streak)], height=FILL
            ),
            self._suggestion(figures),
        ]

    def _suggestion(self, figures: _Figures) -> Widget:
        """Return the bottom row of the Highlights page.

        After a daily, it has each turn's grade and a button to compare games. After another game that can be
        sent to a friend to play, it has a suggestion of what to play next and a button to send the game. For
        any other game the row is empty.
        """
        button = partial(Button, width=_SIDE_BUTTON_WIDTH, height=BUTTON)
        parts = []
        if figures.daily:
            label = _("Compare")
            parts = [
                daily_marks(figures.daily),
                button("compare", label, self._compare, command=Command.PLAY),
            ]
        elif can_be_challenge(self.record):
            label = _("Send it back") if self.record.challenge else _("Challenge a friend")
            words = Paragraph(text.next_step_text(figures.next_step), LEAD, down=CENTRE)
            parts = [words, button("challenge", label, self._challenge, command=Command.SHARE)]
        return Row(parts, gap=GAP, height=_SUGGESTION_HEIGHT, spoken="")

    def _spoken_suggestion(self, figures: _Figures) -> Widget | None:
        """Return an invisible widget that speaks a daily's turn grades or what to play next, or None."""
        if figures.daily:
            return spoken_only(charts.marks(figures.daily.marks))
        if not can_be_challenge(self.record):
            return None
        step = figures.next_step
        # A call to play the same game again would only repeat the button that has the focus.
        return spoken_only(text.next_step_text(step), Said.ASKED if step and step.is_a_rematch else Said.LIVE)

    def _remark(self) -> Widget | None:
        """Return an invisible widget that speaks the rival's closing remark, or None if there is none."""
        reaction = self._reaction
        return (
            spoken_only(named(rival_name(reaction.rival), reaction.remark))
            if reaction and reaction.remark
            else None
        )

    def _buttons(self) -> Widget:
        """Return the row of main buttons, such as "Play again" and "Review". The first is drawn in gold."""
        record = self.record
        is_daily = daily_date(record) is not None
        again = _("Continue") if self._has_more_of_the_day else _("Replay") if is_daily else _("Play again")
        buttons = [
            Button("again", again, lambda: self.go.open(Start(self._context.lobby.rematch(record)))),
            Button("review", _("Review"), partial(self.go.open, Review(record)), command=Command.REVIEW),
            Button("details", self._other_page, self._turn_page, command=Command.DETAILS),
        ]
        if onward := self._onward_button():
            buttons.insert(0, onward)
        if is_daily:
            share = Button(
                "share", _("Share"), partial(self.go.open, ShareDaily(record)), command=Command.SHARE
            )
            buttons.insert(0 if record.mode is Mode.DAILY else 1, share)
        if record.challenge:
            buttons.insert(0, Button("compare", _("Compare"), self._compare, command=Command.PLAY))
        buttons[0].gold = True
        return Row(buttons, gap=GAP, height=LARGE_BUTTON, order=-1)

    def _onward_button(self) -> Button | None:
        """Return a button that opens Practice or a game with another rival, whichever the results suggest.

        It is None if they suggest neither.
        """
        step = self._figures.next_step if self._figures else None
        if step and step.rival and step.is_different_rival:
            mode = GameMode(self.record.rules, step.rival)
            label = play_rival_label(step.rival)
            return Button("onward", label, lambda: self.go.open(Play(self._context.lobby.at(mode))))
        if step and step.advice is Advice.PRACTISE:
            return Button("onward", _("Practice"), partial(self.go.open, Practice()))
        return None

    @property
    def _other_page(self) -> str:
        """The label of the button that switches pages: "Highlights" or "Luck & skill"."""
        return _("Highlights") if self._in_detail else _("Luck & skill")

    def _person(self, seat: int) -> Person:
        return person_in(self.record.players[seat]) or self._context.store.people.current

    def _next_step(self, reviews: Sequence[ai.Review]) -> NextStep | None:
        record = self.record
        seat = side_of(record)
        if seat is None or daily_date(record) or record.challenge or record.has_real_dice:
            return None
        rival = self._reaction.rival if self._reaction else None
        has_beaten = rival is not None and self._context.store.stats.tally(rival.id).wins > 0
        return next_step(rival, winners(record) == [seat], has_beaten, reviews[seat].accuracy)

    def _celebrate(self) -> None:
        """Play the end-of-game sound, and start confetti if the player did well.

        Doing well is winning, setting a new best score, or beating par, the benchmark score of a daily.
        """
        record = self.record
        sent = record.challenge
        daily = self._figures.daily if self._figures else None
        won = len(record.players) > 1 and set(winners(record)) <= set(people(record))
        won |= sent is not None and record.state.sheet.total > sent.state.sheet.total
        won |= daily is not None and daily.total > daily.par
        self.ui.audio.play(Sound.BEST if self.tag.celebrated else Sound.WIN if won else Sound.FINISH)
        if (won or self.tag.celebrated) and not self._context.settings[REDUCED_MOTION]:
            self._confetti = Confetti(60, 460, self.now, Random())

    def _turn_page(self) -> None:
        self.ui.speech.say(self._other_page)
        self._in_detail = not self._in_detail
        self.focus = "details"

    def _why(self) -> None:
        assert self._figures and self._figures.lesson
        step = self._figures.lesson.decision.step
        self.go.open(MoveComparison(self.record.players, self.record.states[step.ply], step.move))

    def _challenge(self) -> None:
        self.go.open(SendChallenge(self.record))

    def _compare(self) -> None:
        self.go.open(SideBySide(self.record))

    def _correct(self) -> None:
        self.go.open(Play(Saved(self.record)))
