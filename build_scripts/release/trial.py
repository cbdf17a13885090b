"""``python -m build_scripts.release.trial PROGRAM``: try a build as a stranger would.

On Linux it is played under X11 and Wayland, or under Wine if it is a Windows build. Other systems run only
the commands. Pictures of the game are left in build/trial.
"""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import SubprocessError

from build_scripts.release.contents import inspect
from build_scripts.release.stranger import Stranger, TrialError, stranger
from build_scripts.release.try_access import try_japanese, try_speech, try_speech_under_wine
from build_scripts.release.try_commands import try_commands
from build_scripts.release.try_phones import try_joining, try_serving
from build_scripts.release.try_sqlite import try_sqlite
from build_scripts.release.try_window import try_window
from build_scripts.release.wine import Wine, new_windows
from build_scripts.screens import Screen
from build_scripts.screens.wayland import wayland_desktop
from build_scripts.screens.x11 import XScreen, x_desktop
from build_scripts.tools import BUILD

FAILURES = (TrialError, TimeoutError, SubprocessError, RuntimeError)


def try_build(program: Path, wine: Wine | None = None) -> None:
    if sys.platform != "darwin":
        print(f"{program.name} has {inspect(program)}.", flush=True)
    with stranger(program, wine) as user:
        print(f"It saves with SQLite {try_sqlite(user)}.", flush=True)
    with stranger(program, wine) as user:
        try_commands(user)
        print("Every command that prints works.", flush=True)
        print(f"At yacht serve, a phone fetched the page and scored {try_serving(user)}.", flush=True)
    if wine:
        _play(program, "Wine", wine.screen, wine)
    elif sys.platform == "linux":
        for name, desktop in (("X11", x_desktop), ("Wayland", wayland_desktop)):
            with desktop() as screen:
                _play(program, name, screen)
    else:
        print("The window was not tried: that takes a virtual screen on Linux.")


def try_installed(program: Path) -> None:
    with stranger(program, installed=True) as user:
        try_commands(user)
        try_serving(user)
    with x_desktop() as screen:
        _play(program, "X11, installed", screen, installed=True)


def _play(
    program: Path, name: str, screen: Screen, wine: Wine | None = None, installed: bool = False
) -> None:
    pictures = BUILD / "trial" / name.lower().replace(", ", "-")
    with _player(program, wine, installed) as user:
        score = try_window(user, screen, pictures)
    print(f"{name}: a game by real keys scored {score}, through a kill, fullscreen and back.", flush=True)
    if isinstance(screen, XScreen):  # none of these depends on the kind of screen
        with _player(program, wine, installed) as user:
            try_japanese(user, screen, pictures)
            (try_speech_under_wine if wine else try_speech)(user, screen, pictures)
        print(f"{name}: it starts in Japanese, and {'loads prism' if wine else 'speaks'}.", flush=True)
        with _player(program, wine, installed) as user:
            try_joining(user, screen, pictures)
        print(f"{name}: a phone joined by the QR code on the screen, and moved.", flush=True)


@contextmanager
def _player(program: Path, wine: Wine | None, installed: bool) -> Iterator[Stranger]:
    """The game's logs are printed if the trial fails."""
    with stranger(program, wine, installed) as user:
        try:
            yield user
        except FAILURES:
            for log in user.saves.glob("*.log"):
                print(log.read_text(encoding="utf-8"), file=sys.stderr)
            raise


@contextmanager
def system_for(program: Path) -> Iterator[Wine | None]:
    with ExitStack() as stack:
        yield (
            stack.enter_context(new_windows())
            if program.suffix == ".exe" and sys.platform == "linux"
            else None
        )


@contextmanager
def failing_in_one_line() -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        sys.exit(f"Failed: {error}")


def main() -> None:
    if len(sys.argv) != 2 or not (program := Path(sys.argv[1]).resolve()).is_file():
        sys.exit(__doc__)
    with failing_in_one_line(), system_for(program) as wine:
        try_build(program, wine)


if __name__ == "__main__":
    main()
