"""The log screen, which reviews a finished voyage: each try's odds, decisive roll and finds on offer."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from game.board.confetti import Confetti
from game.board.figures import ConfettiLayer
from game.board.news import NewsDesk
from game.board.routes import Share
from game.context import Context
from game.features.review.routes import GameAnalysis
from game.features.voyage.model.odds import look_back, offered_chances
from game.features.voyage.model.record import Try, Voyage
from game.features.voyage.model.stock import unlocked
from game.features.voyage.routes import Harbour, Logs, Sail
from game.features.voyage.store import Sailed, Voyages, hardest_finished
from game.features.voyage.text import voyage as text
from game.features.voyage.widgets.log import LogRow, LogTable, log_header
from game.features.voyage.widgets.pictures import sky_over
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.styles import SUBHEADING
from game.platform.drawing.theme import Theme
from game.platform.language import _
from game.ui.buttons import Button
from game.ui.containers import Column, Layers, Row, Space
from game.ui.footer import Footer, Prompt
from game.ui.layout import BUTTON, GAP, MARGIN, PAD, SLIM, TIGHT
from game.ui.page import whole_or_scrolling
from game.ui.panels import nothing_yet
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_CONFETTI_PIECES = 90
_CONFETTI_POWER = 620


class LogScreen(Screen):
    """The screen that reviews a player's finished voyages, one at a time, with a row for each try.

    Opened by the route `Sail`, it starts on the voyage that has just ended and plays a closing sound.
    """

    has_music = True

    def __init__(self, context: Context, route: Logs | Sail) -> None:
        super().__init__(context)
        sailor = context.store.people.current
        self._voyages = context.store.part(Voyages)
        sailed = self._voyages.sailed(sailor)
        ended = route.saved.record if isinstance(route, Sail) else None
        self._ids = [each.id for each in sailed]
        self._index = self._ids.index(ended.id) if ended and ended.id in self._ids else 0
        self._is_loading = bool(self._ids) and not ended
        """Whether the voyage at the index has yet to be read, which is too slow for a frame."""
        self._news = NewsDesk(self, context, [sailor] if ended else [])
        self._confetti: Confetti | None = None
        self._show(ended)
        self.focus = "again"
        if ended:
            self._unlocked = _unlocked_by(ended, sailed)
            context.audio.play(Sound.WIN if ended.stage.completed else Sound.FINISH)
            if ended.stage.completed and not context.settings[REDUCED_MOTION]:
                self._confetti = Confetti(_CONFETTI_PIECES, _CONFETTI_POWER, self.now, Random())

    @property
    def is_ready(self) -> bool:
        return not self._is_loading

    def work(self) -> Iterator[None]:
        if self._is_loading:
            self._is_loading = False
            self._show(self._voyages.get(self._ids[self._index]))
            yield
        rows = self._rows
        for index, row in enumerate(rows):
            rows[index] = row._replace(odds=row.odds or (yield from look_back(row.attempt)))
            self.refresh()
        for index, row in enumerate(rows):
            rows[index] = row._replace(finds=row.finds or (yield from offered_chances(row.attempt)))
            self.refresh()

    def build(self) -> Widget:
        card = self._news.card()
        news = Column([card], width=460) if card else None
        header: Widget = Space(height=92)
        body = Space() if self._is_loading else nothing_yet(_("There is no log to show."))
        if self.voyage:
            confetti = ConfettiLayer(self._confetti) if self._confetti else None
            header = Layers([log_header(self.voyage, shows_charms=not card), confetti])
            body = LogTable(tuple(self._rows), self._analyse)
        unlocked_line = Text(self._unlocked, SUBHEADING, Tone.GOOD, lines=2)
        can_share = bool(self._rows) and all(row.odds for row in self._rows)
        buttons = [
            Button("again", _("Sail again"), self._sail_again, command=Command.PLAY, gold=True),
            Button("share", _("Share"), self._share, command=Command.SHARE, enabled=can_share),
        ]
        button_row = partial(Row, buttons, height=BUTTON + SLIM)
        foot = Row([unlocked_line, button_row(gap=PAD, width=542)], gap=PAD, height=BUTTON + SLIM)
        return whole_or_scrolling(
            [Row([header, news], gap=GAP), body, foot, Footer()],
            scrolling=[
                header,
                unlocked_line if self._unlocked else None,
                button_row(gap=GAP),
                news,
                body,
                Footer(),
            ],
            gap=TIGHT + 2,
            padding=(MARGIN, 20, MARGIN, 16),
        )

    def prompts(self) -> list[Prompt]:
        *prompts, back = super().prompts()
        if tries := [row.attempt for row in self._rows if row.attempt.has_decisions]:
            prompts.append(
                Prompt(Command.REVIEW, _("analyse the last port"), partial(self._analyse, tries[-1]))
            )
        if self._index > 0:
            prompts.append(Prompt(Command.PAGE_BACK, _("later voyage"), partial(self._turn, -1)))
        if self._index + 1 < len(self._ids):
            prompts.append(Prompt(Command.PAGE_ON, _("earlier voyage"), partial(self._turn, 1)))
        return [*prompts, back]

    def tint(self, theme: Theme) -> Theme:
        return sky_over(self.voyage.stage.port, theme) if self.voyage else theme

    def help(self) -> None:
        self.go.open(Help(topic="voyage"))

    def _show(self, voyage: Voyage | None) -> None:
        """Switch the screen to a given voyage, with a row for each try. The rows' chances are computed later.

        Any confetti, and any line that announces a newly unlocked boat or sea, is removed.
        """
        self.voyage = voyage
        self._rows = [LogRow(each) for each in voyage.tries] if voyage else []
        self._unlocked = ""
        self._confetti = None
        self.refresh()

    def _turn(self, by: int) -> None:
        self._index += by
        self._is_loading = True
        self.has_new_work = True

    def _analyse(self, attempt: Try) -> None:
        port = attempt.end.port
        self.go.open(GameAnalysis(attempt.record, target=port.goal, title=text.port_name(port)))

    def _sail_again(self) -> None:
        self.go.open(Harbour())

    def _share(self) -> None:
        if voyage := self.voyage:
            name = f"yacht-voyage-{voyage.finished:%Y-%m-%d}.txt" if voyage.finished else "yacht-voyage.txt"
            chances = [row.odds.chance for row in self._rows if row.odds]
            self.go.open(Share(name, text.shared_lines(voyage, chances), text.marks_of(voyage)))


def _unlocked_by(voyage: Voyage, sailed: Sequence[Sailed]) -> str:
    """Return a line such as "Unlocked: the Choppy sea and the Trawler!" for a voyage, or "" for no unlock."""
    before = unlocked(hardest_finished([each for each in sailed if each.id != voyage.id]))
    seas, boats = unlocked(hardest_finished(sailed))
    if (seas, boats) == before:
        return ""
    return _(
        "Unlocked: the {sea} and the {boat}!", sea=text.sea_name(seas[-1]), boat=text.boat_name(boats[-1])
    )
