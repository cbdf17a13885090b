"""The base class of every screen, and of the parts that a screen's behaviour is composed of."""

from collections.abc import Iterator

from game.platform.devices.actions import Action, Command
from game.platform.devices.audio import Sound
from game.platform.devices.bindings import KeySet
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.theme import Theme
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.ui.context import Ui
from game.ui.control import Control
from game.ui.footer import Prompt
from game.ui.inputs import InputState
from game.ui.routes import Help
from game.ui.scroll import Scroll
from game.ui.tree import Tree
from game.ui.widget import Shortcuts, Widget


class Controller:
    """Something that follows time and input on a screen: the screen itself, or one of its parts.

    Each method is called on the screen and on all its parts, so none needs to call another's.
    """

    def enter(self) -> None:
        """Read what is to be shown. This is called each time that the screen comes to the top."""

    def update(self, seconds: float) -> None:
        """Move time on by one fixed step. If that changes what is shown, call the screen's `refresh`."""

    @property
    def busy(self) -> bool:
        """Whether something is due to happen soon, so that the loop must not sleep."""
        return False

    def solver_requests(self) -> list[SolverRequest]:
        """Return what the solver should work on while the screen is open, the most pressing first."""
        return []

    def work(self) -> Iterator[None]:
        """Work out what is too slow for one frame, yielding often. It starts again when a solve ends."""
        return iter(())

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        """Render sprites that will soon be needed, yielding often."""
        return iter(())

    def shortcuts(self) -> Shortcuts:
        """Return what keys do, besides pressing controls."""
        return {}

    def skip_animation(self, control: Control | None) -> bool:
        """End any animation, because of a press aimed at a control. Return True if the press does no more."""
        return False

    def before_press(self) -> None:
        """Clear whatever was shown in answer to the last press. This is called before each press acts."""

    def take(self, action: Action) -> bool:
        """Act on an action that no control or shortcut has used, such as an arrow. Return True if it was."""
        return False


class Screen(Controller):
    """One screen or dialog: its state, and a `build` method that turns that into a tree of widgets.

    The tree is built again after every press, after `enter`, when `work` ends, as the solver gets on, and
    after `refresh`. The screen neither paints nor places anything.
    """

    veil = 0.0
    """How much a dialog dims the screen beneath it. It is 0 for a screen that is not a dialog."""
    pauses_database = False
    """Whether a job has the save file while this screen is open, so that the window must leave it alone."""
    has_music = False
    takes_any_key = False
    """Whether every key comes as an `AnyKey` action, and not as its commands."""
    opens_at_top = False
    """Whether a page that scrolls opens at its top, wherever the focus is."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.go = ui.go
        self.inputs = InputState(ui)
        self.scroll = Scroll(ui.view, ui.timer)
        self.parts: list[Controller] = []
        self.is_over_home = False
        """Whether closing the screen leads to the home screen."""
        self.has_new_work = False
        """Whether `work` should be started again. A screen sets this when it has more to work out."""
        self._tree: Tree | None = None
        self._pointer_has_moved = False

    # What a subclass fills in, besides the methods of a `Controller`.

    def build(self) -> Widget:
        """Return the widgets that show the screen as it is now. This must change and query nothing."""
        raise NotImplementedError

    def prompts(self) -> list[Prompt]:
        """Return the prompts for the footer."""
        return [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("select")), self.back_prompt()]

    def spoken_prompts(self) -> list[Prompt]:
        """Return the prompts for keys that only a listener needs."""
        return []

    def alternatives(self) -> list[str]:
        """Return what speech says after the focused control as the screen opens."""
        return []

    def tint(self, theme: Theme) -> Theme:
        """Return the theme that the screen is drawn in, given the player's."""
        return theme

    @property
    def is_ready(self) -> bool:
        """Whether speech may read the screen. It is False while `work` finds what the screen first says."""
        return True

    def back(self) -> None:
        """Leave the screen. Esc calls this."""
        self.go.back()

    def help(self) -> None:
        """Open the help. F1 calls this."""
        self.go.open(Help())

    # What a subclass can use.

    @property
    def focus(self) -> str | None:
        """The id of the control that has the focus."""
        return self.inputs.focus

    @focus.setter
    def focus(self, control_id: str | None) -> None:
        if control_id != self.inputs.focus:
            self.inputs.focus = control_id
            self.refresh()

    @property
    def keys(self) -> KeySet:
        return self.ui.input.keys

    @property
    def now(self) -> float:
        return self.ui.timer.now

    def focus_on(self, control_id: str) -> None:
        """Move the focus, with a tick."""
        self.focus = control_id
        self.ui.audio.play(Sound.TICK)

    def back_prompt(self) -> Prompt:
        return Prompt(Command.BACK, _("menu") if self.is_over_home else _("back"), self.back)

    def refresh(self) -> None:
        """Have the screen built again before it is next used."""
        self._tree = None

    # What the stack calls.

    @property
    def controllers(self) -> list[Controller]:
        """The screen, and then its parts."""
        return [self, *self.parts]

    @property
    def tree(self) -> Tree:
        """The widgets as they are now, built and laid out first if they are out of date."""
        tree = self.tree_as_seen
        if self._pointer_has_moved or tree.keys != self.keys:
            self.refresh()
        return self.tree_as_seen

    @property
    def tree_as_seen(self) -> Tree:
        """The widgets as the player last saw them, if only the pointer or the device has changed since."""
        if not self._tree or self._tree.viewport != self.inputs.viewport:
            self._pointer_has_moved = False
            self._tree = Tree(self.build(), self.prompts, self.inputs, self.scroll)
        return self._tree

    def point_at(self, control_id: str | None) -> None:
        """Note which control the pointer is over."""
        self._pointer_has_moved |= control_id != self.inputs.hovered
        self.inputs.hovered = control_id
