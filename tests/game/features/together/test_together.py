"""Saying who is here, and starting their game."""

import pygame
import pytest

import ai
from build_scripts.gallery.fit import lettering
from build_scripts.gallery.games import FAMILY, FOUR, evening, line_up, play, store_games
from engine import YACHT, YACHT_DICE, Mode, Player, Score
from game.board.seat_colours import tint_of
from game.features.together.store import load_plan
from game.platform.database import settings
from game.session.challenges import code_for
from game.session.lobby import Lobby
from game.session.players.people import COLOURS, Help, Person
from game.session.players.rivals import MINNOW, PIP
from game.session.players.seats import YOU
from game.session.text.narration import to_roll
from tests.game.helpers import click_through, play_to_results, screen, screen_name
from tests.game.session.store.household import called


@pytest.fixture
def known_dice(monkeypatch):
    """Give every new game the same seed."""
    record = Lobby._record
    monkeypatch.setattr(
        Lobby, "_record", lambda *args: record(*args[:-1], "00aa" if args[-1] is None else args[-1])
    )


def type_names(game, *names):
    for name in names:
        game.type(name)
        game.key("return")
    game.pause()
    game.key("return")


def seated(game):
    return [player.name for player in game.board.session.game.players]


def test_the_menu_opens_on_the_door_last_used(open_game):
    for door, place in (("together", "Together"), ("daily", "Calendar"), ("play-pip", "Table")):
        open_game().click(door)
        game = open_game()
        game.key("return")
        assert screen_name(game) == f"{place}Screen"


def test_names_are_typed_in_a_row_and_two_clicks_seat_them_another_evening(open_game):
    game = open_game()
    click_through(game, "together", "add")
    game.key("m")
    type_names(game, "Zoe\u0308'); --", "Éva", "Cy")
    click_through(game, "rival gentle", "person 2", "rules", "by yacht", "play")
    players = (Player("Zoë'); --"), Player("Éva"), MINNOW.player)
    assert not game.store.settings[settings.MUTED]
    assert "Zoë'); --’s turn" in screen(game)
    assert play_to_results(game).players == players
    assert not game.store.stats.boards()
    again = open_game()
    click_through(again, "together", "play")
    assert (again.board.session.game.players, again.board.state.rules) == (players, YACHT)


def test_names_can_be_entered_in_a_row_with_a_gamepad(game):
    game.pad("dpad_down", "a")
    for letters in (["a"], ["dpad_right", "a"]):
        game.pause()
        game.pad(*([] if screen_name(game) == "TextPromptDialog" else ["a"]))
        game.pause()
        game.screen.focus = "letter a"
        game.pad(*letters)
        game.screen.focus = "another"
        game.pad("a")
    game.pad("b")
    assert [player.name for player in load_plan(game.store).here] == ["A", "B"]


def test_four_players_are_added_in_a_row_from_the_menu_and_nobody_is_switched_to(game):
    line_up(game.store, YACHT_DICE, FOUR[:1])
    game.store.people.change(game.store.people.current._replace(name="Mum"))
    game.home()
    click_through(game, "players", "new player")
    type_names(game, "Kim", "Noor", "Otto", "Priya")
    names = [person.name for person in game.store.people.household.present]
    assert (names[2:], game.store.people.current.name) == (["Kim", "Noor", "Otto", "Priya"], "Mum")
    assert "Priya" in screen(game)


def test_someone_who_has_played_as_you_is_asked_their_own_name_first(game):
    store_games(game.store, [play(YACHT_DICE, "mine", [YOU])])
    click_through(game, "together", "add")
    assert "your own name" in screen(game)
    type_names(game, "Dad", "Kim")
    assert [player.name for player in load_plan(game.store).here] == ["Dad", "Kim"]
    assert game.store.stats.of(called(game.store, "Dad")).count() == 1


def test_a_name_that_is_taken_is_refused_and_the_row_goes_on(game):
    click_through(game, "together", "add")
    for name in ("Kim", "KIM"):
        game.type(name)
        game.key("return")
    assert "“Kim” already" in screen(game)
    game.type("2")
    click_through(game, "done")
    assert [player.name for player in load_plan(game.store).here] == ["Kim", "KIM2"]


def test_a_seventh_is_told_that_the_table_is_full_and_six_can_be_told_apart(game):
    click_through(game, "together", "add")
    type_names(game, *(f"Player {number}" for number in range(1, 8)))
    assert "The table seats 6 players" in screen(game)
    click_through(game, "play")
    heads = [line.shown for line in lettering(game) if line.area.y < 80 and line.area.x > 870]
    assert [head[-1] for head in heads] == list("123456")


def test_with_nobody_ticked_play_says_why_not(game):
    click_through(game, "together", "person 0", "rival pip", "play")
    assert (screen_name(game), "Tick who is here first" in screen(game)) == ("TogetherScreen", True)


def test_who_starts_is_chosen_and_the_others_follow_in_order(game):
    line_up(game.store, YACHT, FOUR)
    click_through(game, "together")
    game.screen.focus = "first"
    game.key("right", "right", "p")
    assert seated(game) == ["Cleo", "Grandpa", "Ana", "Ben"]


@pytest.mark.parametrize("luck", range(4))
def test_the_highest_roll_starts_and_the_game_opens_by_itself(game, luck):
    line_up(game.store, YACHT, FOUR)
    click_through(game, "together")
    game.screen.focus = "first"
    game.key("left", "p")
    game.wait(1)
    rolls = dict(line.rstrip(".").split(": ") for line in game.read_aloud() if ": " in line)
    game.wait(3)
    assert (len(rolls), seated(game)[0]) == (4, max(rolls, key=rolls.get))


def test_a_click_on_play_just_as_the_roll_closes_does_nothing_to_the_score_pad(game):
    line_up(game.store, YACHT, FOUR)
    click_through(game, "together")
    game.screen.focus = "dice"
    game.key("right")
    game.screen.focus = "first"
    game.key("left", "p")
    spot = game.bring_into_view(game.controls()["play"])
    while screen_name(game) == "RollDialog":
        game.frame()
    pad = game.screen
    game.click_at(spot)
    assert game.screen is pad
    game.pause()
    game.click_at(spot)
    assert game.screen is not pad


def test_rivals_sit_out_real_dice_and_come_back(game):
    line_up(game.store, YACHT, (*FOUR[:2], PIP.player))
    click_through(game, "together")
    for names in (["Ana", "Ben"], ["Ana", "Ben", "Pip"]):
        game.screen.focus = "dice"
        game.key("right", "p")
        assert seated(game) == names
        game.key("escape")
        click_through(game, "together")


def test_a_latecomer_joins_a_game_with_the_games_dice(game):
    line_up(game.store, YACHT, (*FOUR[:2], PIP.player))
    game.store.people.add("Cy")
    click_through(game, "together", "play")
    game.pause()
    game.key("r", "space", "2")
    dice = game.board.state.dice
    game.key("p")
    assert [game.controls()[f"seat {seat}"].enabled for seat in range(3)] == [False, True, True]
    click_through(game, "arrive", "player 1")
    assert (game.board.state.dice, game.board.session.held, seated(game)[-1]) == (dice, {2}, "Cy")
    game.pause()
    record = play_to_results(game)
    assert [sheet.turns_left for sheet in record.state.sheets] == [0] * 4
    click_through(game, "again")
    assert seated(game) == ["Ben", "Pip", "Cy", "Ana"]


def test_the_evenings_wins_and_the_standings_are_at_hand(game):
    store_games(game.store, records := evening(FOUR[:2], 1))
    line_up(game.store, YACHT_DICE, FOUR[:3])
    click_through(game, "together")
    assert f"Wins so far: {records[0].players[records[0].ranks.index(1)].name} 1" in screen(game)
    click_through(game, "standings")
    assert "head to head" in screen(game)


def test_changing_the_dice_says_that_the_game_under_way_will_wait(game):
    line_up(game.store, YACHT, FOUR[:2])
    click_through(game, "together", "play", "roll dice", "link back", "together")
    game.screen.focus = "dice"
    game.key("right")
    assert "The one with the other dice will wait" in screen(game)


def test_no_two_people_at_a_table_share_a_colour():
    players = [Person(str(number), "", colour).player for number, colour in enumerate(COLOURS[:2] * 2)]
    table = [*players, PIP.player, Player("Guest")]
    tints = [tint_of(table, seat) for seat in range(len(table))]
    assert (len(set(tints)), tints[1]) == (6, tint_of(players[1:2], 0))


def test_the_coach_and_hints_of_one_seat_mark_no_other(game, known_dice):
    store = game.store
    line_up(store, YACHT, FOUR[:3])
    for name, aid in (("Ben", Help.COACH), ("Cleo", Help.NONE)):
        store.people.change(called(store, name)._replace(help=aid))
    click_through(game, "together", "play")
    assert game.board.session.game.mode is Mode.FRIENDS
    for seat in range(3):
        game.pause()
        game.key("r", "space", *(["h"] if seat == 2 else []))
        assert game.screen.hints.hint is None
        choices = ai.rank(game.board.position)[::-1]
        worst = next(choice.move for choice in choices if choice.option and choice.option.points)
        assert isinstance(worst, Score)
        game.click(worst.box)
        assert ("A second look?" in screen(game)) == (seat == 1)
        if seat == 1:
            click_through(game, "play-it")
    assert "hints for Ben" in screen(game)
    play_to_results(game)
    assert [store.stats.of(called(store, each.name)).recent()[0].hinted for each in FOUR[:3]] == [0, 1, 0]


@pytest.mark.parametrize("clicks", [[], ["together"]], ids=["menu", "together"])
def test_only_v_with_control_pastes(game, clipboard, clicks):
    click_through(game, *clicks)
    before = game.screen
    for text in ("my password", code_for(play(YACHT_DICE, "ab", FAMILY[:1]))):
        clipboard.append(text)
        game.key("v")
        assert game.screen is before
    game.key("v", mod=pygame.KMOD_LCTRL)
    assert "Grandma scored" in screen(game)


def test_a_name_of_two_words_is_told_whole():
    assert to_roll(Player("Grandpa Joe")) == "Grandpa Joe to roll."
