"""The ``yacht hint`` command, which ranks every legal move of a position."""

from argparse import ArgumentParser, Namespace

import ai
from ai.arguments import check_decision
from engine import Move, Position, YachtError, parse_card, parse_dice
from engine.rule_keys import LIMITS
from engine.rules_json import MOST_BOXES
from game.features.table.commands.comparison import comparison_text
from game.platform.language import sentences
from game.platform.language.player_text import printable
from game.platform.solver.requests import SolverRequest
from game.platform.terminal.columns import padded
from game.platform.terminal.progress import solve
from game.platform.terminal.streams import show
from game.session.commands.finding import add_rules_flag, find_rules
from game.session.commands.typed import number_reader
from game.session.text.coach import instruct, plain, spoken_aim
from game.session.text.reviews import describe

_EXPLAINED = 3
"""How many of the best moves are printed with their figures in words."""
_MAX_TARGET = 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    add_rules_flag(parser)
    parser.add_argument("--dice", required=True, nargs="+", help="five faces, such as 2,3,4,5,5")
    rolls_left = number_reader(0, LIMITS["rolls"][-1] - 1)
    parser.add_argument(
        "--rolls-left", required=True, type=rolls_left, metavar="N", help="0, 1 or 2, in most rules"
    )
    parser.add_argument(
        "--card", nargs="*", action="extend", default=[], help="filled boxes, such as ones=3,yacht=50"
    )
    bonus = number_reader(0, LIMITS["yacht_bonus"][-1] * (MOST_BOXES - 1))
    parser.add_argument("--yacht-bonus", type=bonus, default=0, metavar="POINTS", help="earned so far")
    target = "rank by the chance of a final total of N or more, with at most seven boxes open"
    parser.add_argument("--target", type=number_reader(0, _MAX_TARGET), metavar="N", help=target)


def run(args: Namespace) -> None:
    rules = find_rules(args.rules)
    if args.rolls_left >= rules.rolls:
        raise YachtError(
            f"--rolls-left must be from 0 to {rules.rolls - 1} in {rules.name}, not {args.rolls_left}"
        )
    sheet = parse_card(rules, " ".join(args.card), args.yacht_bonus)
    position = Position(sheet, parse_dice(" ".join(args.dice)), args.rolls_left)
    check_decision(position)
    aimed = [] if args.target is None else ai.rank_to_reach(position, args.target)
    solve(SolverRequest(rules, reasons=True))
    choices = ai.rank(position)
    if aimed:
        _show_chances(args, position, choices, {choice.move: choice.expected for choice in aimed})
        return
    moves = [_move_to_json(position, choice, choices) for choice in choices]
    reason = ai.reason_for(position, choices[0])
    moves[0] |= _reason_to_json(reason)
    lines = [*_coach_lines(reason), f"{'move':<30}{'expected':>9}{'cost':>8}  why"]
    for place, (choice, move) in enumerate(zip(choices, moves, strict=True)):
        cost = abs(choices[0].expected - choice.expected)
        why = printable(str(move["reason"])) if place < _EXPLAINED else ""
        lines.append(f"{padded(describe(choice), 30)}{choice.expected:9.2f}{cost:8.2f}  {why}".rstrip())
    show(args, {"moves": moves}, lines)


def _show_chances(
    args: Namespace, position: Position, choices: list[ai.Choice], chances: dict[Move, float]
) -> None:
    """Print a table of moves, ranked by their chance of reaching ``--target``, then by average score."""
    ranked = sorted(choices, key=lambda choice: -round(chances[choice.move], 12))
    moves = [_move_to_json(position, choice, choices) | {"chance": chances[choice.move]} for choice in ranked]
    lines = [
        f"{padded(describe(choice), 30)}{chances[choice.move]:9.2%}{choice.expected:10.2f}"
        for choice in ranked
    ]
    reason = ai.reason_for(position, ranked[0], args.target)
    moves[0] |= _reason_to_json(reason)
    heading = f"{'move':<30}{'chance':>9}{'expected':>10}"
    show(args, {"moves": moves}, [*_coach_lines(reason), heading, *lines])


def _coach_lines(reason: ai.Reason) -> list[str]:
    """Return the lines that open the output: the move and its idea, the chance of any aim, and a gap."""
    lines = [
        sentences(instruct(reason.best), plain(reason)),
        *([spoken_aim(reason.aim)] if reason.aim else []),
    ]
    return [*map(printable, lines), ""]


def _reason_to_json(reason: ai.Reason) -> dict[str, object]:
    found: dict[str, object] = {"idea": reason.idea.value, "plain": plain(reason)}
    if aim := reason.aim:
        found["aim"] = {
            "box": aim.box.id,
            **({"count": aim.count} if aim.count else {}),
            "chance": aim.chance,
        }
    return found


def _move_to_json(position: Position, choice: ai.Choice, choices: list[ai.Choice]) -> dict[str, object]:
    option = choice.option
    reason = _reason(position, choice, choices)
    move = {"box": option.box.id, "points": option.points} if option else {"keep": list(choice.keep)}
    return {**move, "expected": choice.expected, "reason": reason, **ai.parts_of(position, choice)._asdict()}


def _reason(position: Position, choice: ai.Choice, choices: list[ai.Choice]) -> str:
    """Return text that compares a move with the best move or, if it is the best, with the second best."""
    other = next((other for other in choices if other is not choice), None)
    return comparison_text(ai.compare(position, choice, other) if other else None)
