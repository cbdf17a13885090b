"""A screen's widgets once they have been laid out."""

from collections.abc import Callable, Sequence

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.units import Area
from game.ui.control import Control, TextInput
from game.ui.footer import Footer, Link, Prompt, place_links
from game.ui.inputs import InputState
from game.ui.layout import BAND, GAP, LINK, PAD, SLIM, inset
from game.ui.scroll import Scroll
from game.ui.tones import Ground
from game.ui.widget import Shortcuts, Widget


class Tree:
    """A screen's laid-out widgets, with lists of its controls and footer prompts, ready to draw.

    If the widgets are taller than the viewport, the page scrolls.
    """

    def __init__(
        self, root: Widget, prompts: Callable[[], Sequence[Prompt]], inputs: InputState, scroll: Scroll
    ) -> None:
        self.root = root
        self.viewport = inputs.viewport
        self.keys = inputs.keys
        self._inputs = inputs
        self._scroll = scroll
        window = self.viewport.area
        root.attach(inputs, Ground.DARK)
        overflow = root.needed_height(window.w) - window.h
        root.place(window.move_to(h=window.h + max(0, overflow)))
        self.widgets = list(root.walk())
        self.controls = [widget for widget in self.widgets if isinstance(widget, Control)]
        self.text_input = next((each for each in self.controls if isinstance(each, TextInput)), None)
        self._overlays = [each for each in self.widgets if type(each).paint_over is not Widget.paint_over]
        footer = next((widget for widget in self.widgets if isinstance(widget, Footer)), None)
        ends_in_footer = footer is not None and footer.area.bottom > root.area.bottom - BAND
        scroll.fit(overflow + (GAP if ends_in_footer else BAND) if overflow > 1 else 0)
        self.links: list[Link] = []
        if scroll.reach:
            row = Area(inset(window, PAD).move_to(h=LINK, bottom=window.h - SLIM))
            self.links = place_links([*prompts(), scroll.prompt()], inputs, row)
        elif footer:
            self.links = place_links(prompts(), inputs, footer.area)

    @property
    def pressable(self) -> list[Control]:
        """A list of all the page's controls, followed by the footer's clickable prompts."""
        return [*self.controls, *(link for link in self.links if link.enabled)]

    def control(self, control_id: str | None) -> Control | None:
        """Return the control that has an id, if there is one."""
        return next((control for control in self.pressable if control.id == control_id), None)

    def shortcuts(self) -> Shortcuts:
        """Return all the widgets' shortcuts as one mapping from key commands to functions.

        If two widgets use one command, the widget at the focus or under the pointer wins.
        """
        inputs = self._inputs
        focused = self.control(inputs.focus)
        at = focused.area.center if focused and not inputs.keys.device.points else inputs.pointer
        widgets = sorted(self.widgets, key=lambda widget: not widget.area.collidepoint(at))[::-1]
        return {command: act for widget in widgets for command, act in widget.shortcuts().items()}

    def draw(self, canvas: Canvas) -> None:
        inputs = self._inputs
        with canvas.scrolled(self._scroll.at(canvas.time)):
            self.root.draw_back(canvas)
            canvas.settle()
            self.root.draw(canvas)
            if inputs.shows_focus and (focused := self.control(inputs.focus)) and focused.focusable:
                focused.paint_focus(canvas)
            for widget in self._overlays:
                widget.paint_over(canvas)
        self._scroll.draw(canvas)
        for link in self.links if inputs.on_top else ():
            link.draw(canvas)
