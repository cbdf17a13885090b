"""Voyages survive old formats, damage, kills, and computers that swap backups at random."""

import json
from contextlib import closing
from random import Random

import pytest

from build_scripts.kills import kill_once
from engine import Roll
from game.features.voyage.model import stock
from game.features.voyage.model.moves import Plain
from game.features.voyage.model.stage import Phase
from game.features.voyage.store import SavedVoyage, Voyages
from game.session.store.store import Store
from tests.game.features.voyage.charts import small_voyage
from tests.game.platform.database.old_saves import install
from tests.game.session.store.damage import assert_any_page_can_be_zeroed, small_save
from tests.game.session.store.three_computers import SEEDS, World, assert_three_computers_end_alike
from tests.support import FIXTURES


class SailingWorld(World):
    """The random actions of three computers, with sailing among them."""

    weights = (*World.weights[:9], ("sail", 2), *World.weights[9:])

    def sail(self, store):
        store.people.switch_to(person := self.someone(store))
        new = small_voyage().amended(id=f"voyage-{next(self.ticks)}", player=person.id)
        voyage = base = self.rng.choice([new, *(saved.record for saved in store.part(Voyages).unfinished())])
        for _ in range(self.rng.choice([1, 2, 9])):
            if voyage.stage.phase is Phase.CHOOSING or voyage.is_over:
                break
            can_roll = not voyage.stage.game.dice and self.rng.random() < 0.5
            voyage = voyage.play(Roll() if can_roll else Plain.MOOR)
        store.part(Voyages).save(SavedVoyage(voyage), base)
        if voyage.is_over:
            self.finished.add(((voyage.player,), voyage.seed, tuple(map(str, voyage.moves))))

    def other_figures(self, store, person):
        return len(store.part(Voyages).sailed(person))


@pytest.mark.parametrize("seed", SEEDS)
def test_three_computers_that_sail_lose_nothing_and_end_alike(tmp_path, seed):
    assert_three_computers_end_alike(tmp_path, seed, SailingWorld)


def test_voyages_open_whole_whatever_the_finds_are_today(home):
    install(home, 6)
    exported = json.loads((FIXTURES / "format-6.json").read_text(encoding="utf-8"))
    with closing(Store(home)) as store:
        assert [*map(json.loads, store.part(Voyages).readable_records())] == exported["voyages"]
        ended = [store.part(Voyages).get(each.id) for each in store.part(Voyages).sailed(None)]
        assert [[each.end.game.sheet.total for each in voyage.tries] for voyage in ended] == [
            [68, 92, 117, 147, 119, 136, 144],
            [48, 65, 93, 100, 146, 135, 190, 227],
        ]
        assert [voyage.stage.completed for voyage in ended] == [False, True]
        assert ended[1].chart.charms != stock.CHARMS
        voyage, held = next(store.part(Voyages).unfinished())
        assert (voyage.stage.port.id, voyage.stage.game.dice, held) == (
            "lantern-cove",
            (1, 4, 3, 2, 4),
            {1, 4},
        )


@pytest.mark.parametrize("has_copy", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_zeroing_any_page_loses_no_voyage_that_can_be_read_or_is_in_a_copy(ana, ben, has_copy):
    voyage = small_voyage().play(Roll())
    small_save(ben, lambda store: store.part(Voyages).save(SavedVoyage(voyage), voyage))
    assert_any_page_can_be_zeroed(ana, ben, has_copy)


def test_a_kill_loses_no_move_that_was_shown(home):
    rng = Random(7)
    assert sum(kill_once(home, rng, "voyage") for _ in range(5)) > 5
