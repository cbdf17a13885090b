"""How each scene is made, and what it is handed. They are imported late, so the menu opens without numpy."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine import YACHT_DICE, Box, Record, Rules
from game.app.services import Services
from game.features.learn.store import Answers
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.session import VoyageSession
from game.features.voyage.model.stage import Phase
from game.features.voyage.store import Voyages
from game.platform.database.settings import LESSON_SETTLED
from game.platform.folders import documents_folder
from game.platform.solver.requests import SolverRequest
from game.session.modes import VERSUS_PIP, GameMode
from game.session.players.people import Person
from game.session.players.rivals import MINNOW
from game.session.text.dailies import shared_lines
from game.ui.context import Ui
from game.ui.router import MoveComparison, Note, Pick, Progress, TextPrompt
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.features.learn.model.rounds import Round


def menu(ui: Ui, have: Services) -> Scene:
    from game.features.menu.screens.menu import MenuScene

    return MenuScene(ui, have.lobby, have.store, have.display)


def calendar(ui: Ui, have: Services) -> Scene:
    from game.features.daily.screens.calendar import CalendarScene

    return CalendarScene(ui, have.store.games, have.store.stats, have.clock)


def more_games(ui: Ui, have: Services) -> Scene:
    from game.features.more_games.screens.more_games import MoreGamesScene

    return MoreGamesScene(
        ui, have.lobby, have.store.lineup, have.store.rule_sets, have.store.stats, have.store.people
    )


def our_rules(ui: Ui, have: Services) -> Scene:
    from game.features.rules_editor.screens.editor import OurRulesScene

    return OurRulesScene(ui, have.lobby, have.store.lineup, have.store.rule_sets, documents_folder())


def box_editor(ui: Ui, rules: Rules, box: Box | None, then: Callable[[Rules, int], object]) -> Scene:
    from game.features.rules_editor.screens.box_editor import BoxDialog

    return BoxDialog(ui, rules, box, then)


def waiting(ui: Ui, need: SolverRequest, then: Callable[[], None]) -> Scene:
    from game.ui.waiting import WaitingDialog

    return WaitingDialog(ui, need, then)


def stats(ui: Ui, have: Services) -> Scene:
    from game.features.stats.screens.stats import StatsScene

    return StatsScene(ui, have.store, have.clock)


def standings(ui: Ui, have: Services, record: Record) -> Scene:
    from game.features.stats.screens.stats import StatsScene

    return StatsScene(ui, have.store, have.clock, have.store.standings.group_of(record))


def picker(ui: Ui, have: Services, pick: Pick) -> Scene:
    from game.features.players.screens.picker import PickerDialog

    return PickerDialog(ui, have.store.people, pick)


def player(ui: Ui, have: Services, person: Person) -> Scene:
    from game.features.players.screens.editor import PlayerDialog

    return PlayerDialog(ui, have.store.people, person)


def backups(ui: Ui, have: Services) -> Scene:
    from game.features.backup.screens.backups import BackupsScene

    return BackupsScene(ui, documents_folder(), have.store.database.path, have.clock)


def progress(ui: Ui, shown: Progress) -> Scene:
    from game.ui.progress import ProgressDialog

    return ProgressDialog(ui, shown)


def take_challenge(ui: Ui, have: Services) -> Scene:
    from game.features.challenge.screens import TakeDialog

    return TakeDialog(ui, have.lobby)


def send_challenge(ui: Ui, have: Services, record: Record) -> Scene:
    from game.features.challenge.screens import SendDialog

    return SendDialog(ui, record)


def settings(ui: Ui, have: Services) -> Scene:
    from game.features.settings.screens.settings import SettingsScene

    return SettingsScene(ui, have.store.settings, have.store.people, have.display)


def languages(ui: Ui, have: Services) -> Scene:
    from game.features.settings.screens.languages import LanguageDialog

    return LanguageDialog(ui, have.store.settings)


def keys(ui: Ui, have: Services) -> Scene:
    from game.features.settings.screens.keys import KeysScene

    return KeysScene(ui, have.store.settings)


def any_key(ui: Ui, work: str, then: Callable[[str], object]) -> Scene:
    from game.features.settings.screens.keys import KeyDialog

    return KeyDialog(ui, work, then)


def how_to_play(ui: Ui, have: Services, rules: Rules | None = None) -> Scene:
    from game.features.help.screens.help import HelpScene

    return HelpScene(ui, rules or VERSUS_PIP.rules, have.store.rule_sets.offered())


def learn(ui: Ui, have: Services) -> Scene:
    from game.features.learn.screens.learn import LearnScene

    new = not have.store.settings[LESSON_SETTLED] and not have.store.stats.has_played()
    return LearnScene(ui, have.store.part(Answers), have.store.puzzles, new)


def lesson(ui: Ui, have: Services) -> Scene:
    from game.app import boards

    return boards.lesson(
        ui, have.store.settings, lambda: ui.go.table(have.lobby.at(GameMode(YACHT_DICE, MINNOW)))
    )


def set_up(ui: Ui, have: Services) -> Scene:
    from game.features.learn.screens.set_up import SetUpScene

    return SetUpScene(ui, have.store.rule_sets.offered(), YACHT_DICE)


def why(ui: Ui, study: MoveComparison) -> Scene:
    from game.features.review.screens.why import WhyScene

    return WhyScene(ui, study)


def summary(ui: Ui, played: "Round", again: Callable[[], object] | None) -> Scene:
    from game.features.learn.screens.summary import SummaryDialog

    return SummaryDialog(ui, played, again)


def naming(ui: Ui, blank: TextPrompt) -> Scene:
    from game.ui.text_prompt import NamingDialog

    return NamingDialog(ui, blank)


def results(ui: Ui, have: Services, record: Record, fresh: bool = False) -> Scene:
    from game.features.results.screens.results import ResultsScene

    return ResultsScene(ui, record, fresh, have.lobby, have.store, have.clock)


def review(ui: Ui, have: Services, record: Record) -> Scene:
    from game.features.review.screens.review import ReviewScene

    return ReviewScene(ui, record)


def side_by_side(ui: Ui, have: Services, record: Record) -> Scene:
    from game.features.review.screens.side_by_side import SideBySideScene

    return SideBySideScene(ui, record, have.store.games, have.store.stats)


def share(ui: Ui, have: Services, record: Record) -> Scene:
    from game.session.analysis import analysis_of

    result = analysis_of(record).daily_result()
    assert result, "only a daily can be shared"
    lines = shared_lines(result, have.store.stats.streak(have.clock()).current)
    return send(ui, Note(f"yacht-daily-{result.day}.txt", lines, result.marks, has_legend=True))


def send(ui: Ui, note: Note) -> Scene:
    from game.board.share import ShareDialog

    return ShareDialog(ui, note, documents_folder())


def harbour(ui: Ui, have: Services, seed: str | None = None) -> Scene:
    from game.features.voyage.screens.harbour import HarbourScene

    return HarbourScene(ui, have.store.part(Voyages), have.store.people.current, have.clock, seed)


def under_way(ui: Ui, have: Services, passage: VoyageSession) -> Scene:
    from game.app import boards
    from game.features.voyage.screens.finds import FindsScene

    if passage.voyage.is_over:
        return log(ui, have, passage.voyage)
    if passage.stage.phase is Phase.CHOOSING:
        return FindsScene(ui, passage, have.store.settings)
    return boards.port(ui, have.store.settings, passage)


def log(ui: Ui, have: Services, just_ended: Voyage | None = None) -> Scene:
    from game.features.voyage.screens.log import LogScene

    store = have.store
    return LogScene(
        ui, store.part(Voyages), store.part(Voyages).sailed(store.people.current), store.settings, just_ended
    )


def how_to_sail(ui: Ui, have: Services) -> Scene:
    from game.features.help.screens.help import HelpScene

    return HelpScene(ui, VERSUS_PIP.rules, have.store.rule_sets.offered(), topic="voyage")


PLACES: dict[str, Callable[[Ui, Services], Scene]] = {
    "backups": backups,
    "calendar": calendar,
    "challenge": take_challenge,
    "harbour": harbour,
    "help": how_to_play,
    "how-to-sail": how_to_sail,
    "keys": keys,
    "languages": languages,
    "learn": learn,
    "lesson": lesson,
    "log": log,
    "more-games": more_games,
    "our-rules": our_rules,
    "set-up": set_up,
    "settings": settings,
    "stats": stats,
}
GAME_PLACES: dict[str, Callable[[Ui, Services, Record], Scene]] = {
    "challenge": send_challenge,
    "results": results,
    "review": review,
    "share": share,
    "side-by-side": side_by_side,
    "standings": standings,
}
NEED_THE_SOLVER = {"review", "side-by-side"}
"""The game places that cannot open until the game's rules are solved."""
