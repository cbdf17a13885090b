"""How each scene is made, and what it is handed. They are imported late, so the menu opens without numpy."""

from collections.abc import Callable

from engine import Record, Rules
from game.shell.services import Services
from game.storage.folders import documents_folder
from game.ui.scene import Scene, Ui


def menu(ui: Ui, have: Services) -> Scene:
    from game.scenes.menu.scene import MenuScene

    return MenuScene(ui, have.lobby, have.display, have.store.settings)


def calendar(ui: Ui, have: Services) -> Scene:
    from game.scenes.calendar.scene import CalendarScene

    return CalendarScene(ui, have.store.games, have.store.stats, have.clock)


def lineup(ui: Ui, have: Services) -> Scene:
    from game.scenes.lineup.scene import LineupScene

    return LineupScene(ui, have.lobby, have.store.stats, have.store.settings)


def stats(ui: Ui, have: Services) -> Scene:
    from game.scenes.stats.scene import StatsScene

    return StatsScene(ui, have.store.stats, have.store.games, have.store.puzzles, have.clock)


def settings(ui: Ui, have: Services) -> Scene:
    from game.scenes.settings import SettingsScene

    return SettingsScene(ui, have.store.settings, have.display)


def how_to_play(ui: Ui, have: Services, rules: Rules | None = None) -> Scene:
    from game.scenes.help.scene import HelpScene

    return HelpScene(ui, rules)


def naming(ui: Ui, name: str, then: Callable[[str], None]) -> Scene:
    from game.scenes.naming import NamingDialog

    return NamingDialog(ui, name, then)


def results(ui: Ui, have: Services, record: Record, fresh: bool = False) -> Scene:
    from game.scenes.results.scene import ResultsScene

    return ResultsScene(ui, record, fresh, have.lobby, have.store.stats, have.store.settings)


def review(ui: Ui, have: Services, record: Record) -> Scene:
    from game.scenes.review.scene import ReviewScene

    return ReviewScene(ui, record)


def share(ui: Ui, have: Services, record: Record) -> Scene:
    from game.matches.judging import analysis_of
    from game.scenes.share import ShareDialog

    result = analysis_of(record).daily_result()
    assert result, "only a daily can be shared"
    return ShareDialog(ui, result, documents_folder())


PLACES: dict[str, Callable[[Ui, Services], Scene]] = {
    "calendar": calendar,
    "help": how_to_play,
    "lineup": lineup,
    "settings": settings,
    "stats": stats,
}
GAME_PLACES: dict[str, Callable[[Ui, Services, Record], Scene]] = {
    "results": results,
    "review": review,
    "share": share,
}
