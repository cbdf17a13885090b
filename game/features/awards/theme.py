"""The felt and the dice that the current player has chosen, as a theme."""

from game.context import Context
from game.features.awards.store.awards import Awards
from game.platform.drawing.theme import Theme, harbour_with


def players_theme(context: Context) -> Theme:
    awards = context.store.part(Awards)
    awards.reload()
    return harbour_with(awards.outfit.felt.id, awards.outfit.dice.id)
