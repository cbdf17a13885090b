"""What import-linter's contracts leave out."""

import ast
import os
import shutil
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from game.platform.registry import Lazy, registered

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


def test_no_feature_picks_a_layout_for_large_text():
    asking = [
        path for path, node in nodes_in("game/features") if getattr(node, "attr", "") in ("compact", "zoom")
    ]
    assert asking == []


def test_no_screen_paints_or_places_anything():
    """A file that has a screen knows no area, and a screen has none of a widget's methods."""
    classes = [(path, node) for path, node in nodes_in("game") if isinstance(node, ast.ClassDef)]
    screens = [
        (path, node) for path, node in classes if {"Screen", "Dialog"} & set(map(ast.unparse, node.bases))
    ]
    assert len(screens) > 30
    methods = {method.name for _path, node in screens for method in node.body if hasattr(method, "name")}
    assert [name for name in methods if name.lstrip("_").startswith(("paint", "draw", "arrange"))] == []
    files = {path for path, _node in screens if path.startswith("game/features")}
    names = [
        (path, node.name) for path, node in nodes_in("game") if path in files and isinstance(node, ast.alias)
    ]
    assert [each for each in names if each[1] in ("Area", "rows", "columns", "inset", "centred")] == []


def test_a_screen_is_composed_and_inherits_only_from_screen_or_dialog():
    bases = {ast.unparse(base) for _path, node in nodes_in("game") for base in getattr(node, "bases", ())}
    assert {name for name in bases if name.endswith(("Screen", "Dialog"))} == {"Screen", "Dialog"}


def test_all_that_is_registered_by_name_exists():
    lazies = [value for entry in registered(object) for value in entry if isinstance(value, Lazy)]
    assert len(lazies) > 60
    assert all(callable(lazy.load()) for lazy in lazies)


def test_only_its_folder_its_registration_and_the_migrations_name_voyage():
    allowed = ("game/features/voyage/", "game/app/features.py", "game/platform/database/migrations/")
    paths = {path for path, _node in nodes_in("game") if not path.startswith(allowed)}
    assert [path for path in sorted(paths) if "voyage" in (ROOT / path).read_text("utf-8").lower()] == []


def test_there_is_one_assignment_a_line():
    def pairs_off(node):
        return isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple)

    assignments = [(path, node) for path, node in nodes_in("game") if isinstance(node, ast.Assign)]
    assert [(path, node.lineno) for path, node in assignments if pairs_off(node) or node.targets[1:]] == []


@pytest.mark.slow
def test_the_game_runs_without_voyage(tmp_path):
    leave_out = shutil.ignore_patterns("voyage", "__pycache__")
    for folder in ("game", "tests", "build_scripts", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=leave_out)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    features = tmp_path / "game/app/features.py"
    features.write_text(features.read_text("utf-8").replace('    "voyage",\n', ""), "utf-8")
    tests = [
        f"tests/game/features/{name}"
        for name in ("menu", "awards", "help", "stats", "backup/test_commands.py")
    ]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join((str(tmp_path), str(ROOT)))}
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-n0", *tests], cwd=tmp_path, env=environment, capture_output=True
    )
    assert done.returncode == 0, done.stdout.decode()
