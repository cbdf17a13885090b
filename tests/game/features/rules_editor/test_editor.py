"""The editor of rules."""

import json
from random import Random

import pygame
import pytest
from pygame import Event

from ai.table import Kind, TableKey, work_out
from engine import YACHT_DICE, Joker, rules_from_json, rules_to_json
from game.features.rules_editor.model import long_solve
from game.features.rules_editor.routes import RulesEditor
from game.features.rules_editor.text import solve_time
from game.platform.solver.tables import cache_table
from game.session import house_rules
from game.session.store.rule_files import rules_text
from tests.game.helpers import click_through, screen, screen_name, sit, unpainted
from tests.rule_sets import ODD, odd, random_rule_file

HOUSE = odd("only-upper-boxes")


def edit(game, rules=None):
    return game.open(RulesEditor(rules and game.store.rule_sets.add(rules)))


def drop(game, path):
    game.frame(Event(pygame.DROPFILE, file=str(path)))


def saved(game):
    return game.store.rule_sets.saved()


def by_keys(game, *presses):
    for press in presses:
        game.pause()
        game.key(press)


def by_gamepad(game, *presses):
    buttons = {"return": "a", "s": "x", "pagedown": "rightshoulder"}
    for press in presses:
        game.pause()
        game.pad(buttons.get(press, f"dpad_{press}"))


@pytest.mark.parametrize("press", [by_keys, by_gamepad])
def test_rules_are_changed_saved_and_played_without_a_pointer(game, press):
    edit(game, HOUSE)
    press(game, "down", "right", "down", "right", "down", "left")
    press(game, "pagedown", "return", "down", "return", "right", "s", "s")  # Sixes count double
    press(game, "down", "return", "down", "down", "right", "return")
    assert (screen_name(game), game.screen.focus) == ("RulesEditorScreen", "box 0")
    press(game, "down", "return", "s", "s")
    (rules,) = saved(game)
    assert rules.rolls == 3
    assert rules_to_json(rules) == {
        "name": "Only upper boxes",
        "upper_target": 29,
        "upper_bonus": 15,
        "boxes": [
            {"name": "Sixes", "face": 6, "times": 2},
            {"name": "Two pairs", "alike": [2, 2], "scores": "matched"},
        ],
    }
    press(game, "return")
    assert game.board.state.rules is rules


def test_the_pointer_renames_and_revalues_a_box_and_names_the_rules(game):
    editor = edit(game)
    click_through(game, "special", "joker", "done", "box 8", "name")
    game.type("Gran’s {house}")
    click_through(game, "done", "scores", "letter 3", "letter 3", "done", "done", "save")
    game.type("Sunday")
    click_through(game, "done")
    (rules,) = saved(game)
    box = rules.boxes[8]
    assert (rules.id, rules.joker, editor.rules) == ("sunday", Joker.FREE, rules)
    assert (box.name, box.id, box.fixed) == ("Gran’s {house}", "full-house", 33)
    assert game.store.rule_sets.offered()[1] is YACHT_DICE


def test_the_average_comes_by_itself_and_its_solve_can_be_stopped(game, unsolved):
    editor = edit(game, odd("one-box"))
    game.click("solve")
    game.wait(1)
    assert (editor.average, game.app.solver.job) == (None, None)
    game.click("solve")
    game.finish_solving()
    assert "17.5" in screen(game)
    game.click("rolls")
    game.pause()
    game.finish_solving()
    assert editor.average == pytest.approx(5 * 4.25)


def test_a_long_solve_says_its_time_and_waits_to_be_asked_for(game, unsolved, monkeypatch):
    monkeypatch.setattr("game.features.rules_editor.model.solve_seconds", lambda rules: 38)
    editor = edit(game, odd("one-box"))
    for average in (17.5, 21.25):
        game.wait(0.5)
        assert "takes about 40 seconds" in screen(game)
        assert (editor.average, game.app.solver.job) == (None, None)
        game.click("solve")
        game.finish_solving()
        assert editor.average == pytest.approx(average)
        game.click("rolls")


def test_a_long_solve_that_is_in_the_cache_does_not_wait(unsolved, monkeypatch):
    monkeypatch.setattr("game.features.rules_editor.model.solve_seconds", lambda rules: 38)
    assert long_solve(HOUSE) == 38
    key = TableKey(HOUSE, Kind.AVERAGE)
    cache_table(key, work_out(key, None))
    assert long_solve(HOUSE) == 0


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(3.1, "5 seconds"), (13, "15 seconds"), (44, "40 seconds"), (57, "1 minute"), (106, "2 minutes")],
)
def test_the_time_of_a_solve_is_round(seconds, words):
    assert solve_time(seconds).endswith(f"about {words}.")


def test_a_number_past_the_limit_is_refused(game):
    editor = edit(game, HOUSE)
    by_keys(game, "down", "down", "down", "return")
    game.type("101")
    by_keys(game, "return")
    assert "1 to 100" in screen(game)
    by_keys(game, "backspace", "return")
    assert editor.rules.upper_target == 10


def test_leaving_asks_about_changes(game):
    edit(game, HOUSE)
    for answer, rolls in (("drop", 2), ("save", 3)):
        click_through(game, "rolls", "link back", "stay", "link back", answer)
        assert (screen_name(game), [rules.rolls for rules in saved(game)]) == ("MenuScreen", [rolls])
        edit(game, saved(game)[0])


@pytest.mark.parametrize(("answer", "rolls"), [("cancel", [2]), ("both", [2, 3]), ("replace", [3])])
def test_a_name_that_is_taken_replaces_nothing_unasked(game, answer, rolls):
    game.store.rule_sets.add(HOUSE)
    edit(game)
    click_through(game, "name")
    game.type("only UPPER boxes")
    click_through(game, "done", "save", answer)
    assert [rules.rolls for rules in saved(game)] == rolls


def test_a_game_outlives_its_rules(game):
    edit(game, HOUSE)
    game.key("p", "r", "escape")
    edit(game)
    click_through(game, "delete", "delete", "link back", "unfinished", "game 0")
    assert (saved(game), game.board.state.rules, len(game.board.state.dice)) == ([], HOUSE, 5)


def test_rules_are_copied_here_and_pasted_there(game, clipboard):
    edit(game, HOUSE)
    click_through(game, "copy", "ok", "delete", "delete", "link back")
    assert saved(game) == []
    clipboard.append(f"Try these:\n{clipboard[-1]}\nBye")
    game.key("v", mod=pygame.KMOD_CTRL)
    assert (saved(game), game.screen.rules) == ([HOUSE], HOUSE)


def test_a_file_that_is_sent_can_be_dropped_on_any_screen(game, tmp_path, monkeypatch):
    monkeypatch.setattr("game.platform.folders.user_documents_path", lambda: tmp_path)
    edit(game, HOUSE)
    click_through(game, "copy", "file", "ok", "delete", "delete")
    table = sit(game)
    drop(game, tmp_path / "yacht-rules-only-upper-boxes.json")
    assert (saved(game), game.screen.rules) == ([HOUSE], HOUSE)
    game.key("escape")
    assert game.screen is table


def test_rules_that_arrive_never_take_the_place_of_unsaved_changes(game, clipboard):
    editor = edit(game, odd("one-box"))
    clipboard.append(rules_text(HOUSE))
    click_through(game, "rolls", "paste")
    assert (editor.rules.name, editor.rules.rolls, HOUSE in saved(game)) == ("One box", 2, True)


def test_rules_that_are_dropped_go_into_the_open_editor_even_beneath_a_dialog(game, write):
    editor = edit(game)
    click_through(game, "add")
    drop(game, write(ODD["one-box"]))
    click_through(game, "cancel")
    assert (game.screen, editor.rules.name) == (editor, "One box")
    game.home()
    drop(game, write(ODD["only-upper-boxes"]))
    assert (game.screen is editor, game.screen.rules) == (False, HOUSE)


def test_the_box_dialog_shows_a_typed_name_and_typed_points_at_once(game):
    edit(game)
    for control, typed, shown in (("name", "Gran", "Gran"), ("scores", "33", "scores 33")):
        click_through(game, "box 8", control)
        game.type(typed)
        click_through(game, "done")
        assert shown in screen(game)
        click_through(game, "cancel")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "The file is empty."),
        (b"\x81\x8d", "Save it as UTF-8"),
        (b'{"name":\n', "line 2"),
        (b"[" * 20 + b"]" * 20, "nested"),
        (b"9" * 5000, "too long"),
        (b" " * (2**20 + 1), "limit of 1 MB"),
        (json.dumps(ODD["one-box"] | {"dice": 6}).encode(), "“dice” is not a key"),
    ],
    ids=["empty", "binary", "cut", "deep", "number", "large", "key"],
)
def test_a_bad_file_is_refused_with_its_cause(game, write, data, words):
    drop(game, write(data, "rules.txt"))
    assert words in screen(game).replace(" | ", " ")
    assert saved(game) == []


def test_a_folder_and_an_empty_clipboard_are_refused_too(game, clipboard, tmp_path):
    drop(game, tmp_path)
    assert "cannot be read" in screen(game)
    click_through(game, "ok")
    edit(game)
    click_through(game, "paste")
    assert "no rules in the clipboard" in screen(game)


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_changes_makes_rules_that_a_file_cannot_hold(game, monkeypatch, seed):
    monkeypatch.setattr(game.app.solver, "follow", lambda needs: False)
    rng, seen = Random(seed), set()
    editor = edit(
        game, house_rules.preset_rules()[0] if seed else rules_from_json(random_rule_file(Random(1)))
    )
    avoid = {"play", "copy", "delete", "paste", "start from", "link back", "cancel", "save"}
    with unpainted(game):
        for _ in range(700):
            controls = [c for c in game.controls().values() if c.enabled and c.id not in avoid]
            control = rng.choice(controls + [c for c in controls if c.id in ("done", "add")] * 9)
            control.adjust(rng.choice([-1, 1])) if control.adjust else control.activate()
            game.screen.refresh()
            assert rules_from_json(json.loads(rules_text(editor.rules))) is editor.rules
            seen.add(editor.rules.fingerprint)
    assert len(seen) > 50
