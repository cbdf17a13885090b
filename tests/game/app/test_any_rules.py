"""Every screen of a game works from the rules' data."""

from contextlib import closing

import pytest

from build_scripts.gallery.games import SIX, line_up
from engine import RULES, Roll, rules_from_json
from game.platform.database import settings
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import solve_now
from game.session.house_rules import preset_rules
from game.session.players.rivals import RIVALS
from game.session.players.seats import YOU
from game.session.store.store import Store
from game.session.text.names import box_name, rules_name
from tests.game.helpers import click_through, play_to_results, screen, screen_name, sit
from tests.rule_sets import ODD, odd

RULE_SETS = [*RULES.values(), *map(odd, ODD), preset_rules()[0]]
SEATS = [(YOU,), (YOU, RIVALS["champion"].player), (*SIX[:3], RIVALS["pip"].player, *SIX[4:])]
GAMES = [
    pytest.param(
        rules,
        seats,
        id=f"{rules.name[:12]}-{len(seats)}",
        marks=[] if index == number % 3 else [pytest.mark.slow],
    )
    for number, rules in enumerate(RULE_SETS)
    for index, seats in enumerate(SEATS)
]
"""Each rule set is played by one table of players, and by the other two among the slow tests."""


def lacking(game, words):
    shown = screen(game)
    return [word for word in words if word not in shown]


@pytest.mark.parametrize(("rules", "seats"), GAMES)
def test_any_rules_are_played_drawn_saved_reviewed_and_explained(game, home, monkeypatch, rules, seats):
    solve_now(SolverRequest(rules, chances=True, reasons=True))
    store, boxes = game.store, list(map(box_name, rules.boxes))
    store.settings[settings.WIN_METER] = True
    line_up(store, rules := store.rule_sets.add(rules), seats)
    monkeypatch.setattr("secrets.token_hex", lambda size: "harbour")
    click_through(game, "together", "play")
    game.key("r", "space", "h")
    assert game.screen.hints.hint.reason
    game.key("h")
    assert (screen_name(game), lacking(game, boxes)) == ("AnalysisScreen", [])
    game.key("escape")
    assert lacking(game, boxes) == []
    assert [saved.record.moves for saved in store.games.unfinished()] == [(Roll(),)]

    game.key("f1")
    pages = [game.click(topic) or screen(game) for topic in game.screen.titles]
    lower = [box_name(box) for box in rules.boxes if not box.face]  # the upper ones may share an example
    assert [name for name in (rules_name(rules), *lower) if not any(name in page for page in pages)] == []
    assert len(set(pages)) == len(pages)
    game.key("escape", "escape")
    click_through(game, "together", "play")

    record = play_to_results(game)
    assert (record.rules, record.players) == (rules, seats)
    assert lacking(game, [str(sheet.total) for sheet in record.state.sheets]) == []
    with closing(Store(home)) as again:
        assert again.games.get(record.id).moves == record.moves

    game.key("v")
    assert lacking(game, ["Best move", "100% accuracy", *boxes]) == []
    game.key("t")
    assert screen_name(game) == "PuzzleScreen"
    assert lacking(game, boxes) == []
    game.home()
    click_through(game, "stats", "progress", "games")
    assert rules_name(rules)[:12] in screen(game)


def test_house_rules_with_charms_show_and_pay_what_the_engine_says(game):
    boxes = [{"name": "Chance", "scores": "all"}, {"name": "Pair", "alike": [2], "scores": 10}]
    charms = [{"name": "Sand", "unused_rolls": True, "adds": 20}]
    rules = rules_from_json({"name": "Early", "boxes": boxes, "charms": charms})
    solve_now(SolverRequest(rules, reasons=True))
    sit(game, rules=rules)
    game.key("r", "space")
    points = sum(game.board.state.dice) + 40
    assert f"+{points}" in screen(game)
    game.click("chance")
    assert f"You scored {points} in Chance." in screen(game)
    game.key("f1")
    game.click("charms")
    assert "Each unused roll adds 20" in screen(game)
