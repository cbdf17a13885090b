"""``python -m build_scripts.release.omissions PROGRAM``: see the trial fail without each library in turn."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import shorten

from build_scripts.release.at_launch import SPEECH_PACK
from build_scripts.release.contents import files_of, inspect, listed_libraries
from build_scripts.release.linkage import ON_DEMAND
from build_scripts.release.notices import short_name
from build_scripts.release.stranger import TrialError, carry, is_in_a_folder, stranger
from build_scripts.release.trial import FAILURES, failing_in_one_line, system_for, try_build
from build_scripts.release.try_commands import try_commands
from build_scripts.release.wine import Wine

_BINARY, _DATA, _OPTION = b"b", b"x", b"o"
"""Kinds of entry in a one-file build's index. The launcher skips an option that it doesn't know."""


def check_the_trial(program: Path, wine: Wine | None) -> None:
    """See that looking inside a build and running it can each fail.

    Running it can't show that SQLite is missing, if this machine has its own. No machine has the module.
    """
    names = {short_name(library): library for library in listed_libraries(files_of(program))}
    with _without(names["sqlite"], program) as copy:
        _fault(names["sqlite"], partial(inspect, copy))
    with _without(names["_sqlite"], program) as copy, stranger(copy, wine) as user:
        _fault(names["_sqlite"], partial(try_commands, user))
    print("The trial fails a copy that lacks SQLite, and one that lacks Python's module for it.", flush=True)


@contextmanager
def _without(library: str, program: Path) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        copy = carry(program, Path(folder))
        if is_in_a_folder(copy):
            (copy.with_name("_internal") / library).unlink()
        else:
            name = (library.replace("/", "\\") if copy.suffix == ".exe" else library).encode() + b"\0"
            data = copy.read_bytes()
            kind = data.rindex((_DATA if library == SPEECH_PACK else _BINARY) + name)
            copy.write_bytes(data[:kind] + _OPTION + data[kind + 1 :])
        yield copy


def _fault(library: str, trial: Callable[[], object]) -> Exception:
    try:
        trial()
    except FAILURES as error:
        return error
    raise TrialError(f"the trial passed without {library}")


def main() -> None:
    if len(sys.argv) != 2 or not (program := Path(sys.argv[1]).resolve()).is_file():
        sys.exit(__doc__)
    with failing_in_one_line(), system_for(program) as wine:
        files = files_of(program)
        libraries = [*listed_libraries(files)]
        if SPEECH_PACK in files:  # what is in it can only be taken out together
            libraries = [SPEECH_PACK, *(name for name in libraries if not name.startswith(ON_DEMAND))]
        for library in libraries:
            with _without(library, program) as copy:
                fault = _fault(library, partial(try_build, copy, wine))
            print(f"Without {library}: {shorten(str(fault), 110)}", flush=True)
    print(f"The trial failed without each of {len(libraries)} libraries.")


if __name__ == "__main__":
    main()
