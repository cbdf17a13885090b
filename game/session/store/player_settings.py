"""The settings that belong to one player, such as awards. A backup always carries them with that player."""

import sqlite3

from game.session.players.people import Person


def own_key(person_id: str, name: str) -> str:
    """Return the key of one player's setting. It stays under that id when they are merged."""
    return f"player/{person_id}/{name}"


def is_own_key(key: str) -> bool:
    """Say whether a setting belongs to one player, and so travels with them."""
    return key.startswith("player/")


def own_settings(connection: sqlite3.Connection, person: Person) -> dict[str, str]:
    """Return a player's settings by name, as JSON. Those of anyone merged into them only fill the gaps."""
    rows = [
        (each == person.id, changed, value, key.removeprefix(own_key(each, "")))
        for each in person.ids
        for key, value, changed in connection.execute(
            "SELECT key, value, changed FROM settings WHERE key GLOB ?", (own_key(each, "*"),)
        )
    ]
    return {name: value for *_order, value, name in sorted(rows)}
