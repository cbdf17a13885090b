from contextlib import closing

import pytest

from build_scripts.release.stranger import TrialError
from build_scripts.release.try_phones import fetch_page
from game.features.party.commands import LIMITS
from game.features.party.model import serving
from game.platform.network.messages import File, Site


def fetch_from(files, monkeypatch):
    monkeypatch.setattr(serving, "_page_files", lambda: files)
    with closing(serving.listen(Site("127.0.0.1", [0]), LIMITS, opens_tables=True)) as server:
        fetch_page(server.urls[0])


@pytest.mark.parametrize("name", ["page.css", "main.js", "dom.js", "nunito.ttf", "icon.png"])
def test_the_trial_fails_a_page_that_lacks_a_file(name, monkeypatch):
    files = {each: file for each, file in serving._page_files().items() if each != name}
    with pytest.raises(TrialError, match=f"^/{name} could not be fetched: .*404"):
        fetch_from(files, monkeypatch)


def test_the_trial_fails_a_page_that_names_no_files(monkeypatch):
    with pytest.raises(TrialError, match=r"names no file that ends in \.css, \.js, \.png, \.ttf$"):
        fetch_from({"": File(b"<!doctype html>", "text/html")}, monkeypatch)
