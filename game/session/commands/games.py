"""Finding the game that a command is given."""

from engine import Record, YachtError
from game.session.commands.opening import open_store
from game.session.store.files import choice_of_games


def listed_game(number: int) -> Record:
    """Return the game on a line of ``yacht history``, or raise `YachtError`."""
    with open_store() as store:
        count = (everyone := store.stats.of(None)).count()
        found = [store.games.get(result.id) for result in everyone.recent(1, number - 1)]
    if not found:
        choice = f": it lists {choice_of_games(count)}" if count else ""
        raise YachtError(f"`yacht history` has no game {number}{choice}")
    if not found[0]:
        raise YachtError(f"game {number} of `yacht history` cannot be read")
    return found[0]
