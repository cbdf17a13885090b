"""What the game says. `test_voice` hears it through a real Speech Dispatcher."""

import re

import pygame
import pytest
from pygame import Event

from build_scripts.gallery.games import FOUR, LUCKY_SEED, history, play, store_games
from engine import YACHT, YACHT_DICE, Mode, Player, Position, Record, Sheet
from game.features.learn.routes import Learn, SetUp
from game.features.results.routes import GameOver
from game.features.rules_editor.routes import RulesEditor
from game.features.settings.routes import Keys, Languages, Settings
from game.features.stats.routes import Stats
from game.features.together.routes import Together
from game.platform.database import settings
from game.session.modes import VERSUS_PIP
from game.session.text import spoken_play
from game.ui.routes import Help, TextPrompt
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
    for place in (Settings(), Together(), Learn(), Stats(), RulesEditor(), SetUp(), Keys(), Help()):
        game.home()
        game.open(place)
        assert ear.hear()
        for _ in game.screen.tree.controls:
            said = ear.hear("tab", seconds=0.05)
            (focused,) = (each for each in game.screen.tree.controls if each.id == game.screen.focus)
            assert focused.label in said[: len(focused.label) + 30], (place, said)


def test_a_screen_says_its_name_its_focus_and_any_keys_that_are_new(ear):
    said = ear.hear()
    assert said.startswith("Yacht, Menu.") and "Play Pip, Yacht Dice" in said and "whole screen: W" in said
    assert ear.hear("down") == "Change, Play Pip, key C."
    ear.hear("down")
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


@pytest.mark.parametrize("place", [Settings, Keys, Languages, Together, RulesEditor, Learn])
def test_down_takes_a_listener_through_every_column_and_stops_at_the_end(game, ear, place):
    game.open(place())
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
    assert ear.hear("h") == (
        "Keep the two 6s. The hint has done the holding. Small straight is easy to get later; a good"
        " start on 6s is not. The odds of 3 or more 6s: 7 times in 10."
    )
    assert ear.hear("1") == "Holding 4, 6, 6."
    game.screen.focus = "yacht"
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
    assert said.startswith("Keep the two 6s.") and "The hint has" not in said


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
    game.screen.focus = "sixes"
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


def test_the_results_begin_with_who_won(game, ear):
    sit_with_pip(game)
    record = play_to_results(game)
    ear.hear()
    game.open(GameOver(record))
    said, (button,) = ear.hear(), (c for c in game.screen.tree.controls if c.id == game.screen.focus)
    assert re.match(r"(You win!|Pip wins!) .{0,30}You scored", said) and button.label in said
    assert ear.hear("s") == "You: {}, Pip: {}.".format(*(sheet.total for sheet in record.state.sheets))
    game.pause()
    assert "Score sheet, Pip, Total:" in ear.hear("w")
    assert "step: Left Right. another move: Up Down." in ear.hear("v", seconds=1)
    assert "Turn 1, roll 2" in ear.hear("right")
    assert ear.hear("left").startswith("Turn 1, roll 1")


def test_the_results_say_what_there_is_to_learn_and_keep_the_reason_for_later(game, ear):
    game.open(GameOver(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    said = ear.hear(seconds=0.5)
    assert re.search(r"Pip: .+ One thing to learn\. \w+", said)
    assert "you chose" not in said
    assert re.search(r"On turn \d+ you chose “[^”]+”\. \w+", ear.hear("w"))


def test_a_player_who_asks_for_advice_hears_all_of_it(game, ear):
    game.open(GameOver(play(YACHT_DICE, "family", FOUR)))
    assert "Pick your name." in ear.hear(seconds=0.5)
    game.click("advice 1")
    assert re.search(r"Ben\. One thing to learn\. .+ you chose “[^”]+”\. \w+", ear.hear(seconds=0.5))


def test_the_results_ask_for_a_rematch_by_their_button_alone(game, ear):
    sit_with_pip(game)
    record = play_to_results(game)
    ear.hear()
    game.open(GameOver(record))
    said = ear.hear()
    assert said.endswith("Play again.") and "Go again?" not in said
    assert "Pip can be beaten. Go again?" in ear.hear("w")


def test_every_chart_in_stats_is_a_sentence(game, ear):
    store_games(game.store, history())
    game.open(Stats())
    assert "Your scores run from" in ear.hear()
    assert "It began at" in ear.hear("pagedown")
    assert "From the newest back" in ear.hear("pagedown", "pagedown")


def test_a_press_interrupts_and_what_comes_by_itself_does_not(game, ear):
    sit(game)
    ear.hear()
    before = len(ear.utterances)
    ear.hear("r", seconds=1)
    since = ear.utterances[before:]
    assert [(bool(each.text), each.interrupts) for each in since] == [(False, True), (True, False)]
    game.frame(Event(pygame.KEYDOWN, key=pygame.K_LCTRL, scancode=pygame.KSCAN_LCTRL, mod=pygame.KMOD_LCTRL))
    assert ear.utterances[-1][::2] == ("", True)


def test_the_key_for_speech_works_in_any_screen(game, ear):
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
