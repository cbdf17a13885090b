"""Build the game from nothing into dist/, try it, and pack it in an archive to hand over."""

import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

from build_scripts import listener
from build_scripts.bench import executable
from build_scripts.release import archive, systems, wine
from build_scripts.release.omissions import check_the_trial
from build_scripts.release.stranger import expect
from build_scripts.release.systems import LINUX, MACOS, THIS, WINDOWS, System
from build_scripts.release.trial import failing_in_one_line, try_build
from build_scripts.release.wine import Wine, new_windows
from build_scripts.screens import wayland, x11
from build_scripts.tools import DIST, need

MOST_MEGABYTES = 42


def release(system: System, folder: bool, bench: bool, only: str | None = None) -> None:
    """Nothing reaches dist/ until it has passed the trial."""
    under_wine = system != THIS
    for_linux = "strip", *x11.TOOLS, *wayland.TOOLS, *listener.TOOLS
    more = wine.TOOLS if under_wine else for_linux if system == LINUX else ()
    need(*systems.TOOLS, *more)
    _step(f"Setting up Python {systems.PYTHON} for {system.name}")
    system.set_up()
    with new_windows() if under_wine else nullcontext() as windows:
        run_python = windows.run_python if windows else system.run_python
        if windows and only != "build":
            _step("Running the tests under Wine")
            _run_tests(windows)
        if only == "tests":
            return
        _step("Building")
        built, program = _freeze(system, run_python, "yacht", folder)
        _step("Trying the build")
        try_build(program, windows)
        if system != MACOS:
            check_the_trial(program, windows)
        if bench:
            _step("Timing its start")
            _, bare = _freeze(system, run_python, "yacht-bare", folder)
            for figure in executable.figures(program, bare, windows):
                print(figure, flush=True)
    _step("Packing")
    _deliver(system, built, archive.pack(system, built, system.work / "licences", system.work))


def _step(name: str) -> None:
    print(f"-- {name}", flush=True)


def _run_tests(windows: Wine) -> None:
    """Run the tests under Wine, with tools that are kept out of the Python that is frozen.

    import-linter does not load under Wine 8. Of the slow tests, only the fit of the largest Japanese text is
    run: it stands for the other languages, since they all use the fonts that ship.
    """
    WINDOWS.install(tools := WINDOWS.work / "test-tools", "--group", "dev")
    chosen = "--ignore=tests/test_structure.py", "-m", "not slow or on_windows"
    windows.run_python("-m", "pytest", "-p", "no:cacheprovider", *chosen, packages=tools)


def _freeze(system: System, run_python: Callable[..., None], name: str, folder: bool) -> tuple[Path, Path]:
    """Give the file, folder or app that was built, and the program in it."""
    run_python("-m", "build_scripts.release.freeze", name, *["--folder"] * folder)
    frozen, file = system.work / "frozen", f"{name}.exe" if system == WINDOWS else name
    if system == MACOS:
        app = frozen / f"{name.title()}.app"
        return app, app / "Contents/MacOS" / name
    return (frozen / name, frozen / name / file) if folder else (frozen / file, frozen / file)


def _deliver(system: System, built: Path, packed: Path) -> None:
    sizes = {file: file.stat().st_size / 1e6 for file in (built, packed) if file.is_file()}
    for file, size in sizes.items():
        expect(size <= MOST_MEGABYTES, f"{file.name} is {size:.1f} MB, and the limit is {MOST_MEGABYTES}")
    DIST.mkdir(exist_ok=True)
    for made in (built, packed):
        if made.is_file():
            print(f"Made {shutil.copy(made, DIST)}: {sizes[made]:.1f} MB")
        else:
            target = DIST / (made.name if system == MACOS else f"yacht-{system.name}")
            shutil.rmtree(target, ignore_errors=True)
            print(f"Made {shutil.copytree(made, target, symlinks=True)}")


def main() -> None:
    parser = ArgumentParser(prog="python -m build_scripts.release", description=__doc__)
    parser.add_argument("--windows", action="store_true", help="on Linux: test, build and try it under Wine")
    parser.add_argument("--only", choices=("tests", "build"), help="with --windows: do just that half")
    parser.add_argument("--folder", action="store_true", help="build a folder, which starts faster")
    parser.add_argument("--bench", action="store_true", help="on Linux: also time its start and first keys")
    args = parser.parse_args()
    if args.windows and THIS == MACOS:
        sys.exit("The Windows build is made on Linux or on Windows")
    if args.only and not (args.windows and THIS == LINUX):
        sys.exit("--only goes with --windows, on Linux")
    if args.bench and THIS != LINUX:
        sys.exit("--bench needs a virtual screen on Linux")
    with failing_in_one_line():
        release(WINDOWS if args.windows else THIS, args.folder, args.bench, args.only)


if __name__ == "__main__":
    main()
