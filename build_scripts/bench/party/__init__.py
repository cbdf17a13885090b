"""Phones at the table: a tap's answer, a full table's frames, and a server under load.

The baselines are a bare frame, and a bare server that sends each message back. All of it runs on loopback.
"""

import asyncio
import json
import os
import resource
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from build_scripts.bench import Figure, megabytes, percentile
from build_scripts.bench.party import crowds
from build_scripts.browsers import chromium, has_a_move, join, open_phone, take_turn
from build_scripts.phones import socket_url
from build_scripts.screens import running
from game.features.party.model.games import MOST_AT_ONCE

TAPS = 120
TABLES = 1000
MOVES_A_SECOND = 400
SECONDS = 60
_FRAME = 16.6
_TIME_TAPS = """() => {
    window.taps = [];
    let tapped = 0;
    const progress = () => document.querySelector("header p")?.textContent;
    let shown = progress();
    addEventListener("click", (tap) => { if (tap.target.closest("#main")) tapped = tap.timeStamp; }, true);
    new MutationObserver(() => {
        if (tapped && progress() !== shown) taps.push(performance.now() - tapped);
        if (progress() !== shown) tapped = 0;
        shown = progress();
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
_TIME_ECHOES = """async ([url, count]) => {
    const socket = new WebSocket(url);
    await new Promise((done) => (socket.onopen = done));
    const times = [];
    while (times.length < count) {
        await new Promise((done) => setTimeout(done, 50));
        const start = performance.now();
        socket.send("move");
        await new Promise((done) => (socket.onmessage = done));
        times.push(performance.now() - start);
    }
    return times;
}"""


@contextmanager
def _started(*arguments: str) -> Iterator[tuple[subprocess.Popen[bytes], Any]]:
    """Run a module with a new save folder, and give its process and its first line, which is JSON."""
    with TemporaryDirectory() as home:
        environment = os.environ | {"YACHT_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        with running([sys.executable, "-m", *arguments], env=environment, stdout=subprocess.PIPE) as process:
            assert process.stdout
            yield process, json.loads(process.stdout.readline())


def _tap_to_update() -> Figure:
    """Time a tap in Chromium until the page has the window's answer, with pauses that let the window doze."""
    rng = Random(1)
    with chromium() as browser:
        with _started(f"{__name__}.echo") as (_process, echo):
            bare = browser.new_page()
            bare.goto(echo["url"])
            echoes = bare.evaluate(_TIME_ECHOES, [socket_url(echo["url"]), TAPS])
        with _started(f"{__name__}.window", "1", "9") as (_process, table):
            page = open_phone(browser, f"{table['url']}#{table['code']}")
            page.evaluate(_TIME_TAPS)
            join(page, "Ana")
            while len(taps := page.evaluate("taps")) < TAPS:
                page.wait_for_timeout(rng.choice((500, 600, 2600)))
                if has_a_move(page):
                    take_turn(page, rolls_again=True)
    what = "tap to update at the window, 95th percentile"
    return Figure(what, percentile(taps, 0.95), "ms", percentile(echoes, 0.95), most=50)


def _full_table() -> Iterator[Figure]:
    with _started(f"{__name__}.window", str(MOST_AT_ONCE), "1") as (process, table):
        answers = asyncio.run(crowds.play_one_game(table["url"], table["code"], MOST_AT_ONCE))
        assert process.stdout
        times = json.loads(process.stdout.readline())
    frames = times["frames"]
    bare = median(times["bare"])
    what = f"{MOST_AT_ONCE} players at 1920×1080"
    yield Figure(f"{what}, slowest frame", max(frames), "ms", bare, most=_FRAME)
    yield Figure(f"{what}, 99th percentile", percentile(frames, 0.99), "ms", bare)
    yield Figure(f"late frames, of {len(frames):,}", sum(each > _FRAME for each in frames), "")
    yield Figure("their moves answered, 95th percentile", percentile(answers, 0.95), "ms", most=50)


def _busy_server() -> Iterator[Figure]:
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    with _started(f"{__name__}.echo") as (process, echo):
        bare = asyncio.run(crowds.echo_load(echo["url"], 2 * TABLES, MOVES_A_SECOND, SECONDS / 3))
        bare_memory = megabytes("VmHWM", process.pid)
    with _started("game", "serve", "--port", "0", "--json") as (process, server):
        rates = MOVES_A_SECOND, MOVES_A_SECOND / 2
        times, calmer = asyncio.run(crowds.table_load(server["url"], server["key"], TABLES, rates, SECONDS))
        memory = megabytes("VmHWM", process.pid)
    what = f"serve, {TABLES:,} tables of two"
    yield Figure(f"{what}: moves a second", len(times) / SECONDS, "")
    yield Figure(f"{what}: 99th percentile", percentile(times, 0.99), "ms", percentile(bare, 0.99), most=50)
    yield Figure(f"{what}: the same at half the rate", percentile(calmer, 0.99), "ms", percentile(bare, 0.99))
    yield Figure(f"{what}: peak memory", memory, "MB", bare_memory, most=200)


def figures() -> Iterator[Figure]:
    yield _tap_to_update()
    yield from _full_table()
    yield from _busy_server()
