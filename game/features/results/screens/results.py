"""The end of a game: who won, the highlights, one thing to learn, and what to do next."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import ai
from engine import Box, Mode, daily_date
from game.board.confetti import Confetti
from game.board.news import NewsDesk
from game.board.pages import SteadyColumn, study_page
from game.context import Context
from game.features.challenge.routes import SendChallenge
from game.features.daily.routes import ShareDaily
from game.features.learn.routes import Practice
from game.features.party.routes import WithPhones
from game.features.printing.routes import SaveSheet
from game.features.results import text
from game.features.results.model import best_moment, can_be_set_aside, side_of
from game.features.results.routes import GameOver, PlayerAdvice, Results
from game.features.results.screens.advice import idea_buttons
from game.features.results.widgets.highlights import daily_marks, household_panel, moment_panel, summary
from game.features.results.widgets.idea import idea_panel
from game.features.results.widgets.outcome import final_sheet, header, spoken_only
from game.features.results.widgets.ranking import Ranking, RowPicker
from game.features.review.routes import GameAnalysis, SideBySide
from game.features.score_pad.routes import KeepScore
from game.features.stats.routes import Standings
from game.features.table.routes import Play, Start
from game.features.together.routes import Together
from game.platform.clock import until_tomorrow
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Said
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY, STRONG
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE, LEFT
from game.platform.language import _
from game.platform.language.spoken import clause, named
from game.platform.solver.requests import SolverRequest
from game.session.analysis import CostliestIdea, analysis_of, costliest_idea
from game.session.challenges import can_be_challenge
from game.session.dailies import DailyResult
from game.session.modes import DAILY, GameMode
from game.session.next_step import RECENT_GAMES, Advice, NextStep, next_step
from game.session.players.people import Person, person_in
from game.session.players.seats import people, winners
from game.session.store.games import Saved
from game.session.text.dailies import next_daily, streak_text
from game.session.text.names import play_rival_label, player_name, rival_name
from game.session.text.next_step import next_step_text
from game.session.text.spoken_play import totals
from game.ui.buttons import Button
from game.ui.containers import Children, Column, Row
from game.ui.control import Pressable
from game.ui.footer import Prompt
from game.ui.layout import FILL, GAP, LARGE_BUTTON, LINK, Share
from game.ui.panels import Panel
from game.ui.phrase import Run
from game.ui.routes import Answer, Help, Question
from game.ui.screen import Screen
from game.ui.solver_progress import solver_progress
from game.ui.text import Phrase, Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_BODY_GAP = 10


class _Figures(NamedTuple):
    """The data of the results screen that must wait for the solver.

    It has each player's graded moves, the result of a daily, the costliest idea, and what to play next.
    """

    reviews: Sequence[ai.Review]
    daily: DailyResult | None
    idea: CostliestIdea | None
    """The idea that cost the one person most. In a group it is None, and each player asks for their own."""
    next_step: NextStep | None


class ResultsScreen(Screen):
    """The screen of a finished game's results.

    With one person and at most one rival, it addresses that person as "you". Otherwise it ranks the players,
    and gives advice only to someone who picks their name.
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
        self._moments = [best_moment(record, seat) for seat in range(len(record.players))]
        self._has_dice = any(step.before.dice and step.ply not in record.stand_in for step in record.steps())
        """Whether any turn's dice are known, so that there is something to analyse."""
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
            seat = side_of(self.record)
            idea = None if seat is None else (yield from costliest_idea(reviews[seat]))
            self._figures = _Figures(reviews, analysis.daily_result(), idea, self._next_step(reviews))
            if self.focus == "again" and self._onward_button():
                self.focus = "onward"
        if self._is_yet_to_celebrate:
            self._is_yet_to_celebrate = False
            self._celebrate()

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self.record.rules, theme)

    def build(self) -> Widget:
        record = self.record
        top = header(record, self.tag, self._reaction, self._confetti)
        body = Column(self._body(), gap=_BODY_GAP, height=FILL)
        sheet = final_sheet(record)
        if record.has_real_dice:
            sheet.cells = {
                (box.id, seat): Pressable(
                    f"cell {box.id} {seat}",
                    _("Correct"),
                    partial(self._correct, (box, seat)),
                    focusable=False,
                )
                for box in record.rules.boxes
                for seat in range(len(record.players))
            }
        return study_page(SteadyColumn([top, body, self._buttons()], gap=GAP), sheet)

    def prompts(self) -> list[Prompt]:
        record = self.record
        links = []
        if self._evening:
            links.append(
                Prompt(Command.STANDINGS, _("standings"), partial(self.go.open, Standings(self.record)))
            )
        if can_be_set_aside(record):
            label = _("put back") if record.is_set_aside else _("set aside")
            links.append(Prompt(Command.SET_ASIDE, label, self._ask_to_set_aside))
        else:
            links.append(Prompt(Command.HELP, _("help"), self.help))
        sheet = Prompt(Command.PRINT, _("print"), partial(self.go.open, SaveSheet(record.rules, record)))
        moves = [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("select"))]
        return [*moves, *links, sheet, self.back_prompt()]

    def shortcuts(self) -> Shortcuts:
        record = self.record
        return {Command.SAY_TOTALS: lambda: self.ui.speech.say(totals(record.players, record.state.sheets))}

    def help(self) -> None:
        self.go.open(Help(self.record.rules))

    def _body(self) -> Children:
        """Return the widgets between the headline and the buttons.

        They include any notice, such as a new award, and a progress panel until the solver is ready.
        """
        figures = self._figures
        seat = side_of(self.record)
        card = self._desk.card()
        news = Column([card], order=1) if card else None
        if not figures:
            return [news, Column([self._remark(), self._progress()], height=FILL)]
        return [news, self._ranking(figures)] if seat is None else self._highlights(figures, seat, news)

    def _progress(self) -> Widget | None:
        """Return a panel that shows the solver's progress, or None if the solver is ready."""
        if not (progress := self.ui.solver.wait_for(self._request)):
            return None
        caption = Text(_("The highlights are on their way."), BODY, Tone.MUTED)
        return Panel([caption, solver_progress(progress)], height=FILL)

    def _ranking(self, figures: _Figures) -> Widget:
        """Return a group game's ranking of the players, in which a person can pick their own row."""
        record = self.record
        pickers = {
            seat: RowPicker(
                f"advice {seat}",
                named(player_name(record.players[seat]), _("One thing to learn")),
                partial(self.go.open, PlayerAdvice(record, seat)),
                said=Said.ASKED,
            )
            for seat in people(record)
            if figures.reviews[seat].decisions
        }
        ranking = Ranking(record, self._moments, self._evening, pickers, height=FILL)
        offer = Text(_("Would you like a tip? Pick your name."), BODY, Tone.GOOD, CENTRE, height=LINK)
        level = text.without_head_starts(record)
        note = Text(level, BODY, Tone.MUTED, CENTRE, height=LINK) if level else None
        return Column([ranking, self._remark(), note, offer if pickers else None], height=FILL)

    def _highlights(self, figures: _Figures, seat: int, news: Widget | None) -> Children:
        """Return one person's results: a summary, their best moment, one thing to learn and any marks."""
        record = self.record
        words = summary(
            text.how_it_went(record, figures.reviews, seat, figures.daily), self._outlook(figures)
        )
        moment = self._moments[seat]
        panel = household_panel(self._housemates) if self._housemates else moment and moment_panel(moment)
        idea = idea_panel(
            figures.idea, idea_buttons(self, record, figures.idea), Said.ASKED, is_brief=bool(news)
        )
        return [
            words,
            news or panel,
            Column([self._remark(), idea if figures.reviews[seat].decisions else None], height=Share(3)),
            daily_marks(figures.daily) if figures.daily else None,
        ]

    def _outlook(self, figures: _Figures) -> Widget | None:
        """Return the line about what comes next: a daily's streak and countdown, or what to play."""
        if standing := self._daily_standing:
            runs = [
                Run(streak_text(standing.streak), STRONG, Tone.GOOD),
                Run(self._next_daily, BODY, Tone.MUTED),
            ]
            return Phrase(runs, LEFT, spoken=clause(run.text for run in runs))
        if not can_be_challenge(self.record):
            return None
        step = figures.next_step
        # A call to play the same game again would only repeat the button that has the focus.
        said = Said.ASKED if step and step.is_a_rematch else Said.LIVE
        return Text(next_step_text(step), BODY, Tone.MUTED, said=said)

    def _remark(self) -> Widget | None:
        """Return an invisible widget that speaks the rival's closing remark, or None if there is none."""
        reaction = self._reaction
        return (
            spoken_only(named(rival_name(reaction.rival), reaction.remark))
            if reaction and reaction.remark
            else None
        )

    def _buttons(self) -> Widget:
        """Return the row of main buttons, such as "Play again" and "Analysis". The first is drawn in gold."""
        record = self.record
        is_daily = daily_date(record) is not None
        again = _("Continue") if self._has_more_of_the_day else _("Replay") if is_daily else _("Play again")
        buttons = [Button("again", again, self._play_again)]
        if len(people(record)) > 1:
            buttons.append(Button("change", _("Change"), partial(self.go.open, Together())))
        if record.has_real_dice:
            buttons.append(Button("correct", _("Correct"), self._correct, command=Command.CORRECT))
        if self._has_dice:
            analyse = partial(self.go.open, GameAnalysis(record))
            buttons.append(Button("review", _("Analysis"), analyse, command=Command.REVIEW))
        if onward := self._onward_button():
            buttons.insert(0, onward)
        if is_daily:
            share = Button(
                "share", _("Share"), partial(self.go.open, ShareDaily(record)), command=Command.SHARE
            )
            buttons.insert(0 if record.mode is Mode.DAILY else 1, share)
        if is_daily or record.challenge:
            compare = Button("compare", _("Compare"), self._compare, command=Command.PLAY)
            buttons.insert(0 if record.challenge else len(buttons), compare)
        if can_be_challenge(record):
            label = _("Send it back") if record.challenge else _("Challenge a friend")
            buttons.append(Button("challenge", label, self._challenge, command=Command.SHARE))
        buttons[0].gold = True
        return Row(buttons, gap=GAP, height=LARGE_BUTTON, order=-1)

    def _play_again(self) -> None:
        """Start the next game, or open a table for phones if that is how this one was played."""
        record = self.record
        if record.party or any(person.is_guest for person in filter(None, map(person_in, record.players))):
            self.go.open(WithPhones(record.rules))
        else:
            self.go.open(Start(self._context.lobby.rematch(record)))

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

    def _person(self, seat: int) -> Person:
        return person_in(self.record.players[seat]) or self._context.store.people.current

    def _next_step(self, reviews: Sequence[ai.Review]) -> NextStep | None:
        record = self.record
        seat = side_of(record)
        if seat is None or daily_date(record) or record.challenge or record.has_real_dice or record.party:
            return None
        rival = self._reaction.rival if self._reaction else None
        outcomes = []
        if rival:
            earlier = self._context.store.stats.outcomes(rival.id, RECENT_GAMES - 1, without=record.id)
            outcomes = [record.ranks[1 - seat] - record.ranks[seat], *earlier]
        return next_step(rival, outcomes, reviews[seat].accuracy)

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

    def _challenge(self) -> None:
        self.go.open(SendChallenge(self.record))

    def _compare(self) -> None:
        self.go.open(SideBySide(self.record))

    def _ask_to_set_aside(self) -> None:
        """Put the game back at once, or ask before setting it aside."""
        if self.record.is_set_aside:
            self._set_aside(False)
            return
        about = _(
            "It will count for no standings, stats or awards. You can put it back from Games, in Stats."
        )
        answers = (
            Answer("keep", _("Keep it")),
            Answer("aside", _("Set it aside"), partial(self._set_aside, True)),
        )
        self.go.open(Question(_("Set this game aside?"), about, answers))

    def _set_aside(self, is_aside: bool) -> None:
        context = self._context
        record = context.store.games.set_aside(self.record, is_aside, context.clock())
        self.go.back()
        self.go.open(Results(record) if record.state.finished else Play(Saved(record)))
        if record.is_set_aside != is_aside:
            self.go.say(_("This game had moved on in another window. Here it is now."))
        else:
            self.go.say(_("The game is set aside.") if is_aside else _("The game counts again."))

    def _correct(self, cell: tuple[Box, int] | None = None) -> None:
        self.go.open(KeepScore(Saved(self.record), cell))
