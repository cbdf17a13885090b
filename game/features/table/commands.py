"""``yacht hint`` and ``yacht simulate``."""

import secrets
from argparse import Namespace

import ai
from ai.arguments import check_decision
from engine import YACHT_DICE, Move, Position, YachtError, parse_card, parse_dice
from engine.fields import check_text
from game.features.table import model as simulation
from game.features.voyage.model.simulation import simulate_voyages
from game.features.voyage.model.stock import FIRST_BOAT, FIRST_SEA
from game.platform.language.player_text import printable
from game.platform.solver.requests import SolverRequest
from game.platform.terminal.columns import padded
from game.platform.terminal.progress import progress, solve
from game.platform.terminal.streams import show
from game.session.commands.finding import find_rules
from game.session.players.rivals import RIVALS
from game.session.text.reasons import reason_text
from game.session.text.reviews import describe

_EXPLAINED = 3


def hint(args: Namespace) -> None:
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
    lines = [f"{'move':<30}{'expected':>9}{'cost':>8}  why"]
    for place, (choice, move) in enumerate(zip(choices, moves, strict=True)):
        cost = abs(choices[0].expected - choice.expected)
        why = printable(str(move["reason"])) if place < _EXPLAINED else ""
        lines.append(f"{padded(describe(choice), 30)}{choice.expected:9.2f}{cost:8.2f}  {why}".rstrip())
    show(args, {"moves": moves}, lines)


def _show_chances(
    args: Namespace, position: Position, choices: list[ai.Choice], chances: dict[Move, float]
) -> None:
    """Of moves with the same chance, the one with the highest average comes first."""
    ranked = sorted(choices, key=lambda choice: -round(chances[choice.move], 12))
    moves = [_move_to_json(position, choice, choices) | {"chance": chances[choice.move]} for choice in ranked]
    lines = [
        f"{padded(describe(choice), 30)}{chances[choice.move]:9.2%}{choice.expected:10.2f}"
        for choice in ranked
    ]
    show(args, {"moves": moves}, [f"{'move':<30}{'chance':>9}{'expected':>10}", *lines])


def _move_to_json(position: Position, choice: ai.Choice, choices: list[ai.Choice]) -> dict[str, object]:
    option = choice.option
    reason = _reason(position, choice, choices)
    move = {"box": option.box.id, "points": option.points} if option else {"keep": list(choice.keep)}
    return {**move, "expected": choice.expected, "reason": reason, **ai.parts_of(position, choice)._asdict()}


def _reason(position: Position, choice: ai.Choice, choices: list[ai.Choice]) -> str:
    """Explain the best move against the runner-up, and any other against the best."""
    other = next((other for other in choices if other is not choice), None)
    return reason_text(ai.compare(position, choice, other) if other else None)


def _strategy(player: str) -> str:
    return RIVALS[player].strategy if player in RIVALS else player


def simulate(args: Namespace) -> None:
    seed = secrets.token_hex(6) if args.seed is None else check_text(args.seed, "the seed")
    if args.voyage:
        _simulate_voyages(args, seed)
        return
    if flag := next((flag for flag in ("picks", "sea", "boat") if getattr(args, flag)), None):
        raise YachtError(f"--{flag} needs --voyage")
    rules = find_rules(args.rules)
    weighing = bool(args.against) and "champion" in (args.player, args.against)
    solve(SolverRequest(rules, chances=weighing))
    games = progress(range(args.games), "playing")
    if args.against:
        result = simulation.simulate_matches(
            rules, _strategy(args.player), _strategy(args.against), seed, games
        )
    else:
        result = simulation.simulate(rules, _strategy(args.player), seed, games)
    lines = [
        f"{args.player} at {printable(rules.name)}, {args.games:,} games:"
        f" mean {result['mean']:.2f}, sd {result['sd']:.2f}"
        f" (perfect play averages {ai.perfect_average(rules):.2f})"
    ]
    if args.against:
        lines.append(
            f"against {args.against}:"
            f" {result['wins']} wins, {result['draws']} draws, {result['losses']} losses;"
            f" {result['share']:.2%} of the points, give or take {result['margin']:.2%} (95% confidence)"
        )
    show(args, {**result, "seed": seed}, lines)


def _simulate_voyages(args: Namespace, seed: str) -> None:
    if args.against or args.rules != YACHT_DICE.id:
        raise YachtError("a voyage is sailed alone, by its own rules: leave out --against and --rules")
    picks = args.picks or "best"
    games = progress(range(args.games), "sailing")
    sea = args.sea or FIRST_SEA
    boat = args.boat or FIRST_BOAT
    result = simulate_voyages(_strategy(args.player), picks, seed, games, sea, boat)
    lines = [
        f"{args.player}, with {picks} picks, completed {result['completed']:,} of {args.games:,} voyages"
        f" ({result['completed'] / args.games:.1%})",
        f"{'find':<18}{'offered':>8}{'taken':>7}",
        *(
            f"{find:<18}{count['offered']:8}{count['taken']:7}{count['taken'] / count['offered']:6.0%}"
            for find, count in result["finds"].items()
        ),
    ]
    show(args, {**result, "seed": seed}, lines)
