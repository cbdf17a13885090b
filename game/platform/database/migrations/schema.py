"""Which tables the save file had in each format, for the code that checks or repairs an old file."""

_FIRST_FORMATS = {
    **dict.fromkeys(("games", "results", "mistakes", "settings"), 1),
    **{"rule_sets": 3, "answers": 4, "people": 5, "seats": 5, "voyages": 6, "links": 7},
}
"""The format that added each table."""
FIRST_WITH_CHECKSUMS = 2
OLD_OWNER_TABLES = ("results", "voyages")
"""The tables whose ``player`` column alone said who owned a record, up to format 6."""


def tables_in(version: int) -> set[str]:
    """Return the names of the tables that a file of this format must have."""
    return {name for name, since in _FIRST_FORMATS.items() if since <= version}


def record_tables_in(version: int) -> list[str]:
    """Return the SQL tables that store records' JSON, in a save file of the given format version."""
    return ["games", "voyages"] if version == 6 else ["games"]
