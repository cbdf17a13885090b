"""The choice of rules, and the editor of house rules."""

from collections.abc import Iterator

from build_scripts.bench.heavy_rules import HEAVIEST
from build_scripts.driver import Driver
from build_scripts.gallery.games import EXTREME, LONG_NAMES
from engine import RULES, rules_from_json
from game.features.rules_editor.routes import ImportRules, PickRules, RulesEditor
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import solve_now
from game.session.house_rules import changed
from game.ui import toast


def tour(game: Driver) -> Iterator[str]:
    game.home()
    game.open(RulesEditor())
    yield "our-rules"
    game.key("down", "down", "return")
    game.type("1001")
    yield "dialog-number"
    game.key("escape", "right")
    game.click("solve")
    yield "our-rules-stopped"
    game.click("add")
    yield "dialog-box"
    game.key("escape", "escape")
    yield "dialog-unsaved"
    game.click("drop")
    faulty = {"name": "Faulty", "boxes": [{"name": LONG_NAMES[0], "run": 6}]}
    game.open(ImportRules(lambda: rules_from_json(faulty)))
    yield "dialog-faulty-rules"
    game.key("escape")
    solve_now(SolverRequest(EXTREME, chances=True, reasons=True))
    game.open(ImportRules(lambda: EXTREME))
    game.wait(toast.SECONDS)
    yield "our-rules-extreme"
    game.click("box 2")
    yield "dialog-box-extreme"
    game.home()
    game.open(PickRules(RULES["yatzy"], lambda rules: None))
    yield "dialog-rules"
    game.click("more rules")
    yield "dialog-all-rules"
    game.pause()
    game.click("our-rules")
    game.click("rolls")
    yield "our-rules-to-choose"
    yield from _rarer_settings(game)


def _rarer_settings(game: Driver) -> Iterator[str]:
    game.home()
    game.open(RulesEditor(RULES["generala"]))
    yield "our-rules-generala"
    game.click("box 6")
    yield "dialog-box-patterns"
    game.pause()
    game.click("extras")
    game.key("down", "down")
    yield "dialog-extras"
    game.home()
    game.open(RulesEditor(RULES["colours"]))
    yield "our-rules-colours"
    game.click("special")
    yield "dialog-special-rules"
    game.key("escape")
    for control in ("box 6", "needs"):
        game.pause()
        game.click(control)
    yield "dialog-patterns"
    game.home()
    game.open(RulesEditor(changed(HEAVIEST, name=LONG_NAMES[1], boxes=RULES["colours"].boxes)))
    yield "our-rules-long-solve"
