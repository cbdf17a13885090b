"""The ``yacht simulate`` command, which plays whole games by computer."""

import secrets
from argparse import ArgumentParser, Namespace

import ai
from engine.fields import check_text
from game.features.table.model import simulate, simulate_matches
from game.features.table.routes import Simulation
from game.platform.language.player_text import printable
from game.platform.registry import registered
from game.platform.solver.requests import SolverRequest
from game.platform.terminal.progress import progress, solve
from game.platform.terminal.streams import show
from game.session.commands.finding import add_rules_flag, find_rules
from game.session.commands.typed import MAX_GAMES, number_reader, read_player, strategy_of
from game.session.players.rivals import RIVALS

_PLAYERS = (*RIVALS, "perfect")


def add_arguments(parser: ArgumentParser) -> None:
    add_rules_flag(parser)
    parser.add_argument(
        "--player", type=read_player, choices=_PLAYERS, default="perfect", help="default: %(default)s"
    )
    parser.add_argument(
        "--against", type=read_player, choices=_PLAYERS, help="play matches, swapping seats on the same dice"
    )
    parser.add_argument(
        "--games", type=number_reader(1, MAX_GAMES), default=1000, metavar="N", help="default: %(default)s"
    )
    parser.add_argument("--seed", help="make the run repeatable")
    for simulation in registered(Simulation):
        simulation.add_arguments(parser)


def run(args: Namespace) -> None:
    seed = secrets.token_hex(6) if args.seed is None else check_text(args.seed, "the seed")
    if not any(simulation.run(args, seed) for simulation in registered(Simulation)):
        _simulate_games(args, seed)


def _simulate_games(args: Namespace, seed: str) -> None:
    rules = find_rules(args.rules)
    needs_chances = bool(args.against) and "champion" in (args.player, args.against)
    solve(SolverRequest(rules, chances=needs_chances))
    games = progress(range(args.games), "playing")
    if args.against:
        result = simulate_matches(rules, strategy_of(args.player), strategy_of(args.against), seed, games)
    else:
        result = simulate(rules, strategy_of(args.player), seed, games)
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
