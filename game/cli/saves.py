"""``yacht export`` and ``yacht import``."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from engine import RecordError, YachtError
from game.cli.progress import progress
from game.cli.streams import show, warn
from game.matches.importing import import_records, read_records
from game.storage.files import read_export, write_export
from game.storage.folders import data_folder
from game.storage.notices import Notice
from game.storage.store import Store
from game.text import ngettext
from game.text.errors import notice_words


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
        records = store.games.sound_records(lambda rows: progress(rows, "checking"))
        rule_sets = store.rule_sets.saved()
    if str(args.file.resolve()).startswith(str(store.database.path.resolve())):
        raise YachtError(f"{args.file} is the save file itself; export to another name")
    kept, damaged = write_export(args.file, records, rule_sets), store.games.unreadable
    lines = [
        ngettext(
            "Exported {count} game to {file}.",
            "Exported {count} games to {file}.",
            len(records),
            file=args.file,
        )
    ]
    if rule_sets:
        lines.append(
            ngettext("It holds {count} rule set too.", "It holds {count} rule sets too.", len(rule_sets))
        )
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
    result = {"games": len(records), "file": str(args.file), "kept": kept and str(kept), "damaged": damaged}
    show(args, result | {"rule_sets": len(rule_sets)}, lines)


def merge(args: Namespace) -> None:
    documents, rule_sets = read_export(args.file)
    try:
        records = read_records(documents, progress)
        with open_store(writing=True) as store:
            merged = import_records(store.games, records, progress)
            new_rules = store.rule_sets.add_all(rule_sets)
    except RecordError as error:
        raise RecordError(f"{args.file}: {error}; nothing was imported") from None
    lines = [f"Added {merged.added}, updated {merged.updated}, already here {merged.known}."]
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
    show(args, merged._asdict() | {"rule_sets": new_rules}, lines)
