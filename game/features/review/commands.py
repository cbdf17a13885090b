"""The ``yacht replay`` and ``yacht review`` commands."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import ai
from engine import Record, YachtError
from game.features.review.routes import Replayer
from game.platform.language import numbers
from game.platform.language.player_text import printable
from game.platform.registry import registered
from game.platform.solver.requests import SolverRequest
from game.platform.terminal.columns import padded, width_of
from game.platform.terminal.progress import solve
from game.platform.terminal.streams import show
from game.session.analysis import Analysis
from game.session.commands.games import listed_game
from game.session.commands.typed import MAX_GAMES, number_reader
from game.session.store.files import OtherKindError, read_record
from game.session.text import reviews
from game.session.text.coach import plain


def add_review_arguments(parser: ArgumentParser) -> None:
    source = "a game record or an export; without it, your last finished game"
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=source)
    which = "which game of the export, or which line of `yacht history`"
    parser.add_argument("--game", type=number_reader(1, MAX_GAMES), metavar="N", help=which)


def add_replay_arguments(parser: ArgumentParser) -> None:
    add_review_arguments(parser)
    for replayer in registered(Replayer):
        which = f"replay a {replayer.kind}: which of the export, or of `yacht history`"
        parser.add_argument(f"--{replayer.kind}", type=number_reader(1, MAX_GAMES), metavar="N", help=which)


def _chosen_game(args: Namespace) -> Record:
    """Load the record of the game that the command line names, or raise `YachtError` if there is none.

    ``--game N`` picks the Nth game of FILE or, with no FILE, of ``yacht history``. With neither argument, it
    is the most recently finished game.
    """
    if args.file:
        return read_record(args.file, args.game)
    return listed_game(args.game or 1)


def replay(args: Namespace) -> None:
    replayers = {replayer.kind: replayer for replayer in registered(Replayer)}
    for kind, replayer in replayers.items():
        if number := getattr(args, kind):
            if args.game:
                raise YachtError(f"give --game or --{kind}, not both")
            replayer.show(args, replayer.find(args.file, number))
            return
    try:
        record = _chosen_game(args)
    except OtherKindError as other:
        if other.kind_name not in replayers:
            raise
        replayers[other.kind_name].show(args, other.record)
        return
    state = record.state
    players = [
        {
            "name": player.name,
            "total": sheet.total,
            "head_start": sheet.head_start,
            "final": sheet.final,
            "rank": state.ranks[seat],
            "left": seat in state.away,
            "card": sheet.card,
            "upper_bonus": sheet.upper_bonus,
            "yacht_bonus": sheet.yacht_bonus,
        }
        for seat, (player, sheet) in enumerate(zip(record.players, state.sheets, strict=True))
    ]
    show(args, {**_ending(record), "players": players}, _sheet_lines(record))


def _ending(record: Record) -> dict[str, object]:
    """Return the JSON on how a game has ended. Rules with ``served_wins`` add that winner's seat, from 1."""
    winner = record.state.served_winner
    served = {"served_winner": None if winner is None else winner + 1} if record.rules.served_wins else {}
    return {"finished": record.state.finished, **served}


def _served_lines(record: Record) -> Iterator[str]:
    if (winner := record.state.served_winner) is not None:
        yield f"{printable(record.players[winner].name)} won with five alike on a first roll."


def _sheet_lines(record: Record) -> Iterator[str]:
    rules = record.rules
    state = record.state
    names = [printable(player.name) for player in record.players]
    digits = max(4, *(len(str(sheet.final)) for sheet in state.sheets))
    labels = max(
        16, *(width_of(printable(name)) + 1 for name in (rules.name, *(box.name for box in rules.boxes)))
    )

    def line(label: str, cells: Iterable[object]) -> str:
        texts = ("-" if cell is None else str(cell) for cell in cells)
        return padded(label, labels) + "".join(
            "".ljust(2 + max(width_of(name), digits) - width_of(text)) + text
            for text, name in zip(texts, names, strict=True)
        )

    yield line(rules.name, names)
    for index, box in enumerate(rules.boxes):
        yield line(box.name, (sheet.points[index] for sheet in state.sheets))
    if rules.upper_bonus:
        yield line("Upper bonus", (sheet.upper_bonus for sheet in state.sheets))
    if rules.yacht_bonus:
        yield line("Yacht bonus", (sheet.yacht_bonus for sheet in state.sheets))
    yield line("Total", (sheet.total for sheet in state.sheets))
    if record.head_starts:
        yield line("Head start", record.head_starts)
        yield line("Final", record.finals)
    for seat in sorted(state.away):
        yield f"{names[seat]} left early."
    yield from _served_lines(record)
    yield "Finished." if state.finished else f"Unfinished: turn {state.turn}, {names[state.seat]} to move."


def review(args: Namespace) -> None:
    record = _chosen_game(args)
    solve(SolverRequest(record.rules, reasons=True))
    seats = Analysis(record).reviews()
    players = []
    lines: list[str] = []
    for player, seat in zip(record.players, seats, strict=True):
        reasons = [ai.reason_for(each.step.before, each.grade.played) for each in seat.decisions]
        decisions = [
            {
                "turn": decision.turn,
                "dice": decision.step.before.dice,
                "move": str(decision.step.move),
                "best": str(decision.grade.best.move if decision.grade.lost else decision.step.move),
                "lost": decision.grade.lost,
                "luck": decision.luck,
                "grade": decision.grade.severity.value,
                "idea": reason.idea.value,
                "plain": plain(reason),
            }
            for decision, reason in zip(seat.decisions, reasons, strict=True)
        ]
        figures = {
            key: getattr(seat, key) for key in ("total", "start", "luck", "lost", "expected", "accuracy")
        }
        if not seat.decisions and seat.graded_share < 1:
            figures["accuracy"] = None
        players.append({"name": player.name, **figures, "decisions": decisions})
        lines += _review_lines(printable(player.name), seat, reasons, record.state.finished)
    show(args, {**_ending(record), "players": players}, [*_served_lines(record), *lines[:-1]])


def _review_lines(name: str, seat: ai.Review, reasons: Sequence[ai.Reason], finished: bool) -> Iterator[str]:
    if not seat.decisions and seat.graded_share < 1:
        yield from (f"{name}: no {'moves' if seat.is_cut_short else 'dice'} to review", "")
        return
    yield f"{name}: {reviews.verdict(seat).lower()}; {numbers.accuracy(seat.accuracy)} accuracy"
    yield f"turn  {'dice':<11}{'luck':>6}  {'move':<29}{'cost':>5}  best"
    for decision, reason in zip(seat.decisions, reasons, strict=True):
        grade = decision.grade
        better = f"{grade.lost:5.2f}  {reviews.describe(grade.best)}" if grade.lost else ""
        roll = f"{decision.turn:4}  {numbers.faces(grade.played.dice):<11}{decision.luck:+6.1f}"
        yield f"{roll}  {padded(reviews.describe(grade.played), 28)} {better}".rstrip()
        if grade.severity is not ai.Severity.GOOD:
            yield f"      {grade.severity}: {printable(plain(reason))}"
    result = f"{seat.total}" if finished and not seat.is_cut_short else f"{seat.expected:.1f} expected"
    yield f"perfect average {seat.start:.1f}, luck {seat.luck:+.1f}, choices -{seat.lost:.1f}: {result}"
    yield ""
