"""Generala, Colours and Forced Yatzy at a table, for the socket's clients and on the big screen."""

import pytest

from build_scripts.gallery.tours.party import SERVED_SEED, arrive, play_until
from engine import RULES, record_from_json
from game.features.party.model.computers import go_on
from game.features.party.model.games import Pace
from game.features.party.text.page import page_words
from game.platform.language import speaking
from game.platform.language.languages import LANGUAGES
from tests.game.features.party.test_window import open_table, reach_podium, start
from tests.game.helpers import screen, screen_name

SERVED_AT_ONCE = "served-3055"
"""The game's very first roll is five 4s."""
WORLD = "generala", "colours", "forced-yatzy"


@pytest.fixture
def seed(monkeypatch):
    return lambda text: monkeypatch.setattr("game.features.party.model.games.new_seed", lambda: text)


@pytest.mark.parametrize("pace", list(Pace))
@pytest.mark.parametrize("rules", WORLD)
def test_each_game_is_played_to_its_end(club, seed, rules, pace):
    seed("harbour")
    ana, ben = club.table("Ana", "Ben", pace=pace, rules=rules, rivals=["pip"])
    club.play_out(ana, ben)
    records = [record_from_json(each) for each in ana.view["records"]]
    assert [total for each in records for total in each.outcome.totals] == ana.view["totals"]
    assert len(ana.view["sheet"]["points"]) == len(RULES[rules].boxes)
    assert ana.view["result"]["verdict"] and ana.view["podium"]["served_winner"] is None
    assert len(ana.view["colours"]) == (6 if rules == "colours" else 0)


def test_a_first_rolls_extra_is_noted_only_while_it_is_on_offer(club, seed):
    seed(SERVED_SEED)
    ana, ben = club.table("Ana", "Ben", pace="turns", rules="generala")
    ana.move("roll")
    locked = {"double-generala": "needs Generala first"}
    assert ana.view["options"]["full-house"] == 35
    assert (ana.view["notes"], ben.view["notes"]) == ({"full-house": "first roll +5"} | locked, locked)
    ana.move("roll 1 2 3 4")
    assert (ana.view["notes"], ana.view["sheet"]["locked"]) == (locked, ["double-generala"])


def test_a_served_five_alike_wins_from_behind_and_outlasts_a_restart(club, seed):
    seed(SERVED_SEED)
    ana, ben = club.table("Ana", "Ben", pace="turns", rules="generala")
    for caller, box in (ana, "full-house"), (ben, "ones"), (ana, "sixes"):
        caller.move("roll")
        caller.move(f"score {box}")
    ben.move("roll")
    club.restart()
    view = club.call().join(token=ana.last("token")).view
    assert (view["finished"], view["totals"], [seat["rank"] for seat in view["seats"]]) == (
        True,
        [47, 1],
        [2, 1],
    )
    podium = view["podium"]
    assert (podium["headline"], podium["served_winner"], view["seats"][1]["dice"]) == (
        "Ben wins!",
        1,
        [2] * 5,
    )
    assert podium["served_win"] == "Five alike on the first roll: Ben wins!"


def test_a_rival_can_be_served_the_win(club, seed):
    seed(SERVED_SEED)
    (ana,) = club.table("Ana", pace="turns", rules="generala", rivals=["pip"])
    club.play_out(ana)
    assert ana.view["podium"]["served_win"] == "Five alike on the first roll: Pip wins!"
    assert ([seat["rank"] for seat in ana.view["seats"]], len(ana.view["sheet"]["points"])) == ([2, 1], 2)


@pytest.mark.parametrize(("pace", "names"), [("together", ["Ana", "Ben"]), ("turns", ["Ana"])])
def test_play_goes_on_with_one_throw_for_everyone_or_alone(club, seed, pace, names):
    seed(SERVED_AT_ONCE)
    ana, *others = club.table(*names, pace=pace, rules="generala")
    if pace == "turns":
        ana.move("roll")
    assert (ana.view["finished"], ana.view["options"]["generala"]) == (False, 50)
    for caller in ana, *others:
        caller.move("score generala")
    assert (ana.view["finished"], ana.view["sheet"]["locked"]) == (False, [])


def test_a_forced_order_has_one_box_due_and_refuses_the_rest(club):
    ana, ben = club.table("Ana", "Ben", pace="turns", rules="forced-yatzy")
    assert ana.view["status"] == "Your roll. This turn is for Ones."
    ana.move("roll")
    assert (list(ana.view["options"]), ana.view["notes"]) == (["ones"], {"ones": "this turn"})
    assert ana.move("score chance")["message"] == "The boxes are filled from the top, and Ones is next."
    ana.move("score ones")
    assert (ana.view["sheet"]["due"], ben.view["sheet"]["due"]) == ("twos", "ones")


def test_the_bonus_names_its_next_step(club, monkeypatch):
    monkeypatch.setattr("engine.state.face", lambda seed, seat, turn, roll, place: 7 - turn)
    (ana,) = club.table("Ana", rules="colours")
    seen = []
    for box in "sixes", "fives", "fours", "threes":
        ana.move(f"score {box}")
        bonus = ana.view["sheet"]["bonus"]
        seen.append((bonus["points"], bonus["next"], bonus["note"]))
    assert seen[1:] == [
        (0, {"target": 63, "worth": 35}, "35 at 63"),
        (55, {"target": 78, "worth": 75}, "75 at 78"),
        (75, None, ""),
    ]


def test_the_big_screen_cheers_a_served_win_and_the_standings_count_it(open_game, seed):
    seed(SERVED_SEED)
    game = open_game(fps=10)
    open_table(game, RULES["generala"], Pace.TURNS)
    arrive(game, ["Ana", "Ben"])
    start(game)
    play_until(game, 99)
    words = "Five alike on the first roll: Ben wins!"
    while screen_name(game) == "BoardScreen" and words not in screen(game):
        game.frame()
    assert screen_name(game) == "BoardScreen" and not game.board.tray.tumbling
    reach_podium(game)
    assert words in screen(game)
    lines = game.store.standings.lines(None, None, RULES["generala"].fingerprint)
    assert {line.player.name: line.wins for line in lines} == {"Ana": 0, "Ben": 1}


def test_minnow_can_win_for_someone_when_everyone_is_away(open_game, seed):
    seed(SERVED_AT_ONCE)
    game = open_game(fps=10)
    hosting = open_table(game, RULES["generala"], Pace.TURNS)
    arrive(game, ["Ana", "Ben"])
    start(game)
    hosting.change(lambda table: go_on(table, [0, 1], lambda: game.now))
    reach_podium(game)
    assert "Five alike on the first roll: Ana wins!" in screen(game)


@pytest.mark.parametrize("rules", WORLD)
def test_the_show_has_the_rules_dice_and_names_a_box_that_is_due(open_game, rules):
    game = open_game(fps=10)
    open_table(game, RULES[rules])
    arrive(game, ["Ana", "Ben"])
    start(game)
    assert game.app.canvas.theme.die.has_colours == (rules == "colours")
    assert ("This turn is for Ones." in screen(game)) == (rules == "forced-yatzy")


@pytest.mark.parametrize(("code", "usual"), [("en", []), ("es", ["generala"]), ("sv", ["yatzy"])])
def test_the_page_offers_the_languages_usual_game_first(code, usual):
    with speaking(LANGUAGES[code]):
        choices = page_words(opens_tables=True)["choices"]
    assert [rules[0] for rules in choices["rules"][: choices["main_rules"]]] == [
        "yacht-dice",
        "yacht",
        *usual,
    ]
