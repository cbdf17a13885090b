"""Chromium as a phone, worked through the page alone. The tests, the benchmark and the pictures share it."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

HOST_NAME = "yacht.test"
"""A name that Chromium maps to loopback. Unlike ``localhost`` it is no secure context, as on a real phone."""
PHONE = {"viewport": {"width": 390, "height": 700}, "is_mobile": True, "has_touch": True}
_FLAGS = (
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
)
_HAS_A_MOVE = "#main[aria-disabled=false], #hint[aria-disabled=false]"
_MOST_ROUNDS = 3000


@contextmanager
def chromium() -> Iterator[Browser]:
    """Start a Chromium that can reach nothing but loopback."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def open_phone(browser: Browser, url: str, **options: Any) -> Page:
    """Open a link on a phone of its own, which shares no storage with any other."""
    usual: dict[str, Any] = {**PHONE, "locale": "en-GB"}
    page = browser.new_context(**usual | options).new_page()
    page.goto(url)
    return page


def join(page: Page, name: str) -> None:
    """Tap a name if the page offers it, or else type it."""
    page.wait_for_selector("#name")
    offered = page.locator(".names").get_by_role("button", name=name, exact=True)
    if offered.count():
        offered.click()
    else:
        page.fill("#name", name)
        page.click("form button")
    page.wait_for_selector(".players")


def dice_on(page: Page) -> list[int]:
    labels = page.eval_on_selector_all(".place", "places => places.map(each => each.ariaLabel)")
    return [int(label.rpartition(":")[2].partition(",")[0]) for label in labels if ":" in label]


def has_a_move(page: Page) -> bool:
    return page.locator(_HAS_A_MOVE).count() > 0


def take_turn(page: Page, rolls_again: bool = False) -> None:
    """Make one move by taps: a turn's first roll, a roll that keeps the first die, or the most points."""
    points: Sequence[list[str]] = page.eval_on_selector_all(
        ".line:enabled[data-box]",
        "lines => lines.map(each => [each.dataset.box, each.querySelector('.points').textContent])",
    )
    offers = {box: int(text) for box, text in points if text}
    if offers and rolls_again and page.locator("#die-1[aria-disabled=false]").count():
        if page.locator("#die-1[aria-pressed=false]").count():
            page.click("#die-1")
    elif offers:
        page.click(f"[data-box='{max(offers, key=offers.__getitem__)}']")
    page.click("#main")


def play_until(pages: Sequence[Page], selector: str) -> None:
    """Make every phone's moves, now rolling again and now not, until the first phone shows something."""
    for turn in range(_MOST_ROUNDS):
        if pages[0].locator(selector).count():
            return
        for number, page in enumerate(pages):
            if has_a_move(page):
                take_turn(page, rolls_again=(turn + number) % 3 == 0)
        pages[0].wait_for_timeout(30)
    raise TimeoutError(f"the phones never came to {selector}")
