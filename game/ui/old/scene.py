"""A screen that lists its controls and paints them by hand, as one widget."""

from collections.abc import Callable, Sequence
from typing import Any

from game.platform.devices.actions import Action, Press
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import TITLE
from game.platform.drawing.transcript import Transcript
from game.platform.drawing.units import Area, Point, Viewport
from game.platform.solver.requests import SolverProgress, SolverRequest
from game.ui import dispatch
from game.ui.backdrop import draw_sea
from game.ui.context import Ui
from game.ui.control import Pressable
from game.ui.footer import Footer
from game.ui.inputs import ControlState, InputState
from game.ui.layout import BAND, SLIM
from game.ui.old.button import draw_buttons
from game.ui.old.chooser import arrow_at, row_parts
from game.ui.old.controls import Control, Look
from game.ui.old.frame import Frame, frame_of
from game.ui.screen import Screen
from game.ui.shapes import draw_focus, draw_ink_focus
from game.ui.tones import Ground
from game.ui.widget import Widget

_CUSTOM = Look.CUSTOM, Look.ON_PAPER


class _Spot(Pressable):
    old: Control
    page: "_Page"

    def words(self, painted: Sequence[str]) -> Sequence[str]:
        own = self.page.within.get(self.id, [self.old.note])
        return self.page.scene.tell(self.old) or [self.label, *own]

    def paint_focus(self, canvas: Canvas) -> None:
        (draw_ink_focus if self.old.look is Look.ON_PAPER else draw_focus)(canvas, self.area)


class _Key(_Spot):
    shows_key = True


class _Page(Widget):
    scene: "Scene"
    animated = True

    def attach(self, inputs: InputState, ground: Ground) -> None:
        self.within: dict[str, list[str]] = {}
        self._footer = Footer()
        self.spots = [
            (_Spot if c.look in _CUSTOM else _Key)(
                c.id,
                c.label,
                c.press,
                c,
                self,
                command=c.command,
                enabled=c.enabled,
                focusable=c.focusable,
                adjust=c.adjust,
                long_press=c.long_press,
                quiet=c.quiet,
                commits=c.commits,
                chosen=c.chosen or c.look is Look.CHOSEN,
            )
            for c in self.scene.controls()
        ]
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return [*self.spots, self._footer]

    def content_height(self, width: float) -> float:
        limit = self.viewport.height - BAND * (self.viewport.compact and not self.scene.stands_beside_footer)
        return self.scene.bottom + BAND if self.scene.bottom > limit else 0

    def arrange(self) -> None:
        across = self.scene.footer_area
        self._footer.place(self.scene.frame.footer.move_to(x=across.x, w=across.w))
        for spot in self.spots:
            spot.place(spot.old.area)

    def paint(self, canvas: Canvas) -> None:
        scene = self.scene
        scene.paint_backdrop(canvas)
        canvas.settle()
        scene.paint(canvas)
        with canvas.unspoken():
            draw_buttons(canvas, [(s.old, s.key, s.state) for s in self.spots if s.old.look not in _CUSTOM])
        scene.paint_over(canvas)
        if isinstance(canvas, Transcript):
            self.within = {}
            custom = [s for s in reversed(self.spots) if s.old.look in _CUSTOM and s.focusable]
            for line in list(canvas.written):
                owners = (
                    c for c in custom if line.area and c.area.inflate(SLIM, 2 * SLIM).contains(line.area)
                )
                if line.said is Said.LIVE and (owner := next(owners, None)):
                    self.within.setdefault(owner.id, []).append(line.text)
                    canvas.written.remove(line)


class Scene(Screen):
    stands_beside_footer = False

    def __init__(self, ui: Ui, title: str = "") -> None:
        super().__init__(ui)
        self.audio, self._ui, self.title, self.speech = ui.audio, ui, title, ui.speech

    @property
    def screen(self) -> Viewport:
        return self._ui.view.viewport

    @property
    def frame(self) -> Frame:
        return frame_of(self.screen)

    @property
    def pointer(self) -> Point:
        return self.inputs.pointer

    @property
    def shows_focus(self) -> bool:
        return self.inputs.shows_focus

    def wait_for(self, need: SolverRequest) -> SolverProgress | None:
        return self._ui.solver.wait_for(need)

    def chooser(
        self,
        control_id: str,
        label: str,
        value: str,
        area: Area,
        turn: Callable[[int], object],
        select: Callable[[], object] | None = None,
        look: Look = Look.ROW,
    ) -> Control:
        def press() -> None:
            arrows = row_parts(area)[1] if look is Look.ROW else area
            by = arrow_at(arrows, self.pointer[0]) if self.keys.device.points else 0
            select() if select and not by else turn(by or 1)

        return Control(control_id, label, area, press, look=look, note=value, adjust=turn)

    def controls(self) -> list[Control]:
        return []

    def tell(self, control: Control) -> list[str]:
        return []

    @property
    def title_area(self) -> Area:
        return self.frame.header

    @property
    def footer_area(self) -> Area:
        return self.frame.footer

    @property
    def bottom(self) -> float:
        return 0

    def paint(self, canvas: Canvas) -> None:
        pass

    def paint_over(self, canvas: Canvas) -> None:
        pass

    def paint_backdrop(self, canvas: Canvas) -> None:
        draw_sea(canvas)
        canvas.text(self.title, self.title_area, TITLE, canvas.theme.text)

    def build(self) -> Widget:
        return _Page(self)

    def take(self, action: Action) -> bool:
        if isinstance(action, Press) and (action.step or action.direction):
            self.move_focus(action)
            return True
        return False

    def move_focus(self, press: Press) -> None:
        dispatch.move_focus(self, press)

    def area_in_focus(self) -> Area | None:
        return next((control.area for control in self.controls() if control.id == self.focus), None)

    def state_of(self, control_id: str, enabled: Any = True) -> ControlState:
        return self.inputs.state_of(control_id) if enabled else ControlState.DISABLED
