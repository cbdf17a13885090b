"""The ``yacht serve`` command, which holds tables for browsers, with no window."""

import signal
import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing, suppress

from game.features.party.flags import read_host, read_port, read_url
from game.features.party.model.host import Host, Terms
from game.features.party.model.serving import exchange, listen
from game.features.party.store.table_file import SERVERS_FILE, TableFile
from game.features.party.store.tables import Tables
from game.platform.clock import local_now
from game.platform.folders import data_folder
from game.platform.garbage import Collector
from game.platform.network.messages import Limits, Site
from game.platform.solver.solver import Solver
from game.platform.terminal.streams import show, warn

LIMITS = Limits(sockets=4096, sockets_per_address=256)
_LOOPBACK = "127.0.0.1"
_SWITCH_INTERVAL = 0.001
_SHORTEST_WAIT = 0.002
"""The seconds that the server's thread has to itself between two spells of slow work."""
_LONGEST_WAIT = 0.5
"""The seconds for which the loop may wait for a message. On Windows, Ctrl+C is not seen during a wait."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host", type=read_host, default=_LOOPBACK, help="the address to listen on; default: 127.0.0.1"
    )
    parser.add_argument("--port", type=read_port, default=8000, help="default: 8000; 0 takes a free one")
    parser.add_argument("--url", type=read_url, help="the address that a proxy gives the page")


def run(args: Namespace) -> None:
    site = Site(args.host, [args.port], args.url or "")
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        file = stack.enter_context(closing(TableFile(data_folder() / SERVERS_FILE)))
        solver = stack.enter_context(closing(Solver()))
        host = Host(Tables(file), Terms(file.key), solver, local_now, time.monotonic)
        server = stack.enter_context(closing(listen(site, LIMITS, opens_tables=True)))
        url = next(iter(server.urls), f"http://{_LOOPBACK}:{server.port}/")
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        sys.setswitchinterval(_SWITCH_INTERVAL)
        collector = Collector()
        lines = [f"Serving tables at {url}", f"To open one, go to {url}#key={file.key}", "Ctrl+C stops."]
        if not args.url and args.host == _LOOPBACK:
            lines.insert(
                1, "Only this computer can reach it. For others, see docs/phones.md, --host and --url."
            )
        show(args, {"url": url, "key": file.key, "port": server.port}, lines)
        told = None
        while True:
            due = host.tasks.seconds_to_next
            exchange(
                host, server, _LONGEST_WAIT if due is None else min(max(due, _SHORTEST_WAIT), _LONGEST_WAIT)
            )
            collector.step()
            solver.follow(host.tasks.solver_requests)
            if (fault := host.rooms.fault and str(host.rooms.fault)) != told and (told := fault):
                warn(fault)
