"""The flags and the output of ``yacht simulate --voyage``."""

from argparse import ArgumentParser, Namespace

from engine import YACHT_DICE, YachtError
from game.features.voyage.model.seas import FIRST_SEA, GOALS
from game.features.voyage.model.simulation import simulate_voyages
from game.features.voyage.model.stock import BOATS, FIRST_BOAT
from game.platform.terminal.progress import progress
from game.platform.terminal.streams import show
from game.session.commands.typed import number_reader, strategy_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--voyage", action="store_true", help="sail whole voyages instead")
    picks = "in a voyage, take, buy, steer and use items with care, or pick at random; default: best"
    parser.add_argument("--picks", type=str.lower, choices=("best", "random"), help=picks)
    sea = "the voyages' level; default: 1"
    parser.add_argument("--sea", type=number_reader(min(GOALS), max(GOALS)), metavar="N", help=sea)
    parser.add_argument("--boat", type=str.lower, choices=tuple(BOATS), help=f"default: {FIRST_BOAT}")


def run(args: Namespace, seed: str) -> bool:
    """With ``--voyage``, have the computer play voyages, print statistics and return True; else return False.

    Raises `YachtError` if a flag for voyages, such as ``--sea``, is given without ``--voyage``.
    """
    if args.voyage:
        _sail(args, seed)
    elif flag := next((flag for flag in ("picks", "sea", "boat") if getattr(args, flag)), None):
        raise YachtError(f"--{flag} needs --voyage")
    return bool(args.voyage)


def _sail(args: Namespace, seed: str) -> None:
    if args.against or args.rules != YACHT_DICE.id:
        raise YachtError("a voyage is sailed alone, by its own rules: leave out --against and --rules")
    picks = args.picks or "best"
    games = progress(range(args.games), "sailing")
    sea = args.sea or FIRST_SEA
    boat = args.boat or FIRST_BOAT
    result = simulate_voyages(strategy_of(args.player), picks, seed, games, sea, boat)
    lines = [
        f"{args.player}, with {picks} picks, completed {result['completed']:,} of {args.games:,} voyages"
        f" ({result['completed'] / args.games:.1%})",
        f"mean score {result['score']:,.0f}; mean odds by port "
        + " ".join(f"{port['odds']:.0%}" for port in result["ports"]),
        f"{'find':<18}{'offered':>8}{'taken':>7}{'won':>12}",
        *(
            f"{find:<18}{count['offered']:8}{count['taken']:7}{count['taken'] / count['offered']:6.0%}"
            f"{count['won']:6}"
            for find, count in result["finds"].items()
        ),
    ]
    show(args, {**result, "seed": seed}, lines)
