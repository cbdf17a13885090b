"""The big screen, with phones on real sockets."""

import json
import socket
import subprocess
import sys
from datetime import timedelta

import pytest

import ai
from build_scripts.gallery.tours.party import arrive, choose, play_until
from build_scripts.phones import simple_move
from engine import YACHT, YACHT_DICE, record_to_json, rules_from_json
from game.features.party.model.games import Pace
from game.features.party.routes import PORT, WithPhones
from game.features.party.store.table_file import WINDOWS_FILE
from game.session.players.people import Help
from game.session.players.rivals import PIP
from game.ui.routes import Help as HelpRoute
from tests.game.features.party.hosts import SHORT_RULES
from tests.game.helpers import screen, screen_name
from tests.support import ROOT

SHORT = rules_from_json(SHORT_RULES)


@pytest.fixture
def game(open_game):
    return open_game(fps=10)


@pytest.fixture
def join(game, phone):
    def join_one(name):
        hosting = game.screen.hosting
        return phone(hosting.url, game.frame).join(hosting.code, name=name)

    return join_one


def open_table(game, rules=SHORT, pace=Pace.TOGETHER, rivals=()):
    hosting = game.open(WithPhones(rules, rivals)).hosting
    hosting.timer = lambda: game.app.timer.now  # so that the rivals' pauses pass with the frames
    hosting.change(lambda table: setattr(table, "pace", pace))
    game.finish_solving()
    game.pause()
    return hosting


def start(game):
    game.pause()
    game.click("start")
    game.wait(1.5)


def reach_podium(game):
    for _ in range(600):
        game.frame()
        if screen_name(game) == "PodiumScreen" and game.screen.hosting.results is not None:
            game.wait(4)
            return
    raise AssertionError(f"still at {screen_name(game)}")


def test_no_socket_is_opened_and_no_network_library_loaded_until_a_table_is():
    script = """if True:
        import sys
        events = []
        sys.addaudithook(lambda event, args: event.startswith("socket.") and events.append((event, args[1:])))
        from build_scripts.driver import Driver
        from game.platform.folders import data_folder
        game = Driver(data_folder())
        game.do_chores()
        game.click("together")
        game.do_chores()
        libraries = {"websockets", "segno", "ifaddr"}
        assert (events, libraries & sys.modules.keys()) == ([], set()), events
        game.pause()
        game.click("phones")
        game.wait(0.5)
        assert libraries <= sys.modules.keys()
        reaching = "socket.bind", "socket.connect", "socket.sendto"
        reached = [args[0][0] for event, args in events if event in reaching]
        assert set(reached) == {"127.0.0.1"}, events
        assert not [event for event, _args in events if "getaddrinfo" in event or "gethostby" in event]
        game.close()
    """
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_it_listens_only_while_the_table_is_open_and_says_so(game, join):
    game.click("together")
    game.pause()
    game.key("t")
    hosting = game.screen.hosting
    assert f"127.0.0.1:{hosting.server.port}" in screen(game) and hosting.code in screen(game)
    ana = join("Ana")
    assert game.app.go.toast.text == "Welcome, Ana!"
    game.pause()
    game.key("escape")
    game.pause()
    game.click("end")
    assert (screen_name(game), ana.wait_for(lambda m: "error" in m)["error"]) == (
        "TogetherScreen",
        "table-closed",
    )
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", hosting.server.port))
    assert game.open(WithPhones(YACHT)).hosting.table.occupants == []


def test_phones_are_offered_the_households_names_and_nothing_else_of_the_save(game, join, phone):
    people = game.store.people
    ana, ben, gone = (people.add(name) for name in ("Ana", "Ben", "Removed Rita"))
    people.change(ana._replace(help=Help.NONE))
    people.remove(gone)
    hosting = open_table(game)
    visitor = phone(hosting.url, game.frame)
    assert visitor.ask("look", "names", table=hosting.code) == {"names": ["Ana", "Ben"]}
    assert visitor.ask("open", "table", key="", rules="yacht")["error"] == "wrong-key"
    seated = join("ana")
    assert visitor.ask("look", "names", table=hosting.code) == {"names": ["Ben"]}
    assert seated.ask("start", "view")["error"] == "not-host"
    start(game)
    assert seated.ask("hint", "hint")["error"] == "hints-off"
    view = seated.play_to_the_end()
    heard = json.dumps(seated.heard + visitor.heard)
    assert [each for each in (ana.id, ben.id, gone.id, "Rita") if each in heard] == []
    reach_podium(game)
    stored = game.store.games.get(view["records"][0]["id"])
    assert (stored.player_ids, record_to_json(stored.amended(player_ids=()))) == (
        (ana.id,),
        view["records"][0],
    )


def test_the_host_can_lock_the_table_and_send_someone_away(game, join, phone):
    hosting = open_table(game)
    ana, troll = join("Ana"), join("Troll")
    start(game)
    game.key("p")
    game.pause()
    game.click("lock", "seat 1")
    game.pause()
    game.click("send")
    assert troll.wait_for(lambda message: "error" in message)["error"] == "sent-away"
    again = phone(hosting.url, game.frame)
    assert again.ask("join", "view", table=hosting.code, token=troll.token)["error"] == "no-such-seat"
    assert again.ask("join", "view", table=hosting.code, name="Troll")["error"] == "table-locked"
    assert again.ask("look", "names", table=hosting.code)["error"] == "table-locked"
    assert again.join(hosting.code, token=ana.token).play_to_the_end()["records"][1]["stand_in"]


def test_someone_on_a_new_phone_gets_their_seat_once_it_is_freed(game, join, phone):
    hosting = open_table(game, pace=Pace.TURNS)
    old, _ben = join("Ana"), join("Ben")
    start(game)
    old.close()
    while len(hosting.connected) > 1:
        game.frame()
    game.frame()
    assert "Ana is not connected." in screen(game)
    new = phone(hosting.url, game.frame)
    assert new.ask("join", "view", table=hosting.code, name="Ana")["error"] == "name-taken"
    game.key("p")
    for control in ("seat 0", "free"):
        game.pause()
        game.click(control)
    game.wait(5)
    view = new.join(hosting.code, name="Ana").view
    assert (view["seat"], view["may_move"], view["sheet"]["points"]) == (0, True, {})


def test_the_show_turns_the_dice_over_only_once_the_throw_has_landed(game, join):
    open_table(game, YACHT_DICE)
    ana, ben = join("Ana"), join("Ben")
    start(game)
    assert screen_name(game) == "ShowScreen" and "Waiting for Ana and Ben." in screen(game)
    ana.wait_until(lambda view: view["may_move"])
    ben.wait_until(lambda view: view["may_move"])
    points = ben.view["options"]["chance"]
    ben.move("score chance")
    board = game.screen.scoreboard
    game.frame()
    assert "Waiting for Ana." in screen(game) and board.standings[1].total == 0
    game.screen.hosting.move(0, ai.rank(game.screen.hosting.table.game.state_of(0).position)[0].move)
    game.frame()
    assert board.is_covered and board.order == [0, 1] and board.standings[1].total == 0
    game.wait(1)
    assert not board.is_covered and board.standings[1].total == points


def test_a_yacht_is_cheered(game, monkeypatch):
    monkeypatch.setattr("engine.state.face", lambda *args: 6)
    open_table(game, YACHT_DICE)
    arrive(game, ["Ana", "Ben"])
    start(game)
    assert "Five alike for Ana and Ben!" in screen(game)


@pytest.mark.parametrize("pace", Pace)
def test_the_host_goes_on_without_someone(game, join, pace):
    hosting = open_table(game, pace=pace)
    join("Ben")
    ana = join("Ana")
    start(game)
    if pace is Pace.TOGETHER:
        ana.wait_until(lambda view: view["may_move"])
        ana.move()
    game.pad("leftshoulder")
    assert "Go on without Ben?" in screen(game)
    game.pause()
    game.pad("leftshoulder")
    ana.play_to_the_end()
    reach_podium(game)
    assert list(hosting.results) == [1]


@pytest.mark.parametrize("pace", Pace)
def test_the_keyboard_a_gamepad_a_phone_and_a_rival_share_a_table(game, join, pace):
    people = [game.store.people.add(name) for name in ("Mum", "Dad")]
    hosting = open_table(game, pace=pace, rivals=(PIP,))
    for _ in people:
        game.pause()
        game.click("own seat")
        game.pause()
        game.click("player 1")
    ana = join("Ana")
    start(game)
    game.key("h" if pace is Pace.TOGETHER else "r")
    while hosting.table.is_playing:
        game.wait(1)
        if hosting.table.game.is_due(2):
            ana.wait_until(lambda view: view["may_move"] and view["step"] == hosting.table.step_of(2))
            ana.move(simple_move(ana.view))
        elif screen_name(game) != "BoardScreen" or game.board.wait_reason() or game.board.busy:
            continue
        elif game.board.session.player.name == "Mum":
            game.board.set_focus(None)
            game.key(*game.keys_for(ai.best_move(game.board.position)))
        elif game.board.state.rolls_left:
            game.pad("x")
        else:
            game.pad("dpad_down", "a")
        if screen_name(game) == "QuestionDialog":
            game.pause()
            game.click("play-it")
    reach_podium(game)
    party = hosting.table.game
    assert [party.is_hinted(seat) for seat in range(3)] == [pace is Pace.TOGETHER, False, False]
    assert hosting.results[0].review.accuracy == 100
    group = game.store.standings.group_of(party.records[0])
    lines = game.store.standings.lines(group, None, SHORT.fingerprint)
    totals = {each.player.name: each.total for each in party.standings()}
    assert {line.player.name: (line.games, line.best) for line in lines} == {
        name: (1, total) for name, total in totals.items()
    }
    game.click("tip")
    game.pause()
    game.click("player 0")
    assert "Nothing to put right" in screen(game)


def test_the_table_runs_on_under_other_screens_and_in_a_minimised_window(game, join):
    hosting = open_table(game)
    ana = join("Ana")
    start(game)
    game.open(HelpRoute())
    game.app.display.minimised = True
    ana.play_to_the_end()
    game.wait(1)
    assert (game.store.stats.of(None).count(), game.app.stack.needs_attention) == (1, False)
    ana.send("back")
    while not hosting.server.has_messages:
        pass
    assert game.app.stack.needs_attention
    game.key("escape")
    reach_podium(game)


def test_a_game_can_be_finished_later_on_the_same_port(game, join, phone, open_game):
    hosting = open_table(game, YACHT)
    ana = join("Ana")
    start(game)
    ana.wait_until(lambda view: view["may_move"])
    ana.move("roll 1")
    game.key("escape")
    game.pause()
    game.click("pause")
    assert (screen_name(game), hosting.is_open) == ("MenuScreen", False)
    assert "Your game with phones is waiting" in screen(game).replace(" | ", " ")
    assert ana.wait_for(lambda message: "error" in message)["error"] == "table-paused"
    game.close()
    later = open_game(fps=10, now=game.now + timedelta(days=40))
    later.app.settings.override(PORT, -1)
    reopened = later.open(WithPhones(YACHT_DICE)).hosting
    later.frame()
    assert (screen_name(later), reopened.url) == ("ShowScreen", hosting.url)
    assert phone(hosting.url, later.frame).join(hosting.code, token=ana.token).view == ana.view


def test_a_game_that_is_given_up_leaves_everyone_at_the_table(game, join):
    open_table(game)
    ana = join("Ana")
    start(game)
    ana.wait_until(lambda view: view["started"])
    game.key("escape")
    game.pause()
    game.click("drop")
    game.wait(0.5)
    assert (screen_name(game), ana.wait_until(lambda view: not view["started"])["seat"]) == ("LobbyScreen", 0)
    game.home()
    assert (game.store.stats.of(None).count(), "is waiting" in screen(game)) == (0, False)


@pytest.mark.parametrize("pace", Pace)
def test_the_host_can_go_on_again_when_everyone_is_away(game, pace):
    hosting = open_table(game, pace=pace)
    arrive(game, ["Ana", "Ben"])
    start(game)
    while hosting.table.is_playing:
        game.key("g")
        game.pause()
        game.key("g")
        game.wait(2)
    reach_podium(game)
    assert hosting.results == {}


def test_someone_at_the_big_screen_needs_a_name(game):
    hosting = open_table(game)
    for name in ("", "Mum"):
        game.pause()
        game.click("own seat")
        game.pause()
        game.click("player 0")
        game.type(name)
        game.pause()
        game.key("return")
        assert [each.person.name for each in hosting.table.occupants] == [name] * bool(name)


def test_a_table_with_no_game_is_reopened_the_same_evening_only(game):
    code = open_table(game).code
    arrive(game, ["Ana"])
    game.home()
    table = game.open(WithPhones(YACHT, (PIP,))).hosting.table
    assert (table.code, table.rules, table.rivals) == (code, YACHT, (PIP,))
    game.home()
    game.now += timedelta(hours=13)
    assert game.open(WithPhones(YACHT)).hosting.table.occupants == []


def test_a_game_that_ended_just_before_a_kill_is_stored_once(game, monkeypatch):
    open_table(game)
    arrive(game, ["Ana", "Ben"])
    start(game)
    with monkeypatch.context() as killed:
        killed.setattr("game.features.party.model.hosting.save_record", lambda *args: None)
        play_until(game, 99)
        game.home()
    assert game.store.stats.of(None).count() == 0
    for _ in range(2):
        game.open(WithPhones(YACHT))
        game.wait(1)
        game.home()
        assert game.store.stats.of(None).count() == 2


def test_a_guest_counts_and_can_be_made_a_player(game):
    hosting = open_table(game)
    arrive(game, ["Zoe", "<b>"])
    start(game)
    play_until(game, 99)
    reach_podium(game)
    store = game.store
    assert [person.name for person in store.people.household.present] == ["You"]
    assert [group.games for group in store.standings.groups()] == [1]
    game.click("guest")
    game.pause()
    game.click("player 0")
    zoe = store.people.household.named("Zoe")
    assert (store.stats.of(zoe).count(), hosting.table.occupants[0].person) == (1, zoe)
    hosting.end()
    game.home()
    open_table(game)
    arrive(game, ["zoe", "<B>"])
    start(game)
    play_until(game, 99)
    reach_podium(game)
    assert [group.games for group in store.standings.groups()] == [2]
    game.key("s")
    assert "<b>" in screen(game)


def test_play_again_seats_the_latecomer(game):
    hosting = open_table(game)
    arrive(game, ["Ana"])
    start(game)
    arrive(game, ["Ben"])
    assert game.app.go.toast.text == "Welcome, Ben!"
    play_until(game, 99)
    reach_podium(game)
    game.key("return")
    game.wait(1.5)
    choose(hosting, [0])
    game.frame()
    assert "Waiting for Ben." in screen(game)


def test_the_lobby_helps_when_no_phone_comes_and_offers_the_next_address(game):
    hosting = open_table(game)
    hosting.server._addresses = ["192.168.1.20", "10.8.0.2"]
    game.now += timedelta(seconds=44)
    game.frame()
    assert "guest network" not in screen(game)
    game.now += timedelta(seconds=2)
    game.frame()
    assert "guest network" in screen(game).replace(" | ", " ") and "192.168.1.20" in screen(game)
    game.click("address")
    assert f"10.8.0.2:{hosting.server.port}" in screen(game)


def test_a_damaged_table_is_set_aside_for_a_new_one(game, home):
    (home / WINDOWS_FILE).write_bytes(b"not a database" * 100)
    game.open(WithPhones(YACHT))
    game.pause()
    game.click("new")
    assert screen_name(game) == "LobbyScreen"
    assert (home / "open-table.damaged-1.sqlite3").read_bytes() == b"not a database" * 100


def test_a_removed_players_name_is_free_for_a_guest(game):
    people = game.store.people
    people.remove(ben := people.add("Ben"))
    hosting = open_table(game)
    arrive(game, ["ben"])
    assert hosting.table.occupants[0].person.id != ben.id


def test_a_hint_that_cannot_be_saved_is_not_given(game):
    hosting = open_table(game, YACHT)
    hosting.change(lambda table: table.seat(game.store.people.add("Mum")))
    start(game)
    connection = hosting.host.rooms.tables._file._connection
    for is_read_only in (True, False):
        connection.execute(f"PRAGMA query_only = {is_read_only}")
        game.key("h")
        assert (game.screen.hints.hint is None, hosting.table.game.is_hinted(0)) == (
            is_read_only,
            not is_read_only,
        )


def test_a_table_that_cannot_be_opened_says_why(game, open_game):
    hosting = open_table(game)
    second = open_game()
    second.open(WithPhones(YACHT))
    assert "Another window has the table open." in screen(second)
    hosting.end()
    game.home()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        game.app.settings.override(PORT, taken.getsockname()[1])
        game.open(WithPhones(YACHT))
    assert "cannot take phones" in screen(game).replace(" | ", " ")
