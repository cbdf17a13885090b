"""Playing moves and whole games for the computer. The seed stays here: `ai` is shown only positions."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import ai
from engine import YACHT, Move, Option, Player, Position, Record, Rules, State, apply, new_game
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import missing_for


def solver_request_for(player: str, rules: Rules) -> SolverRequest | None:
    """Return a request for the solver tables that a computer strategy needs, or None if it needs none."""
    return None if player == "gentle" else SolverRequest(rules, chances=player == "champion")


def most_points(position: Position) -> Option:
    """Return the scoring option that gives the most points for the present dice, bonuses included.

    A tie goes to the box that the solver prefers or, if its table is not ready, to the first box.
    """
    if missing_for(SolverRequest(position.sheet.rules)):
        return max(position.options(), key=lambda option: option.gain)
    return ai.most_points(position)


def computer_move(player: str, state: State) -> Move:
    """Return the move that a computer strategy, named in `ai.PLAYERS`, makes in a game state.

    Its random mistakes are seeded from the state, so resuming or undoing cannot change its move.
    """
    lapses = Random(f"lapse|{state.seed}|{state.seat + 1}|{state.turn}|{state.rolls_left}")
    return ai.choose_move(player, state.position, state.other_sheets, lapses)


def play_out(rules: Rules, seed: str, players: Sequence[str]) -> State:
    """Play a whole game among some of `ai.PLAYERS`, and return its final state."""
    state = new_game(rules, seed, len(players))
    while not state.finished:
        state = apply(state, computer_move(players[state.seat], state))
    return state


def seat_win_chance(state: State, seat: int) -> float:
    """Return a seat's chance to win a game for two."""
    chance = ai.win_chance(state.position, state.other_sheets)
    return chance if seat == state.seat else 1 - chance


@lru_cache(maxsize=512)
def par(seed: str) -> int:
    """Return a daily's par: the score that the solver's best moves make on the dice of this seed."""
    return play_out(YACHT, seed, ["perfect"]).sheet.total


def par_game(seed: str) -> Record:
    """Return the record of the game that scores par on the dice of this seed."""
    record = Record(YACHT, seed, (Player("Par"),))
    while not record.state.finished:
        record = record.play(computer_move("perfect", record.state))
    return record
