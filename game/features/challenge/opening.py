"""The constructors of the screens that are not yet trees of widgets."""

# mypy: ignore-errors
from game.features.challenge.routes import TakeChallenge
from game.session.challenges import mentions_challenge


def route_for(item):
    return TakeChallenge() if isinstance(item, str) and mentions_challenge(item) else None


def take(ui, route):
    from game.features.challenge.screens import TakeDialog

    return TakeDialog(ui, ui.lobby)


def send(ui, route):
    record = route.record
    from game.features.challenge.screens import SendDialog

    return SendDialog(ui, record)
