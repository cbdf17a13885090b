"""The constructors of the screens that are not yet trees of widgets."""
# mypy: ignore-errors


def review(ui, route):
    record = route.record
    from game.features.review.screens.review import ReviewScene

    return ReviewScene(ui, record)


def side_by_side(ui, route):
    record = route.record
    from game.features.review.screens.side_by_side import SideBySideScene

    return SideBySideScene(ui, record, ui.store.games, ui.store.stats)


def why(ui, route):
    study = route
    from game.features.review.screens.why import WhyScene

    return WhyScene(ui, study)
