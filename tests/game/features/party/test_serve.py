"""``yacht serve``, as a process with real sockets."""

import json
import re
import sys
from http.client import HTTPConnection

import pytest

from engine import record_from_json
from game.features.party.store.table_file import SERVERS_FILE
from game.features.party.text.page import WORDS
from tests.game.features.party.hosts import SHORT_RULES, serving
from tests.support import ROOT


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request(
        "GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()}
    )
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def seat(phone, server, *names, **choices):
    code = phone(server.url).ask("open", "table", key=server.key, **choices)["table"]
    return code, [phone(server.url).join(code, name=name) for name in names]


def test_it_loads_no_pygame_opens_no_save_and_logs_no_secret(home, phone):
    home.mkdir()
    (home / "yacht.sqlite3").write_bytes(b"not to be opened")
    with serving() as server:
        assert server.url == f"http://127.0.0.1:{server.port}/"
        _code, (ana,) = seat(phone, server, "Ana", rivals=["pip"], rules="yacht")
        ana.start()
        assert "hint" in ana.ask("hint", "hint")
        assert ana.ask("join", "seat", table="WRONG", token=ana.token)["error"] == "no-such-seat"
        assert get(server, f"/missing?{ana.token}")[0] == 404
        ana.play_to_the_end()
        if sys.platform == "linux":
            assert "pygame" not in (ROOT / f"/proc/{server.process.pid}/maps").read_text()
        server.process.terminate()
        assert server.process.communicate() == (b"", b"")
        assert server.process.returncode == 0 or sys.platform == "win32"
    others = {each.name for each in home.iterdir() if not each.name.startswith(SERVERS_FILE)}
    assert (others, (home / "yacht.sqlite3").read_bytes()) == ({"yacht.sqlite3"}, b"not to be opened")


def test_a_kill_loses_no_move_and_the_game_can_be_imported(phone, yacht, write):
    with serving() as server:
        code, (ana, ben) = seat(phone, server, "Ana", "Ben", rules=SHORT_RULES)
        ana.start()
        ana.move("roll 2 4")
    with serving() as again:
        assert again.key == server.key
        ana, ben = (phone(again.url).join(code, token=each.token) for each in (ana, ben))
        assert (ana.view["choice"], ben.view["may_move"]) == ("roll 2 4", True)
        ben.move()
        ana.wait_until(lambda view: view["may_move"])
        ana.ask("go-on", "view")
        view = ana.play_to_the_end()
    assert str(record_from_json(view["records"][0]).moves[1]) == "roll 2 4"
    yacht("import", write({"format": 2, "games": view["records"]}))
    history = yacht("history", "--json", "--player", "Ana")
    assert ([game["total"] for game in history["games"]], history["bests"]) == (view["totals"][:1], {})
    assert [table["games"] for table in history["standings"]] == [1]


def test_the_page_is_small_strict_and_fetches_nothing_from_elsewhere(server):
    files = ["", "words.json", "icon.png", "fredoka.ttf", "nunito.ttf"]
    files += [each.name for each in (ROOT / "assets/page").iterdir() if each.suffix != ".html"]
    responses = [get(server, f"/{name}") for name in files]
    assert {status for status, _headers, _body in responses} == {200}
    assert sum(len(body) for _status, _headers, body in responses) < 300_000  # even with no compression
    policy = responses[0][1]["Content-Security-Policy"]
    assert "default-src 'none'" in policy and not re.search(r"unsafe|\*|data:|https?:", policy)
    source = "".join(each.read_text("utf-8") for each in (ROOT / "assets/page").iterdir())
    assert not re.search(r"https?://|innerHTML|insertAdjacentHTML|document\.write", source)
    for path in ("/../pyproject.toml", "/%2e%2e/__init__.py", "/page/main.js", "//etc/passwd", "/index.html"):
        assert get(server, path)[0] == 404


def test_the_pages_words_are_in_the_browsers_language(server):
    def words(wanted):
        return json.loads(get(server, "/words.json", Accept_Language=wanted)[2])

    assert [words(each)["language"] for each in ("fi, pt-PT;q=0.8, en;q=0.5", "zh-CN", "zh-TW", "*", "")] == [
        "pt-BR",
        "zh-Hans",
        "en",
        "en",
        "en",
    ]
    assert (words("de-AT")["words"]["hint"], words("en")["words"]["score"]) == (
        "Tipp",
        "Score {points} in {box}",
    )


def test_the_page_uses_just_the_words_that_it_is_given():
    source = "".join(each.read_text("utf-8") for each in (ROOT / "assets/page").glob("*.js"))
    calls = re.findall(r'\b_\((?:[\w. ]+\? )?"(\w+)"(?: : "(\w+)")?', source)
    assert {key for pair in calls for key in pair if key} == set(WORDS)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "65536"], "--port"),
        (["--host", ""], "--host"),
        (["--url", "dice.example.org"], "--url"),
        (["--url", "https://example.org/#x"], "--url"),
        (["--url", "https://example.org:port/"], "--url"),
    ],
)
def test_bad_flags_are_refused(refusal, flags, cause):
    assert cause in refusal("serve", *flags)


def test_a_port_or_a_file_that_is_in_use_is_named(server, refusal, tmp_path, monkeypatch):
    assert "another yacht is using" in refusal("serve", "--port", 0)
    monkeypatch.setenv("YACHT_HOME", str(tmp_path / "other"))
    assert f"cannot listen on 127.0.0.1, port {server.port}" in refusal("serve", "--port", server.port)


def test_slow_work_gives_way_to_waiting_messages_but_not_for_long(club):
    done = []
    club.host.tasks.start("work", (done.append(each) or 1 for each in [club]))
    club.host.flush(is_rushed=True)
    assert not done
    club.seconds += 0.1
    club.host.flush(is_rushed=True)
    assert done
