"""Telling players, after they have played, whatever the features have to tell them."""

from collections.abc import Sequence

from game.board.routes import NewsSource
from game.context import Context
from game.platform.registry import registered
from game.session.players.people import Person
from game.ui.screen import Controller, Screen
from game.ui.widget import Widget


class News(Controller):
    """A part of a screen that may have something to tell, such as a new award."""

    def card(self) -> Widget | None:
        """Return the widget that tells it, or None while there is nothing to tell."""
        return None


class NewsDesk:
    """Collects the news for one screen, which gives the card a place where it covers nothing."""

    def __init__(self, screen: Screen, context: Context, people: Sequence[Person]) -> None:
        """Start looking for news for these people."""
        sources = registered(NewsSource) if people else []
        self._news: list[News] = [source.make(context, screen, people) for source in sources]
        screen.parts.extend(self._news)

    def card(self) -> Widget | None:
        """Return the card to show now, if any."""
        return next(filter(None, (news.card() for news in self._news)), None)
