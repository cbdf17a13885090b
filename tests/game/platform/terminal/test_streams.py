"""The commands in real pipes and files."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from engine import Player, record_to_json
from game.app.cli import main
from game.platform.terminal.streams import write_verbatim
from tests.support import played

HINT = ("hint", "--dice", "23455", "--rolls-left", "1")


def run(*args, **streams):
    """Run a command as on a system whose own encoding is cp1252, with Python's usual buffering."""
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONUNBUFFERED": ""}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([sys.executable, "-m", "game", *args], env=environment, **streams)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.fixture
def game_of(write):
    return lambda *names: write(record_to_json(played(players=tuple(map(Player, names)), moves=0)))


@pytest.mark.parametrize("args", [HINT, ("history",), ("--help",), ("--version",)], ids=lambda args: args[0])
def test_a_reader_may_leave_early(closed_pipe, home, args):
    done = run(*args, stdout=closed_pipe)
    assert (done.returncode, done.stderr, list(home.glob("*.log"))) == (0, b"", [])


def test_bad_input_keeps_its_status_when_nobody_reads_the_error(closed_pipe):
    assert run("hint", stderr=closed_pipe).returncode == 2


def test_the_same_error_from_anything_but_a_pipe_is_still_a_crash(monkeypatch, capsys):
    def fail(args):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("game.features.table.commands.simulate.run", fail)
    monkeypatch.setattr("pygame.display.message_box", lambda *args: None)
    assert main(["simulate"]) == 1
    assert "OSError" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_is_refused_in_one_line():
    with Path("/dev/full").open("wb") as full:
        done = run(*HINT, stdout=full)
    assert (done.returncode, done.stderr) == (2, b"yacht: cannot write the output: No space left on device\n")


def test_pipes_get_utf_8(game_of, tmp_path):
    assert run("replay", game_of("Жук", "Zoë")).stdout.decode().splitlines()[0].endswith("   Жук   Zoë")
    assert "Жук.json" in run("replay", tmp_path / "Жук.json").stderr.decode()


def test_verbatim_text_keeps_its_line_ends_where_the_system_would_change_them(monkeypatch):
    as_on_windows = io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\r\n")
    monkeypatch.setattr(sys, "stdout", as_on_windows)
    write_verbatim("a\r\nb\r\n")
    assert as_on_windows.buffer.getvalue() == b"a\r\nb\r\n"


def test_columns_line_up_under_names_of_any_width(yacht, game_of):
    assert yacht("replay", game_of("Жук", "美咲さん", "สมศักดิ์")).splitlines()[:2] == [
        "Yacht Dice         Жук  美咲さん  สมศักดิ์",
        "Ones                 -         -      -",
    ]
