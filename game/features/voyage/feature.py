"""The entries that Voyage adds to the game."""

from game.features.backup.routes import BackupWords, PlayerCount
from game.features.help.routes import HelpTopic
from game.features.menu.routes import Door
from game.features.review.routes import Replayer
from game.features.stats.routes import HistorySection
from game.features.table.routes import Simulation
from game.features.voyage.awards import AWARDS
from game.features.voyage.routes import Collection, Embark, Harbour, Logs, Sail
from game.platform.language import N_
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command
from game.session.store.entries import RecordKind
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Harbour, lazy("screens.harbour:HarbourScreen")),
    Opens(Embark, lazy("screens.routing:embark")),
    Opens(Sail, lazy("screens.routing:sail")),
    Opens(Logs, lazy("screens.log:LogScreen")),
    Opens(Collection, lazy("screens.collection:CollectionScreen")),
    Door("voyage", lazy("door:describe")),
    RecordKind(lazy("store:VoyageKind"), summary_table="voyages"),
    PlayerCount(
        "voyages",
        "SELECT people, count(*) FROM games WHERE kind = 'voyage' AND NOT duplicate GROUP BY 1",
        lazy("text.backups:voyages_changed"),
    ),
    BackupWords(
        "voyages",
        lazy("commands.backup:exported"),
        lazy("commands.backup:imported"),
        lazy("text.backups:contents"),
    ),
    AWARDS,
    Command(
        "voyage",
        "open the Voyage, resuming an unfinished one",
        lazy("commands.embark:add_arguments"),
        lazy("commands.embark:run"),
        opens_window=True,
        order=30,
    ),
    Simulation(lazy("commands.simulate:add_arguments"), lazy("commands.simulate:run")),
    Replayer("voyage", lazy("commands.replay:find_voyage"), lazy("commands.replay:show_voyage")),
    HistorySection("voyages", lazy("commands.history:read_section")),
    HelpTopic("voyage", N_("Voyage"), lazy("text.help:how_to_sail"), order=90),
]
