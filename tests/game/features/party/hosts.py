"""A host with no network and a clock of its own, and a real ``yacht serve``."""

import json
import subprocess
import sys
from contextlib import contextmanager
from datetime import timedelta
from types import SimpleNamespace

from build_scripts.driver import NOON
from build_scripts.phones import simple_move
from game.features.party.model.host import Host, Terms
from game.features.party.store.table_file import SERVERS_FILE, TableFile
from game.features.party.store.tables import Tables
from game.platform.language.languages import LANGUAGES
from game.platform.network.messages import Client, Incoming
from game.platform.solver.solver import Solver
from tests.support import ROOT

SHORT_RULES = {
    "name": "Short",
    "boxes": [
        {"name": "Fives", "face": 5},
        {"name": "Sixes", "face": 6},
        {"name": "Chance", "scores": "all"},
    ],
}


class Club:
    """A host that is stepped by hand."""

    def __init__(self, folder):
        self.folder = folder
        self.seconds = 0.0
        self.solver = Solver()
        self._open()

    def _open(self):
        self.file = TableFile(self.folder / SERVERS_FILE)
        self.callers = {}
        self.host = Host(Tables(self.file), Terms(self.file.key), self.solver, self.now, lambda: self.seconds)

    def now(self):
        return NOON + timedelta(seconds=self.seconds)

    def restart(self):
        self.file.close()
        self._open()

    def close(self):
        self.solver.close()
        self.file.close()

    def call(self, address="home", language="en"):
        caller = Caller(self, Client(address, LANGUAGES[language]))
        self.callers[caller.client] = caller
        caller.say("")
        return caller

    def table(self, *names, start=True, **choices):
        """Open a table, seat a caller for each name, and start the game."""
        self.code = self.call().ask("open", key=self.file.key, **{"rules": "yacht", **choices})["table"]
        callers = [self.call().join(name) for name in names]
        if start:
            callers[0].ask("start")
        return callers

    def settle(self):
        """Deliver messages until nothing more is due."""
        while True:
            outgoing = self.host.flush()
            for client, text in outgoing.messages:
                self.callers[client].texts.append(text)
            for client in outgoing.answered:
                self.callers[client].is_answered = True
            for client in outgoing.closing:
                self.callers[client].hang_up()
            while self.solver.follow(self.host.tasks.solver_requests) or self.solver.job:
                self.seconds += 0.1
                if self.solver.job:
                    self.solver.job.join()
            if self.host.tasks.seconds_to_next != 0 and not self.host.rooms.has_news:
                return

    def wait(self, seconds, step=0.1):
        for _ in range(round(seconds / step)):
            self.seconds += step
            self.settle()

    def play_out(self, *callers):
        while not callers[0].view["finished"]:
            if due := [caller for caller in callers if caller.view["may_move"]]:
                due[0].move()
            else:
                self.wait(0.7, 0.7)
        self.wait(0.2)


class Caller:
    def __init__(self, club, client):
        self.club, self.client = club, client
        self.texts = []
        self.is_open = True

    @property
    def heard(self):
        return [json.loads(text) for text in self.texts]

    def last(self, key):
        return next(message[key] for message in map(json.loads, reversed(self.texts)) if key in message)

    @property
    def view(self):
        return self.last("view")

    def say(self, text):
        """Send any text, and return the first message that comes of it."""
        count, self.is_answered = len(self.texts), False
        self.club.host.receive(Incoming(self.client, text))
        self.club.settle()
        return json.loads(self.texts[count]) if self.texts[count:] else None

    def ask(self, do, **fields):
        return self.say(json.dumps({"do": do, **fields}))

    def join(self, name=None, token=None):
        assert "seat" in self.ask("join", table=self.club.code, name=name, token=token)
        return self

    def move(self, move=None):
        view = self.view
        return self.ask("move", step=view["step"], move=move or simple_move(view))

    def hang_up(self):
        self.is_open = False
        self.club.host.receive(Incoming(self.client, None))


@contextmanager
def serving(*flags):
    """Run ``yacht serve`` on a free port of loopback, and give its ``url``, ``key`` and ``process``."""
    command = [sys.executable, "-m", "game", "serve", "--json", "--port", "0", *map(str, flags)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            line = process.stdout.readline()
            assert line, process.stderr.read()
            yield SimpleNamespace(**json.loads(line), process=process)
        finally:
            process.kill()
