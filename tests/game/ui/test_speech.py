"""What the game says. `test_voice` hears it through a real Speech Dispatcher."""

import re

import pygame
import pytest
from pygame import Event

import ai
from build_scripts.gallery.games import LUCKY_SEED, history, play, store_games
from build_scripts.gallery.tours.voyage import SEED, easy_voyage, sailed
from engine import YACHT, YACHT_DICE, Mode, Player, Position, Record, Sheet
from game.features.results.routes import GameOver
from game.features.settings.routes import Settings
from game.features.stats.routes import Stats
from game.features.voyage.model.odds import weigh
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.stock import chart_for
from game.features.voyage.routes import Harbour
from game.features.voyage.text.voyage import name_of
from game.platform.database import settings
from game.session.modes import VERSUS_PIP
from game.session.text import spoken_play
from game.ui.routes import TextPrompt
from tests.game.helpers import play_to_results, sit, sit_with_pip


class Ear:
    def __init__(self, game):
        self.game, self.utterances, self._heard = game, [], 0
        game.app.settings.override(settings.SPEECH, "on")
        game.app.speech.utter, game.app.display.minimised = self.utterances.append, True

    def hear(self, *keys, seconds=0.2):
        """Give the answer to some keys or, with none, all that has been said since the last hearing."""
        start = len(self.utterances) if keys else self._heard
        self.game.key(*keys)
        self.game.wait(seconds)
        self._heard = len(self.utterances)
        return " ".join(each.text for each in self.utterances[start:] if each.text)


@pytest.fixture
def ear(game):
    return Ear(game)


def test_each_move_of_the_focus_says_the_control_first(game, ear):
    for place in (
        "settings",
        "more-games",
        "learn",
        "stats",
        "our-rules",
        "set-up",
        "keys",
        "harbour",
        "help",
    ):
        game.home()
        game.open(place)
        assert ear.hear()
        for _ in game.screen.tree.controls:
            said = ear.hear("tab", seconds=0.05)
            (focused,) = (each for each in game.screen.tree.controls if each.id == game.screen.focus)
            assert focused.label in said[: len(focused.label) + 30], (place, said)


def test_a_scene_says_its_name_its_focus_and_any_keys_that_are_new(ear):
    said = ear.hear()
    assert said.startswith("Yacht, Menu.") and "Play Pip, Yacht Dice" in said and "whole screen: W" in said
    assert ear.hear("down") == "Daily, New, Yacht, the same dice for everyone."


def test_the_whole_screen_can_be_asked_for_before_anything_has_been_said(ear):
    said = ear.hear("w")
    assert said.count("Yacht, Menu.") == 1 and "Daily, New, Yacht" in said and "whole screen: W" in said


def test_a_control_says_its_state_and_key_and_then_only_what_changes(game, ear):
    game.open(Settings())
    game.screen.focus = "volume"
    assert "Volume, 70%, left or right to change." in ear.hear()
    assert ear.hear("right") == "80%."
    assert "Volume: For the dice and the fanfares." in ear.hear("w")
    game.screen.focus = "keys"
    ear.hear()
    assert ear.hear("right") == "Backups, key B."


@pytest.mark.parametrize("place", ["settings", "keys", "languages", "more-games", "our-rules", "learn"])
def test_down_takes_a_listener_through_every_column_and_stops_at_the_end(game, ear, place):
    game.open(place)
    scene = game.screen
    first, *rest = (each.id for each in scene.tree.controls if each.focusable and each.enabled)
    scene.focus, reached = first, []
    for key in ("up", *["down"] * (len(rest) + 1)):
        game.key(key)
        reached.append(scene.focus)
    assert reached == [first, *rest, rest[-1]]


def test_a_turn_is_spoken_briefly_and_can_be_asked_about(game, ear):
    sit_with_pip(game)
    assert "Roll: Space" in ear.hear()
    assert ear.hear("b").startswith("Open: Ones, Twos")
    assert ear.hear("r", seconds=1) == "4, 5, 3, 6, 6. 2 rolls left. Small straight: 30."
    assert (ear.hear("4"), ear.hear("5"), ear.hear("4")) == ("Holding 6.", "Holding 6, 6.", "Holding 6.")
    assert ear.hear("d") == "4, 5, 3, 6, 6 held. 2 rolls left."
    assert ear.hear("b").startswith(
        "Small straight: 30. Chance: 24. Sixes: 12. Fives: 5. Fours: 4. Threes: 3. Zero in Ones"
    )
    assert ear.hear("s") == ear.hear("a") == "You: 0, Pip: 0. Bonus: 0 of 63. Turn 1 of 13."
    assert ear.hear("tab") == "Small straight, scores 30. Four faces in a row: 30 points."
    assert ear.hear("return").startswith("You scored 30 in Small straight. You: 30, Pip: 0. Pip’s turn.")
    rivals = re.sub(r"Pip: \D[^:]*?(?=Pip scored|$)", "", ear.hear(seconds=8)).strip()
    assert re.fullmatch(
        r"Pip scored (\d+) in [\w ]+\. Pip’s dice: (\d, ){4}\d\. You: 30, Pip: \1\. Your roll\.", rivals
    )


def test_a_hint_a_refusal_and_a_question_are_spoken(game, ear):
    sit(game)
    ear.hear()
    assert ear.hear("n") == "That key does nothing here."
    assert ear.hear("1") == ear.hear("1") == ear.hear("return") == "Roll first, then hold the dice you like."
    ear.hear("r", seconds=1)
    assert ear.hear("h").startswith(
        "Keep 6 6 and roll three dice. The hint has done the holding. Keeping 6 6"
    )
    assert ear.hear("1") == "Holding 4, 6, 6."
    game.board.focus = "yacht"
    ear.hear()
    assert ear.hear("return") == (
        "A zero in Yacht? These dice would score 30 in Small straight. "
        "Think again, key Escape. Or: Play it. choose: Tab."
    )


def test_a_hint_does_not_claim_to_hold_what_was_held(game, ear):
    sit(game)
    ear.hear("r", seconds=1)
    ear.hear("4", "5")
    said = ear.hear("h")
    assert said.startswith("Keep 6 6 and roll three dice.") and "The hint has" not in said


def test_only_the_first_hint_that_is_heard_says_that_it_has_done_the_holding(game, ear):
    notices = []
    for speech in ("off", "on", "on"):
        game.app.settings.override(settings.SPEECH, speech)
        game.home()
        sit(game, seed="harbour")
        ear.hear("r", seconds=1)
        notices.append(ear.hear("h").count("The hint has done the holding."))
        assert game.board.session.held == {4, 5}
    assert notices == [0, 1, 0]


def test_five_alike_is_pointed_out(game, ear):
    sit(game, seed=LUCKY_SEED)
    ear.hear()
    assert ear.hear("r", seconds=1) == "3, 3, 3, 3, 3. 2 rolls left. Five alike! Score 50 in Yacht."


@pytest.mark.parametrize(
    ("rules", "filled", "dice", "said"),
    [
        (YACHT_DICE, [], (2, 5, 2, 5, 5), "Full house: 25"),
        (YACHT, [], (2, 5, 2, 5, 5), "Full house: 19"),
        (YACHT_DICE, [], (5, 3, 2, 4, 1), "Large straight: 40"),
        (YACHT_DICE, ["large-straight"], (5, 3, 2, 4, 1), "Small straight: 30"),
        (YACHT_DICE, ["full-house"], (2, 5, 2, 5, 5), ""),
        (YACHT_DICE, [], (1, 1, 1, 1, 1), "Yacht: 50"),
        (YACHT_DICE, [], (6, 6, 6, 1, 2), ""),
        (YACHT_DICE, [], (6, 6, 4, 6, 6), "Four of a kind: 28"),
        (YACHT, [], (6, 6, 4, 6, 6), "Four of a kind: 24"),
        (YACHT, ["yacht"], (2, 2, 2, 2, 2), "Four of a kind: 8"),
        (YACHT_DICE, ["four-of-a-kind"], (6, 6, 4, 6, 6), ""),
    ],
)
def test_a_hand_is_named_while_it_has_an_open_box(rules, filled, dice, said):
    sheet = Sheet(rules, tuple(0 if box.id in filled else None for box in rules.boxes))
    assert spoken_play.best_hand(Position(sheet, dice, 0)) == said


def test_an_upper_box_says_how_the_bonus_stands(game, ear):
    sit_with_pip(game)
    ear.hear("r", seconds=1)
    game.board.focus = "sixes"
    assert ear.hear("return").startswith("You scored 12 in Sixes. Bonus: 12 of 63. You: 12, Pip: 0.")


@pytest.mark.parametrize(
    ("rules", "upper", "said"),
    [
        (YACHT_DICE, (0, 0, 0, 0), "Bonus: 0 of 63, now out of reach"),
        (YACHT_DICE, (0, 0, 0, 0, 0), ""),
        (YACHT_DICE, (5, 10, 15, 20, 25), ""),
        (YACHT, (3,), ""),
    ],
    ids=["just lost", "lost before", "won", "no bonus"],
)
def test_a_bonus_is_spoken_of_until_it_is_settled(rules, upper, said):
    before, after = (
        Sheet(rules, (*points, *[None] * (len(rules.boxes) - len(points)))) for points in (upper[:-1], upper)
    )
    assert spoken_play.towards_bonus(before, after) == said


@pytest.mark.parametrize(("turns", "call"), [(11, "Your roll."), (12, "Turn 13 of 13. Your roll.")])
def test_only_the_last_turn_is_named(game, ear, turns, call):
    record = play(YACHT_DICE, "harbour", VERSUS_PIP.players, turns=turns)
    game.resume(Record(YACHT_DICE, record.seed, record.players, record.moves[:-1]))
    assert re.search(rf"You: \d+, Pip: \d+\. {call}", ear.hear(seconds=8))


def test_the_results_begin_with_who_won_and_their_chart_is_a_sentence(game, ear):
    sit_with_pip(game)
    record = play_to_results(game)
    ear.hear()
    game.open(GameOver(record))
    said, (button,) = ear.hear(), (c for c in game.screen.tree.controls if c.id == game.screen.focus)
    assert re.match(r"(You win!|Pip wins!) .{0,30}You scored", said) and button.label in said
    assert ear.hear("s") == "You: {}, Pip: {}.".format(*(sheet.total for sheet in record.state.sheets))
    game.pause()
    assert re.search(
        rf"It began at 255, moved between \d+ and \d+, and ended at {record.state.sheets[0].total}\.",
        ear.hear("d"),
    )
    assert "Score sheet, Pip, Total:" in ear.hear("w")
    assert "Earlier move: Left. Later move: Right." in ear.hear("v", seconds=1)
    assert ear.hear("right").startswith("Turn 1, roll 2")
    assert ear.hear("down") == "Earlier move."
    assert ear.hear("left").startswith("Turn 1, roll 1")


def test_the_results_say_what_there_is_to_learn_and_keep_the_reason_for_later(game, ear):
    game.open(GameOver(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    said = ear.hear(seconds=0.5)
    assert re.search(r"Pip: .+ One thing to learn\. turn 3\. “[^”]+” beats “[^”]+”\.", said)
    assert "34%" not in said and "34%" in ear.hear("w")


def test_the_results_ask_for_a_rematch_by_their_button_alone(game, ear):
    sit_with_pip(game)
    record = play_to_results(game)
    ear.hear()
    game.open(GameOver(record))
    said = ear.hear()
    assert said.endswith("Play again.") and "Go again?" not in said
    assert "Pip can be beaten. Go again?" in ear.hear("w")


def test_the_harbour_says_what_a_lifebuoy_is_for(game, ear):
    game.open(Harbour())
    assert "A miss costs one of your 3 lifebuoys" in ear.hear()


def test_every_chart_in_stats_is_a_sentence(game, ear):
    store_games(game.store, history())
    game.open(Stats())
    assert "Your scores run from" in ear.hear()
    assert "It began at" in ear.hear("pagedown")
    assert "From the newest back" in ear.hear("pagedown", "pagedown")


@pytest.mark.parametrize("is_known", [False, True], ids=["odds to work out", "odds known"])
def test_a_port_says_its_goal_and_the_chance_of_it(game, ear, is_known):
    stage = (voyage := easy_voyage()).stage
    if is_known:
        ai.chance_to_reach(stage.game.position, stage.port.goal)
    game.sail(voyage)
    assert game.screen.is_ready == is_known
    said = ear.hear(seconds=0.5)
    assert (
        said.startswith("Herring Quay.") and "Score 20 in 4 turns" in said and "over 99% to make it" in said
    )
    assert ear.hear("s").startswith("0 of 20. 20 to go, in 4 turns.")


def test_a_score_at_a_port_says_what_is_left_to_do(game, ear):
    game.sail(Voyage(chart_for(SEED), SEED))
    ear.hear("r", seconds=1)
    assert "23 of 65. 42 to go, in 3 turns." in ear.hear("tab", "return")


def test_the_best_find_is_named_once_the_odds_are_asked_for(game, ear):
    game.sail(sailed(Voyage(chart_for(SEED), SEED), lambda stage: bool(stage.offer)))
    stage, chances = game.screen.passage.stage, {}
    list(weigh(stage, chances))
    best = name_of(stage.find_for(max(chances, key=chances.get)).what)
    assert ", best," not in ear.hear()
    assert re.findall(r"\. ([^.]+), best,", ear.hear("h")) == [best]


def test_the_finds_are_said_with_their_kinds_and_keys_and_then_only_the_one_taken(game, ear):
    game.sail(sailed(easy_voyage(), lambda stage: bool(stage.offer)))
    said = ear.hear()
    first, *others = (name_of(find.what) for find in game.screen.passage.stage.offer)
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
    game.sail(sailed(easy_voyage(), lambda stage: bool(stage.offer)))
    ear.hear(*["tab"] * tabs)
    finds = [find.what for find in game.screen.passage.stage.offer]
    assert re.fullmatch(chances_of(finds), ear.hear("h"))
    assert "to make it" in ear.hear("w")
    assert ear.hear("1") == f"{name_of(finds[0])} is aboard. On to Puffin Ledge!"


def test_odds_that_are_still_being_worked_out_are_said_together_when_they_are_ready(game, ear, monkeypatch):
    tables = []
    chances = {}
    monkeypatch.setattr(
        "game.features.voyage.screens.finds.weigh", lambda _, known: tables.append(known) or iter(())
    )
    game.sail(sailed(easy_voyage(), lambda stage: bool(stage.offer)))
    stage = game.screen.passage.stage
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

    game.sail(sailed(easy_voyage(), needing_room))
    stage = game.screen.passage.stage
    find = needing_room(stage)[0]
    ear.hear(str(stage.offer.index(find) + 1))
    assert re.search(chances_of(stage.build.in_the_way_of(find)) + "$", ear.hear("h"))


def test_a_ports_charms_are_told_from_its_boxes(game, ear):
    game.sail(sailed(easy_voyage(), lambda stage: bool(stage.build.charms)))
    (charm,) = game.screen.passage.stage.build.charms
    assert f". {name_of(charm)}, a charm." in ear.hear(seconds=0.5)


def test_the_whole_screen_includes_a_button_that_only_its_scene_can_focus(game, ear):
    game.sail(sailed(easy_voyage(), lambda stage: stage.made))
    ear.hear(seconds=1)
    assert "Go ashore: Space" in ear.hear("w")


def test_the_whole_of_a_port_includes_what_each_box_scored(game, ear):
    game.sail(sailed(easy_voyage(), lambda stage: stage.made))
    sheet, said = game.board.state.sheet, ear.hear("w", seconds=1)
    written = [(box, n) for box, n in zip(sheet.rules.boxes, sheet.points, strict=True) if n is not None]
    assert written and all(f"{box.name}: {n}" in said for box, n in written)


def test_a_press_interrupts_and_what_comes_by_itself_does_not(game, ear):
    sit(game)
    ear.hear()
    before = len(ear.utterances)
    ear.hear("r", seconds=1)
    since = ear.utterances[before:]
    assert [(bool(each.text), each.interrupts) for each in since] == [(False, True), (True, False)]
    game.frame(Event(pygame.KEYDOWN, key=pygame.K_LCTRL, scancode=pygame.KSCAN_LCTRL, mod=pygame.KMOD_LCTRL))
    assert ear.utterances[-1][::2] == ("", True)


def test_the_key_for_speech_works_in_any_scene(game, ear):
    game.open(TextPrompt("Who?", "Ann", print))
    ear.hear()
    assert (ear.hear("f2"), ear.hear("tab")) == ("Speech off.", "")
    assert ear.hear("f2").startswith("Speech on. Who?")


def test_it_speaks_beside_a_screen_reader_unless_it_is_told_not_to(game):
    speech = game.app.speech
    assert not speech.on
    speech.has_screen_reader = True
    assert speech.on
    game.key("f2")
    assert (speech.on, game.app.settings[settings.SPEECH]) == (False, "off")
    game.key("f2")
    assert (speech.on, game.app.settings[settings.SPEECH]) == (True, "auto")


def test_a_players_name_stays_one_line_of_text(game, ear):
    sit(game, (Player("<b>{x}\n.\x00"), Player("Ben")), mode=Mode.FRIENDS)
    assert "<b>{x} . ’s turn" in ear.hear()
