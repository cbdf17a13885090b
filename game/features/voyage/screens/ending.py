"""The card at the end of a voyage, won or lost, which comes before its log."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.board.confetti import Confetti
from game.board.figures import ConfettiLayer
from game.board.news import NewsDesk
from game.context import Context
from game.features.voyage.model.moves import Plain
from game.features.voyage.model.odds import TryOdds, look_back
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Harbour, Logs, Sail
from game.features.voyage.screens.session import open_session, route_of
from game.features.voyage.screens.sharing import share_route
from game.features.voyage.store import Voyages
from game.features.voyage.text import ending as text
from game.features.voyage.text.finds import name_of
from game.features.voyage.text.voyage import ports_made, setting_of
from game.features.voyage.widgets.ending import COUNTING_SECONDS, BigScore, LastPort, port_to_picture
from game.features.voyage.widgets.pictures import picture_of, sky_over
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.styles import BODY, LEAD, SUBHEADING, TITLE
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE
from game.platform.language import _, notes, series
from game.ui.buttons import Button
from game.ui.containers import Column, Layers, Row
from game.ui.control import Control
from game.ui.footer import Footer
from game.ui.layout import BUTTON, FILL, GAP, LARGE_BUTTON, MARGIN, PAD, TIGHT, WIDE
from game.ui.page import whole_or_scrolling
from game.ui.panels import Panel
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_CONFETTI_PIECES = 120
_CONFETTI_POWER = 680
_MEDAL = 72


class EndingScreen(Screen):
    """The boat at its last port, the score, any new best or unlock, and the best moment of the voyage.

    A voyage that has just been completed may sail on from here.
    """

    has_music = True

    def __init__(self, context: Context, route: Sail) -> None:
        super().__init__(context)
        sailor = context.store.people.current
        self.session = open_session(context, route.saved)
        voyage = self.session.game
        self._sailed = context.store.part(Voyages).decided(sailor)
        self._news = NewsDesk(self, context, [sailor])
        self._odds: list[TryOdds] = []
        self._since = None if context.settings[REDUCED_MOTION] else self.now
        self._confetti: Confetti | None = None
        is_glad = bool(voyage.stage.lifebuoys) or text.is_new_best(voyage, self._sailed)
        context.audio.play(Sound.WIN if is_glad else Sound.FINISH)
        if is_glad and self._since is not None:
            self._confetti = Confetti(_CONFETTI_PIECES, _CONFETTI_POWER, self.now, Random())
        self.focus = "onward" if voyage.stage.phase is Phase.WON else "again"

    def work(self) -> Iterator[None]:
        for attempt in self.session.game.tries[len(self._odds) :]:
            self._odds.append((yield from look_back(attempt)))

    def skip_animation(self, control: Control | None) -> bool:
        """End the score's count. A press that would leave the card does only that, so none is missed."""
        is_counting = self._since is not None and self.now < self._since + COUNTING_SECONDS
        self._since = None
        self.refresh()
        return is_counting and control is not None and control.commits

    def build(self) -> Widget:
        voyage = self.session.game
        stage = voyage.stage
        chart = voyage.chart
        line = partial(Text, align=CENTRE)
        title = line(text.headline(stage), TITLE, Tone.BEST if stage.lifebuoys else Tone.PLAIN, lines=2)
        facts = notes(*setting_of(voyage), ports_made(stage.ports_made, chart.length))
        unlocked = text.unlocked_by(voyage, self._sailed)
        moment = text.best_moment(voyage, self._odds) if self._has_odds else ""
        figures = Panel(
            [
                line(facts, LEAD, Tone.MUTED),
                BigScore(stage.score, self._since) if chart.market else None,
                line(text.standing(voyage, self._sailed), SUBHEADING) if chart.market else None,
                line(unlocked, SUBHEADING, Tone.GOOD) if unlocked else None,
                line(moment, LEAD, min_height=LEAD.line),
            ],
            gap=TIGHT,
            align=CENTRE,
            order=1,
        )
        charms = stage.build.charms
        medals = Row(
            [picture_of(charm, _MEDAL) for charm in charms],
            gap=GAP,
            height=_MEDAL,
            spoken=series(map(name_of, charms)),
        )
        scene = Column([LastPort(stage, max_width=500), medals], gap=PAD, align=CENTRE, order=2)
        prompt = line(text.what_next(stage), BODY, order=1)
        buttons = partial(Row, self._buttons(), gap=GAP, order=3)
        card = self._news.card()
        right = Column([figures, card], gap=GAP, align=CENTRE, order=1)
        page = whole_or_scrolling(
            [
                title,
                Row([scene, right], gap=WIDE, height=FILL, order=1),
                prompt,
                buttons(height=LARGE_BUTTON, max_width=900),
                Footer(),
            ],
            scrolling=[title, figures, prompt, buttons(height=BUTTON), card, scene, Footer()],
            gap=GAP,
            padding=(MARGIN, 20, MARGIN, 16),
        )
        return Layers([page, ConfettiLayer(self._confetti) if self._confetti else None])

    def tint(self, theme: Theme) -> Theme:
        return sky_over(port_to_picture(self.session.game.stage), theme)

    def help(self) -> None:
        self.go.open(Help(topic="voyage"))

    @property
    def _has_odds(self) -> bool:
        return len(self._odds) == len(self.session.game.tries)

    def _buttons(self) -> list[Widget]:
        voyage = self.session.game
        if voyage.stage.phase is Phase.WON:
            return [
                Button("onward", _("Sail on"), self._sail_on, command=Command.PLAY, gold=True, commits=True),
                Button("retire", _("End here"), self._retire, commits=True),
            ]
        return [
            Button(
                "again",
                _("Sail again"),
                partial(self.go.open, Harbour()),
                command=Command.PLAY,
                gold=True,
                commits=True,
            ),
            Button("share", _("Share"), self._share, command=Command.SHARE, enabled=self._has_odds),
            Button("log", _("Log"), partial(self.go.open, Logs(voyage.id)), command=Command.LOG),
        ]

    def _sail_on(self) -> None:
        if self.session.submit(0, self.session.step, Plain.ONWARD):
            self.go.open(route_of(self.session))

    def _retire(self) -> None:
        if self.session.submit(0, self.session.step, Plain.RETIRE):
            self.focus = "again"

    def _share(self) -> None:
        self.go.open(share_route(self.session.game, self._odds, self._sailed))
