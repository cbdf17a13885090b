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
    """The base class of screens and their parts, with hooks for opening, time steps and input.

    The app calls each hook on the screen and on all its parts, so a screen need not forward the calls.
    """

    def enter(self) -> None:
        """Load the data to show, as from the store. This is called whenever the screen comes to the top."""

    def update(self, seconds: float) -> None:
        """Move time on by one fixed step. If that changes what is shown, call the screen's `refresh`."""

    def attend(self) -> None:
        """Do what cannot wait, such as answering the network.

        This is called in every frame for every open screen, whether it is on top or not.
        """

    @property
    def needs_attention(self) -> bool:
        """Whether `attend` has something to do now, so that even an idle or minimised window runs a frame."""
        return False

    def leave(self) -> None:
        """Let go of what must not outlive the screen. This is called when it closes, and on quitting."""

    @property
    def busy(self) -> bool:
        """Whether something is due to happen soon, so that the loop must not sleep."""
        return False

    def solver_requests(self) -> list[SolverRequest]:
        """Return requests for the solver tables that the screen needs, the most urgent first."""
        return []

    def work(self) -> Iterator[None]:
        """Do slow computation as a generator, which the loop advances in the spare time of frames.

        It should yield often. It is restarted when the screen comes to the top, when the solver finishes a
        table, and when the screen sets ``has_new_work``.
        """
        return iter(())

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        """Render and cache sprites before they are needed, as a generator that runs in spare frame time."""
        return iter(())

    def tint(self, theme: Theme) -> Theme:
        """Return the colour theme to draw the screen in. By default it is the player's theme, unchanged."""
        return theme

    def shortcuts(self) -> Shortcuts:
        """Return a mapping from key commands to the functions they call, for keys that have no control."""
        return {}

    def skip_animation(self, control: Control | None) -> bool:
        """Cut short any running animation when the player presses a key or clicks.

        ``control`` is the control that would be pressed, or None. Return True to swallow the press, or False
        to let it act as usual.
        """
        return False

    def before_press(self) -> None:
        """Clear temporary feedback from the previous press. This is called before each press is handled."""

    def take(self, action: Action) -> bool:
        """Handle an action that no control or shortcut used, such as an arrow. Return True if handled."""
        return False


class Screen(Controller):
    """The base class of screens and dialogs, which hold state and turn it into widgets in `build`.

    The tree of widgets is built again after every press, after `enter`, when `work` ends, as the solver
    progresses, and after `refresh`. The screen neither paints nor places anything.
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
        """Return the key hints to show in the footer, such as "Esc back"."""
        return [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("select")), self.back_prompt()]

    def spoken_prompts(self) -> list[Prompt]:
        """Return extra key hints that speech reads out but the footer does not show."""
        return []

    def alternatives(self) -> list[str]:
        """Return phrases that name the other choices, such as a question's other answers.

        Speech says them after the focused control when the screen opens.
        """
        return []

    @property
    def is_ready(self) -> bool:
        """Whether speech may read the new screen yet. It is False while `work` is computing its text."""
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
        """Give the focus to the control with this id, and play a tick sound."""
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
        """A list of the screen itself followed by its parts: every `Controller` whose hooks are called."""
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
        """The laid-out widgets, like `tree`, but not rebuilt for a change of hover or input device.

        Clicks are tested against these, so that they hit what the player saw.
        """
        if not self._tree or self._tree.viewport != self.inputs.viewport:
            self._pointer_has_moved = False
            self._tree = Tree(self.build(), self.prompts, self.inputs, self.scroll)
        return self._tree

    def point_at(self, control_id: str | None) -> None:
        """Record the id of the control under the pointer, or None. A change makes `tree` rebuild."""
        self._pointer_has_moved |= control_id != self.inputs.hovered
        self.inputs.hovered = control_id
