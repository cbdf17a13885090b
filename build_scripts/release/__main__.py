"""``python -m build_scripts.release``: build the executable in dist/, and try it."""

import os
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import assets
from build_scripts.bench import Figure
from build_scripts.release import notices
from build_scripts.release.freeze import BUILD, freeze
from build_scripts.release.trial import trial
from build_scripts.screen import virtual_screen

DIST = notices.ROOT / "dist"
MOST_MEGABYTES = 35


def compare_start_up(program: Path, folder: bool) -> Figure:
    bare = freeze(notices.ROOT / "build_scripts/bare_window.py", "bare", BUILD / "baseline", folder)
    with TemporaryDirectory() as home, virtual_screen() as screen:
        environment = os.environ | {"YACHT_HOME": home, "OPENBLAS_NUM_THREADS": "1"}
        seconds = screen.first_frames({"bare": ([bare], environment), "game": ([program], environment)}, 21)
    return Figure(
        "executable: first frame, against bare", seconds["game"], "s", seconds["bare"], most_ratio=1.15
    )


def main() -> None:
    parser = ArgumentParser(prog="python -m build_scripts.release", description=__doc__)
    parser.add_argument(
        "--folder", action="store_true", help="build a folder, which starts faster than one file"
    )
    parser.add_argument(
        "--bench", action="store_true", help="also time its start-up beside a bare window (Linux)"
    )
    args = parser.parse_args()
    program = freeze(notices.ROOT / "game/__main__.py", "yacht", DIST, args.folder)
    built = DIST / program.relative_to(DIST).parts[0]
    shutil.copytree(BUILD / "licences", DIST / "licences", dirs_exist_ok=True)
    if sys.platform == "linux":
        shutil.copy(Path(__file__).with_name("yacht.desktop"), DIST)
        shutil.copy(assets.path("sprites/icon-512.png"), DIST / "yacht.png")
    print(f"Built {built}")
    if built.is_file():
        print(Figure("executable: size", built.stat().st_size / 1e6, "MB", most=MOST_MEGABYTES))
    trial(program, built)
    if args.bench:
        print(compare_start_up(program, args.folder))


if __name__ == "__main__":
    main()
