"""Saving the pictures, and listing any text in them that does not fit."""

import os
from argparse import ArgumentParser
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from build_scripts import gallery
from build_scripts.driver import Driver
from build_scripts.gallery.fit import lettering, misfits
from build_scripts.gallery.tours import TOURS, run_tour
from build_scripts.luck import same_luck
from game.platform.language.languages import ENGLISH, LANGUAGES
from game.platform.language.sizes import TEXT_SIZES


def whole_page(game: Driver) -> pygame.Surface:
    """A page that scrolls is put together from one screenful after another."""
    game.wait(0.2)
    screen, window, px = game.screen, game.app.display.surface, game.app.canvas.px
    page, at = pygame.Surface((window.width, window.height + px(screen.scroll.reach))), screen.scroll.offset
    screen.scroll.pan(-at)
    while True:
        screen.refresh()  # the footer says which way there is more
        game.wait(0.2)
        page.blit(window, (0, px(screen.scroll.offset)))
        if not screen.scroll.pan(screen.scroll.leap):
            screen.scroll.pan(at - screen.scroll.offset)
            return page


def save_pictures(game: Driver, tour: str, folder: Path, size: str) -> None:
    """Save a picture of each screen of a tour, and print any text that does not fit."""
    for name in run_tour(tour, game):
        pygame.image.save(whole_page(game), folder / f"{size}-{name}.png")
        for misfit in misfits(game, lettering(game)):
            print(f"{size}-{name}: {misfit}")


def save_transcript(game: Driver, tour: str, folder: Path) -> None:
    """Write down what is spoken on the way to each screen of a tour, and the whole screen on request."""
    said = game.listen()
    lines = []
    for name in run_tour(tour, game):
        game.wait(0.2)
        lines += [f"== {name}", *(each.text for each in said if each.text), "-- the whole screen"]
        lines += filter(None, game.read_aloud())
        said.clear()
    (folder / f"{tour}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = ArgumentParser(prog="python -m build_scripts.gallery", description=gallery.__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sizes", nargs="*", default=["1280x720"], metavar="WIDTHxHEIGHT")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH.code)
    parser.add_argument("--text-size", choices=TEXT_SIZES, default="normal")
    parser.add_argument("--only", nargs="+", choices=TOURS, default=TOURS, metavar="FEATURE")
    parser.add_argument("--spoken", action="store_true", help="save transcripts of speech, and no pictures")
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    args.folder.mkdir(parents=True, exist_ok=True)
    for size, tour in product(args.sizes, args.only):
        width, height = map(int, size.split("x"))
        with TemporaryDirectory() as home, same_luck(tour):
            game = Driver(Path(home), (width, height), 10, language=args.language, text_size=args.text_size)
            if args.spoken:
                save_transcript(game, tour, args.folder)
            else:
                save_pictures(game, tour, args.folder, size)
            game.close()


if __name__ == "__main__":
    main()
