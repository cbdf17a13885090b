"""The ``yacht`` command. Only the commands that open a window load pygame."""

import os
import sys
from collections.abc import Sequence

from engine import YachtError
from game.app.cli.parser import parse
from game.app.cli.window import open_window
from game.app.features import register_features
from game.platform.jobs import WORKER_FLAG
from game.platform.language.player_text import printable
from game.platform.terminal import streams
from game.ui.routes import Home

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    # The solver needs no BLAS threads, and starting them would slow every launch.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    streams.prepare()
    register_features()
    try:
        _run(list(sys.argv[1:] if argv is None else argv))
    except YachtError as error:
        streams.warn(printable(str(error)))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        from game.app.crash import report

        report(error, streams.warn)
        return 1
    return 0


def _run(words: list[str]) -> None:
    """Parse the arguments, and open the game's window or run the named command.

    Given only the hidden worker flag, run as the second process that does background jobs instead.
    """
    if words == [WORKER_FLAG]:
        from game.platform.jobs.worker import serve

        serve()
        return
    args = parse(words)
    if args.command is None:
        open_window(Home(), args)
    elif args.command.opens_window:
        open_window(args.command.run(args), args)
    else:
        args.command.run(args)
