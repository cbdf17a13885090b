"""Saving the pictures, and listing any text in them that does not fit."""

import os
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from build_scripts import gallery
from build_scripts.driver import Driver
from build_scripts.gallery.fit import lettering, misfits
from build_scripts.gallery.tour import scenes
from game.gfx.units import SCREENS
from game.text.languages import ENGLISH, LANGUAGES


def whole_page(game: Driver) -> pygame.Surface:
    """A page that scrolls is put together from one screenful after another."""
    game.wait(0.2)
    scene, window, px = game.app.scene, game.app.display.surface, game.app.canvas.px
    page, at = pygame.Surface((window.width, window.height + px(scene.scroll.reach))), scene.scroll.offset
    scene.scroll.pan(-at)
    while True:
        game.wait(0.2)
        page.blit(window, (0, px(scene.scroll.offset)))
        if not scene.scroll.pan(scene.scroll.leap):
            scene.scroll.pan(at - scene.scroll.offset)
            return page


def main() -> None:
    parser = ArgumentParser(prog="python -m build_scripts.gallery", description=gallery.__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sizes", nargs="*", default=["1280x720"], metavar="WIDTHxHEIGHT")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH.code)
    parser.add_argument("--text-size", choices=SCREENS, default="normal")
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    args.folder.mkdir(parents=True, exist_ok=True)
    for size in args.sizes:
        with TemporaryDirectory() as home:
            width, height = map(int, size.split("x"))
            game = Driver(
                Path(home), (width, height), fps=10, language=args.language, text_size=args.text_size
            )
            for name in scenes(game):
                pygame.image.save(whole_page(game), args.folder / f"{size}-{name}.png")
                for misfit in misfits(game, lettering(game)):
                    print(f"{size}-{name}: {misfit}")
            game.close()


if __name__ == "__main__":
    main()
