"""How a voyage went: each port's chance, where luck turned, and what each find would have done."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from game.board.confetti import Confetti
from game.board.routes import Share
from game.features.voyage.model.odds import look_back, offered_chances
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.stock import unlocked
from game.features.voyage.routes import Harbour
from game.features.voyage.store import Sailed, Voyages, hardest_finished
from game.features.voyage.text import voyage as words
from game.features.voyage.widgets import log as view
from game.features.voyage.widgets.pictures import sky_over
from game.platform.database.settings import REDUCED_MOTION, Settings
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import SUBHEADING
from game.platform.drawing.theme import Theme
from game.platform.language import _
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.old.controls import Control, Look
from game.ui.old.panels import draw_nothing_yet
from game.ui.old.scene import Scene
from game.ui.routes import Help as HelpRoute

_PIECES, _POWER = 90, 620


class LogScene(Scene):
    has_music = True

    def __init__(
        self,
        ui: Ui,
        voyages: Voyages,
        sailed: Sequence[Sailed],
        settings: Settings,
        just_ended: Voyage | None,
    ) -> None:
        """``sailed`` is the player's voyages, the newest first."""
        super().__init__(ui)
        self._voyages, self._ids, self.focus = voyages, [each.id for each in sailed], "again"
        self._just_ended, self._greeted = just_ended, False
        self._news = _unlocked_by(just_ended, sailed) if just_ended else ""
        self._confetti: Confetti | None = None
        self._place = self._ids.index(just_ended.id) if just_ended and just_ended.id in self._ids else 0
        self._show(just_ended or next(map(voyages.get, self._ids), None))
        if just_ended and just_ended.stage.completed and not settings[REDUCED_MOTION]:
            self._confetti = Confetti(self._at.head, _PIECES, _POWER, self.now, Random())

    def _show(self, voyage: Voyage | None) -> None:
        self.voyage, self.rows = voyage, [view.Row(each) for each in voyage.tries] if voyage else []
        self._at = view.Places.of(self.screen, len(self.rows))

    @property
    def bottom(self) -> float:
        return self._at.paper.bottom

    def enter(self) -> None:
        if self._just_ended and not self._greeted:
            self._greeted = True
            self.audio.play(Sound.WIN if self._just_ended.stage.completed else Sound.FINISH)
            self.go.announce_awards()

    def work(self) -> Iterator[None]:
        for index, row in enumerate(rows := self.rows):
            rows[index] = row._replace(odds=row.odds or (yield from look_back(row.attempt)))
        for index, row in enumerate(rows):
            rows[index] = row._replace(finds=row.finds or (yield from offered_chances(row.attempt)))

    def tint(self, theme: Theme) -> Theme:
        return sky_over(self.voyage.stage.port, theme) if self.voyage else theme

    def help(self) -> None:
        self.go.open(HelpRoute(topic="voyage"))

    def controls(self) -> list[Control]:
        again, share = self._at.buttons
        can_share = bool(self.rows) and all(row.odds for row in self.rows)
        return [
            Control("again", _("Sail again"), again, self._again, Command.PLAY, Look.GOLD),
            Control("share", _("Share"), share, self._share, Command.SHARE, enabled=can_share),
        ]

    def prompts(self) -> list[Prompt]:
        later = Prompt(Command.PAGE_BACK, _("later voyage"), partial(self._turn, -1))
        earlier = Prompt(Command.PAGE_ON, _("earlier voyage"), partial(self._turn, 1))
        pages = [later] * (self._place > 0) + [earlier] * (self._place + 1 < len(self._ids))
        *usual, back = super().prompts()
        return [*usual, *pages, back]

    def _again(self) -> None:
        self.go.home()
        self.go.open(Harbour())

    def _turn(self, by: int) -> None:
        self._place, self._confetti = self._place + by, None
        self._show(self._voyages.get(self._ids[self._place]))
        self.has_new_work = True

    def _share(self) -> None:
        if voyage := self.voyage:
            name = f"yacht-voyage-{voyage.finished:%Y-%m-%d}.txt" if voyage.finished else "yacht-voyage.txt"
            chances = [row.odds.chance for row in self.rows if row.odds]
            self.go.open(Share(name, words.shared_lines(voyage, chances), words.marks_of(voyage)))

    def paint(self, canvas: Canvas) -> None:
        if not self.voyage:
            draw_nothing_yet(canvas, self._at.paper, _("There is no log to show."))
            return
        canvas.group(view.draw_head, self._at.head, self.voyage)
        canvas.text(
            self._news if self.voyage is self._just_ended else "",
            self._at.news,
            SUBHEADING,
            canvas.theme.mint,
        )
        canvas.group(view.draw_log, self._at.paper, tuple(self.rows))
        if self._confetti:
            self._confetti.draw(canvas)


def _unlocked_by(voyage: Voyage, sailed: Sequence[Sailed]) -> str:
    before = unlocked(hardest_finished([each for each in sailed if each.id != voyage.id]))
    seas, boats = unlocked(hardest_finished(sailed))
    if (seas, boats) == before:
        return ""
    return _(
        "Unlocked: the {sea} and the {boat}!", sea=words.sea_name(seas[-1]), boat=words.boat_name(boats[-1])
    )
