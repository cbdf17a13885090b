"""Random input breaks nothing on a voyage."""

from functools import partial

import pytest

from build_scripts.gallery.tours.voyage import sail, sailed
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Harbour, Logs
from tests.game.features.voyage.charts import small_voyage
from tests.game.monkey import let_loose

STOPS = (
    lambda stage: stage.at == 5 and bool(stage.offer),
    lambda stage: stage.is_last and bool(stage.game.dice),
    lambda stage: stage.at == 1 and stage.phase is Phase.SHOPPING,
    lambda stage: stage.phase is Phase.WON,
    lambda stage: False,
)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "text_size"), [(1938, "normal"), (1956, "largest")])
def test_a_monkey_breaks_nothing_on_a_voyage(game, monkeypatch, tmp_path, seed, text_size):
    def sail_until(stop):
        sail(game, sailed(small_voyage(str(game.app.timer.now)), stop))

    monkeypatch.setattr("game.platform.folders.user_documents_path", lambda: tmp_path)
    short_cuts = [partial(game.open, Harbour()), *(partial(sail_until, stop) for stop in STOPS)]
    short_cuts.append(partial(game.open, Logs()))
    visits, _finished = let_loose(game, seed, text_size, 2100, short_cuts)
    assert {"HarbourScreen", "PortScreen", "ShoreScreen", "EndingScreen", "LogScreen"} <= set(visits)
