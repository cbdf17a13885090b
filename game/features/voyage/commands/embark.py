"""The ``yacht voyage`` command, which opens the window at a voyage."""

from argparse import ArgumentParser, Namespace

from engine.fields import check_text
from game.features.voyage.routes import Embark


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", help="sail the voyage that has this seed")


def run(args: Namespace) -> Embark:
    return Embark(None if args.seed is None else check_text(args.seed, "the seed"))
