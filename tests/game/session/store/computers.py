"""Several computers, each with a save folder, worked through the commands."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import play
from engine import YACHT, Mode
from game.app.cli import main
from game.platform.folders import SAVE_NAME
from game.session.store.games import Saved
from game.session.store.store import Store


class Computer:
    """A save folder, with ways to open it and to run commands on it."""

    def __init__(self, folder, capsys):
        self.folder = folder
        self.save_file = folder / SAVE_NAME
        self._capsys = capsys

    def open(self):
        return closing(Store(self.folder))

    def run(self, *args):
        """Return a command's exit status, its result and what it said on standard error."""
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("YACHT_HOME", str(self.folder))
            status = main([*map(str, args), "--json"])
        out, err = self._capsys.readouterr()
        return status, json.loads(out or "null"), err

    def __call__(self, *args):
        status, result, err = self.run(*args)
        assert status == 0, err
        return result

    def backup(self, name="backup.json"):
        self("export", path := self.folder.with_name(f"{self.folder.name}-{name}"))
        return path

    def exported(self):
        return json.loads(self.backup().read_bytes())

    def names(self):
        with self.open() as store:
            return [person.name for person in store.people.household.present]

    def totals(self, name):
        return sorted(game["total"] for game in self("history", "--player", name)["games"])

    def rename(self, old, new):
        with self.open() as store:
            store.people.change(store.people.household.named(old)._replace(name=new))

    def play_daily(self, by="gentle", name="You", hour=0, day="2026-12-25"):
        """Finish a daily as a player, who is added if need be, and return its total."""
        with self.open() as store:
            person = store.people.household.named(name) or store.people.add(name)
            game = replace(
                play(YACHT, day, [person.player], by),
                id=f"{self.folder.name}-{person.id}-{day}",
                mode=Mode.DAILY,
                player_ids=(person.id,),
                finished=NOON + timedelta(hours=hour),
            )
            store.games.save(Saved(game), game)
        return game.state.sheet.total
