"""The constructors of the screens that are not yet trees of widgets."""

# mypy: ignore-errors
from game.board.routes import Share
from game.features.results.routes import Results
from game.features.table.routes import Play
from game.session.text.dailies import shared_lines


def daily(ui, route):
    record = ui.lobby.settled_daily(route.day)
    return Results(record) if record else Play(ui.lobby.daily(route.day))


def share(ui, route):
    from game.session.analysis import analysis_of

    result = analysis_of(route.record).daily_result()
    lines = shared_lines(result, ui.store.stats.streak(ui.clock()).current)
    return Share(f"yacht-daily-{result.day}.txt", lines, result.marks, has_legend=True)


def calendar(ui, route):
    from game.features.daily.screens.calendar import CalendarScene

    return CalendarScene(ui, ui.store.games, ui.store.stats, ui.clock)
