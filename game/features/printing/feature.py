"""The entries that printed sheets and spreadsheets add to the game."""

from game.features.printing.routes import SaveHistory, SaveSheet
from game.features.stats.routes import HistoryFormat
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(SaveHistory, lazy("screens:save_history")),
    Opens(SaveSheet, lazy("screens:save_sheet")),
    HistoryFormat("csv", "print a row for each seat, for a spreadsheet", lazy("commands:print_csv")),
    Command(
        "sheet",
        "write a blank or a finished score sheet, to print",
        lazy("commands:add_sheet_arguments"),
        lazy("commands:run_sheet"),
        order=95,
    ),
]
