"""The player's awards, and the choice of felt and dice."""

from collections.abc import Callable, Iterator
from functools import partial

from game.features.awards.model import Prize, all_awards, all_prizes
from game.features.awards.routes import Award
from game.features.awards.store.awards import Awards
from game.features.awards.text import award_name, prize_name
from game.features.awards.widgets import page as view
from game.features.stats.screens.page import Page
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.language import N_
from game.session.players.people import Person
from game.ui.inputs import ControlState
from game.ui.layout import GAP
from game.ui.old.controls import Control, Look
from game.ui.old.scene import Scene

_ITEMS: dict[str, Award | Prize] = {
    **{f"award {award.id}": award for award in all_awards().values()},
    **{f"{prize.kind} {prize.id}": prize for prize in all_prizes()},
}
"""By the ids of their controls."""


class AwardsPage(Page):
    id, label = "awards", N_("Awards")

    def __init__(self, scene: Scene, awards: Awards, me: Person) -> None:
        self._scene, self._awards, self._me = scene, awards, me
        self._at = view.places(scene.screen)
        self.bottom = self._at.outfit.bottom
        self._cabinet, self._surveyed = awards.cabinet(me), False
        self._fresh: frozenset[Award] = frozenset()
        """Those that the player is hearing of here."""
        self._shown: Award | Prize | None = None

    def forget_progress(self) -> None:
        self._surveyed = False

    def work(self) -> Iterator[None]:
        if not self._surveyed:
            self._cabinet = yield from self._awards.survey(self._me)
            self._surveyed = True

    def load(self) -> None:
        self._shown = None

    def update(self) -> None:
        scene = self._scene
        if self._cabinet.new:
            if fresh := self._awards.keep(self._me, self._cabinet):
                self._fresh |= frozenset(fresh)
                scene.audio.play(Sound.AWARD)
            self._cabinet = self._cabinet._replace(kept=self._awards.cabinet(self._me).kept)
        hovered = next((each for each in _ITEMS if scene.state_of(each) is not ControlState.RESTING), "")
        self._shown = _ITEMS.get(hovered or scene.focus or "")

    def controls(self) -> list[Control]:
        return [
            Control(
                control_id,
                award_name(item) if isinstance(item, Award) else prize_name(item),
                self._at.items[item],
                partial(self._press, item),
                look=Look.CUSTOM,
                chosen=item in self._awards.outfit,
                quiet=True,
            )
            for control_id, item in _ITEMS.items()
        ]

    def _press(self, item: Award | Prize) -> None:
        """An award leads to what it unlocks."""
        if isinstance(item, Award):
            prizes = (key for key, each in _ITEMS.items() if isinstance(each, Prize) and each.award == item)
            if self._scene.shows_focus and (control_id := next(prizes, None)):
                self._scene.focus_on(control_id)
        elif self._cabinet.offers(item):
            self._awards.choose(item)
            self._scene.audio.play(Sound.HOLD)
        else:
            self._scene.audio.play(Sound.REFUSE)

    def scroll(self, by: int) -> None:
        """The page shows all that it has."""

    def paint(self, canvas: Canvas, state_of: Callable[[str], ControlState]) -> None:
        cabinet, outfit, shown = self._cabinet, self._awards.outfit, self._shown or self._cabinet.nearest
        canvas.group(view.draw_medals, cabinet, self._fresh, shown)
        about = self._at.about  # it stays in view as the medals scroll by
        about = about.move_to(y=max(about.y, self._scene.scroll.at(canvas.time) + GAP))
        canvas.group(view.draw_details, about, cabinet, outfit, shown)
        pressed = any(state_of(each) is ControlState.PRESSED for each in _ITEMS)
        canvas.group(view.draw_outfit, cabinet, outfit, shown, pressed)
