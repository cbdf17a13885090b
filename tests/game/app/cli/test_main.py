"""The command line: its list of commands, what it loads, and its crashes."""

import re
import subprocess
import sys
from datetime import date

import pytest

from game import __version__
from game.app.cli import main
from game.app.crash import LOG_NAME
from game.features.daily.routes import Daily
from game.features.table.routes import PlayMode, PlaySeed
from game.platform import registry
from game.platform.terminal.command import Command
from game.platform.terminal.streams import show
from game.session.modes import CLASSIC, VERSUS_PIP
from game.ui.routes import Home


def test_commands_that_print_never_load_pygame():
    script = (
        "import sys; from game.app.cli import main;"
        "import game.features.stats.commands.history, game.features.review.commands,"
        "game.features.backup.commands, game.features.table.commands.hint,"
        "game.features.table.commands.simulate;"
        "sys.exit(main(['history']) or 'pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


def test_the_menu_opens_without_numpy(home):
    script = (
        "import sys, game.app.loop; from game.app.cli import main;"
        "game.app.loop.run = lambda app: app.draw();"
        "sys.exit(main([]) or 'numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_version():
    run = subprocess.run([sys.executable, "-m", "game", "--version"], capture_output=True, text=True)
    assert run.stdout == f"yacht {__version__}\n"


def test_an_unexpected_error_is_logged_and_the_log_is_named(monkeypatch, capsys, home):
    monkeypatch.setattr("game.features.table.commands.simulate.run", lambda args: 1 / 0)
    monkeypatch.setattr("pygame.display.message_box", lambda *args: None)
    assert main(["simulate"]) == 1
    assert str(home / LOG_NAME) in capsys.readouterr().err
    assert "ZeroDivisionError" in (home / LOG_NAME).read_text()


def test_registering_the_features_and_opening_the_store_load_nothing_slow():
    script = (
        "import sys; from game.app.features import register_features; register_features();"
        "from game.platform.folders import data_folder; from game.session.store.store import Store;"
        "Store(data_folder()).close(); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    slow = (
        r"(pygame|ai|numpy)\b|game\..*\.(commands|model|merging|restoring|repair)\b|game.session.store.backup"
    )
    assert "game.session.store.store" in loaded
    assert [name for name in loaded if re.match(slow, name)] == []


def test_the_help_lists_the_commands_in_their_usual_order(capsys):
    usual = ["play", "daily", "hint", "simulate", "rules", "replay", "review", "history", "export", "import"]
    with pytest.raises(SystemExit):
        main(["--help"])
    listed = re.findall(r"^    (\w+)", capsys.readouterr().out, re.M)
    assert [name for name in listed if name in usual] == usual


def test_an_entry_is_all_that_a_new_command_needs(yacht, monkeypatch):
    greet = Command(
        "greet",
        "say hello",
        lambda parser: parser.add_argument("name"),
        lambda args: show(args, {"to": args.name}, [f"Hello, {args.name}"]),
    )
    monkeypatch.setattr(registry, "_entries", [*registry._entries, greet])
    monkeypatch.setattr("game.app.cli.register_features", lambda: None)
    assert (yacht("greet", "Ana"), yacht("greet", "Ana", "--json")) == ("Hello, Ana\n", {"to": "Ana"})


@pytest.mark.parametrize(
    ("words", "route"),
    [
        ("", Home()),
        ("play", PlayMode(VERSUS_PIP)),
        ("play --rules yacht", PlayMode(CLASSIC)),
        ("play --seed harbour", PlaySeed(VERSUS_PIP.rules, VERSUS_PIP.players, "harbour")),
        ("daily 29 Feb 2024", Daily(date(2024, 2, 29))),
    ],
)
def test_a_command_opens_the_window_at_its_route(yacht, monkeypatch, words, route):
    opened = []
    monkeypatch.setattr("game.app.window.run_window", lambda *args: opened.append(args))
    yacht(*words.split(), "--fullscreen")
    ((given, fullscreen, flags),) = opened
    assert (type(given), vars(given), fullscreen, flags) == (type(route), vars(route), True, [])
