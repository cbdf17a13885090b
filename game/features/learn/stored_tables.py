"""The entries that put Learn's rows into a backup: answers to puzzles, and tries at past mistakes."""

from game.session.store.entries import BackupTable

_VALUES = "answered, points, player, theme, puzzle, rating"
_NEW_VALUES = ":" + _VALUES.replace(", ", ", :")

ANSWERS = BackupTable(
    key="answers",
    table="answers",
    columns={"round": str, "number": int, "player": str, "theme": str, "puzzle": str}
    | {"points": int, "rating": int, "answered": float},
    key_columns=2,
    select="SELECT round, number, player, theme, puzzle, points, rating, answered FROM answers"
    " ORDER BY answered, rowid",
    merge=f"INSERT INTO answers (round, number, {_VALUES}) VALUES (:round, :number, {_NEW_VALUES})"
    f" ON CONFLICT (round, number) DO UPDATE SET ({_VALUES}) = ({_NEW_VALUES})"
    f" WHERE ({_NEW_VALUES}) > ({_VALUES})",
    player_column="player",
    time_column="answered",
)
PRACTICE = BackupTable(
    key="practice",
    table="mistakes",
    columns={"game": str, "ply": int, "tries": int, "solved": int},
    key_columns=2,
    select="SELECT game, ply, tries, solved FROM mistakes WHERE tries ORDER BY game, ply",
    # A game that has just come may still be ungraded. Grading then fills in the rest of the row.
    merge="INSERT INTO mistakes (game, ply, slip, lost, tries, solved)"
    " VALUES (:game, :ply, '', 0, :tries, :solved) ON CONFLICT (game, ply) DO UPDATE"
    " SET tries = max(tries, :tries), solved = max(solved, :solved)"
    " WHERE :tries > tries OR :solved > solved",
    game_column="game",
)
