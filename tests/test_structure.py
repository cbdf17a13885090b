"""What import-linter's contracts leave out."""

import ast
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parent.parent


def test_no_module_is_in_a_circle_even_with_its_own_package():
    """The graph has lazy and type-only imports too. Sorting raises an error that names any circle."""
    graph = grimp.build_graph("engine", "ai", "game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "game.app.window" in imports["game.app.cli.window"]
    assert "game.platform.jobs.job" in imports["game.ui.routes"]
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


@cache
def nodes_in(folder):
    sources = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in (ROOT / folder).rglob("*.py")}
    return [(name, node) for name, source in sources.items() for node in ast.walk(ast.parse(source))]


def test_no_text_is_multiplied_by_a_flag():
    def is_text(node):
        return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)

    products = [
        (path, node) for path, node in nodes_in("game") if isinstance(getattr(node, "op", None), ast.Mult)
    ]
    assert len(products) > 100
    assert [(path, node.lineno) for path, node in products if is_text(getattr(node, "left", None))] == []


def test_only_the_devices_know_key_codes():
    codes = ("K_", "KSCAN_", "KMOD_", "CONTROLLER", "MOUSEBUTTON", "KEYDOWN")
    knowing = {path for path, node in nodes_in("game") if getattr(node, "attr", "").startswith(codes)}
    assert {path.rpartition("/")[0] for path in knowing} == {"game/platform/devices"}
