"""The constructors of the screens that are not yet trees of widgets."""
# mypy: ignore-errors


def more_games(ui, route):
    from game.features.more_games.screens.more_games import MoreGamesScene

    return MoreGamesScene(ui, ui.lobby, ui.store.lineup, ui.store.rule_sets, ui.store.stats, ui.store.people)
