"""The ``yacht export`` and ``yacht import`` commands, and the files that any command refuses."""

from dataclasses import replace

import pytest

from engine import YACHT, record_to_json
from engine.record_json import FORMAT
from game.platform.folders import SAVE_NAME
from game.session.store import files
from tests.game.features.records import RECORD, TEXT
from tests.support import export_of, played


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
        (record_to_json(RECORD) | {"format": FORMAT + 1}, "format"),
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
