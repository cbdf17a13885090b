"""The page of Stats that lists the finished games."""

from datetime import date
from functools import partial

from engine import Mode
from game.context import Context
from game.features.printing.routes import SaveHistory
from game.features.results.routes import Results
from game.features.stats.routes import Page
from game.features.stats.text import winners_line
from game.platform.drawing.styles import BODY, STRONG, SUBHEADING
from game.platform.drawing.units import CENTRE, LEFT, RIGHT
from game.platform.language import N_, Message, _, ngettext, notes, numbers
from game.platform.language.dates import date_and_time, short_date
from game.platform.language.player_text import shortened
from game.platform.language.spoken import named
from game.session.players.rivals import RIVALS
from game.session.results import Result
from game.session.text.names import SHORT_NAME, rival_name, rules_name
from game.session.text.players import name_of
from game.ui.buttons import Button, Tile
from game.ui.containers import BestFit, Column, Row
from game.ui.layout import FILL, FIT, GAP, PAD, SLIM, SMALL_BUTTON, TIGHT
from game.ui.lists import ListView, Pager
from game.ui.panels import nothing_yet
from game.ui.screen import Controller, Screen
from game.ui.text import Figure, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_GAMES_A_PAGE = 7
_BUTTON_WIDTH = 300
_AGAINST = {1: N_("won against {rival}"), 0: N_("drew with {rival}"), -1: N_("lost to {rival}")}
_AGAINST_A_STRANGER = {1: N_("won against a rival"), 0: N_("drew with a rival"), -1: N_("lost to a rival")}
_DAYS: dict[str, Message] = {
    Mode.DAILY: N_("daily of {date}"),
    Mode.PRACTICE: N_("practice for {date}"),
}


class GamesPage(Controller, Page):
    """The page that lists the player's games or everyone's, newest first. Pressing one opens its results."""

    def __init__(self, context: Context, screen: Screen) -> None:
        self._go = context.go
        self._store = context.store
        self._household = context.store.people.household
        self._is_shared = len(self._household.everyone) > 1
        self._shows_everyone = self._is_shared and not context.store.stats.has_played()
        self._shows_set_aside = False
        self._pager = Pager("games", _GAMES_A_PAGE, self._read_page)

    def enter(self) -> None:
        self._stats = self._store.stats.of(None) if self._shows_everyone else self._store.stats
        self._has_games = self._store.stats.of(None).has_played()
        self._set_aside = self._store.stats.set_aside()
        self._shows_set_aside &= bool(self._set_aside)
        self._pager.fit(len(self._set_aside) if self._shows_set_aside else self._stats.count())
        self._read_page()

    def build(self) -> Widget:
        if not self._results:
            return Column([nothing_yet(_("Finished games will be listed here.")), self._buttons()], gap=GAP)
        skipped = self._pager.span[0]
        first, last, count = map(
            numbers.whole, (skipped + 1, skipped + len(self._results), self._pager.count)
        )
        place = _("{first} to {last} of {count}", first=first, last=last, count=count)
        games = ListView(
            self._pager,
            [self._row(index, result) for index, result in enumerate(self._results)],
            beside_arrows=Text(place, BODY, Tone.MUTED, CENTRE),
            spoken=[place, self._describe(self._results[0])],
            height=FILL,
        )
        return Column([games, self._buttons()], gap=TIGHT)

    def _buttons(self) -> Widget:
        """Return the buttons that choose which games are listed, and the one that saves them all."""
        whose = _("Show only mine") if self._shows_everyone else _("Show everyone’s")
        count = len(self._set_aside)
        aside = ngettext("{count} game set aside", "{count} games set aside", count)
        button = partial(Button, max_width=_BUTTON_WIDTH)
        buttons = [
            button("whose", whose, self._switch_whose) if self._is_shared else None,
            button("set aside", aside, self._switch_set_aside, chosen=self._shows_set_aside)
            if count
            else None,
            button(
                "save",
                _("Save as a spreadsheet"),
                partial(self._go.open, SaveHistory()),
                enabled=self._has_games,
            ),
        ]
        return Row(buttons, gap=GAP, align=LEFT, height=SMALL_BUTTON)

    def _row(self, index: int, result: Result) -> Widget:
        """Return the button for a finished game, with its date, rules, summary, accuracy and score.

        These take one line, or two in a narrow window.
        """
        finished = result.finished_locally
        words = self._describe(result)
        day = date_and_time(finished) if finished else _("undated")
        when = Text(day, BODY, Tone.MUTED, lines=1, width=FIT, min_width=210)
        rules = Text(rules_name(result.rules), STRONG, lines=1)
        about = Text(words, lines=1)
        accuracy = None
        score = None
        if result.party or not result.victory:
            score = Figure(
                str(result.total),
                SUBHEADING,
                Tone.BEST,
                RIGHT,
                width=70,
                spoken=named(_("score"), result.total),
            )
            if result.accuracy is not None:
                text = _("{accuracy} accuracy", accuracy=numbers.accuracy(result.accuracy))
                accuracy = Text(text, BODY, Tone.MUTED, RIGHT, lines=1, width=190)
        one_line = Row([when, Row([rules], width=180), about, accuracy, score], gap=GAP, min_width=1040)
        lines = Column([Row([when, rules, accuracy], gap=GAP), about], padding=(0, SLIM), align=CENTRE)
        layout = BestFit([one_line, Row([lines, score], gap=GAP)])
        return Tile(
            f"game {index}", words, partial(self._open, result), [layout], padding=(PAD, 0), height=FILL
        )

    def _describe(self, result: Result) -> str:
        """Return the text for a finished game's row, such as "won against Pip · hinted".

        When the page lists every player's games, a one-person game starts with its player's name, as in "Ana
        · solo".
        """
        is_of_one = result.party or not result.victory
        person = self._household.find(result.player) if self._shows_everyone and is_of_one else None
        return notes(name_of(person) if person else "", _summary(result, result.id in self._served_wins))

    def _read_page(self) -> None:
        if self._shows_set_aside:
            self._results = self._pager.shown(self._set_aside)
        else:
            self._results = self._stats.recent(self._pager.size, self._pager.span[0])
        self._served_wins = self._stats.served_wins(self._results)

    def _switch_set_aside(self) -> None:
        self._shows_set_aside = not self._shows_set_aside
        self._pager.page = 0
        self.enter()

    def _switch_whose(self) -> None:
        self._shows_everyone = not self._shows_everyone
        self._shows_set_aside = False
        self._pager.page = 0
        self.enter()

    def _open(self, result: Result) -> None:
        if record := self._store.games.get(result.id):
            self._go.open(Results(record))


def _summary(result: Result, is_served_win: bool) -> str:
    """Return a line on a finished game's kind and result, such as "solo" or "won against Pip · hinted"."""
    if result.victory:
        winners = winners_line(result.victory, is_served_win)
        if result.party:
            return notes(_("with phones"), winners)
        return notes(_("real dice") if result.real_dice else _("pass and play"), winners)
    about = [_("real dice")] if result.real_dice else []
    if result.par is not None and result.mode in _DAYS:
        about += [
            _DAYS[result.mode](date=short_date(date.fromisoformat(result.seed))),
            _("perfect play {par}", par=result.par),
        ]
    if result.outcome is not None:
        rival = RIVALS.get(result.rival or "")
        about.append(
            _AGAINST[result.outcome](rival=rival_name(rival))
            if rival
            else _AGAINST_A_STRANGER[result.outcome]()
        )
    if is_served_win:
        about.append(_("ended by five alike on a first roll"))
    if result.challenger is not None:
        about.append(_("{name}’s challenge", name=shortened(result.challenger, SHORT_NAME) or _("Friend")))
    elif result.mode == Mode.SEEDED:
        about.append(_("chosen seed"))
    return notes(*(about or [_("solo")]), _("hinted") if result.hinted else "")
