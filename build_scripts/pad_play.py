"""Doing at random all that a family can do to a score pad, for the tests and the kills."""

from contextlib import suppress
from random import Random

from engine import FACES, PLACES, IllegalMoveError, Join, Leave
from game.features.score_pad.model import ScorePad
from game.session.arrivals import with_newcomer
from game.session.players.seats import MAX_SEATS
from game.session.real_dice import Turn, entries_of
from game.session.store.store import Store


def write_at_random(pad: ScorePad, rng: Random) -> None:
    """Fill an open box in any column, from dice or from points alone. Five alike may win instead."""
    seat = rng.choice([pad.session.state.seat, *pad.open_columns])
    sheet = pad.state.sheets[seat]
    if rng.random() < 0.5:
        box = rng.choice(sheet.next_boxes)
        pad.write(Turn(seat, box.id, points=rng.choice(sheet.writable_points(box))))
    else:
        dice = tuple(rng.choices(rng.choice([FACES, (6,)]), k=len(PLACES)))
        rules = sheet.rules
        first = rules.minds_first_roll and rng.random() < 0.1
        pad.column = seat
        pad.set_faces(dice)
        if pad.could_win and (first or rules.rolls == 1):
            pad.win(seat, dice)
        else:
            pad.write(Turn(seat, rng.choice(sheet.options(dice)).box.id, dice, first=first))


def act_at_random(pad: ScorePad, store: Store, rng: Random) -> None:
    """Write, correct or empty a box, let someone join or leave, change a head start, or undo."""
    record = pad.record
    state = record.state
    seats = range(len(record.players))
    turns = [entry for entry in entries_of(record) if isinstance(entry, Turn)]
    action = rng.choice(["write"] * 9 + ["correct", "empty", "arrive", "come or go", "head start", "undo"])
    with suppress(IllegalMoveError):
        if action == "correct" and turns:
            turn = rng.choice(turns)
            box = record.rules.boxes[record.rules.index(turn.box)]
            pad.correct(turn, rng.choice(state.sheets[turn.seat].writable_points(box)))
        elif action == "empty" and turns:
            pad.erase(rng.choice(turns))
        elif action == "undo" and pad.can_undo:
            pad.undo()
        elif action == "head start":
            pad.change_to(record.with_head_starts(rng.choice([0, 5, 40]) for _seat in seats))
        elif state.finished:
            return
        elif action == "arrive" and len(seats) < MAX_SEATS:
            pad.change_to(with_newcomer(record, store.people.add(f"Guest {rng.randrange(10**9)}").player))
        elif action == "come or go":
            seat = rng.choice(seats)
            pad.change_to(record.play(Join(seat) if seat in state.away else Leave(seat)))
        else:
            write_at_random(pad, rng)
