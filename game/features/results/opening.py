"""The constructors of the screens that are not yet trees of widgets."""
# mypy: ignore-errors


def results(ui, route):
    record = route.record
    fresh = False
    from game.features.results.screens.results import ResultsScene

    return ResultsScene(ui, record, fresh, ui.lobby, ui.store, ui.clock)


def game_over(ui, route):
    record = route.record
    fresh = True
    from game.features.results.screens.results import ResultsScene

    return ResultsScene(ui, record, fresh, ui.lobby, ui.store, ui.clock)
