"""Text fits its place and can be read, and what is painted is what was drawn."""

import gc
import re
import weakref
from functools import partial
from random import Random

import pygame
import pytest

from build_scripts.gallery.fit import lettering, misfits
from build_scripts.gallery.games import FAMILY, LUCKY_SEED
from engine import Mode
from game.board.seat_colours import column_heads
from game.features.learn.routes import Learn
from game.features.settings.routes import Settings
from game.platform.database import settings
from game.platform.drawing import icons, pen, shapes
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.compositor import Compositor
from game.platform.drawing.theme import HARBOUR, HIGH_CONTRAST, PEOPLE_TINTS
from game.platform.drawing.units import HEIGHT, WIDTH, Area
from game.platform.language.languages import LANGUAGES
from game.session.players.rivals import RIVALS
from game.session.text.rivals import Cue, Remarks
from game.ui.containers import Space
from game.ui.page import page
from tests.game.helpers import every_screen, sit, sit_with_pip

FITTINGS = [
    *((size, "en", "normal") for size in [(960, 540), (1366, 768), (1024, 768), (1280, 800), (2560, 1080)]),
    *(((1280, 720), language, "normal") for language in LANGUAGES),
    *(((1280, 720), language, "large") for language in ("en", "de", "ja")),
    *(((1920, 1080), language, "largest") for language in LANGUAGES if language != "ja"),
    pytest.param((1920, 1080), "ja", "largest", marks=pytest.mark.on_windows),
    ((960, 540), "de", "largest"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("size", "language", "text_size"), FITTINGS, ids=str)
def test_text_fits_with_the_longest_names_and_four_digit_scores(open_game, size, language, text_size, tour):
    game, faults = open_game(size, fps=10, language=language, text_size=text_size), []
    for name in every_screen(game, tour):
        game.wait(0.3)
        lines = lettering(game)
        assert lines
        faults += [(name, misfit) for misfit in misfits(game, lines)]
    assert faults == []


@pytest.mark.slow
@pytest.mark.parametrize(("size", "text_size"), [((1280, 720), "normal"), ((1920, 1080), "largest")], ids=str)
def test_text_fits_with_the_longest_regional_dates(open_game, monkeypatch, size, text_size, tour):
    monkeypatch.setenv("LANGUAGE", "es_CO")
    game = open_game(size, fps=10, text_size=text_size)
    faults = []
    for name in every_screen(game, tour):
        game.wait(0.3)
        faults += [(name, misfit) for misfit in misfits(game, lettering(game))]
    assert faults == []


def test_the_check_sees_text_that_is_cut_or_shrunk_back(open_game):
    game = open_game((1280, 720), text_size="largest")
    shown = game.open(Learn())
    for letters, fault in ((30, "shrunk back"), (60, "cut")):
        shown.build = partial(page, "M" * letters, Space())
        shown.refresh()
        assert list(misfits(game, lettering(game))) == [f"{fault}: {'M' * letters!r}"]


def contrast(one, other):
    def luminance(colour):
        linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("theme", [HARBOUR, HIGH_CONTRAST], ids=["harbour", "high-contrast"])
def test_text_contrast_is_at_least_4_5(theme):
    tints = [*PEOPLE_TINTS, *RIVALS.values()]
    light = [theme.text, theme.muted, theme.gold, theme.coral, theme.mint]
    dark = [theme.ink, theme.ink_soft, theme.teal, theme.red, *(tint.dark for tint in tints)]
    pairs = [
        (ink, ground) for ink in light for ground in (theme.sky_glow, theme.sea, theme.button, theme.panel)
    ]
    pairs += [(ink, ground) for ink in dark for ground in (theme.paper_deep, theme.gold)]
    pairs += [(tint.light, ground) for tint in tints for ground in (theme.panel, theme.on_gold)]
    pairs += [(theme.on_gold, theme.gold_deep), (theme.gold, theme.felt), (theme.text, theme.felt)]
    assert [(pair, contrast(*pair)) for pair in pairs if contrast(*pair) < 4.5] == []


def test_painting_only_the_changes_matches_painting_everything(game):
    def compare():
        whole = pygame.Surface(game.app.canvas.size)
        Compositor().paint(game.app.canvas, whole)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(game.app.display.surface, "RGB")

    game.on_frame, game.fps = compare, 20
    sit_with_pip(game, LUCKY_SEED)
    for name, seconds in (("r", 1.6), ("tab", 0), ("return", 2.5), ("f1", 0.3), ("escape", 0.3)):
        game.key(name)
        game.wait(seconds)


def test_the_menu_and_the_table_come_to_rest(game):
    game.wait(2)
    assert game.app.awake
    game.wait(7)
    assert not game.app.awake
    sit(game)
    game.key("r")
    game.wait(2)
    assert not game.app.awake


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_has_no_confetti(game, calm):
    game.app.settings[settings.REDUCED_MOTION] = calm
    sit(game, seed=LUCKY_SEED)
    game.key("r")
    game.wait(1.5)
    before = set(game.app.canvas.items)
    game.frame()
    moved = len(set(game.app.canvas.items) - before)
    assert moved == 0 if calm else moved > 50


@pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)
def test_a_rival_has_lines_for_every_cue_and_repeats_none(rival):
    remarks = Remarks(Random(1))
    said = [[remarks.line(rival, cue) for _ in range(13)] for cue in Cue]
    assert all(lines[0] for lines in said)
    spoken = [line for lines in said for line in lines if line]
    assert len(spoken) == len(set(spoken))


@pytest.mark.parametrize("calm", [False, True])
def test_a_new_screen_that_runs_out_of_time_is_never_seen_half_drawn(game, monkeypatch, calm):
    def picture():
        return pygame.surfarray.array3d(game.app.display.surface).astype(int)

    monkeypatch.setattr("game.app.painter._RENDERING_TIME", 0)
    game.app.settings[settings.REDUCED_MOTION] = calm
    game.open(Settings())
    game.wait(0.5)
    before = picture()
    game.key("f1")
    assert not game.app.canvas.complete
    assert abs(picture() - before).max() <= (0 if calm else 20)
    game.wait(0.15)
    assert game.app.canvas.complete
    assert abs(picture() - before).max() > 100


def test_names_that_start_alike_can_be_told_apart_on_a_small_sheet(open_game):
    game = open_game((960, 540))
    sit(game, FAMILY, mode=Mode.FRIENDS)
    heads = [line for line in lettering(game) if line.area.y < 80 and line.area.x > 870]
    assert [head.shown for head in heads[:2]] == ["Grandma", "Grandpa"]
    for head, player in zip(heads, FAMILY, strict=True):
        could_be = [other for other in FAMILY if re.match(head.shown.replace("…", ".*"), other.name)]
        assert (could_be, head.size > 10.5) == ([player], True)


def test_twins_go_by_their_seats():
    assert column_heads(["Sam", "Sam", "Samantha"], len, 8) == ["Sa 1", "Sa 2", "Samantha"]


@pytest.mark.parametrize("side", [40, 240, 400])
def test_a_tilted_picture_keeps_its_size(game, side):
    assert pen.render(icons.boat, (side, side), 1).width == pytest.approx(side, rel=0.05)


def test_a_large_panel_made_of_repeats_is_the_panel_made_whole(game):
    canvas, colours = Canvas((WIDTH, HEIGHT), HARBOUR), (HARBOUR.paper, HARBOUR.paper_deep)
    canvas.panel(Area(0, 0, 901, 500), colours[0], 20, colours[1])
    repeated, whole = pygame.Surface(canvas.size), pygame.Surface(canvas.size)
    Compositor().paint(canvas, repeated)
    whole.blit(shapes.panel((901, 500), 20, *colours))
    difference = pygame.surfarray.array3d(repeated).astype(int) - pygame.surfarray.array3d(whole)
    assert (len(canvas.items) > 5, abs(difference).max() <= 2) == (True, True)


def test_a_crowd_that_changes_at_once_is_drawn_again_over_three_frames(game):
    canvas = Canvas((WIDTH, HEIGHT), HARBOUR)

    def draw(canvas, top):
        canvas.panel(Area(0, top, 9, 9), HARBOUR.paper)

    def tops_in_a_frame(top):
        canvas.begin(0)
        for number in range(32):
            canvas.one_of_a_crowd(draw, top, name=number)
        return [y for _sprite, _x, y, _opacity in canvas.items]

    assert tops_in_a_frame(1) == [1] * 32
    assert [tops_in_a_frame(2) for _ in range(3)] == [[2] * new + [1] * (32 - new) for new in (11, 22, 32)]
    with canvas.scrolled(2):  # none is left behind by a scroll
        assert tops_in_a_frame(2) == [0] * 32


def test_a_resize_frees_the_old_sprites_without_waiting_for_a_collection(game):
    sit(game)
    game.wait(0.5)
    old = weakref.ref(game.app.canvas)
    gc.disable()
    try:
        game.resize((800, 450))
        assert old() is None
    finally:
        gc.enable()
