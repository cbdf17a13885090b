"""The ``yacht daily`` command, which opens the window at the daily game of today or an earlier date."""

from argparse import ArgumentParser, Namespace

from game.features.daily.routes import Daily
from game.platform.clock import local_now
from game.session.commands.typed import read_date
from game.session.dailies import check_day


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("date", nargs="*", metavar="DATE", help="such as 2026-12-01, 1 Dec 2026 or yesterday")


def run(args: Namespace) -> Daily:
    today = local_now().date()
    day = read_date(" ".join(args.date), today) if args.date else today
    check_day(day, today)
    return Daily(day)
