"""The ``yacht hint``, ``yacht simulate`` and ``yacht play`` commands."""

import pytest

from tests.support import cases


@pytest.mark.parametrize("dice", [["2,3,4,5,5"], ["23455"], ["2 3 4 5 5"], ["2", "3", "4", "5", "5"]])
@pytest.mark.parametrize("card", ["full-house=25,ones=3", "Full House=25, Ones=3", "ONES=3,FULL_HOUSE=25"])
def test_a_hint_reads_input_as_people_type_it(yacht, dice, card):
    moves = yacht(
        "hint", "--rules", "yacht-dice", "--dice", *dice, "--rolls-left", 1, "--card", card, "--json"
    )["moves"]
    assert moves[0]["keep"] == [2, 3, 4, 5]
    assert [move["expected"] for move in moves] == sorted((move["expected"] for move in moves), reverse=True)
    assert (sum("box" in move for move in moves), sum("keep" in move for move in moves)) == (11, 23)
    assert {"box": "small-straight", "points": 30}.items() <= moves[
        [m.get("box") for m in moves].index("small-straight")
    ].items()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("hint --dice 23457 --rolls-left 1", "23457"),
        ("hint --dice 2345 --rolls-left 1", "five"),
        ("hint --dice 23455 --rolls-left 3", "--rolls-left"),
        ("hint --dice 23455 --rolls-left 1 --card twos=5", "Twos"),
        ("hint --dice 23455 --rolls-left 1 --card choice=20", "choice"),
        ("hint --dice 23455 --rolls-left 1 --yacht-bonus 100", "bonus"),
        ("hint --rules poker --dice 23455 --rolls-left 1", "poker"),
        ("hint --dice 23455 --rolls-left 1 --target 200", "at most 7 boxes open, and this sheet has 13"),
        ("simulate --games 0", "--games"),
        ("simulate --games 99999999999", "1,000,000"),
        ("simulate --player nobody", "nobody"),
        ("daily 2999-01-01", "future"),
        ("daily 2026-02-30", "not a date"),
        ("play --rival nobody", "nobody"),
        ("sail", "sail"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(refusal, args, cause):
    assert cause in refusal(*args.split())


@pytest.mark.parametrize("player", ["gentle", "pip", "perfect", "champion"])
def test_a_seeded_simulation_repeats(yacht, player):
    runs = [
        yacht("simulate", "--rules", "yacht", "--player", player, "--games", 5, "--seed", seed, "--json")
        for seed in "aab"
    ]
    assert runs[0] == runs[1]
    assert (runs[0]["games"], runs[0]["mean"] != runs[2]["mean"], runs[0]["sd"] > 0) == (5, True, True)


def test_matches_swap_seats_on_the_same_dice(yacht):
    result = yacht(
        "simulate", "--player", "perfect", "--against", "perfect", "--games", 20, "--seed", "a", "--json"
    )
    assert result["wins"] == result["losses"] == (20 - result["draws"]) / 2


@pytest.mark.parametrize(
    ("args", "rules", "kinds", "mode"),
    [
        ("play", "yacht-dice", ["person", "pip"], "free"),
        ("play --rules yacht", "yacht", ["person"], "free"),
        ("play --rival none --seed harbour --windowed", "yacht-dice", ["person"], "seeded"),
        ("--fullscreen play --rival champion", "yacht-dice", ["person", "champion"], "free"),
        ("play --rules yacht --rival Minnow", "yacht", ["person", "gentle"], "free"),
        ("daily 29 Feb 2024", "yacht", ["person"], "daily"),
        ("daily yesterday", "yacht", ["person"], "daily"),
        ("daily 2024-02-29", "yacht", ["person"], "daily"),
    ],
)
def test_play_and_daily_go_straight_to_the_table_and_resume(yacht, monkeypatch, args, rules, kinds, mode):
    opened = []

    def run(app):
        opened.append(app.screen.session.game)
        assert app.display.fullscreen == ("--fullscreen" in args)
        app.screen.holding.roll()
        app.display.window.destroy()

    monkeypatch.setattr("game.app.loop.run", run)
    yacht(*args.split())
    yacht(*args.split())
    first, second = opened
    assert (first.rules.id, [player.kind for player in first.players], first.mode) == (rules, kinds, mode)
    assert len(second.moves) == (mode != "seeded")


def test_a_hint_reads_dashes_and_digits_like_the_clean_form(yacht):
    clean = yacht("hint", "--dice", "23455", "--rolls-left", 1, "--card", "three-of-a-kind=20")
    assert yacht("hint", "--dice", "2-3-4-5-5", "--rolls-left", 1, "--card", "3 of a kind=20") == clean


@pytest.mark.parametrize("case", cases("targets"), ids=lambda case: str(case["target"]))
def test_a_hint_for_a_target(yacht, write, case):
    def chances(moves):
        return {move.get("box") or tuple(move["keep"]): move["chance"] for move in moves}

    rules = case["rules"] if isinstance(case["rules"], str) else write(case["rules"])
    card = ",".join(f"{box}={points}" for box, points in case["card"].items())
    position = (
        "--dice",
        *case["dice"],
        "--rolls-left",
        case["rolls_left"],
        "--yacht-bonus",
        case["yacht_bonus"],
    )
    moves = yacht("hint", "--rules", rules, "--card", card, *position, "--target", case["target"], "--json")[
        "moves"
    ]
    assert chances(moves) == pytest.approx(chances(case["moves"]), abs=1e-5)
    assert [move["chance"] for move in moves] == pytest.approx(
        [move["chance"] for move in case["moves"]], abs=1e-5
    )
    assert {"expected", "reason", "now"} <= moves[0].keys()
