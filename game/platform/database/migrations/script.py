"""Running the SQL of a migration."""

import sqlite3


def run(connection: sqlite3.Connection, script: str) -> None:
    """Run several SQL statements inside the current transaction, which ``executescript`` would end."""
    for statement in script.split(";"):
        connection.execute(statement)
