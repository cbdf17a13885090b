"""``yacht history``."""

from argparse import Namespace

from engine import Mode, Rules
from game.cli.columns import padded, width_of
from game.cli.progress import progress
from game.cli.saves import open_store
from game.cli.streams import show
from game.matches.grading import grade_now
from game.play.clock import local_now
from game.play.results import Result
from game.play.rivals import RIVALS
from game.storage.stats import Best
from game.text.modes import victory_line
from game.text.names import printable

_OUTCOMES = {1: "win", 0: "draw", -1: "loss"}
_INTERNAL = ("board", "on_time", "victory")


def history(args: Namespace) -> None:
    with open_store() as store:
        grade_now(store.games, lambda ids: progress(ids, "grading"))
        store.games.report_unknown_rules()
        results, streak = store.stats.recent(), store.stats.streak(local_now())
        boards = store.stats.boards()
        bests = {board: store.stats.best(board) for board in boards}
        tallies = {rival: store.stats.tally(rival) for rival in RIVALS}
    if args.json:
        summary = {
            "games": [_game(result) for result in results],
            "streak": streak._asdict(),
            "bests": {board: best._asdict() for board, best in bests.items()},
            "rivals": {rival: tally._asdict() for rival, tally in tallies.items()},
        }
        show(args, summary, ())
        return
    titles = {rules: printable(rules.name) for rules in {result.rules for result in results}}
    room = max([12, *(width_of(title) + 1 for title in titles.values())])
    titles = {rules: padded(title, room) for rules, title in titles.items()}
    lines = [
        f"{'game':>5}  {'finished':<18}{'rules':<{room}}{'score':>5}"
        if results
        else "No finished games yet.",
        *(
            f"{number:>5}  {_game_line(result, titles[result.rules])}"
            for number, result in enumerate(results, 1)
        ),
        "",
        *(_best_line(board, boards[board], best) for board, best in bests.items()),
        *(
            f"Against {RIVALS[rival].name}: won {tally.wins}, drew {tally.draws}, lost {tally.losses}"
            for rival, tally in tallies.items()
            if any(tally)
        ),
        f"Daily streak: {streak.current}, best {streak.best}",
    ]
    show(args, {}, lines)


def _game(result: Result) -> dict[str, object]:
    finished = result.finished_locally
    game = result._asdict() | {
        "finished": finished and finished.isoformat(timespec="seconds"),
        "rules": result.rules.id,
        "hinted": bool(result.hinted),
        "outcome": None if result.outcome is None else _OUTCOMES[result.outcome],
    }
    return {key: value for key, value in game.items() if value is not None and key not in _INTERNAL}


def _rival_name(kind: str) -> str:
    return RIVALS[kind].name if kind in RIVALS else printable(kind)


def _best_line(board: str, rules: Rules, best: Best) -> str:
    key, _, rival = board.partition("/")
    name = printable(rules.name) if rival else key
    if rival:
        name += " solo" if rival == "solo" else f" against {_rival_name(rival)}"
    aid = f" (hinted; unaided {'none' if best.unaided is None else best.unaided})" if best.hinted else ""
    return f"Best, {name}: {best.score}{aid}"


def _game_line(result: Result, title: str) -> str:
    finished, notes = result.finished_locally, []
    if result.victory:
        notes.append(victory_line(result.victory))
    elif result.outcome is not None:
        notes.append(f"{_OUTCOMES[result.outcome]} against {_rival_name(result.rival or '')}")
    if result.par is not None:
        notes.append(f"{result.mode} {result.seed}, par {result.par}")
    if result.mode == Mode.SEEDED:
        notes.append("chosen seed")
    if result.hinted:
        notes.append("hinted")
    when, total = (
        f"{finished:%Y-%m-%d %H:%M}" if finished else "undated",
        "" if result.victory else result.total,
    )
    return f"{when:<18}{title}{total:>5}  {', '.join(notes)}".rstrip()
