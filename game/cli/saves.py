"""``yacht export`` and ``yacht import``."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from engine import YachtError
from game.cli.progress import progress
from game.cli.streams import show, warn
from game.matches.backups import read_backup, restore_backup, save_backup
from game.matches.grading import grade_now
from game.storage.folders import data_folder
from game.storage.notices import Notice
from game.storage.store import Store
from game.text import ngettext
from game.text.errors import notice_words
from game.text.names import printable


@contextmanager
def open_store(writing: bool = False) -> Iterator[Store]:
    """Open the save file. Unlike the window, a command cannot go on as if all were well without it."""
    with closing(Store(data_folder())) as store:
        database = store.database
        yield store
    for notice in database.notices:
        if notice is not database.problem:
            warn(_one_line(notice))
    if database.problem and (writing or not database.readable):
        raise YachtError(_one_line(database.problem))


def _one_line(notice: Notice) -> str:
    return notice_words(*notice)[1].replace("\n", " ")


def export(args: Namespace) -> None:
    with open_store() as store:
        if str(args.file.resolve()).startswith(str(store.database.path.resolve())):
            raise YachtError(f"{args.file} is the save file itself; export to another name")
        if not store.database.readable:
            return
        games, players, rule_sets, damaged, kept, voyages = save_backup(store, args.file, progress)
    lines = [
        ngettext(
            "Exported {count} game to {file}.",
            "Exported {count} games to {file}.",
            games,
            file=args.file,
        )
    ]
    if voyages:
        lines.append(ngettext("It holds {count} voyage too.", "It holds {count} voyages too.", voyages))
    if rule_sets:
        lines.append(ngettext("It holds {count} rule set too.", "It holds {count} rule sets too.", rule_sets))
    if damaged:
        lines.append(
            ngettext(
                "{count} that cannot be read was left out.",
                "{count} that cannot be read were left out.",
                len(damaged),
            )
        )
    if kept:
        lines.append(f"The file there held other data, so it is kept as {kept}.")
    result = {"games": games, "file": str(args.file), "kept": kept and str(kept), "damaged": damaged}
    show(args, result | {"rule_sets": rule_sets, "players": players, "voyages": voyages}, lines)


def merge(args: Namespace) -> None:
    backup = read_backup(args.file, progress)
    with open_store(writing=True) as store:
        merged, players, new_rules, rows = restore_backup(store, backup, progress)
        grade_now(store.games, lambda ids: progress(ids, "grading"))
    lines = [f"Added {merged.added}, updated {merged.updated}, already here {merged.known}."]
    if players:
        lines.append(f"New {'player' if len(players) == 1 else 'players'}: {printable(', '.join(players))}.")
    if count := rows["voyages"]:
        lines.append(ngettext("Took in {count} voyage.", "Took in {count} voyages.", count))
    if new_rules:
        lines.append(ngettext("Added {count} rule set.", "Added {count} rule sets.", new_rules))
    if merged.forked:
        lines.append(
            ngettext(
                "{count} game was played differently here and there, so both versions are kept.",
                "{count} games were played differently here and there, so both versions of each are kept.",
                merged.forked,
            )
        )
    if merged.waiting:
        lines.append(
            ngettext(
                "{count} unfinished game waits behind another. More games lists both.",
                "{count} unfinished games wait behind others. More games lists them all.",
                merged.waiting,
            )
        )
    show(args, merged._asdict() | {"rule_sets": new_rules, "players": len(players), **rows}, lines)
