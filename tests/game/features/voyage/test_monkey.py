"""Random input breaks nothing on a voyage."""

from functools import partial

import pytest

from build_scripts.gallery.tours.voyage import easy_voyage, sail, sailed
from game.features.voyage.routes import Harbour
from tests.game.monkey import let_loose

STOPS = (
    lambda stage: stage.at == 5 and bool(stage.offer),
    lambda stage: stage.is_last and stage.game.turn > 1,
    lambda stage: False,
)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "text_size"), [(1938, "normal"), (1956, "largest")])
def test_a_monkey_breaks_nothing_on_a_voyage(game, monkeypatch, tmp_path, seed, text_size):
    def sail_until(stop):
        sail(game, sailed(easy_voyage(str(game.app.timer.now)), stop))

    monkeypatch.setattr("game.platform.folders.user_documents_path", lambda: tmp_path)
    short_cuts = [partial(game.open, Harbour()), *(partial(sail_until, stop) for stop in STOPS)]
    visits, _finished = let_loose(game, seed, text_size, 2100, short_cuts)
    assert {"HarbourScreen", "PortScreen", "FindsScreen", "LogScreen"} <= set(visits)
