"""The settings that belong to one player, such as awards. A backup always carries them with that player."""

import sqlite3

from game.session.players.people import Person


def own_key(person_id: str, name: str) -> str:
    """Return the settings key for one player's setting, in the form "player/ID/NAME"."""
    return f"player/{person_id}/{name}"


def is_own_key(key: str) -> bool:
    """Return whether a settings key belongs to one player, which is so if it starts with "player/"."""
    return key.startswith("player/")


def own_settings(connection: sqlite3.Connection, person: Person) -> dict[str, str]:
    """Return a dict of one person's settings, from name to JSON text.

    A setting that their main id lacks is taken from the ids that were merged into it.
    """
    rows = [
        (each == person.id, changed, value, key.removeprefix(own_key(each, "")))
        for each in person.ids
        for key, value, changed in connection.execute(
            "SELECT key, value, changed FROM settings WHERE key GLOB ?", (own_key(each, "*"),)
        )
    ]
    return {name: value for *_order, value, name in sorted(rows)}
