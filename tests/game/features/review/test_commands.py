"""The ``yacht replay`` and ``yacht review`` commands."""

import json
from dataclasses import replace

import pytest

import ai
from engine import YACHT, Player, record_to_json
from game.platform.clock import local_now
from game.session.store import files
from game.session.text.coach import plain
from tests.game.features.records import RECORD, TEXT
from tests.support import export_of, played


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


def test_review_accounts_for_the_score(yacht, write):
    path = write(TEXT.encode())
    for seat in yacht("review", path, "--json")["players"]:
        assert seat["total"] == pytest.approx(seat["start"] + seat["luck"] - seat["lost"], abs=0.01)
        assert seat["lost"] == pytest.approx(sum(decision["lost"] for decision in seat["decisions"]))
        assert all((d["move"] == d["best"]) == (d["lost"] == 0) for d in seat["decisions"])
    assert "Zoë: " in yacht("review", path)


def test_review_grades_each_decision_and_gives_the_idea_of_the_best_move(yacht, write):
    path = write(TEXT.encode())
    text = yacht("review", path)
    reviews = ai.review_game(RECORD.rules, len(RECORD.players), RECORD.steps())
    grades = set()
    for seat, review in zip(yacht("review", path, "--json")["players"], reviews, strict=True):
        for shown, (step, grade, _luck) in zip(seat["decisions"], review.decisions, strict=True):
            reason = ai.reason_for(step.before, grade.played)
            assert (shown["idea"], shown["plain"]) == (reason.idea, plain(reason))
            assert shown["grade"] == ai.Severity.of(shown["lost"])
            assert shown["grade"] == "good" or f"{shown['grade']}: {shown['plain']}" in text
            grades.add(shown["grade"])
    assert len(grades) > 1


def test_a_game_can_be_picked_from_an_export_or_from_the_history(yacht, refusal, write):
    solo = played(YACHT, finished=local_now())
    path = write(export_of(RECORD, solo) | {"format": 1.0})
    assert "--game N" in refusal("replay", path)
    assert "no game 1" in refusal("review")
    yacht("import", path)
    assert yacht("replay", path, "--game", 2) == yacht("replay")
    assert yacht("review", path, "--game", 1) == yacht("review", "--game", 2) != yacht("review")


def test_a_name_cannot_steer_the_terminal(yacht, write):
    path = write(record_to_json(replace(RECORD, players=(Player("\x1b[2J\nAna"), Player("B")))))
    assert "\x1b" not in yacht("replay", path) + yacht("review", path)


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
