"""The ``yacht export`` and ``yacht import`` commands."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from engine import YachtError
from engine.errors import quote
from game.features.backup.model.backups import (
    GoingBack,
    Merging,
    Report,
    prepare_restore,
    save_backup,
    without_collecting,
)
from game.features.backup.routes import BackupWords
from game.features.backup.text import change_line
from game.platform.language import ngettext
from game.platform.language.player_text import printable
from game.platform.registry import registered
from game.platform.terminal.progress import progress
from game.platform.terminal.streams import show
from game.session.commands.opening import open_store
from game.session.grading import grade_now
from game.session.players.people import Person, name_key
from game.session.store.store import Store

_GRADED_AT_ONCE = 500
"""The most games that an import grades. More are left to the window or to ``yacht history``."""
_MOST_NAMES = 20


def add_export_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a JSON file")


def add_import_arguments(parser: ArgumentParser) -> None:
    add_export_arguments(parser)
    same = "a player of the file is one who is here; give names or ids"
    parser.add_argument("--same", action="append", default=[], metavar="THEIRS=OURS", help=same)
    parser.add_argument("--settings", action="store_true", help="take the backup's settings too")
    parser.add_argument("--dry-run", action="store_true", help="say what would change, and change nothing")


def run_export(args: Namespace) -> None:
    with open_store() as store:
        if str(args.file.resolve()).startswith(str(store.database.path.resolve())):
            raise YachtError(f"{args.file} is the save file itself; export to another name")
        if not store.database.readable:
            return
        games, players, rule_sets, damaged, kept, others, is_whole = save_backup(store, args.file, progress)
    lines = [
        ngettext(
            "Exported {count} game to {file}.",
            "Exported {count} games to {file}.",
            games,
            file=args.file,
        )
    ]
    lines += [words.exported(count) for words in registered(BackupWords) if (count := others[words.key])]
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
    show(args, result | {"rule_sets": rule_sets, "players": players, **others}, lines)
    if not is_whole:
        raise YachtError(
            f"{args.file} has all that could be read, but the save file has lost some of its data"
        )


@without_collecting()
def run_import(args: Namespace) -> None:
    with open_store() as store:
        restoring = prepare_restore(store, args.file, progress)
        if isinstance(restoring, Merging):
            restoring.restore.takes_settings = args.settings
            for pair in args.same:
                _apply_same(store, restoring, pair)
        report = restoring.preview() if args.dry_run else restoring.carry_out()
        if not args.dry_run and len(store.games.ungraded()) <= _GRADED_AT_ONCE:
            grade_now(store.games, lambda ids: progress(ids, "grading"))
    restored = report.restored
    players = [change.name for change in report.people if change.is_new]
    result = restored.games._asdict() | {
        "rule_sets": restored.rule_sets,
        "players": len(players),
        **restored.rows,
    }
    result["people"] = [change.to_json() for change in report.people]
    result["undo"] = report.safety_copy and str(report.safety_copy)
    opening = "Went back to before that restore." if isinstance(restoring, GoingBack) else _totals(report)
    lines = ["Nothing has been changed. This is what would be:"] * args.dry_run
    lines += [opening, *_details(report, players)]
    if report.safety_copy:
        lines.append(f'To undo this: yacht import "{report.safety_copy}"')
    show(args, result, lines)


def _apply_same(store: Store, merging: Merging, pair: str) -> None:
    """Apply one ``--same THEIRS=OURS`` option, so that the import treats two players as one person.

    THEIRS names a player in the backup, and OURS one in the save file. A name may contain "=", so every split
    is tried. Raises `YachtError` if no split names two players.
    """
    household = store.people.household
    in_file = [*merging.restore.people, *(Person(key or "", name) for key, name in merging.restore.seats)]
    splits = [(pair[:at], pair[at + 1 :]) for at, letter in enumerate(pair) if letter == "="]
    if not splits:
        raise YachtError(f"--same takes two names, as in --same Annie=Ana, not {quote(pair)}")
    for their_name, our_name in splits:
        theirs = _called(their_name, in_file)
        ours = household.named(our_name) or _called(our_name, household.everyone)
        if theirs and ours:
            if theirs.id:
                merging.answer(theirs, ours, same=True)
            merging.restore.asked_for.add(ours.id)
            merging.restore.nicknames[theirs.name] = ours.id
            return
    if theirs:
        raise _no_such_player("the save", our_name, household.present)
    raise _no_such_player("the file", their_name, in_file)


def _no_such_player(where: str, name: str, people: Sequence[Person]) -> YachtError:
    names = ", ".join([*dict.fromkeys(person.name for person in people)][:_MOST_NAMES])
    return YachtError(f"--same: {where} has no player called {quote(name)}; its players are {names}")


def _called(name: str, people: Sequence[Person]) -> Person | None:
    """Return the first `Person` in a list whose name or id matches a string, or None."""
    return next(
        (each for each in people if name_key(each.name) == name_key(name) or name in each.ids - {""}), None
    )


def _totals(report: Report) -> str:
    merged = report.restored.games
    return f"Added {merged.added}, updated {merged.updated}, already here {merged.known}."


def _details(report: Report, players: Sequence[str]) -> list[str]:
    """Return the lines that ``yacht import`` prints below its totals, such as "Added 2 rule sets."

    They cover the changes to each player, to other kinds of record, to rule sets and to settings.
    """
    merged, new_rules, rows, settings, other_settings = report.restored
    lines = []
    if players:
        lines.append(f"New {'player' if len(players) == 1 else 'players'}: {printable(', '.join(players))}.")
    lines += [f"  {change_line(change.to_json())}" for change in report.people]
    lines += [words.imported(count) for words in registered(BackupWords) if (count := rows[words.key])]
    if new_rules > 0:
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
                "{count} unfinished game waits behind another. The menu lists both.",
                "{count} unfinished games wait behind others. The menu lists them all.",
                merged.waiting,
            )
        )
    if settings:
        lines.append("Took the backup's settings.")
    elif other_settings:
        lines.append("Kept the settings here; --settings takes the backup's.")
    return lines
