"""Opening and joining tables, the host's limits, and its file."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from engine import YachtError
from game.features.party.model import host
from game.features.party.model.table import MOST_WATCHERS
from game.features.party.store.table_file import FORMAT, SERVERS_FILE, TableFile
from tests.game.features.party.hosts import Club
from tests.support import FIXTURES

DAY = 24 * 3600


def test_only_who_has_the_key_opens_a_table(club):
    caller = club.call()
    for key in ("", "é", club.file.key[:-1], club.file.key.swapcase()):
        assert caller.ask("open", key=key, rules="yacht", pace="turns")["error"] == "wrong-key"
    assert club.file.times() == {}
    code = caller.ask("open", key=club.file.key, rules="yacht", pace="turns")["table"]
    assert list(club.file.times()) == [code]


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"rules": "poker"}, "poker"),
        ({"rules": "../pyproject.toml"}, "pyproject"),
        ({"rules": {"name": "x"}}, "boxes"),
        ({"pace": "fast"}, "pace"),
        ({"rivals": [["pip"]]}, "rivals"),
        ({"help": "all"}, "help"),
    ],
)
def test_a_bad_choice_is_named(club, choice, cause):
    assert cause in club.call().ask("open", key=club.file.key, **choice)["message"]
    assert club.file.times() == {}


def test_a_code_may_be_typed_loosely(club):
    club.table("Ana", start=False)
    typed = f" {club.code[:3].lower()}-{club.code[3:]} "
    assert club.call().ask("join", table=typed, name="Ben")["seat"] == 1


def test_keys_tokens_and_codes_come_from_secrets(home, monkeypatch):
    monkeypatch.setattr("secrets.token_urlsafe", lambda size: f"{8 * size} secret bits")
    monkeypatch.setattr("secrets.choice", lambda letters: letters[0])
    with closing(Club(home)) as club:
        (ana,) = club.table("Ana")
        assert (club.file.key, ana.last("token"), club.code) == ("128 secret bits",) * 2 + ("BBBBBB",)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<b>", "<b>"),
        ("'); DROP TABLE tables; --"[:24], "'); DROP TABLE tables; -"),
        ("{name}", "{name}"),
        ("  Zoe\u0308 \n B ", "Zoë B"),
        ("a\u202eb\ud800", "a b"),
        ("🎲", "🎲"),
    ],
)
def test_a_name_stays_text(club, typed, shown):
    ana, other = club.table("Ana", typed)
    ana.move()
    assert (ana.view["players"][1], ana.view["status"]) == (
        shown,
        f"Waiting for {shown[:11].rstrip() + '…' if shown[12:] else shown}.",
    )
    club.play_out(ana, other)
    assert ana.view["records"][1]["players"] == [{"name": shown, "kind": "person"}]


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("", "no-name"),
        (" \u200b\n", "no-name"),
        ("you", "no-name"),
        ("x" * 25, "long-name"),
        (" ANA", "name-taken"),
        ("pip", "name-taken"),
    ],
)
def test_a_name_that_cannot_be_used_takes_no_seat(club, name, error):
    (ana,) = club.table("Ana", rivals=["pip"], start=False)
    ana.hang_up()
    assert club.call().ask("join", table=club.code, name=name)["error"] == error
    assert club.call().join(token=ana.last("token")).view["players"] == ["Ana", "Pip"]


def test_one_socket_takes_one_seat(club):
    (ana,) = club.table("Ana", start=False)
    assert ana.ask("join", table=club.code, name="Ben")["error"] == "already-joined"


@pytest.mark.parametrize(
    "wrong",
    [{"do": "look"}, {"do": "join", "name": "A"}, {"do": "join", "token": "x"}, {"do": "open", "key": "x"}],
)
def test_wrong_guesses_are_slowed_to_one_a_second_however_many_sockets_make_them(club, wrong):
    (ana,) = club.table("Ana", start=False)
    guessers = [club.call("guesser") for _ in range(20)]
    for guesser in guessers:
        guesser.ask(table="WRONG", **wrong)
    assert sum(each.is_answered for each in guessers) == 5
    lucky = club.call("guesser")
    assert lucky.ask("look", table=club.code) is None  # a right guess must not stand out by its speed
    club.call("guesser").join(token=ana.last("token"))
    club.call("elsewhere").join("Ben")
    club.wait(5.1)
    assert sum(each.is_answered for each in guessers) == 10
    club.wait(12)
    assert all(each.last("error") for each in guessers) and lucky.last("names") == []


def test_only_so_many_guesses_can_wait(club):
    replies = [club.call().ask("look", table="WRONG") for _ in range(40)]
    errors = [reply and reply["error"] for reply in replies]
    assert errors == ["no-such-table"] * 5 + [None] * 32 + ["too-many-guesses"] * 3


@pytest.mark.parametrize(("pace", "seats"), [("turns", 6), ("together", 32)])
def test_seats_and_watchers_are_limited(club, pace, seats):
    callers = club.table(*map(str, range(seats - 1 + MOST_WATCHERS)), pace=pace, rivals=["pip"], start=False)
    assert [each.last("seat") for each in callers] == [*range(seats - 1), *[None] * MOST_WATCHERS]
    assert club.call().ask("join", table=club.code, name="Late")["error"] == "table-full"
    callers[-1].hang_up()
    assert club.call().join("Late").view["watchers"][-2:] == [callers[-2].view["name"], "Late"]


def test_tables_are_limited(club, monkeypatch):
    monkeypatch.setattr(host, "MOST_TABLES", 3)
    replies = [club.call().ask("open", key=club.file.key) for _ in range(4)]
    assert [reply.get("error") for reply in replies] == [None, None, None, "too-many-tables"]


def test_a_persons_fifth_socket_closes_their_first(club):
    (first,) = club.table("Ana")
    others = [club.call().join(token=first.last("token")) for _ in range(4)]
    assert [each.is_open for each in (first, *others)] == [False, True, True, True, True]
    assert first.last("error") == "opened-elsewhere"


def test_a_silent_socket_is_closed_unless_it_is_at_a_table(club):
    (ana,) = club.table("Ana")
    silent = club.call()
    club.wait(110, 10)
    assert silent.is_open
    club.wait(60, 10)
    assert (silent.is_open, ana.is_open) == (False, True)


def test_someone_who_leaves_or_is_sent_away_loses_their_token(club):
    ana, ben, cleo, dad = club.table("Ana", "Ben", "Cleo", "Dad", start=False)
    assert ben.ask("leave") == {"left": True}
    ana.ask("send-away", seat=1)
    assert (cleo.last("error"), cleo.is_open, dad.last("seat")) == ("sent-away", False, 1)
    for gone in (ben, cleo):
        assert club.call().ask("join", table=club.code, token=gone.last("token"))["error"] == "no-such-seat"


def test_a_table_expires_after_thirty_idle_days(club):
    (idle,) = club.table("Ana", pace="turns")
    idle_code = club.code
    (busy,) = club.table("Ben", pace="turns")
    club.wait(29 * DAY, DAY)
    busy.move()
    assert idle.is_open
    club.wait(2 * DAY, DAY)
    assert (idle.last("error"), list(club.file.times())) == ("table-closed", [club.code])
    assert club.call().ask("look", table=idle_code)["error"] == "no-such-table"


def test_a_table_that_nobody_is_at_leaves_the_memory(club):
    (ana,) = club.table("Ana")
    ana.hang_up()
    club.call().ask("look", table=club.code)
    assert (club.host.rooms.tables._loaded, dict(club.host.rooms._rooms)) == ({}, {})


def test_what_cannot_be_saved_is_refused_and_taken_back(club):
    ana, ben = club.table("Ana", "Ben")
    view = ana.view
    club.file._connection.execute("PRAGMA query_only = ON")
    late = club.call()
    replies = [
        ana.move("score choice"),
        ana.ask("hint"),
        late.ask("join", table=club.code, name="Cleo"),
        late.ask("open", key=club.file.key),
        ben.ask("leave"),
    ]
    assert [reply["error"] for reply in replies] == ["not-saved"] * 5
    assert "readonly" in replies[0]["message"] and len(late.texts) == 2
    assert (ana.view, ben.view["watchers"]) == (view, [])
    club.file._connection.execute("PRAGMA query_only = OFF")
    club.play_out(ana, ben)
    assert not ana.view["records"][0]["hinted"]


def test_one_tables_fault_stops_no_other(home, monkeypatch, capsys):
    with closing(Club(home)) as club:
        (ana,) = club.table("Ana")
        (ben,) = club.table("Ben")
        monkeypatch.setattr(host, "hint_for", lambda *args: 1 / 0)
        ana.ask("hint")
        assert "ZeroDivisionError" in capsys.readouterr().err
        assert ana.is_answered and "view" in ben.move() and "view" in ana.move()


def test_the_file_is_one_hosts_alone_and_private(club):
    with pytest.raises(YachtError, match="another yacht is using"):
        TableFile(club.file.path)
    assert sys.platform == "win32" or club.file.path.stat().st_mode & 0o077 == 0


def test_a_newer_or_damaged_file_is_named_and_left_alone(tmp_path):
    newer, damaged = tmp_path / "newer", tmp_path / "damaged"
    with closing(sqlite3.connect(newer)) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    damaged.write_bytes(b"not a database" * 100)
    for path, cause in ((newer, "newer release"), (damaged, "not a database")):
        before = path.read_bytes()
        with pytest.raises(YachtError, match=f"{path.name}: .*{cause}"):
            TableFile(path)
        assert path.read_bytes() == before


def test_the_tables_of_format_1_go_on(home):
    """The fixture has a game at each pace, in its third turn. In one, Ana has chosen and Ben has not."""
    home.mkdir()
    shutil.copy(FIXTURES / "tables-format-1.sqlite3", home / SERVERS_FILE)
    with closing(Club(home)) as club:
        paces = []
        for club.code in club.file.times():  # noqa: B020
            tokens = [each.token for each in club.host.rooms.tables.get(club.code).occupants]
            ana, ben = (club.call().join(token=token) for token in tokens)
            paces.append((ana.view["pace"], ana.view["choice"], len(ben.view["sheet"]["points"])))
            club.play_out(ana, ben)
        assert sorted(paces) == [("together", "roll 1 2", 2), ("turns", None, 2)]
