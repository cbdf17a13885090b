"""Players, rules and games to show, and to test with."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache
from pathlib import Path

from build_scripts.driver import NOON
from engine import RULES, YACHT, YACHT_DICE, Join, Leave, Mode, Player, Record, Rules, Sheet, rules_from_json
from game.features.backup.model.backups import Merging
from game.features.together.model.plan import Plan
from game.features.together.store import save_plan
from game.platform.language.player_text import LONGEST_NAME
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import solve_now
from game.session.computer import computer_move
from game.session.grading import grade_now
from game.session.house_rules import preset_rules
from game.session.modes import VERSUS_PIP
from game.session.players.people import Help
from game.session.players.rivals import RIVALS
from game.session.players.seats import YOU
from game.session.real_dice import Turn, entries_of, with_entries
from game.session.store.backup import Backup
from game.session.store.merging import Merged
from game.session.store.store import Store

LONG_NAMES = ("W" * LONGEST_NAME, "Zoë Åkesson-Nguyễn", "Bartholomew")
SIX = (Player("Ana"), *map(Player, LONG_NAMES), RIVALS["gentle"].player, RIVALS["champion"].player)
FAMILY = tuple(map(Player, ("Grandma", "Grandpa", "Christopher", "Christine", "Aunt Jo", "Aunt Sue")))
FOUR = tuple(map(Player, ("Ana", "Ben", "Cleo", "Grandpa")))
FRIENDS = tuple(map(Player, ("Maximilian Alexander", "Kim", "Noor", "Otto", "Priya", "Quinn", "Rosa")))
EXTREME = rules_from_json(
    {
        "name": LONG_NAMES[0],
        **{"rolls": 5, "upper_target": 100, "upper_bonus": 1000, "yacht_bonus": 1000, "joker": "free"},
        "boxes": [
            {"name": LONG_NAMES[1], "face": 6, "times": 10},
            {"name": LONG_NAMES[0], "alike": [5], "scores": 1000, "times": 10},
            {"name": LONG_NAMES[2], "alike": [2, 1, 1], "or_five": True, "scores": "matched", "times": 10},
            {"name": "Lucky dice", "faces": [1, 2], "scores": 1000, "times": 10},
            {"name": "Three in a row", "run": 3, "scores": 1000, "times": 10},
        ],
    }
)
"""The longest names and the highest values."""
LONG_PATH = Path("/folder" * 20, "yacht.sqlite3")
_LEAVES_AFTER = 32
SERVED_SEED = "s12097"
"""Its first turn opens with a full house, and its third with five alike."""
LUCKY_SEED = "lucky-6466702"
"""Its first two turns each open with five alike."""


def play(rules: Rules, seed: str, players: Sequence[Player], by: str = "gentle", turns: int = 99) -> Record:
    """Play a game, with ``by`` moving for the people, to its end or until seat 1 has had so many turns."""
    return replace(_played(rules, seed, tuple(players), by, turns))


@lru_cache(maxsize=256)  # with room for fewer than a tour plays, each tour would play them all again
def _played(rules: Rules, seed: str, players: tuple[Player, ...], by: str, turns: int) -> Record:
    record = Record(rules, seed, players, id=f"{rules.id}-{seed}-{len(players)}", started=NOON)
    while not (state := record.state).finished and (state.seat or state.sheet.turns_played < turns):
        player = record.players[state.seat]
        record = record.play(computer_move(by if player.is_person else player.kind, state))
    return replace(record, finished=NOON) if record.state.finished else record


def with_real_dice(record: Record) -> Record:
    """Give the same game as a score pad would have it."""
    return replace(with_entries(record, entries_of(record)), seed="")


def family_pad() -> Record:
    """Return a finished pad with head starts and points without dice, which one joined late and one left."""
    turns = entries_of(with_real_dice(play(YACHT_DICE, "family", FOUR, "pip")))
    record = Record(YACHT_DICE, "", FOUR, (Join(3),), "family-pad", Mode.FRIENDS, NOON, NOON)
    kept = [turn for index, turn in enumerate(turns) if turn.seat != 1 or index < _LEAVES_AFTER]
    kept = [turn._replace(dice=()) if isinstance(turn, Turn) and turn.seat == 2 else turn for turn in kept]
    entries = [Join(3), *kept[:_LEAVES_AFTER], Leave(1), *kept[_LEAVES_AFTER:]]
    return with_entries(record.with_head_starts((0, 15, 95, 30)), entries)


def with_huge_scores(record: Record) -> Record:
    """Add eleven Yacht bonuses to every sheet of the last state. No seed that can be found rolls so well."""
    sheets = tuple(Sheet(sheet.rules, sheet.points, 1100) for sheet in record.state.sheets)
    record.__dict__["states"] = (*record.states[:-1], replace(record.state, sheets=sheets))
    return record


def store_games(store: Store, records: Sequence[Record]) -> Merged:
    """Merge and grade games, as an import does but with no safety copy."""
    restore = Merging(store, Backup([*map(replace, records)])).restore
    merged = store.database.write(restore.apply).games
    grade_now(store.games, iter)
    return merged


def line_up(store: Store, rules: Rules, players: Sequence[Player], real_dice: bool = False) -> None:
    """Tick these under Together, making players of any who are new."""
    people = store.people
    seats = (
        (people.household.named(each.name) or people.add(each.name)).player if each.is_person else each
        for each in players
    )
    save_plan(store, Plan(rules, tuple(seats), real_dice))


def history() -> list[Record]:
    games = []
    for back in (*range(1, 7), 8, 9, 12, 13, 14, 18, 21):
        when = NOON - timedelta(back)
        daily = play(YACHT, when.date().isoformat(), [YOU], "pip")
        versus = play(YACHT_DICE, f"history-{back}", VERSUS_PIP.players, "pip" if back < 13 else "gentle")
        games.append(replace(daily, mode=Mode.DAILY, started=when, finished=when, hinted=back == 3))
        games.append(replace(versus, started=when, finished=when + timedelta(hours=1)))
    return games


def set_help(store: Store, aid: Help) -> None:
    store.people.change(store.people.current._replace(help=aid))


def evening(players: tuple[Player, ...], games: int, days_ago: int = 0) -> list[Record]:
    """Play several games, passing the first turn on."""
    records = []
    for number in range(games):
        ended, first = NOON - timedelta(days_ago, hours=games - number), number % len(players)
        record = play(YACHT_DICE, f"evening-{days_ago}-{number}", players[first:] + players[:first], "pip")
        records.append(replace(record, mode=Mode.FRIENDS, started=ended, finished=ended))
    return records


def settle_in(store: Store) -> None:
    """Fill a save file with three weeks of games, and tick six players under Together."""
    store_games(store, history())
    line_up(store, YACHT_DICE, SIX)


def other_rules() -> list[tuple[str, Rules, tuple[Player, ...]]]:
    """Solve three rule sets that are unlike Yacht Dice. Return each with a name and its players."""
    games: list[tuple[str, Rules, tuple[Player, ...]]] = [
        ("yatzy", RULES["yatzy"], VERSUS_PIP.players),
        ("short", preset_rules()[0], VERSUS_PIP.players),
        ("extreme", EXTREME, SIX),
    ]
    for _name, rules, _players in games:
        solve_now(SolverRequest(rules, chances=True, reasons=True))
    return games


def store_evenings(store: Store) -> dict[str, Record]:
    """Store the games of some family evenings. Return the last game of a crowd's, and of tonight's."""
    crowd = replace(evening(SIX[:4] + FAMILY[2:4], 1, 3)[0], id="crowd")
    tonight = [*evening(FOUR, 3)[:2], with_real_dice(evening(FOUR, 3)[2]).with_hints([1])]
    yatzy = replace(play(RULES["yatzy"], "once", FOUR), mode=Mode.FRIENDS, finished=NOON - timedelta(9))
    store_games(store, [crowd, yatzy, *evening(FOUR, 4, 7), *tonight])
    last_games = {"crowd": crowd, "evening": tonight[-1]}
    return {name: store.games.get(game.id or "") or game for name, game in last_games.items()}
