"""The quick replay agrees with the slow one under every charm."""

from hypothesis import given, settings
from hypothesis import strategies as st

from engine import YACHT
from game.features.voyage.model.stock import CHARMS
from game.session.house_rules import changed
from tests.engine.test_replay import check_both_replays


@settings(max_examples=12)
@given(seed=st.integers(0, 10**6))
def test_both_replays_agree_with_any_charm(seed):
    check_both_replays([changed(YACHT, charms=(each.rule,)) for each in CHARMS], seed)
