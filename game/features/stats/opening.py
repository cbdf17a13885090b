"""The constructors of the screens that are not yet trees of widgets."""
# mypy: ignore-errors


def stats(ui, route):
    from game.features.stats.screens.stats import StatsScene

    return StatsScene(ui, ui.store, ui.clock)


def standings(ui, route):
    record = route.record
    from game.features.stats.screens.stats import StatsScene

    return StatsScene(ui, ui.store, ui.clock, ui.store.standings.group_of(record))
