"""What Voyage's screens say."""

import re

import pytest

import ai
from build_scripts.gallery.tours.voyage import sail, sailed
from engine import Roll
from game.features.voyage.model.moves import Plain
from game.features.voyage.model.odds import weigh
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Collection, Harbour
from game.features.voyage.text.finds import name_of
from tests.game.features.voyage.charts import carrying, one_die_to_go, reaching, small_voyage, with_goal, won


def test_the_harbour_says_what_a_lifebuoy_is_for(game, ear):
    game.open(Harbour())
    assert "A miss costs one of your 3 lifebuoys" in ear.hear()


@pytest.mark.parametrize("is_known", [False, True], ids=["odds to work out", "odds known"])
def test_a_port_says_its_goal_and_the_chance_of_it(game, ear, is_known):
    stage = (voyage := small_voyage()).stage
    if is_known:
        ai.chance_to_reach(stage.game.position, stage.port.goal)
    sail(game, voyage)
    assert game.screen.is_ready == is_known
    said = ear.hear(seconds=0.5)
    assert (
        said.startswith("Herring Quay.") and "Score 20 in 4 turns" in said and "over 99% to make it" in said
    )
    assert ear.hear("s").startswith("0 of 20. 20 to go, in 4 turns.")


def test_a_score_at_a_port_says_what_is_left_to_do(game, ear):
    sail(game, with_goal(65, small_voyage("gallery")))
    ear.hear("r", seconds=1)
    assert "23 of 65. 42 to go, in 3 turns." in ear.hear("tab", "return")


def test_the_best_find_is_named_once_the_odds_are_asked_for(game, ear):
    sail(game, with_goal(110, reaching(Phase.CHOOSING, 0), at=1).amended(hinted=True))
    stage = game.screen.stage
    chances = {}
    list(weigh(stage, chances))
    del chances[Plain.DECLINE]
    best = name_of(stage.find_for(max(chances, key=chances.get)).what)
    assert ", best," not in ear.hear()
    assert re.findall(r"\. ([^.]+), best,", ear.hear("h")) == [best]


def test_the_finds_are_said_with_their_kinds_and_keys_and_then_only_the_one_taken(game, ear):
    sail(game, reaching(Phase.CHOOSING, 0))
    said = ear.hear()
    first, *others = (name_of(find.what) for find in game.screen.stage.offer)
    assert all(
        re.search(rf"{name}, a [a-z ]+, [^.]*key {n}", said) for n, name in enumerate((first, *others), 1)
    )
    assert "lifebuoy" not in said and "3 lifebuoys left" in ear.hear("w")
    said = ear.hear("1")
    wares = {name_of(ware.what) for ware in game.screen.stage.offer}
    assert f"{first} is aboard." in said and not any(name in said for name in set(others) - wares)


def chances_of(things, others=("Take coins instead",)):
    """Return a pattern for what the odds mean, followed by just the name and chance of each choice."""
    names = *map(name_of, things), *others
    chances = (rf" {re.escape(name)}, (best, )?[\w ]+% to make it\." for name in names)
    return r"Each figure is your best chance [^.]+\." + "".join(chances)


@pytest.mark.parametrize("tabs", [0, 1, 2, 5], ids=["no focus", "first find", "second find", "aboard"])
def test_the_odds_of_the_finds_are_a_chance_for_each_choice_and_what_they_mean(game, ear, tabs):
    sail(game, reaching(Phase.CHOOSING, 0).amended(hinted=True))
    ear.hear(*["tab"] * tabs)
    finds = [find.what for find in game.screen.stage.offer]
    assert re.fullmatch(chances_of(finds), ear.hear("h"))
    assert "to make it" in ear.hear("w")
    assert f"{name_of(finds[0])} is aboard." in ear.hear("1")


def test_odds_that_are_still_being_worked_out_are_said_together_when_they_are_ready(game, ear, monkeypatch):
    tables = []
    chances = {}
    monkeypatch.setattr(
        "game.features.voyage.screens.shore.weigh", lambda _, known: tables.append(known) or iter(())
    )
    sail(game, reaching(Phase.CHOOSING, 0).amended(hinted=True))
    stage = game.screen.stage
    list(weigh(stage, chances))
    ear.hear()
    said = [ear.hear("h")]
    for take, chance in chances.items():
        tables[0][take] = chance
        said.append(ear.hear())
    assert not any(said[1:-1])
    assert re.fullmatch(chances_of(find.what for find in stage.offer), f"{said[0]} {said[-1]}")


def test_the_odds_of_what_could_go_overboard_are_as_brief(game, ear):
    def needing_room(stage):
        return [
            find for find in stage.offer if stage.phase is Phase.CHOOSING and stage.build.in_the_way_of(find)
        ]

    sail(game, sailed(small_voyage(), needing_room).amended(hinted=True))
    stage = game.screen.stage
    find = needing_room(stage)[0]
    ear.hear(str(stage.offer.index(find) + 1))
    assert re.search(chances_of(stage.build.in_the_way_of(find), ()) + "$", ear.hear("h"))


def test_a_ports_charms_are_told_from_its_boxes(game, ear):
    sail(game, sailed(small_voyage(), lambda stage: stage.build.charms and stage.phase is Phase.PLAYING))
    (charm,) = game.screen.stage.build.charms
    assert f". {name_of(charm)}, a charm." in ear.hear(seconds=0.5)


def test_the_whole_screen_includes_a_button_that_only_its_screen_can_focus(game, ear):
    sail(game, sailed(small_voyage(), lambda stage: stage.made))
    ear.hear(seconds=1)
    assert "Go ashore: Space" in ear.hear("w")


def test_the_whole_of_a_port_includes_what_each_box_scored(game, ear):
    sail(game, sailed(small_voyage(), lambda stage: stage.made))
    sheet = game.board.state.sheet
    said = ear.hear("w", seconds=1)
    written = [(box, n) for box, n in zip(sheet.rules.boxes, sheet.points, strict=True) if n is not None]
    assert written and all(f"{box.name}: {n}" in said for box, n in written)


def test_each_move_of_the_focus_in_the_harbour_says_the_control_first(game, ear):
    game.open(Harbour())
    assert ear.hear()
    for _ in game.screen.tree.controls:
        said = ear.hear("tab", seconds=0.05)
        label = game.controls()[game.screen.focus].label
        assert label in said[: len(label) + 30], said


def test_the_finds_say_what_the_port_paid_and_that_coins_can_be_had_instead(game, ear):
    sail(game, voyage := reaching(Phase.CHOOSING, 0))
    said = ear.hear()
    assert f"You earned {voyage.stage.coins} coins: 3 for the port" in said
    assert re.search(r"Take coins instead\W+4 coins", said + ear.hear("w"))


def test_the_market_says_each_ware_with_its_price_and_key_and_the_coins_in_hand(game, ear):
    sail(game, voyage := reaching(Phase.SHOPPING, 0))
    stage = voyage.stage
    said = ear.hear()
    assert said.startswith("The market.") and f"{stage.coins} coins" in said
    assert len(stage.wares) == 4
    for key, ware in enumerate(stage.wares, 1):
        assert re.search(rf"{name_of(ware.what)}, [^.]*, {stage.market.price(ware)} coins, key {key}", said)


def test_a_fork_says_both_ways_with_their_goals_weather_and_pay(game, ear):
    sail(game, reaching(Phase.SHOPPING, 1))
    ear.hear()
    said = ear.hear("space")
    assert "The route forks." in said
    assert re.search(r"Lantern Cove, the safe way, Goal 28\. Calm water, Pays 3 coins, key 1", said)
    assert re.search(r"The Narrows, the rich way, Goal 30\. Frost.*Pays 6 coins.*key 2", said)


def test_a_port_says_its_creature_and_the_rule(game, ear):
    sail(game, reaching(Phase.PLAYING, 3))
    said = ear.hear(seconds=0.5)
    assert "Leviathan" in said and "Your highest die does not count" in said


def test_an_items_dialog_says_what_it_does_and_each_way_with_its_chance(game, ear):
    sail(game, with_goal(70, carrying("mirror")).play(Roll()))
    ear.hear(seconds=0.5)
    said = ear.hear("i")
    assert said.startswith("Mirror.") and "Flip a die to its opposite face" in said
    ways = re.findall(r"Turn a (\d) into a (\d), [\w ]+% to make it", ear.hear("w"))
    assert ways and all(int(old) + int(new) == 7 for old, new in ways)


def test_the_dice_that_an_item_has_turned_are_said(game, ear):
    sail(game, with_goal(70, carrying("mirror")).play(Roll()))
    ear.hear("i", seconds=0.5)
    said = ear.hear("1")
    assert not game.screen.stage.build.items
    assert ", ".join(map(str, game.board.state.dice)) in said


def test_an_unlikely_win_is_said_once_the_slow_die_has_landed(game, ear):
    sail(game, one_die_to_go(needs=5, lands=6))
    ear.hear("1", "2", "4", "5")
    assert "you made it" not in ear.hear("r", seconds=1.2)
    assert "You had a chance of 33%, and you made it!" in ear.hear(seconds=1)


def test_the_victory_card_says_the_score_the_unlock_and_the_choice(game, ear):
    sail(game, voyage := won())
    said = ear.hear(seconds=0.1)
    assert said.startswith("The voyage is yours!") and f"Score {voyage.stage.score:,}" in said
    assert "Unlocked: the Choppy sea and the Trawler!" in said and "Sail on" in said


def test_the_collection_says_the_count_and_each_tile_in_focus(game, ear):
    game.open(Collection())
    assert re.search(r"0 of \d+ collected", ear.hear())
    assert ear.hear("right").startswith("Not found yet")
