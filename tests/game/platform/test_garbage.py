"""The collector that takes the place of Python's own."""

import gc
import weakref

import pytest

from game.platform import garbage


class Loop:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector(monkeypatch):
    monkeypatch.setattr(garbage, "_INTERVAL", 0)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    yield garbage.Collector()
    gc.enable()


def test_new_garbage_goes_at_the_next_step(collector):
    loop = weakref.ref(Loop())
    assert loop()
    collector.step()
    assert not loop()


@pytest.mark.parametrize("measure", ["time.monotonic", "sys.getallocatedblocks"])
def test_old_garbage_goes_with_time_or_growth(collector, monkeypatch, measure):
    kept = Loop()
    loop = weakref.ref(kept)
    collector.step()
    del kept
    collector.step()
    assert loop()
    with monkeypatch.context() as later:
        later.setattr(measure, lambda: 10**12)
        collector.step()
    assert not loop()
