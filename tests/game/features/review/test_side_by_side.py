"""Two games side by side."""

from dataclasses import replace

from build_scripts.driver import NOON
from build_scripts.gallery.games import play
from engine import YACHT, Mode
from game.features.review.routes import SideBySide
from game.session.players.seats import YOU
from tests.game.helpers import screen


def test_a_daily_is_stepped_through_beside_par(game):
    game.open(SideBySide(replace(play(YACHT, NOON.date().isoformat(), [YOU], "pip"), mode=Mode.DAILY)))
    game.key("right", "right", "left")
    assert "Turn 2 of 12" in screen(game)
    assert "You won by 32" in screen(game)
