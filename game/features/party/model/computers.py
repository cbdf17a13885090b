"""The moves that the computer makes at a table: the rivals', and Minnow's for those who are away."""

from collections.abc import Callable, Iterable

from ai.odds import prepare_champion
from engine import Move, Player
from game.features.party.model.games import Choice, Pace
from game.features.party.model.table import Table
from game.features.party.model.tasks import Task, Tasks
from game.platform.clock import Clock
from game.platform.solver.requests import SolverRequest
from game.session.computer import computer_move, solver_request_for
from game.session.players.rivals import MINNOW, Rival, rival_for
from game.session.session import keep_held


def next_seat(table: Table) -> int | None:
    """Return a seat that the computer should move for now, or None.

    Minnow moves only once nobody else is awaited, so that someone who is back in time can choose for
    themselves. If everyone is away, it waits.
    """
    due = table.game.due if table.game else []
    rivals = [seat for seat in due if not table.players[seat].is_person]
    can_stand_in = due and not rivals and not table.awaited() and not table.is_deserted
    return next(iter(due if can_stand_in else rivals), None)


def _moving_for(player: Player) -> Rival:
    """Return the rival who chooses the computer's moves at a player's seat."""
    return MINNOW if player.is_person else rival_for(player)


def play_for_computers(
    table: Table, tasks: Tasks, pause: float, clock: Clock, moved: Callable[[], object]
) -> Task:
    """Make the computer's moves for as long as any is due, calling ``moved`` after each.

    By turns, a rival waits ``pause`` seconds before each move, and Minnow only before a turn's first.
    """
    while (seat := next_seat(table)) is not None:
        game = table.game_in_play()
        player = game.players[seat]
        state = game.state_of(seat)
        step = table.step_of(seat)
        rival = _moving_for(player)
        yield pause if game.pace is Pace.TURNS and not (player.is_person and state.dice) else None
        request = solver_request_for(rival.strategy, game.rules)
        yield from tasks.solved(request if state.other_sheets or not request else SolverRequest(game.rules))
        if rival.weighs_chances and state.other_sheets and state.dice:
            yield from prepare_champion(state.sheet, state.other_sheets)
        if next_seat(table) == seat and table.step_of(seat) == step:
            move_for(table, seat, clock)
            moved()


def move_for(table: Table, seat: int, clock: Clock) -> None:
    """Make the move of a rival's seat, or Minnow's move for a person."""
    game = table.game_in_play()
    player = game.players[seat]
    session, _own = game.place_of(seat)
    state = session.state
    move: Move = computer_move(_moving_for(player).strategy, state)
    move = keep_held(move, state.dice, session.held) if state.dice else move
    game.play(seat, Choice(move, by_stand_in=player.is_person), clock())


def go_on(table: Table, seats: Iterable[int], clock: Clock) -> None:
    """Go on without some seats. If that leaves nobody, Minnow plays just this throw or turn."""
    game = table.game_in_play()
    table.away.update(seats)
    if table.is_deserted:
        for seat in [seat for seat in game.due if game.players[seat].is_person]:
            move_for(table, seat, clock)
            while game.pace is Pace.TURNS and game.state_of(seat).dice and not game.finished:
                move_for(table, seat, clock)
