"""Running the SQL of a migration."""

import sqlite3


def run(connection: sqlite3.Connection, script: str) -> None:
    """Run several statements. Unlike ``executescript``, this stays inside the transaction."""
    for statement in script.split(";"):
        connection.execute(statement)
