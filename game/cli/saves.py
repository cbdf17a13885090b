"""``yacht history``, ``export`` and ``import``."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from engine import RULES, Mode, RecordError, YachtError, record_from_json
from game.cli.progress import progress
from game.cli.streams import show
from game.play.clock import local_now
from game.play.lineups import RIVALS, printable
from game.storage.files import read_games, write_export
from game.storage.folders import data_folder
from game.storage.rows import Result, rows_of
from game.storage.store import Store

_OUTCOMES = {1: "win", 0: "draw", -1: "loss"}


@contextmanager
def open_store(writing: bool = False) -> Iterator[Store]:
    """Open the save file. Unlike the window, a command cannot go on as if all were well without it."""
    with closing(Store(data_folder())) as store:
        database = store.database
        yield store
    for notice in database.notices:
        if notice is not database.problem:
            print(f"yacht: {notice}", file=sys.stderr)
    if database.problem and (writing or not database.readable):
        raise YachtError(str(database.problem))


def history(args: Namespace) -> None:
    with open_store() as store:
        results, streak = store.stats.recent(), store.stats.streak(local_now().date())
        bests = {board: store.stats.best(board) for board in store.stats.boards()}
        outcomes = store.games.outcomes(results)
        tallies = {rival: store.stats.tally(rival) for rival in RIVALS}
    games = [_game(result) for result in results]
    lines = [
        f"{'game':>5}  {'finished':<18}{'rules':<12}{'score':>5}" if results else "No finished games yet."
    ]
    lines += [
        f"{number:>5}  {_game_line(result, outcomes.get(result.id))}"
        for number, result in enumerate(results, 1)
    ]
    lines.append("")
    for board, best in bests.items():
        unaided = "none" if best.unaided is None else best.unaided
        lines.append(
            f"Best, {_board_name(board)}: {best.score}{f' (hinted; unaided {unaided})' * best.hinted}"
        )
    for rival, tally in tallies.items():
        if any(tally):
            lines.append(
                f"Against {RIVALS[rival].name}: won {tally.wins}, drew {tally.draws}, lost {tally.losses}"
            )
    lines.append(f"Daily streak: {streak.current}, best {streak.best}")
    summary = {
        "games": games,
        "streak": streak._asdict(),
        "bests": {board: best._asdict() for board, best in bests.items()},
        "rivals": {rival: tally._asdict() for rival, tally in tallies.items()},
    }
    show(args, summary, lines)


def _game(result: Result) -> dict[str, object]:
    finished = result.finished_locally
    game = result._asdict() | {
        "finished": finished and finished.isoformat(timespec="seconds"),
        "hinted": bool(result.hinted),
        "outcome": None if result.outcome is None else _OUTCOMES[result.outcome],
    }
    return {
        key: value for key, value in game.items() if value is not None and key not in ("board", "on_time")
    }


def _rival_name(kind: str) -> str:
    return RIVALS[kind].name if kind in RIVALS else printable(kind)


def _board_name(board: str) -> str:
    rules, _, rival = board.partition("/")
    if not rival:
        return board
    return f"{RULES[rules].name} {'solo' if rival == 'solo' else f'against {_rival_name(rival)}'}"


def _game_line(result: Result, outcome: str | None) -> str:
    finished, notes = result.finished_locally, [outcome] if outcome else []
    if result.par is not None:
        notes.append(f"{result.mode} {result.seed}, par {result.par}")
    if result.outcome is not None and not outcome:
        notes.append(f"{_OUTCOMES[result.outcome]} against {_rival_name(result.rival or '')}")
    notes += ["chosen seed"] * (result.mode == Mode.SEEDED) + ["hinted"] * result.hinted
    when, total = f"{finished:%Y-%m-%d %H:%M}" if finished else "undated", "" if outcome else result.total
    return f"{when:<18}{RULES[result.rules].name:<12}{total:>5}  {', '.join(notes)}".rstrip()


def export(args: Namespace) -> None:
    with open_store() as store:
        records = store.games.every_record()
    if str(args.file.resolve()).startswith(str(store.database.path.resolve())):
        raise YachtError(f"{args.file} is the save file itself; export to another name")
    kept = write_export(args.file, records)
    lines = [f"Exported {len(records)} {'game' if len(records) == 1 else 'games'} to {args.file}."]
    if kept:
        lines.append(f"The file there held other data, so it is kept as {kept}.")
    show(args, {"games": len(records), "file": str(args.file), "kept": kept and str(kept)}, lines)


def merge(args: Namespace) -> None:
    games = []
    for number, data in enumerate(progress(read_games(args.file), "checking"), 1):
        try:
            games.append(rows_of(record_from_json(data)))
        except RecordError as error:
            raise RecordError(f"{args.file}: game {number}: {error}; nothing was imported") from None
    with open_store(writing=True) as store:
        merged = store.games.merge(games)
    show(
        args,
        merged._asdict(),
        [f"Added {merged.added}, updated {merged.updated}, already here {merged.known}."],
    )
