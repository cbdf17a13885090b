"""The ``yacht play`` command, which opens the window straight into a game, skipping the menu."""

from argparse import ArgumentParser, Namespace

from engine.fields import check_text
from game.features.table.routes import PlayMode, PlaySeed
from game.session.commands.finding import add_rules_flag, find_rules
from game.session.commands.typed import read_player
from game.session.modes import GameMode, usual_mode
from game.session.players.rivals import RIVALS


def add_arguments(parser: ArgumentParser) -> None:
    add_rules_flag(parser)
    parser.add_argument(
        "--rival", type=read_player, choices=(*RIVALS, "none"), help="default: pip, or none for yacht"
    )
    parser.add_argument("--seed", help="start a new game on these dice; it sets no best")


def run(args: Namespace) -> PlayMode | PlaySeed:
    rules = find_rules(args.rules)
    mode = GameMode(rules, RIVALS.get(args.rival)) if args.rival else usual_mode(rules)
    if args.seed is None:
        return PlayMode(mode)
    return PlaySeed(rules, mode.players, check_text(args.seed, "the seed"))
