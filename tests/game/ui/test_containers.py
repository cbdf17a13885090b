"""Rows, columns and grids share out their room, and make way for large text by themselves."""

import pytest

from game.platform.drawing.units import Viewport
from game.ui.buttons import Button
from game.ui.containers import BestFit, Column, Grid, Panes, Row, Space
from game.ui.layout import FILL, Share
from game.ui.lists import ListView, Pager
from game.ui.page import page
from game.ui.screen import Screen
from game.ui.text import Text


def show(game, build):
    screen = Screen(game.app.context)
    screen.build = build
    game.app.stack.show([screen])
    return screen


def placed(game, root, children):
    show(game, lambda: root)
    return [tuple(map(round, child.area)) for child in children]


def test_shares_go_by_weight_between_their_limits(game):
    parts = [
        Space(width=80),
        Space(width=Share(1), min_width=400),
        Space(width=Share(2)),
        Space(max_width=100),
    ]
    assert [area[2] for area in placed(game, Row(parts), parts)] == [80, 400, 700, 100]


@pytest.mark.parametrize(
    ("text_size", "areas"),
    [("normal", [(0, 0, 640, 720), (640, 0, 640, 720)]), ("largest", [(0, 0, 853, 300), (0, 300, 853, 300)])],
)
def test_panes_stack_and_scroll_when_they_have_no_room(open_game, text_size, areas):
    game = open_game(text_size=text_size)
    panes = [Space(min_width=500, min_height=300) for _ in range(2)]
    assert placed(game, Panes(panes), panes) == areas
    assert (game.screen.scroll.reach > 0) == (text_size == "largest")


@pytest.mark.parametrize(("text_size", "columns"), [("normal", 4), ("large", 3), ("largest", 2)])
def test_a_grid_has_as_many_columns_as_fit(open_game, text_size, columns):
    cells = [Space(min_height=10) for _ in range(12)]
    areas = placed(open_game(text_size=text_size), Grid(cells, columns=4, cell_width=300), cells)
    assert len({area[0] for area in areas}) == columns


def test_the_first_arrangement_that_fits_is_shown(open_game):
    for text_size, shown in (("normal", "wide"), ("largest", "narrow")):
        game = open_game(text_size=text_size)
        show(game, lambda: BestFit([Button("wide", "A", print, min_width=900), Button("narrow", "B", print)]))
        assert list(game.controls()) == [shown]


def test_a_label_takes_more_lines_and_pushes_the_rest_down(game):
    short, long = (Text("word " * count, width=200) for count in (1, 10))
    heights = [area[3] for area in placed(game, Column([short, long, Space(height=FILL)]), [short, long])]
    assert heights[1] > 2 * heights[0]


def test_a_list_turns_by_its_arrows_and_by_keys_and_keeps_its_height(game):
    pager = Pager("things", 3)
    pager.fit(7)

    def build():
        return page("Things", ListView(pager, [Button(name, name, print) for name in pager.shown("abcdefg")]))

    show(game, build)
    first = game.controls()["a"].area
    game.click("things on")
    assert "d" in game.controls()
    game.key("pagedown")
    assert game.controls()["g"].area == first
    game.key("pagedown")
    assert "a" in game.controls()


@pytest.mark.parametrize(
    ("size", "units"),
    [
        ((1920, 1080), (1280, 720)),
        ((2560, 1080), (1706, 720)),
        ((1280, 800), (1280, 800)),
        ((5120, 1080), (1720, 720)),
    ],
)
def test_the_viewport_follows_the_shape_of_the_window(size, units):
    assert Viewport.of_window(size, 1).area.size == units
