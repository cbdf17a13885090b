"""The two paces, as the socket's clients see them."""

import json
from random import Random

import pytest

from engine import RULES, face, record_from_json
from tests.game.features.party.hosts import SHORT_RULES

PACES = ("together", "turns")


def records_of(caller):
    return [record_from_json(record) for record in caller.view["records"]]


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("rules", ["yacht", "yacht-dice", SHORT_RULES], ids=["yacht", "yacht-dice", "short"])
def test_a_game_with_rivals_ends_in_records_that_replay_to_its_totals(club, pace, rules):
    ana, ben = club.table("Ana", "Ben", pace=pace, rules=rules, rivals=["pip", "gentle", "champion"])
    club.play_out(ana, ben)
    records = records_of(ben)
    assert [total for each in records for total in each.outcome.totals] == ana.view["totals"]
    names = [player.name for each in records for player in each.players]
    assert names == ["Ana", "Ben", "Minnow", "Pip", "Orca"]
    assert len(records) == (5 if pace == "together" else 1)
    assert len({(each.seed, each.party) for each in records}) == 1
    assert all(each.finished and not each.player_ids and not each.stand_in for each in records)
    assert ana.view["result"]["idea"]["plain"] and ana.view["podium"]["played_best"]


def test_each_takes_the_throws_faces_at_the_places_that_they_did_not_hold(club):
    ana, ben = club.table("Ana", "Ben")
    first = ana.view["dice"]
    assert first == ben.view["dice"] == ana.view["throw"]
    ana.move("roll 1 2")
    ben.move("roll 5")
    throw = ana.view["throw"]
    assert (ana.view["dice"], ben.view["dice"]) == (first[:2] + throw[2:], throw[:4] + first[4:])
    club.play_out(ana, ben)
    seed = records_of(ana)[0].seed
    assert [first, throw] == [[face(seed, 1, 1, roll, place) for place in range(1, 6)] for roll in (1, 2)]


def test_who_writes_early_waits_for_the_next_turn(club):
    ana, ben = club.table("Ana", "Ben")
    points = ana.view["options"]["choice"]
    ana.move("score choice")
    step = ana.view["step"]
    for _ in range(2):
        ben.move("roll")
        assert (ana.view["may_move"], ana.view["step"], ben.view["totals"]) == (False, step, [points, 0])
    ben.move("score ones")
    assert (ana.view["may_move"], ana.view["rolls_left"], ana.view["dice"]) == (True, 2, ben.view["dice"])
    assert ana.view["step"] != step


def test_what_others_hear_is_the_same_whatever_a_player_has_chosen(club):
    """So no message can give a choice away: not by a key, and not by its length."""
    ana, ben, cleo = club.table("Ana", "Ben", "Cleo")
    watcher = club.call().join("Dad")
    stored = club.file.text_of(club.code)
    before = ben.view
    tokens = [each.last("token") for each in (ana, ben, cleo, watcher)]
    heard = set()
    for move in ("roll", "roll 1 2 3", "score choice", "score yacht"):
        club.file.save({club.code: stored}, club.now().timestamp())
        club.restart()
        ana, ben, cleo, watcher = (club.call().join(token=token) for token in tokens)
        assert ana.move(move)["view"]["choice"] == move
        heard.add(tuple(ben.texts + watcher.texts))
    assert len(heard) == 1
    same = ("step", "dice", "totals", "may_move", "options")
    assert [ben.view[key] for key in same] == [before[key] for key in same]
    assert [seat["ready"] for seat in ben.view["seats"]] == [True, False, False]


@pytest.mark.parametrize("pace", PACES)
def test_no_message_holds_the_seed_before_the_end_or_anothers_token(club, pace):
    ana, ben = club.table("Ana", "Ben", pace=pace)
    watcher = club.call().join("Cleo")
    ana.move()
    ben.ask("hint")
    ana.ask("hint")
    ben.move("score nothing")
    club.play_out(ana, ben)
    seed = records_of(watcher)[0].seed
    for caller in (ana, ben, watcher):
        assert all(json.loads(text)["view"]["finished"] for text in caller.texts if seed in text)
        assert "guest-" not in "".join(caller.texts)
    assert ana.last("token") not in "".join(ben.texts + watcher.texts)


def test_by_turns_a_seat_rolls_for_itself_and_only_in_its_turn(club):
    ana, ben = club.table("Ana", "Ben", pace="turns")
    assert (ana.view["dice"], ana.view["may_move"], ben.view["may_move"]) == ([], True, False)
    assert ben.move("roll")["error"] == "wrong-seat"
    waiting = ben.view["step"]
    ana.move("roll")
    assert (ben.view["dice"], ben.view["options"], ben.view["step"]) == (ana.view["dice"], {}, waiting)
    ana.move("score choice")
    assert ben.view["may_move"] and ben.view["step"] != waiting
    assert ben.view["news"] == f"Ana scored {ana.view['totals'][0]} in Choice."


@pytest.mark.parametrize("pace", PACES)
def test_a_second_move_on_one_step_is_refused(club, pace):
    ana, ben = club.table("Ana", "Ben", pace=pace)
    step = ana.view["step"]
    ana.move("roll")
    stored = club.file.text_of(club.code)
    assert ana.ask("move", step=step, move="roll")["error"] in ("stale-step", "wrong-seat")
    assert club.file.text_of(club.code) == stored
    ben.move("roll")
    assert ana.ask("move", step=step, move="roll")["error"] == "stale-step"


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("move", ["dice 6 6 6 6 6", "write yacht 50", "seat 2", "leave 2", "join 1"])
def test_a_seat_can_only_roll_and_score(club, pace, move):
    ana, _ben = club.table("Ana", "Ben", pace=pace)
    stored = club.file.text_of(club.code)
    assert ana.move(move)["error"] == "not-a-move"
    assert club.file.text_of(club.code) == stored


@pytest.mark.parametrize("pace", PACES)
def test_malformed_messages_get_one_error_each_and_change_nothing(club, pace):
    ana, ben = club.table("Ana", "Ben", pace=pace, help="none")
    ana.move("roll")
    stored = club.file.text_of(club.code)
    texts = [" ", "{", "[]", "null", "7", b"\xff\x00", "[" * 8000, '{"do": 1}', '{"do": "dance"}', "9" * 5000]
    junk = [
        None,
        True,
        -1,
        1.5,
        10**40,
        "",
        "\ud800",
        "\x00",
        "x" * 3000,
        [],
        [[]],
        {},
        {"a": 1},
        float("nan"),
    ]
    moves = ["roll 1 1", "roll 6", "roll 1 2 3 4 5", "score", "score nothing", "score \ud800", "ROLL x"]
    rng = Random(pace)
    for _ in range(600):
        do = rng.choice(["open", "look", "join", "start", "go-on", "send-away", "hint", "move"])
        fields = {
            key: rng.choice(junk) for key in ("key", "table", "name", "token", "seat", "rules", "check")
        }
        step = rng.choice([*junk, ben.view["step"]])
        texts.append(json.dumps({"do": do, "step": step, "move": rng.choice(junk + moves), **fields}))
    for text in texts:
        count = len(ben.texts)
        club.seconds += 0.1
        ben.client.address = str(count)  # so that no wrong code has to wait
        assert set(ben.say(text)) == {"error", "message"}, text
        assert (len(ben.texts), ben.is_answered) == (count + 1, True)
    assert club.file.text_of(club.code) == stored


@pytest.mark.parametrize("pace", PACES)
def test_a_restart_after_any_move_loses_nothing(club, pace):
    callers = club.table("Ana", "Ben", pace=pace, rules=SHORT_RULES)
    key = club.file.key
    while not callers[0].view["finished"]:
        next(each for each in callers if each.view["may_move"]).move()
        club.wait(0.2)
        views = [each.view for each in callers]
        club.restart()
        callers = [club.call().join(token=each.last("token")) for each in callers]
        club.wait(0.2)
        assert [each.view for each in callers] == views
    assert club.file.key == key


@pytest.mark.parametrize("pace", PACES)
def test_minnow_moves_for_someone_until_they_are_back(club, pace):
    ana, ben = club.table("Ana", "Ben", pace=pace)
    ben.hang_up()
    while ana.view["may_move"]:
        ana.move()
    ana.ask("go-on")
    while len(ana.view["sheet"]["points"]) < 4 or not ana.view["may_move"]:
        ana.move() if ana.view["may_move"] else club.wait(1)
    assert [seat["away"] for seat in ana.view["seats"]] == [False, True]
    ben = club.call().join(token=ben.last("token"))
    assert len(ben.view["sheet"]["points"]) == 4
    while ana.view["may_move"]:
        ana.move()
    club.wait(5)
    assert ben.view["may_move"]
    club.play_out(ana, ben)
    record = records_of(ana)[-1]
    seat = len(record.players) - 1
    assert record.stood_in_for == {seat}
    assert {record.states[ply].turn for ply in record.stand_in} == {1, 2, 3, 4}


def test_someone_who_is_away_can_still_choose_before_the_others_have(club):
    ana, ben = club.table("Ana", "Ben")
    ana.ask("go-on")
    assert (ben.view["may_move"], ben.view["status"]) == (True, "Minnow, the computer, is playing for you.")
    ben.move("roll 1")
    ana.move("roll")
    assert (ben.view["held"], ben.view["seats"][1]["away"]) == ([1], False)


def test_only_the_first_seat_that_is_connected_is_the_host(club):
    ana, ben, cleo = club.table("Ana", "Ben", "Cleo", start=False)
    for do in ("start", "go-on", "send-away"):
        assert ben.ask(do, seat=0)["error"] == "not-host"
    ana.hang_up()
    club.settle()
    assert [each.view["is_host"] for each in (ben, cleo)] == [True, False]
    assert ben.ask("start")["view"]["started"]
    assert [ben.ask(do, seat=2)["error"] for do in ("start", "send-away")] == ["game-under-way"] * 2


def test_a_host_who_holds_the_game_up_is_passed_over_after_two_minutes(club):
    ana, ben = club.table("Ana", "Ben", pace="turns")
    club.wait(100, 10)
    ana.move("roll")
    club.wait(110, 10)
    assert ben.ask("go-on")["error"] == "not-host"
    club.wait(20, 10)
    assert ben.view["is_host"] and ben.ask("go-on")["view"]["seats"][0]["away"]


def test_a_watcher_can_be_the_host_only_between_games(club):
    (ana,) = club.table("Ana", rules=SHORT_RULES)
    ben = club.call().join("Ben")
    ana.hang_up()
    assert ben.ask("go-on")["error"] == "not-host"
    ana = club.call().join(token=ana.last("token"))
    club.play_out(ana)
    ana.ask("leave")
    assert ben.view["is_host"] and ben.ask("start")["seat"] == 0


def test_going_on_does_nothing_once_the_awaited_player_has_moved(club):
    ana, ben = club.table("Ana", "Ben")
    ana.move("roll")
    moment = ana.view["moment"]
    ben.move("roll")
    assert [seat["away"] for seat in ana.ask("go-on", moment=moment)["view"]["seats"]] == [False, False]


def test_a_phone_that_reconnects_unattended_stays_away(club):
    ana, ben = club.table("Ana", "Ben")
    ana.ask("go-on")
    club.call().ask("join", table=club.code, token=ben.last("token"), unattended=True)
    assert ana.view["seats"][1]["away"]


def test_a_seat_whose_token_is_lost_is_mended_by_sending_it_away(club):
    ana, ben = club.table("Ana", "Ben", pace="turns")
    ben.hang_up()
    ana.ask("send-away", seat=1)
    assert club.call().join("ben").view["seat"] == 1 and not ana.view["seats"][1]["away"]


def test_a_hint_that_waits_for_the_solver_holds_up_no_move(club, unsolved, monkeypatch):
    with monkeypatch.context() as slow:
        slow.setattr(club.solver, "follow", lambda requests: False)
        ana, ben = club.table("Ana", "Ben", rules=SHORT_RULES, help="coach")
        assert [each.ask("hint") for each in (ana, ben)] == [{"solving": True}] * 2
        assert "view" in ben.ask("move", step=ben.view["step"], move="roll", check=True)
    club.wait(1)
    assert [any("hint" in message for message in each.heard) for each in (ana, ben)] == [True, False]


def test_latecomers_watch_and_play_the_next_game(club):
    (ana,) = club.table("Ana", rules=SHORT_RULES, rivals=["gentle"])
    ben = club.call().join("Ben")
    assert (ben.last("seat"), ben.view["may_move"], ana.view["watchers"]) == (None, False, ["Ben"])
    assert [ben.move("roll")["error"], ben.ask("hint")["error"]] == ["no-seat"] * 2
    club.play_out(ana)
    steps = {message["view"]["step"] for message in ana.heard if "view" in message}
    ana.ask("start")
    assert (ben.last("seat"), ben.view["may_move"], ben.view["players"]) == (
        1,
        True,
        ["Ana", "Ben", "Minnow"],
    )
    assert ana.view["step"] not in steps and "records" not in ana.view


@pytest.mark.parametrize("pace", PACES)
def test_a_hint_is_the_best_move_and_marks_only_its_seat(club, pace):
    ana, ben = club.table("Ana", "Ben", pace=pace)
    while not ana.view["finished"]:
        if ana.view["may_move"]:
            ana.move(ana.ask("hint")["hint"]["move"] if ana.view["dice"] else "roll")
        else:
            assert ana.ask("hint")["error"] == "nothing-to-hint"
            ben.move()
    club.wait(0.2)
    assert [each.is_hinted(seat) for each in records_of(ana) for seat in range(len(each.players))] == [
        True,
        False,
    ]
    assert (ana.view["result"]["accuracy"], ana.view["result"]["idea"]) == ("100% accuracy", None)
    assert ana.view["podium"]["played_best"].startswith("Ben · ")


def test_the_coach_asks_about_a_costly_move_and_hints_can_be_off(club):
    (ana,) = club.table("Ana", rules="yacht-dice", help="coach")
    view = ana.view
    worst = min(["large-straight", "yacht"], key=view["options"].get)
    warning = ana.ask("move", step=view["step"], move=f"score {worst}", check=True)["warning"]
    assert warning["plain"] and ana.view["step"] == view["step"]
    assert "view" in ana.ask("move", step=view["step"], move=warning["move"], check=True)
    (ben,) = club.table("Ben", help="none")
    assert ben.ask("hint")["error"] == "hints-off"


def test_each_client_has_its_own_language(club):
    (ana,) = club.table("Ana", start=False)
    ben = club.call(language="de").join("Ben")
    ana.ask("start")
    assert [each.view["boxes"][0]["name"] for each in (ana, ben)] == ["Ones", "Einser"]
    assert ana.ask("hint")["hint"]["plain"] != ben.ask("hint")["hint"]["plain"]
    assert ana.move("roll 1 2 3 4 5")["message"] != ben.move("roll 1 2 3 4 5")["message"]


@pytest.mark.parametrize("rules", RULES)
def test_every_built_in_rule_set_can_be_played(club, rules):
    (ana,) = club.table("Ana", rules=rules)
    boxes = [box.id for box in RULES[rules].boxes]
    assert list(ana.view["options"]) == (boxes[:1] if rules == "forced-yatzy" else boxes)
