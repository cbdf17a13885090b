"""The entry by which a feature adds a page to the help. The `Help` route is in `game.ui.routes`."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from engine import Rules
from game.platform.language import Message

if TYPE_CHECKING:
    from game.session.text.examples import Entry, Example


class HelpTopic(NamedTuple):
    """A feature's entry for one page of the help."""

    id: str
    """The name by which `Help` opens the page. Topics that are never shown together may share one."""
    title: Message
    content: Callable[[Rules], "Sequence[Entry] | Sequence[Example]"]
    """Takes a rule set, and returns the page's entries or examples. With none, the topic is hidden."""
    order: int
    """The topic's place in the list: a lower number comes first."""
    needs_solver: bool = False
    """Whether the content waits until the rules are solved. Such a topic is always listed."""
