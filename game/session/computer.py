"""Computer turns and whole computer games. The seed stays here: `ai` is shown only positions."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import ai
from engine import YACHT, Move, Option, Player, Position, Record, Rules, State, apply, new_game
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import missing_for


def need_of(player: str, rules: Rules) -> SolverRequest | None:
    """Return what one of `ai.PLAYERS` must have before it can move."""
    return None if player == "gentle" else SolverRequest(rules, chances=player == "champion")


def most_points(position: Position) -> Option:
    """Until the rules are solved, the first of equal boxes stands in for the hint's favourite."""
    if missing_for(SolverRequest(position.sheet.rules)):
        return max(position.options(), key=lambda option: option.gain)
    return ai.most_points(position)


def computer_move(player: str, state: State) -> Move:
    """Each decision has a lapse stream of its own, so resuming or undoing cannot buy another try."""
    lapses = Random(f"lapse|{state.seed}|{state.seat + 1}|{state.turn}|{state.rolls_left}")
    return ai.choose_move(player, state.position, state.other_sheets, lapses)


def play_out(rules: Rules, seed: str, players: Sequence[str]) -> State:
    state = new_game(rules, seed, len(players))
    while not state.finished:
        state = apply(state, computer_move(players[state.seat], state))
    return state


def chance_for(state: State, seat: int) -> float:
    """Return a seat's chance to win a game for two."""
    chance = ai.win_chance(state.position, state.other_sheets)
    return chance if seat == state.seat else 1 - chance


@lru_cache(maxsize=512)
def par(seed: str) -> int:
    """Return what following the hint scores on a daily's dice."""
    return play_out(YACHT, seed, ["perfect"]).sheet.total


def par_game(seed: str) -> Record:
    """Return the game that makes par, move by move."""
    record = Record(YACHT, seed, (Player("Par"),))
    while not record.state.finished:
        record = record.play(computer_move("perfect", record.state))
    return record
