"""What Voyage's screens say."""

import re

import pytest

import ai
from build_scripts.gallery.tours.voyage import SEED, easy_voyage, sail, sailed
from game.features.voyage.model.odds import weigh
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.stock import chart_for
from game.features.voyage.routes import Harbour
from game.features.voyage.text.voyage import name_of


class Ear:
    """Listens to a game."""

    def __init__(self, game):
        self._game = game
        self._utterances = game.listen()
        self._heard = 0

    def hear(self, *keys, seconds=0.2):
        """Return the answer to some keys or, with none, all that has been said since the last call."""
        start = len(self._utterances) if keys else self._heard
        self._game.key(*keys)
        self._game.wait(seconds)
        self._heard = len(self._utterances)
        return " ".join(each.text for each in self._utterances[start:] if each.text)


@pytest.fixture
def ear(game):
    return Ear(game)


def test_the_harbour_says_what_a_lifebuoy_is_for(game, ear):
    game.open(Harbour())
    assert "A miss costs one of your 3 lifebuoys" in ear.hear()


@pytest.mark.parametrize("is_known", [False, True], ids=["odds to work out", "odds known"])
def test_a_port_says_its_goal_and_the_chance_of_it(game, ear, is_known):
    stage = (voyage := easy_voyage()).stage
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
    sail(game, Voyage(chart_for(SEED), SEED))
    ear.hear("r", seconds=1)
    assert "23 of 65. 42 to go, in 3 turns." in ear.hear("tab", "return")


def test_the_best_find_is_named_once_the_odds_are_asked_for(game, ear):
    sail(game, sailed(Voyage(chart_for(SEED), SEED), lambda stage: bool(stage.offer)))
    stage = game.screen.stage
    chances = {}
    list(weigh(stage, chances))
    best = name_of(stage.find_for(max(chances, key=chances.get)).what)
    assert ", best," not in ear.hear()
    assert re.findall(r"\. ([^.]+), best,", ear.hear("h")) == [best]


def test_the_finds_are_said_with_their_kinds_and_keys_and_then_only_the_one_taken(game, ear):
    sail(game, sailed(easy_voyage(), lambda stage: bool(stage.offer)))
    said = ear.hear()
    first, *others = (name_of(find.what) for find in game.screen.stage.offer)
    assert all(
        re.search(rf"{name}, a [a-z ]+, [^.]*key {n}", said) for n, name in enumerate((first, *others), 1)
    )
    assert "lifebuoy" not in said and "3 lifebuoys left" in ear.hear("w")
    said = ear.hear("1")
    assert said.startswith(f"{first} is aboard.") and not any(name in said for name in others)


def chances_of(things):
    """Return a pattern for what the odds mean, followed by just the name and chance of each thing."""
    chances = (rf" {re.escape(name_of(each))}, (best, )?[\w ]+% to make it\." for each in things)
    return r"Each figure is your best chance [^.]+\." + "".join(chances)


@pytest.mark.parametrize("tabs", [0, 1, 2, 4], ids=["no focus", "first find", "second find", "aboard"])
def test_the_odds_of_the_finds_are_three_chances_and_what_they_mean(game, ear, tabs):
    sail(game, sailed(easy_voyage(), lambda stage: bool(stage.offer)))
    ear.hear(*["tab"] * tabs)
    finds = [find.what for find in game.screen.stage.offer]
    assert re.fullmatch(chances_of(finds), ear.hear("h"))
    assert "to make it" in ear.hear("w")
    assert ear.hear("1") == f"{name_of(finds[0])} is aboard. On to Puffin Ledge!"


def test_odds_that_are_still_being_worked_out_are_said_together_when_they_are_ready(game, ear, monkeypatch):
    tables = []
    chances = {}
    monkeypatch.setattr(
        "game.features.voyage.screens.finds.weigh", lambda _, known: tables.append(known) or iter(())
    )
    sail(game, sailed(easy_voyage(), lambda stage: bool(stage.offer)))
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
        return [find for find in stage.offer if stage.build.in_the_way_of(find)]

    sail(game, sailed(easy_voyage(), needing_room))
    stage = game.screen.stage
    find = needing_room(stage)[0]
    ear.hear(str(stage.offer.index(find) + 1))
    assert re.search(chances_of(stage.build.in_the_way_of(find)) + "$", ear.hear("h"))


def test_a_ports_charms_are_told_from_its_boxes(game, ear):
    sail(game, sailed(easy_voyage(), lambda stage: bool(stage.build.charms)))
    (charm,) = game.screen.stage.build.charms
    assert f". {name_of(charm)}, a charm." in ear.hear(seconds=0.5)


def test_the_whole_screen_includes_a_button_that_only_its_screen_can_focus(game, ear):
    sail(game, sailed(easy_voyage(), lambda stage: stage.made))
    ear.hear(seconds=1)
    assert "Go ashore: Space" in ear.hear("w")


def test_the_whole_of_a_port_includes_what_each_box_scored(game, ear):
    sail(game, sailed(easy_voyage(), lambda stage: stage.made))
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
