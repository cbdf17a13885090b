"""The ``yacht history`` command, which lists finished games, bests and streaks."""

from argparse import ArgumentParser, Namespace

from engine import Mode, Rules, YachtError
from engine.errors import quote
from game.features.stats.commands.standings import table_lines, table_to_json, tables_of
from game.features.stats.routes import HistoryFormat, HistorySection
from game.features.stats.text import winners_line
from game.platform.clock import local_now
from game.platform.language.player_text import printable
from game.platform.registry import registered
from game.platform.terminal.columns import padded, width_of
from game.platform.terminal.progress import progress
from game.platform.terminal.streams import show
from game.session.commands.opening import open_store
from game.session.grading import grade_now
from game.session.players.household import Household
from game.session.players.people import Person
from game.session.players.rivals import RIVALS
from game.session.results import Result
from game.session.store.stats import Best

_OUTCOMES = {1: "win", 0: "draw", -1: "loss"}
_INTERNAL = ("board", "on_time", "victory", "player")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--player", metavar="NAME", help="only one player's, with their standings")
    for form in registered(HistoryFormat):
        parser.add_argument(f"--{form.flag}", action="store_true", help=form.summary)


def run(args: Namespace) -> None:
    form = next((form for form in registered(HistoryFormat) if getattr(args, form.flag)), None)
    if form and args.json:
        raise YachtError(f"give --{form.flag} or --json, not both")
    with open_store() as store:
        person = None if args.player is None else _called(args.player, store.people.household)
        grade_now(store.games, lambda ids: progress(ids, "grading"), shared=person is not None)
        store.games.report_unknown_rules()
        if form:
            if store.database.readable:
                form.show(store, person)
            return
        stats = store.stats.of(person)
        results = stats.recent()
        served = stats.served_wins(results)
        streak = stats.streak(local_now())
        boards = stats.boards()
        bests = {board: stats.best(board) for board in boards}
        tallies = {rival: stats.tally(rival) for rival in RIVALS}
        sections = {section.key: section.read(store, person) for section in registered(HistorySection)}
        places = stats.numbers() if person else {}
        tables = tables_of(store.standings, person) if person else []
    if args.json:
        summary = {
            "games": [_game(result, result.id in served) for result in results],
            "streak": streak._asdict(),
            "bests": {board: best._asdict() for board, best in bests.items()},
            "rivals": {rival: tally._asdict() for rival, tally in tallies.items()},
            **{key: data for key, (data, _lines) in sections.items()},
        }
        own = {"player": person.name, "standings": [*map(table_to_json, tables)]} if person else {}
        show(args, summary | own, ())
        return
    titles = {rules: printable(rules.name) for rules in {result.rules for result in results}}
    width = max([12, *(width_of(title) + 1 for title in titles.values())])
    titles = {rules: padded(title, width) for rules, title in titles.items()}
    lines = [
        f"{'game':>5}  {'finished':<18}{'rules':<{width}}{'score':>5}"
        if results
        else "No finished games yet.",
        *(
            f"{places.get(result.id, number):>5}  "
            + _game_line(result, titles[result.rules], person, result.id in served)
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
        *(line for table in tables for line in table_lines(table)),
        *(line for _data, own_lines in sections.values() for line in own_lines),
    ]
    show(args, {}, lines)


def _called(name: str, household: Household) -> Person:
    """Return the player with a name, or raise a `YachtError` that lists the players."""
    if not (person := household.named(name)):
        names = ", ".join(each.name for each in household.present)
        raise YachtError(f"there is no player called {quote(name)}; the players are {names}")
    return person


def _game(result: Result, is_served_win: bool) -> dict[str, object]:
    """Return a finished game as JSON data."""
    finished = result.finished_locally
    game = result._asdict() | {
        "finished": finished and finished.isoformat(timespec="seconds"),
        "rules": result.rules.id,
        "hinted": bool(result.hinted),
        "outcome": None if result.outcome is None else _OUTCOMES[result.outcome],
        "real_dice": bool(result.real_dice) or None,
        "served_win": is_served_win or None,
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


def _game_line(result: Result, title: str, person: Person | None, is_served_win: bool) -> str:
    finished = result.finished_locally
    notes = []
    if result.victory:
        notes.append(winners_line(result.victory, is_served_win))
    elif result.outcome is not None:
        notes.append(f"{_OUTCOMES[result.outcome]} against {_rival_name(result.rival or '')}")
    if is_served_win and not result.victory:
        notes.append("five alike on a first roll")
    if result.par is not None:
        notes.append(f"{result.mode} {result.seed}, par {result.par}")
    if result.real_dice:
        notes.append("real dice")
    if result.challenger is not None:
        notes.append(f"challenge from {printable(result.challenger) or 'a friend'}")
    elif result.mode == Mode.SEEDED:
        notes.append("chosen seed")
    if result.hinted:
        notes.append("hinted")
    when = f"{finished:%Y-%m-%d %H:%M}" if finished else "undated"
    total = "" if result.victory and not (person or result.party) else result.total
    return f"{when:<18}{title}{total:>5}  {', '.join(notes)}".rstrip()
