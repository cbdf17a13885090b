"""Whole games in Chromium: at the real window through a kill, and through the manual's own proxy."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from importlib import import_module

import pytest

from tests.game.features.party.browsing import browsers, needs_chromium
from tests.game.features.party.hosts import serving
from tests.support import ROOT, needs

pytestmark = pytest.mark.slow

SHOWN = """() => [...document.querySelectorAll(".line, .place, .players .points, header")]
    .map((each) => [each.textContent, each.ariaLabel, each.ariaPressed])"""


def link_on(screen):
    codes = import_module("zxingcpp").read_barcodes(screen.picture())
    return codes[0].text if codes else None


@pytest.mark.parametrize("pace", ["together", "turns"])
def test_three_phones_join_by_the_qr_code_and_play_through_a_reload_and_a_kill(pace, store, free_port, yacht):
    needs_chromium()
    needs(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool")
    from build_scripts.screens import wait_until
    from build_scripts.screens.x11 import x_server

    store.people.add("Ana")
    flags = (
        ["--port", str(free_port), "--url", f"http://yacht.test:{free_port}"] if pace == "together" else []
    )
    command = [sys.executable, "-m", "game", "--host", "127.0.0.1", *flags]
    environment = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
    with ExitStack() as stack:
        screen = stack.enter_context(x_server())
        browser = stack.enter_context(browsers().chromium())

        def open_together(*keys):
            window, _seconds = stack.enter_context(screen.run(command, environment, cwd=ROOT))
            screen.press(*keys)
            return window

        def pressing_t():
            screen.press("t")
            return link_on(screen)

        window = open_together("Down", "Return")
        link = wait_until(pressing_t, "the QR code", pause=1)
        assert re.fullmatch(r"http://(yacht\.test|127\.0\.0\.1):\d+/#[A-Z]{4}", link)
        phones = [browsers().open_phone(browser, link) for _ in range(3)]
        for page, name in zip(phones, ("Ana", "<b>", "Cleo"), strict=True):
            browsers().join(page, name)
        if pace == "turns":
            screen.press("Up", "Up", "Right")
            phones[0].wait_for_selector("h1:text('By turns')")
        screen.press("p")

        def settled():
            phones[0].wait_for_timeout(1500)
            return [page.evaluate(SHOWN) for page in phones]

        def move_in_turn(number):
            """Play up to a turn, and make one move of it. Return the phone that made it."""
            browsers().play_until(phones[::-1], f"header :text('Turn {number} of')")
            mover = wait_until(lambda: next(filter(browsers().has_a_move, phones), None), "a move")
            browsers().take_turn(mover, rolls_again=True)
            return mover

        mover = move_in_turn(3)
        before = settled()
        mover.reload()
        mover.wait_for_selector(".sheet")
        assert settled() == before

        move_in_turn(6)
        before = settled()
        window.kill()
        for page in phones:
            page.wait_for_selector(".notice:text('out of reach')")
        open_together("Return")  # the menu remembers its door

        def are_back():
            screen.press("t")
            return not any(page.inner_text(".notice") for page in phones)

        wait_until(are_back, "the phones to come back", pause=1)
        assert settled() == before

        browsers().play_until(phones, ".podium")
        for page in phones:
            page.wait_for_selector("#result")
        totals = sorted(map(int, phones[0].locator(".players .points").all_inner_texts()))
        screen.press("ctrl+q")
    (table,) = yacht("history", "--json", "--player", "Ana")["standings"]
    assert (table["games"], sorted(line["best"] for line in table["players"])) == (1, totals)


def test_a_game_through_the_manuals_proxy_with_tls(tmp_path, free_port):
    needs_chromium()
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    needs(nginx and shutil.which("openssl"), "nginx and openssl")
    from build_scripts.screens import running, wait_until

    manual = (ROOT / "docs/phones.md").read_text("utf-8")
    address = f"yacht.test:{free_port}"
    flags = re.search(r"```sh\nyacht serve (.*)\n", manual)[1].replace("dice.example.org", address).split()
    certificate = (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=yacht.test -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    with serving(*flags) as server:
        site = re.search(r"```nginx\n(.*?)```", manual, re.S)[1]
        own = {
            "listen 443": f"listen 127.0.0.1:{free_port}",
            "dice.example.org": "yacht.test",
            "/etc/ssl/dice": str(tmp_path),
            ":8000": f":{server.port}",
        }
        for theirs, ours in own.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        folders = "".join(
            f"{each}_temp_path {each};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        http = f"http {{ access_log access.log; {folders} {site} }}"
        main = f"daemon off; master_process off; pid nginx.pid; events {{}} {http}"
        (tmp_path / "nginx.conf").write_text(main)
        proxy = running([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"])
        with proxy, browsers().chromium() as browser:
            wait_until((tmp_path / "nginx.pid").exists, "nginx to start")
            ana = browsers().open_phone(browser, f"{server.url}#key={server.key}", ignore_https_errors=True)
            ana.check("[name=rules][value=yacht]")
            ana.click("form button")
            browsers().join(ana, "Ana")
            link = ana.input_value("#link")
            ben = browsers().open_phone(browser, link, ignore_https_errors=True)
            browsers().join(ben, "Ben")
            ana.click("#start")
            browsers().play_until([ana, ben], ".podium")
            assert link.startswith(f"https://{address}/#") and ben.evaluate("isSecureContext")
            ben.wait_for_selector("#result")
            secrets = [server.key, *ana.evaluate("Object.values(localStorage)"), link.partition("#")[2]]
    log = (tmp_path / "access.log").read_text()
    assert '"GET /main.js HTTP/1.1" 200' in log
    assert [secret for secret in secrets if secret in log] == []
