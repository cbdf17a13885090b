"""Ways in which a voyage has misled its player or let them down."""

from dataclasses import replace

import pygame
import pytest

from build_scripts.gallery.tours.voyage import sail, sailed
from engine import Roll, Score
from engine.scoring import ROLLS
from game.board.effects.celebration import Celebration
from game.features.voyage.model.build import VoyageCharm
from game.features.voyage.model.moves import Plain, Steer
from game.features.voyage.model.odds import at_once, look_back
from game.features.voyage.model.seas import chart_for
from game.features.voyage.model.stage import Phase, Stage
from game.features.voyage.model.stock import BOATS
from game.features.voyage.routes import Embark, Harbour
from game.features.voyage.store import Voyages
from game.features.voyage.text.seeds import seed_in
from tests.game.features.awards.test_earning import progress
from tests.game.features.voyage.charts import (
    LAST_DIE,
    after,
    one_die_to_go,
    reaching,
    rule,
    small_voyage,
    sunk,
    with_goal,
)
from tests.game.helpers import screen, unpainted


def test_undo_first_asks_and_then_marks_the_voyage_as_hinted(game):
    sail(game, voyage := with_goal(65, small_voyage()).play(Roll()).play(Score("chance")))
    game.key("u")
    assert "Undo counts as a hint" in screen(game)
    game.key("escape")
    assert game.store.part(Voyages).get(voyage.id).moves == voyage.moves
    assert not game.store.part(Voyages).get(voyage.id).hinted
    game.pause()
    game.key("u")
    game.click("undo")
    stored = game.store.part(Voyages).get(voyage.id)
    assert (stored.moves, stored.hinted) == ((Roll(),), True)


def test_a_hinted_voyage_sets_no_best_and_earns_no_award_but_unlocks_the_next_sea_and_boat(game):
    sail(game, sailed(small_voyage().play(Roll()).play(Score("chance")).undo()))
    shown = screen(game).replace(" | ", " ")
    assert "sets no best." in shown and "Unlocked: the Choppy sea and the Trawler!" in shown
    assert progress(game.store, "voyage") == (0, False)
    game.open(Harbour())
    assert game.controls()["sloop"].best == 0
    game.click("trawler", "sea")
    assert (game.screen.chart.sea, game.screen.chart.boat) == (2, "trawler")


def leaves_a_chance(stage, find):
    """Return whether the best dice in every box would make the next port, by any way of taking a find."""
    port = stage.next_leg[0]
    for take in stage.takes(find):
        build = stage.build.taking(find, take.instead_of)
        rules = build.rules(port.weather)
        most = [
            max(
                points
                for left in (0, rules.rolls - 1)
                for dice, points in zip(ROLLS, rules.points_by_roll(line, left), strict=True)
                if set(dice) <= set(rules.faces)
            )
            for line in range(len(rules.boxes))
        ]
        if sum(most) >= build.raised(port.goal):
            return True
    return False


@pytest.mark.parametrize("boat", BOATS)
def test_no_free_find_leaves_the_next_port_hopeless_while_another_does_not(boat):
    """The first offers are tried on every sea, and then those that follow from taking each first find."""
    offers = 0
    for sea, seeds in {1: 5, 2: 40 if boat == "trawler" else 10, 3: 5}.items():
        for seed in map(str, range(seeds)):
            stage = replace(Stage.first(chart_for(seed, sea, boat), seed), phase=Phase.CHOOSING)
            for _ in range(4 if int(seed) < 5 else 1):
                chances = {find.id: leaves_a_chance(stage, find) for find in stage.offer}
                assert len(set(chances.values())) == 1, (sea, seed, stage.at, chances)
                offers += all(chances.values())
                market = stage.after(stage.takes(stage.offer[0])[0])
                stage = replace(market.after(Steer(stage.next_leg[0].id)), phase=Phase.CHOOSING)
    assert offers >= 20


def test_a_find_that_cannot_reach_the_goal_is_passed_over():
    """The first sheet scores 115 at most, so most finds fall short of a goal of 142."""
    passed_over = 0
    for seed in map(str, range(20)):
        easy, hard = (
            replace(with_goal(goal, small_voyage(seed), at=1).stage, phase=Phase.CHOOSING)
            for goal in (20, 142)
        )
        assert len(hard.offer) == 3 and all(leaves_a_chance(hard, find) for find in hard.offer)
        passed_over += not all(leaves_a_chance(hard, find) for find in easy.offer)
    assert passed_over > 10


def test_points_for_unused_rolls_count_towards_a_finds_reach():
    """With this charm the first sheet scores 187 at most, and without its points no find reaches 200."""
    hourglass = VoyageCharm(rule("Hourglass", unused_rolls=True, adds=9))
    for seed in map(str, range(20)):
        stage = with_goal(200, small_voyage(seed), at=1).stage
        stage = replace(stage, phase=Phase.CHOOSING, build=stage.build._replace(charms=(hourglass,)))
        assert {leaves_a_chance(stage, find) for find in stage.offer} == {True}, seed


def test_a_seed_typed_on_the_screens_keys_gives_the_friends_map_and_is_shown(game):
    game.open(Harbour())
    game.key("s")
    with unpainted(game):
        game.click(*(f"letter {letter}" for letter in "ab1cab1c11"), "done")
    assert game.screen.chart == chart_for("ab1cab1c11") and "seed ab1cab1c11" in screen(game)


@pytest.mark.parametrize(
    "text", ["seed gull-7", "Gull-7", "Yacht voyage · Calm sea · Sloop\nNo charms\nNo hints · seed gull-7\n"]
)
def test_a_pasted_seed_gives_the_friends_map_and_is_shown(game, clipboard, text):
    clipboard.append(text)
    game.open(Harbour())
    game.key("s")
    game.key("v", mod=pygame.KMOD_LCTRL)
    game.key("return")
    assert game.screen.chart == chart_for("gull-7") and "seed gull-7" in screen(game)


@pytest.mark.parametrize(
    ("text", "seed"),
    [(" Seed: GULL-7 ", "gull-7"), ("ｇｕｌｌ－７", "gull-7"), ("seedling", "seedling"), ("seed", "seed")],  # noqa: RUF001
)
def test_only_a_label_is_taken_off_a_seed(text, seed):
    assert seed_in(text) == seed


def test_a_stored_voyage_keeps_a_seed_with_capitals(game):
    sail(game, voyage := small_voyage("Gull-7").play(Roll()))
    game.open(Embark("Gull-7"))
    assert (game.board.session.game.seed, game.board.state.dice) == ("Gull-7", voyage.state.dice)


def test_a_long_shot_on_the_last_roll_of_the_last_lifebuoy_is_the_best_moment_of_the_run(game, monkeypatch):
    banners = []
    monkeypatch.setattr(Celebration, "celebrate_dice", lambda _self, banner: banners.append(banner.words()))
    sail(game, one_die_to_go(needs=5, lands=6, misses=2))
    game.key(*game.keys_for(LAST_DIE), "space")
    assert banners == ["Saved from sinking!"]
    assert "You had a chance of 33%, and you made it!" in screen(game) and "Tab to a box" not in screen(game)
    voyage = after(game.board.session.game, Score("chance"), Plain.MOOR, Plain.DECLINE, Steer("puffin-ledge"))
    sail(game, sunk(voyage).amended(id="sunk"))
    assert "Best moment: Herring Quay made from a chance of 33%." in screen(game)


def test_the_log_names_no_turn_of_luck_at_a_port_that_was_never_in_doubt():
    sure = [at_once(look_back(each)) for each in reaching(Phase.CHOOSING, 1).tries]
    assert [(each.chance > 0.99, each.turning) for each in sure] == [(True, None)] * 2
    close = after(one_die_to_go(needs=5, lands=6), LAST_DIE, Score("chance"), Plain.MOOR)
    assert at_once(look_back(close.tries[0])).turning.before == pytest.approx(1 / 3)


def test_a_count_up_says_nothing_about_waiting_and_keeps_its_result_until_the_end(game):
    sail(game, voyage := with_goal(80, small_voyage(), weather=rule("Keel", adds=4)).play(Roll()))
    game.click("chance")
    assert game.board.busy and "Counting" not in screen(game)
    assert "You scored" not in screen(game)
    game.wait(2)
    assert f"You scored {sum(voyage.state.dice) + 4} in Chance. Your roll." in screen(game)
