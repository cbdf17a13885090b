"""Remake the README's screenshots and animation in docs/images, by playing the game."""

import json
import os
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

import ai
from build_scripts.browsers import chromium, open_phone
from build_scripts.driver import Driver
from build_scripts.gallery.games import FOUR, evening, play, store_games, with_real_dice
from build_scripts.gallery.tours import party
from build_scripts.gallery.tours.voyage import sail, sailed
from build_scripts.luck import same_luck
from engine import YACHT_DICE, Record, Score, State
from game.features.review.routes import GameAnalysis
from game.features.stats.routes import Standings
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.seas import chart_for
from game.features.voyage.model.simulation import next_move
from game.features.voyage.model.stage import Stage
from game.features.voyage.widgets.count_up import STEP
from game.session.modes import VERSUS_PIP
from game.session.real_dice import entries_of, with_entries
from game.ui import toast

FOLDER = Path(__file__).parent.parent / "docs/images"
SEED = "film-909"
"""On these dice, following the hint makes a yacht in the fifth turn."""
FPS = 25
FILM_SIZE = 800, 450

_best = partial(next_move, player="perfect", picks="best")


def _picture(game: Driver) -> Image.Image:
    surface = game.app.display.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _film(game: Driver) -> list[Image.Image]:
    """Play one turn by keys and watch Pip begin."""
    frames: list[Image.Image] = []
    game.resume(play(YACHT_DICE, SEED, VERSUS_PIP.players, "perfect", turns=4))
    game.board.tray.rng.seed(SEED)
    game.wait(0.5)
    game.on_frame = lambda: frames.append(_picture(game).resize(FILM_SIZE, Image.Resampling.LANCZOS))
    game.wait(0.5)
    while not game.board.wait_reason():
        if game.board.state.rolls_left == 1:
            game.key("h")
            game.wait(1)
        *choosing, last = game.keys_for(ai.best_move(game.board.position))
        for key in choosing:
            game.key(key)
            game.wait(0.3)
        game.key(last)
        game.wait(1.1 if game.board.state.rolls_left else 3)
    game.wait(1.4)
    return frames


def _hint(game: Driver) -> Image.Image:
    """Ask for a hint on three 4s, in a game where a fourth would matter for the bonus."""

    def suits(state: State) -> bool:
        if state.seat or state.rolls_left != 2 or state.dice.count(4) != 3 or not 3 < state.turn < 8:
            return False
        return "bonus" in ai.reason_for(state.position, ai.rank(state.position)[0]).gaps

    games = (play(YACHT_DICE, f"{SEED}-{number}", VERSUS_PIP.players, "pip") for number in count())
    record, ply = next((each, ply) for each in games for ply, state in enumerate(each.states) if suits(state))
    game.resume(replace(record, moves=record.moves[:ply], finished=None))
    game.key("h")
    game.wait(1)
    return _picture(game)


def _analysis(game: Driver) -> Image.Image:
    game.open(GameAnalysis(play(YACHT_DICE, SEED, VERSUS_PIP.players, "pip")))
    game.wait(1)
    game.key("n", "n")
    game.wait(1)
    return _picture(game)


def _pad(game: Driver) -> Image.Image:
    """Show a family's score pad, with head starts, as five dice wait for their box."""
    turns = entries_of(with_real_dice(play(YACHT_DICE, SEED, FOUR, "pip", turns=7)))
    blank = Record(YACHT_DICE, "", FOUR, id="pad").with_head_starts((0, 10, 45, 20))
    game.resume(with_entries(blank, turns))
    game.key(*"35355")
    game.wait(1)
    return _picture(game)


def _standings(game: Driver) -> Image.Image:
    store = game.store
    store.people.change(store.people.current._replace(name=FOUR[0].name))
    store_games(store, games := [each for week in range(4) for each in evening(FOUR, 3, 7 * week)])
    game.open(Standings(store.games.get(games[0].id or "") or games[0]))
    game.wait(0.5)
    return _picture(game)


def _port(game: Driver) -> Image.Image:
    """Catch a score at the last step of its count."""

    def is_rich(stage: Stage) -> bool:
        move = _best(stage)
        if not (isinstance(move, Score) and stage.port.has_creature and stage.build.items):
            return False
        tally = stage.game.position.tally(move.box)
        return len(tally.beats) > 2 and tally.base > 0 and stage.game.turn > 1

    voyages = (
        sailed(Voyage(chart_for(f"{SEED}-{n}"), f"{SEED}-{n}", id=SEED), is_rich, _best) for n in count()
    )
    sail(game, voyage := next(each for each in voyages if not each.is_over))
    game.wait(0.5)
    move = _best(voyage.stage)
    assert isinstance(move, Score)
    game.click(move.box)
    game.wait(STEP * len(voyage.stage.game.position.tally(move.box).beats) + 0.3)
    return _picture(game)


def _large_table(home: Path) -> Image.Image:
    game = Driver(home, fps=FPS, language="ja", text_size="largest")
    game.resume(play(YACHT_DICE, SEED, VERSUS_PIP.players, "perfect", turns=7))
    game.board.tray.rng.seed(SEED)
    game.key("r", "space", "h")
    game.wait(3)
    picture = _picture(game)
    game.close()
    return picture


def _phones(home: Path) -> Image.Image:
    """Picture the big screen beside Ana's phone, which is a real page in Chromium."""
    game = Driver(home, fps=FPS)
    with same_luck(SEED):
        hosting = party.open_lobby(game)
        party.arrive(game, party.SIX)
        game.wait(toast.SECONDS)
        game.click("start")
    party.play_until(game, 7)
    game.wait(1.2)
    party.choose(hosting, range(6))
    game.wait(5)
    party.choose(hosting, (0, 2, 3, 4))
    with chromium() as browser:
        page = open_phone(browser, "about:blank", viewport={"width": 380, "height": 680})
        seat = json.dumps([f"yacht seat {hosting.code}", hosting.table.occupants[1].token])
        page.add_init_script(f"localStorage.setItem(...{seat})")
        page.goto(f"http://127.0.0.1:{hosting.server.port}/#{hosting.code}")
        for selector in ("#main[aria-disabled=false]", ".coach"):
            while not page.locator(selector).count():
                game.frame()
            page.click("#hint")
        page.wait_for_timeout(500)
        phone = Image.open(BytesIO(page.screenshot()))
    screen = _picture(game)
    game.close()
    both = Image.new("RGB", (screen.width + phone.width + 40, screen.height), (3, 8, 18))
    both.paste(screen)
    both.paste(phone, (screen.width + 20, 20))
    return both


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    FOLDER.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        game = Driver(Path(home), fps=FPS)
        frames = _film(game)
        game.on_frame = lambda: None
        _hint(game).save(FOLDER / "hint.png", optimize=True)
        _analysis(game).save(FOLDER / "analysis.png", optimize=True)
        _pad(game).save(FOLDER / "pad.png", optimize=True)
        _standings(game).save(FOLDER / "standings.png", optimize=True)
        _port(game).save(FOLDER / "voyage.png", optimize=True)
        game.close()
        _large_table(Path(home, "another")).save(FOLDER / "large.png", optimize=True)
        _phones(Path(home, "party")).save(FOLDER / "phones.png", optimize=True)
    # One palette and no dithering leave most of each frame the same as the last, which keeps the file small.
    samples = frames[::25]
    strip = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, FILM_SIZE[1] * index))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=1000 // FPS, loop=0)


if __name__ == "__main__":
    main()
