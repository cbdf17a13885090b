"""The computer players, by id."""

from collections.abc import Callable, Sequence
from random import Random

from ai.advice import best_move
from ai.arguments import as_position, check_unfinished
from ai.gentle import gentle_move
from ai.odds import champion_move
from ai.pip import pip_move
from engine import Move, Position, Roll, Sheet
from engine.errors import bad_argument

_STRATEGIES: dict[str, Callable[[Position, Sequence[Sheet], Random], Move]] = {
    "gentle": lambda position, others, rng: gentle_move(position),
    "pip": lambda position, others, rng: pip_move(position, rng),
    "perfect": lambda position, others, rng: best_move(position),
    "champion": lambda position, others, rng: champion_move(position, others),
}
PLAYERS = tuple(_STRATEGIES)


def choose_move(player: str, position: Position, others: Sequence[Sheet], rng: Random) -> Move:
    """Return the move of one of `PLAYERS`, given the other seats' sheets and a stream for its lapses."""
    if player not in _STRATEGIES:
        raise bad_argument("player", f"one of {', '.join(PLAYERS)}", player)
    position = as_position(position)
    check_unfinished(position)
    return _STRATEGIES[player](position, others, rng) if position.dice else Roll()
