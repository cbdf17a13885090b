"""The examples in the manual are run, and its links lead somewhere."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from engine import record_from_json, rules_from_json
from game.app.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)[1]


def test_the_readmes_hint(capsys):
    command, output = example("README.md", "console").split("\n", 1)
    assert main(shlex.split(command)[2:]) == 0
    assert capsys.readouterr().out.startswith(output)


def test_the_python_example():
    result = doctest.testfile(str(ROOT / "docs/commands.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted) == (0, 4)


def test_the_example_record():
    assert record_from_json(json.loads(example("docs/saved-data.md", "json"))).state.sheet.total == 30


def test_the_example_rule_file():
    assert rules_from_json(json.loads(example("docs/house-rules.md", "json"))).boxes[3].fixed == 22


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
