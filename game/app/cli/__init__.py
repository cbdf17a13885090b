"""The ``yacht`` command. Only the commands that open a window load pygame."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from engine import YachtError
from game.app.cli.parser import parse
from game.app.features import register_features
from game.platform.language.player_text import printable
from game.platform.solver.requests import ERRAND_FLAG, SOLVER_FLAG
from game.platform.terminal import streams

BAD_INPUT = 2
INTERRUPTED = 130
_SERVANTS = {SOLVER_FLAG: "game.platform.solver.process", ERRAND_FLAG: "game.features.backup.model.job"}


def main(argv: Sequence[str] | None = None) -> int:
    # The solver needs no BLAS threads, and starting them would slow every launch.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    streams.prepare()
    register_features()
    try:
        words = list(sys.argv[1:] if argv is None else argv)
        if len(words) == 1 and words[0] in _SERVANTS:
            import_module(_SERVANTS[words[0]]).serve()
            return 0
        args = parse(words)
        module, function = args.run.split(":")
        getattr(import_module(f"game.{module}"), function)(args)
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
