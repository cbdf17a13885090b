"""The part of the trial that seats a phone, on loopback: at ``yacht serve``, and at the window's table."""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path, PurePath
from subprocess import DEVNULL, PIPE
from threading import Timer
from typing import Any
from urllib.parse import urldefrag
from urllib.request import ProxyHandler, build_opener

from websockets.exceptions import WebSocketException

from build_scripts.phones import Phone
from build_scripts.release.stranger import Stranger, TrialError, expect
from build_scripts.release.try_commands import NAME
from build_scripts.release.try_window import opened, quit_game
from build_scripts.screens import PATIENCE, Screen, wait_until
from engine import record_from_json

_LOOPBACK = "127.0.0.1"
_FLAGS = "--host", _LOOPBACK, "--port", "0"
_NAMED_FILE = re.compile(r'(?:href=|src=|url\(|from )"(?:\./)?([\w-]+\.\w+)"')
"""A file that HTML links to, that CSS loads, or that JavaScript imports."""
_KINDS_OF_FILE = {".css", ".js", ".json", ".png", ".ttf"}
_TO_THE_LOBBY = "Down", "Return", "t"
_LOOK = 0.2


def try_serving(user: Stranger) -> int:
    """Fetch the page from ``yacht serve`` and play a game at it. Return the score."""
    with _serving(user) as served, _failing_the_trial():
        fetch_page(served["url"])
        with closing(Phone(served["url"])) as phone:
            reply = phone.ask("open", "table", key=served["key"])
            expect("table" in reply, f"no table was opened: {reply}")
            phone.join(reply["table"], name=NAME).send("start")
            view = phone.play_to_the_end()
    record = record_from_json(view["records"][0])
    total = record.state.sheets[0].total
    expect((record.players[0].name, [total]) == (NAME, view["totals"]), "the phone got another game's record")
    return total


def try_joining(user: Stranger, screen: Screen, pictures: Path) -> None:
    """Open a table in the window, join it by the QR code on the screen, and make a move."""
    with opened(user, screen, pictures, *_FLAGS) as program, _failing_the_trial():
        screen.press(*_TO_THE_LOBBY)
        url, code = urldefrag(wait_until(partial(_scan, screen), "a QR code", _LOOK))
        expect(url.startswith(f"http://{_LOOPBACK}:"), f"the QR code leads to {url}")
        fetch_page(url)
        with closing(Phone(url)) as phone:
            phone.join(code, name=NAME)
            expect(phone.view["players"] == [NAME], f"the table seats {phone.view['players']}")
            screen.picture().save(pictures / "lobby.png")
            screen.press("p")
            phone.wait_until(lambda view: view["may_move"])
            phone.move()
            quit_game(screen, program)


def fetch_page(url: str) -> None:
    """Fetch the page, its words, and every file that it names or that those name in turn."""
    opener = build_opener(ProxyHandler({}))
    names = ["", "words.json"]
    for name in names:
        try:
            with opener.open(url + name, timeout=PATIENCE) as response:
                text = response.read().decode(errors="replace")
        except OSError as error:
            raise TrialError(f"/{name} could not be fetched: {error}") from None
        names += sorted(set(_NAMED_FILE.findall(text)).difference(names))
    lacking = _KINDS_OF_FILE.difference(PurePath(name).suffix for name in names)
    expect(not lacking, f"the page names no file that ends in {', '.join(sorted(lacking))}")


def _scan(screen: Screen) -> str | None:
    """Return the text of the QR code on the screen, if there is one."""
    import zxingcpp  # only a trial with a virtual screen needs it

    found = zxingcpp.read_barcodes(screen.picture())
    return next((each.text for each in found if each.format == zxingcpp.BarcodeFormat.QRCode), None)


@contextmanager
def _failing_the_trial() -> Iterator[None]:
    try:
        yield
    except (ConnectionError, WebSocketException) as error:
        raise TrialError(f"the phone's socket failed: {error}") from None


@contextmanager
def _serving(user: Stranger) -> Iterator[Any]:
    """Run ``yacht serve``, and give what it prints. It must end with no error when it is asked to."""
    is_for_windows = user.command[-1].endswith(".exe")
    streams = {"stdin": DEVNULL, "stdout": PIPE, "stderr": PIPE}
    command = [*user.command, "serve", *_FLAGS, "--json"]
    with subprocess.Popen(command, **{**user.options, **streams}) as server:
        assert server.stdout
        deadline = Timer(PATIENCE, _kill, [server])
        deadline.start()
        try:
            if line := server.stdout.readline():
                deadline.cancel()
                yield json.loads(line)
        finally:
            deadline.cancel()
            error = _stop(server, by_force=is_for_windows)
            print(error, end="", file=sys.stderr)
    expect(line, f"yacht serve printed nothing, and ended with status {server.returncode}")
    expect(not error, "yacht serve printed an error")
    expect(is_for_windows or not server.returncode, f"yacht serve ended with status {server.returncode}")


def _stop(server: subprocess.Popen[bytes], by_force: bool) -> str:
    """End a server, and return what it wrote to standard error. Windows has no signal that asks it to end."""
    if by_force:
        _kill(server)
    else:
        server.terminate()
    try:
        return server.communicate(timeout=PATIENCE)[1].decode(errors="replace")
    except subprocess.TimeoutExpired:
        _kill(server)
        raise


def _kill(server: subprocess.Popen[bytes]) -> None:
    """Kill a program, and the second process that a one-file build starts."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(server.pid)], capture_output=True)
    elif sys.platform == "linux":
        # Under Wine the second is neither a child of the first nor in its group. It does share its pipe.
        assert server.stderr
        pipe = os.fstat(server.stderr.fileno())
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if os.path.samestat((process / "fd/2").stat(), pipe):
                    os.kill(int(process.name), signal.SIGKILL)
    server.kill()
