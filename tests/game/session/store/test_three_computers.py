"""Three computers that swap backups at random lose nothing, and end alike."""

import pytest

from tests.game.session.store.three_computers import SEEDS, assert_three_computers_end_alike


@pytest.mark.parametrize("seed", SEEDS)
def test_three_computers_lose_nothing_give_nothing_away_and_end_alike(tmp_path, seed):
    assert_three_computers_end_alike(tmp_path, seed)
