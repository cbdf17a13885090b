"""Notices that features show to players after a game, such as a card that announces a new award."""

from collections.abc import Sequence

from game.board.routes import NewsSource
from game.context import Context
from game.platform.registry import registered
from game.session.players.people import Person
from game.ui.screen import Controller, Screen
from game.ui.widget import Widget


class News(Controller):
    """The base class of controllers that supply a notice to show after a game, such as a new award."""

    def card(self) -> Widget | None:
        """Return a widget that shows the notice, such as a new award, or None if there is no notice."""
        return None


class NewsDesk:
    """Gathers every feature's after-game notices for a screen, and offers them one at a time."""

    def __init__(self, screen: Screen, context: Context, people: Sequence[Person]) -> None:
        """Create each feature's `News` controller for the people who played, and add them to the screen."""
        sources = registered(NewsSource) if people else []
        self._news: list[News] = [source.make(context, screen, people) for source in sources]
        screen.parts.extend(self._news)

    def card(self) -> Widget | None:
        """Return the widget of the first notice that any feature has to show, or None."""
        return next(filter(None, (news.card() for news in self._news)), None)
