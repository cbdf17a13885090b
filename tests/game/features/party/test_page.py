"""The page, in Chromium as a phone and as a laptop."""

import re
from contextlib import closing
from datetime import UTC, datetime

import pytest

from build_scripts.gallery.tours.party import SERVED_SEED
from game.platform.language.languages import LANGUAGES
from tests.game.features.party.browsing import browsers, needs_chromium
from tests.game.features.party.hosts import SHORT_RULES, Club, serving
from tests.support import ROOT, needs

AXE = ROOT / "build_scripts/page_tools/node_modules/axe-core/axe.min.js"
LAPTOP = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False, "has_touch": False}
NARROW = {"viewport": {"width": 320, "height": 568}}
MISFITS = """() => [...document.querySelectorAll("main *")]
    .filter((each) => each.offsetWidth && !each.closest(".totals, .die, .cheer") && each.textContent)
    .filter((each) => each.getBoundingClientRect().right > innerWidth + 1
        || (each.scrollWidth > each.clientWidth + 1 && each.clientWidth && !each.matches(".name")))
    .map((each) => each.textContent)
    .concat(document.documentElement.scrollWidth > innerWidth ? ["the page"] : [])"""
PIP_LOOKS = """() => [1, 2, 3, 4, 5, 6].map((face) => {
    const die = document.querySelector(".die");
    die.className = `die face-${face}`;
    const style = getComputedStyle(die.querySelector(".pip"));
    return [style.backgroundColor, style.clipPath];
})"""


@pytest.fixture(scope="module")
def browser():
    needs_chromium()
    with browsers().chromium() as browser:
        yield browser


@pytest.fixture
def site(free_port):
    """A server under a name, so that its page is no secure context."""
    with serving("--port", free_port, "--url", f"http://yacht.test:{free_port}") as server:
        server.direct = f"http://127.0.0.1:{free_port}/"
        yield server


@pytest.fixture
def visit(browser):
    """Open pages. None may throw, break its policy, or ask another host for anything."""
    pages, faults = [], []

    def visit_one(url, **options):
        page = browsers().open_phone(browser, "about:blank", **options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.on("request", lambda request: "yacht.test" in request.url or faults.append(request.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(url)
        pages.append(page)
        return page

    yield visit_one
    for page in pages:
        page.context.close()
    assert faults == []


def new_table(phone, site, **choices):
    return phone(site.direct).ask("open", "table", key=site.key, **{"rules": SHORT_RULES} | choices)["table"]


def seated(visit, site, code, name, **options):
    page = visit(f"{site.url}#{code}", **options)
    browsers().join(page, name)
    return page


def ready(page):
    page.wait_for_selector("#main[aria-disabled=false]")


def test_a_table_is_opened_played_and_downloaded_in_the_browser(visit, site, tmp_path, yacht, write):
    asked = []
    ana = visit(f"{site.url}#key={site.key}")
    ana.on("request", lambda request: asked.append(request.url))
    ana.on("websocket", lambda socket: asked.append(socket.url))
    ana.set_input_files("#file", write(SHORT_RULES, "short.json"))
    assert not ana.evaluate("isSecureContext") and site.key not in ana.url
    ana.check("[value=pip]")
    ana.click("form button")
    browsers().join(ana, "<b>Ana</b>")
    link = ana.input_value("#link")
    ben = visit(site.url)
    ben.fill("#code", link.partition("#")[2].lower())
    ben.press("#code", "Enter")
    browsers().join(ben, "<img src=x onerror=a()>")
    ana.click("#start")
    browsers().play_until([ana, ben], ".podium")
    ana.wait_for_selector("#result")
    names = {"<b>Ana</b>", "<img src=x onerror=a()>", "Pip"}
    assert set(ben.locator(".players .name").all_inner_texts()) == names
    assert ben.locator("main b, main img").count() == 0
    with ben.expect_download() as download:
        ben.click("#download")
    download.value.save_as(tmp_path / "party.json")
    assert yacht("import", tmp_path / "party.json", "--json")["added"] == 3
    token = ana.evaluate("code => localStorage.getItem(`yacht seat ${code}`)", link.partition("#")[2])
    assert asked and not [url for url in asked if site.key in url or token in url or "?" in url]


def test_a_reload_keeps_the_seat_the_held_dice_and_the_choice(visit, site, phone):
    code = new_table(phone, site)
    page = seated(visit, site, code, "Ana")
    phone(site.direct).join(code, name="Ben")
    page.click("#start")
    ready(page)
    dice = browsers().dice_on(page)
    page.tap("#die-2")
    page.reload()
    ready(page)
    assert (browsers().dice_on(page), page.inner_text("#main").split("\n")[0]) == (
        dice,
        f"Keep {dice[1]} and roll",
    )
    page.tap("#main")
    page.wait_for_selector("text=Waiting for Ben.")
    page.reload()
    page.wait_for_selector("#die-2[aria-pressed=true][aria-disabled=true]")


def test_two_tabs_keep_their_own_seats(visit, site, phone):
    code = new_table(phone, site)
    first = visit(f"{site.url}#{code}")
    second = first.context.new_page()
    second.goto(first.url)
    second.wait_for_selector("#name")
    browsers().join(first, "Ana")
    browsers().join(second, "Ben")
    first.reload()
    assert first.inner_text(".own .name") == "Ana"


def test_a_page_that_becomes_visible_opens_a_new_socket(visit, site, phone):
    page = seated(visit, site, new_table(phone, site), "Ana")
    with page.expect_websocket() as opened:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert opened.value.url.endswith("/ws")
    page.wait_for_timeout(200)
    page.click("#start")
    ready(page)


def test_a_double_tap_makes_one_move(visit, site, phone):
    page = seated(visit, site, new_table(phone, site), "Ana")
    page.click("#start")
    ready(page)
    page.evaluate("""async () => {
        const main = document.querySelector("#main");
        main.click();
        main.click();
        await new Promise((done) => new MutationObserver(() => main.textContent.includes("1 roll") && done())
            .observe(main, { subtree: true, characterData: true }));
        main.click();
    }""")
    ready(page)
    assert "1 roll left" in page.inner_text("#main")


def test_a_laptop_plays_by_the_games_keys_and_a_screen_reader_hears_it(visit, site, phone):
    page = seated(visit, site, new_table(phone, site, pace="turns"), "Ana", **LAPTOP)
    page.click("#start")
    ready(page)
    page.keyboard.press("Space")
    page.wait_for_selector("#main[aria-disabled=false]:has-text('2 rolls left')")
    first = browsers().dice_on(page)
    assert f"Dice: {', '.join(map(str, first))}. 2 rolls left." in page.inner_text("#speech")
    for key in "135r":
        page.keyboard.press(key)
    page.wait_for_selector("#main[aria-disabled=false]:has-text('1 roll left')")
    dice = browsers().dice_on(page)
    assert dice[::2] == first[::2]
    assert page.get_by_role("button", name=f"Die 3: {dice[2]}", pressed=True).count() == 1
    page.keyboard.press("h")
    page.wait_for_selector(".coach")
    assert page.inner_text(".coach strong") in page.inner_text("#speech")
    page.keyboard.press("Tab")
    assert re.fullmatch(rf"Score {sum(dice)} in \w+", page.inner_text("#main"))
    page.keyboard.press("Enter")
    page.wait_for_selector(f"#speech :text('Ana scored {sum(dice)} in')", state="attached")


@pytest.fixture
def generala(home, monkeypatch):
    """A game by turns on known dice, saved for a server to find. Gives its code, and each seat's token."""
    monkeypatch.setattr("game.features.party.model.games.new_seed", lambda: SERVED_SEED)
    with closing(Club(home)) as club:
        club.seconds = (datetime.now(UTC) - club.now()).total_seconds()
        callers = club.table("Ana", "Ben", pace="turns", rules="generala")
        return club.code, [caller.last("token") for caller in callers]


def world_screens(generala, visit, site, phone, **options):
    """Yield a page at a first roll's offer, a served win, coloured dice and a forced order."""
    code, (anas_token, bens_token) = generala
    page = visit(site.url, **options)
    page.evaluate("([code, token]) => localStorage.setItem(`yacht seat ${code}`, token)", [code, anas_token])
    page.goto(f"{site.url}#{code}")
    ben = phone(site.direct).join(code, token=bens_token)
    page.click("#main")
    page.wait_for_selector("[data-box=full-house] small")
    yield page
    browsers().take_turn(page)
    for move in "roll", "score ones":
        ben.wait_until(lambda view: view["may_move"])
        ben.move(move)
    page.click("#main")
    page.wait_for_selector(".offers")
    browsers().take_turn(page)
    ben.wait_until(lambda view: view["may_move"])
    ben.move("roll")
    page.wait_for_selector(".served")
    yield page
    for rules in "colours", "forced-yatzy":
        page = seated(visit, site, new_table(phone, site, rules=rules), "Ana", **options)
        page.click("#start")
        ready(page)
        yield page


def test_the_page_shows_and_says_what_the_worlds_rules_add(generala, visit, site, phone):
    screens = world_screens(generala, visit, site, phone)
    page = next(screens)
    assert page.get_by_role("button", name="Full house first roll +5 +35").count() == 1
    assert page.get_by_role("button", name="Double Generala needs Generala first 0").count() == 1
    assert "Full house: first roll +5." in page.inner_text("#speech")
    page = next(screens)
    assert (page.inner_text(".place-1 .name"), page.locator(".served .face-2").count()) == ("Ben", 5)
    assert "Five alike on the first roll: Ben wins!" in page.inner_text("#speech")
    page = next(screens)
    looks = page.evaluate(PIP_LOOKS)
    assert looks == looks[::-1] and [len(set(each)) for each in zip(*looks, strict=True)] == [3, 3]
    assert re.fullmatch(
        r"Die 1: ([16], blue|[25], red|[34], green)", page.get_attribute("#die-1", "aria-label")
    )
    assert page.inner_text(".extra").split() == ["Bonus", "35", "at", "63", "0/63"]
    page = next(screens)
    assert page.locator(".line:enabled").count() == 1 and "Ones: this turn." in page.inner_text("#speech")
    for left in "2 rolls left", "1 roll left":
        page.click(f"#main:has-text('{left}')")
    page.click("#main:has-text('in Ones')")
    page.wait_for_selector(".due[data-box=twos]")


@pytest.mark.slow
def test_a_forced_order_is_tapped_to_its_end(visit, site, phone):
    page = seated(visit, site, new_table(phone, site, rules="forced-yatzy"), "Ana")
    page.click("#start")
    browsers().play_until([page], ".podium")
    assert page.locator(".line.filled").count() == 15


def screens_of(generala, visit, site, phone, **options):
    """Yield a page at each of its screens in turn, with the longest names and the longest sheet."""
    page = visit(site.url, **options)
    page.wait_for_selector("#code")
    yield page
    page.fill("#code", "WRONG")
    page.press("#code", "Enter")
    page.wait_for_selector(".notice:not(:empty)")
    yield page
    page.click("#open")
    page.click("summary")
    yield page
    code = new_table(phone, site, rules="yatzy", help="coach", rivals=["gentle"])
    page.goto(f"{site.url}#{code}")
    page.wait_for_selector("#name")
    yield page
    browsers().join(page, "W" * 24)
    other = phone(site.direct).join(code, name="Zoë Åkesson-Nguyễn")
    page.wait_for_selector(".button.small")
    yield page
    page.click("#start")
    ready(page)
    yield page
    page.click("#hint")
    page.wait_for_selector(".coach", timeout=120_000)
    yield page
    page.click(
        "[data-box=yatzy]" if "0" in page.inner_text("[data-box=yatzy] .points")[:1] else "[data-box=ones]"
    )
    yield page
    page.click("#main")
    page.wait_for_selector("#play-it")
    yield page
    page.click("#play-it")
    page.wait_for_selector("#go-on")
    yield page
    watcher = seated(visit, site, code, "Late", **options)
    yield watcher
    page.click("#go-on")
    other.wait_until(lambda view: view["seats"][1]["away"])
    token = page.evaluate("code => localStorage.getItem(`yacht seat ${code}`)", code)
    phone(site.direct).join(code, token=token).play_to_the_end()
    page.wait_for_selector("#result")
    yield page
    yield from world_screens(generala, visit, site, phone, **options)


@pytest.mark.slow
@pytest.mark.parametrize("device", [NARROW, LAPTOP], ids=["phone", "laptop"])
def test_axe_finds_no_serious_fault_on_any_screen(generala, visit, site, phone, device):
    needs(AXE.exists(), "axe-core: run `npm install` in build_scripts/page_tools")
    for page in screens_of(generala, visit, site, phone, reduced_motion="reduce", **device):
        page.evaluate(AXE.read_text("utf-8"))
        found = page.evaluate("axe.run()")
        assert len(found["passes"]) > 10
        faults = [(each["id"], each["impact"], each["nodes"][0]["html"]) for each in found["violations"]]
        assert faults == []
        assert page.evaluate(MISFITS) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_every_screen_fits_320_pixels_in_every_language(generala, visit, site, phone, language):
    tag = language.replace("_", "-")
    for page in screens_of(generala, visit, site, phone, locale=tag, reduced_motion="reduce", **NARROW):
        assert page.get_attribute("html", "lang") == tag
        assert page.evaluate(MISFITS) == []
        assert not re.search(r"undefined|[{}]|\b(the|your|you)\b", page.inner_text("main"), re.IGNORECASE)


def test_the_first_load_is_under_300_kb(visit, site, phone):
    page = seated(visit, site, new_table(phone, site), "Ana")
    page.evaluate("document.fonts.ready")
    entries = page.evaluate(
        "performance.getEntries().filter(each => each.transferSize).map(each => each.toJSON())"
    )
    assert sum(".ttf" in each["name"] for each in entries) == 2
    assert 50_000 < sum(each["transferSize"] for each in entries) < 300_000
