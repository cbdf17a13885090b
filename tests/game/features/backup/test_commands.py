import json
from dataclasses import replace
from datetime import timedelta

import pytest

from engine import YACHT, Mode, Player, record_to_json
from game.platform.clock import local_now
from game.platform.folders import SAVE_NAME
from game.session.computer import par
from game.session.store import files
from tests.support import export_of, played

RECORD = played(players=(Player("Zoë"), Player("Pip", "pip")), id="one")
TEXT = json.dumps(record_to_json(RECORD), ensure_ascii=False, indent=1)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("roll", "Roll").replace("score", "SCORE").replace("yacht-dice", "Yacht Dice").encode(),
    ],
    ids=["clean", "bom", "utf-16", "utf-16-be", "crlf", "case"],
)
def test_a_record_reads_alike_however_it_was_saved(yacht, write, data):
    result = yacht("replay", write(data), "--json")
    assert result["finished"]
    assert [(p["name"], p["total"], p["card"]) for p in result["players"]] == [
        (player.name, sheet.total, sheet.card)
        for player, sheet in zip(RECORD.players, RECORD.state.sheets, strict=True)
    ]


@pytest.mark.parametrize("command", ["replay", "review", "import", "rules"])
@pytest.mark.parametrize(
    ("name", "encoding"), [("Мария", "cp1251"), ("Zoë", "cp1252"), ("さくら", "shift_jis"), ("민준", "cp949")]
)
def test_a_file_in_a_legacy_encoding_is_refused(refusal, write, command, name, encoding):
    assert "save it as UTF-8" in refusal(command, write(TEXT.replace("Zoë", name).encode(encoding)))


@pytest.mark.parametrize("command", ["replay", "review", "import"])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"format": 1,', "line 1"),
        (b"[" * 100_000, "nested"),
        (b'{"a":' * 17 + b"1" + b"}" * 17, "limit of 16"),
        (record_to_json(RECORD) | {"format": 3}, "format"),
        (record_to_json(RECORD) | {"moves": ["roll"] * 4}, "move 4"),
        (record_to_json(RECORD) | {"moves": ["roll", "dance"]}, "move 2"),
    ],
    ids=["empty", "cut", "deep", "nested", "newer", "illegal", "malformed"],
)
def test_a_bad_file_is_refused_with_its_cause(refusal, write, command, data, cause):
    assert cause in refusal(command, write(data))


def test_files_past_the_limit_and_missing_files_are_refused(refusal, tmp_path):
    with (tmp_path / "big.json").open("wb") as file:
        file.truncate(files.MAX_EXPORT + 1)
    assert "limit of 1 MB" in refusal("replay", tmp_path / "big.json")
    assert "limit of 1024 MB" in refusal("import", tmp_path / "big.json")
    assert "cannot read" in refusal("review", tmp_path / "none.json")


def test_review_accounts_for_the_score(yacht, write):
    path = write(TEXT.encode())
    for seat in yacht("review", path, "--json")["players"]:
        assert seat["total"] == pytest.approx(seat["start"] + seat["luck"] - seat["lost"], abs=0.01)
        assert seat["lost"] == pytest.approx(sum(decision["lost"] for decision in seat["decisions"]))
        assert all((d["move"] == d["best"]) == (d["lost"] == 0) for d in seat["decisions"])
    assert "Zoë: " in yacht("review", path)


def test_a_game_can_be_picked_from_an_export_or_from_the_history(yacht, refusal, write):
    solo = played(YACHT, finished=local_now())
    path = write(export_of(RECORD, solo) | {"format": 1.0})
    assert "--game N" in refusal("replay", path)
    assert "no game 1" in refusal("review")
    yacht("import", path)
    assert yacht("replay", path, "--game", 2) == yacht("replay")
    assert yacht("review", path, "--game", 1) == yacht("review", "--game", 2) != yacht("review")


def test_history_names_the_winner_among_friends(yacht, write):
    record = played(players=(Player("Ana"), Player("Bo")), mode=Mode.FRIENDS)
    yacht("import", write(export_of(record)))
    winner = record.players[record.state.ranks.index(1)].name
    assert f"{winner} won with {max(sheet.total for sheet in record.state.sheets)}" in yacht("history")


def test_a_name_cannot_steer_the_terminal(yacht, write):
    path = write(record_to_json(replace(RECORD, players=(Player("\x1b[2J\nAna"), Player("B")))))
    assert "\x1b" not in yacht("replay", path) + yacht("review", path)


def test_history_lists_newest_first_with_par_and_streak(yacht, write):
    now = local_now()
    days = [now - timedelta(back) for back in (1, 3, 0)]
    dailies = [played(YACHT, str(day.date()), mode=Mode.DAILY, started=day, finished=day) for day in days]
    yacht("import", write(export_of(*dailies, played(moves=5))))
    history = yacht("history", "--json")
    assert [game["seed"] for game in history["games"]] == sorted((d.seed for d in dailies), reverse=True)
    assert all(game["par"] == par(game["seed"]) for game in history["games"])
    assert history["streak"] == {"current": 2, "best": 2}
    assert "Daily streak: 2, best 2" in yacht("history")


def test_an_export_comes_back_whole_and_twice_adds_nothing(yacht, write, tmp_path, monkeypatch):
    source = write(export_of(RECORD, played(YACHT), played(moves=7, hinted=True)))
    assert [yacht("import", source, "--json")["added"] for _ in range(2)] == [3, 0]
    yacht("export", tmp_path / "first.json")
    monkeypatch.setenv("YACHT_HOME", str(tmp_path / "elsewhere"))
    yacht("import", tmp_path / "first.json")
    yacht("export", tmp_path / "second.json")
    assert (tmp_path / "first.json").read_bytes() == (tmp_path / "second.json").read_bytes()


def test_an_import_carries_an_unfinished_game_on_and_never_back(yacht, write):
    short, whole = (
        write(export_of(r), f"{len(r.moves)}.json") for r in (replace(RECORD, moves=RECORD.moves[:4]), RECORD)
    )
    assert [yacht("import", path, "--json")["updated"] for path in (short, whole, short)] == [0, 1, 0]
    assert len(yacht("history", "--json")["games"]) == 1


def test_an_import_is_all_or_nothing(yacht, refusal, write):
    data = export_of(RECORD, played(YACHT))
    data["games"][1]["moves"][0] = "score yacht"
    assert "game 2: move 1" in refusal("import", write(data))
    assert yacht("history", "--json")["games"] == []


def test_an_export_destroys_nothing(yacht, refusal, write, home):
    precious = write(b"my notes", "notes.json")
    assert "notes.old-1.json" in yacht("export", precious)
    assert precious.with_name("notes.old-1.json").read_text() == "my notes"
    assert "save file itself" in refusal("export", home / SAVE_NAME)


def test_the_way_to_pick_a_game_is_always_named(yacht, refusal, write):
    three = export_of(*(played(seed=seed, id=seed) for seed in "abc"))
    large = write(json.dumps(three).encode() + b" " * 3 * files.MEGABYTE, "large.json")
    assert "--game N" in refusal("replay", large)
    assert yacht("replay", large, "--game", 3, "--json")["finished"]
    assert "from 1 to 3" in refusal("replay", large, "--game", 9)
    assert "--game 1" in refusal("review", write(TEXT.encode()), "--game", 2)
    assert "no games" in refusal("replay", write(export_of()))
    yacht("import", large)
    assert "from 1 to 3" in refusal("review", "--game", 9)


def test_history_replays_no_game(yacht, write, monkeypatch):
    friends = played(players=(Player("Ana"), Player("Bo"), Player("Cy")), mode=Mode.FRIENDS)
    yacht("import", write(export_of(friends, RECORD, played(moves=3))))
    monkeypatch.setattr("engine.record.apply", None)
    assert "of 3 players" in yacht("history")


def test_rivals_and_people_are_known_by_their_other_names(yacht, write):
    games = [record_to_json(replace(RECORD, id=kind)) for kind in ("Orca", "minnow")]
    for game in games:
        game["players"] = [{"name": "You", "kind": "human"}, {"name": "It", "kind": game["id"]}]
    yacht("import", write({"format": 1, "games": games}))
    history = yacht("history", "--json")
    assert [sum(history["rivals"][rival].values()) for rival in ("gentle", "pip", "champion")] == [1, 0, 1]
    assert history["bests"].keys() == {"yacht-dice/gentle", "yacht-dice/champion"}
