"""The standings in ``yacht history --player``."""

from collections.abc import Iterator
from typing import NamedTuple

from game.platform.language import numbers
from game.platform.language.player_text import printable
from game.platform.terminal.columns import padded, width_of
from game.session.players.people import Person
from game.session.standings import Duel, Line, Played
from game.session.store.standings import Standings


class StandingsTable(NamedTuple):
    """The results of a group of players under one rule set: each one's figures, and head-to-head records."""

    played: Played
    lines: list[Line]
    duels: dict[str, Duel]


def tables_of(standings: Standings, person: Person) -> list[StandingsTable]:
    return [
        StandingsTable(played, standings.lines(group.id, key, key), standings.duels(group.id, key, person.id))
        for group in standings.groups(person.id)
        for played in standings.played(group.id)
        for key in [played.rules.fingerprint]
    ]


def table_to_json(table: StandingsTable) -> dict[str, object]:
    def player(line: Line) -> dict[str, object]:
        figures = {key: getattr(line, key) for key in Line._fields[2:] if getattr(line, key) is not None}
        duel = table.duels.get(line.key)
        return {"name": line.player.name, **figures, **({"head_to_head": duel._asdict()} if duel else {})}

    return {
        "rules": table.played.rules.id,
        "games": table.played.games,
        "players": [*map(player, table.lines)],
    }


def table_lines(table: StandingsTable) -> Iterator[str]:
    rules, games = table.played
    names = [printable(line.player.name) for line in table.lines]
    width = 2 + max(map(width_of, names))
    yield ""
    yield f"{printable(rules.name)}, {games:,} {'game' if games == 1 else 'games'} together"
    yield f"{'':{width}} wins  best  average  yachts  accuracy  boxes  ahead-level-behind"
    for name, line in zip(names, table.lines, strict=True):
        accuracy = "-" if line.accuracy is None else numbers.accuracy(line.accuracy)
        boxes = "-" if line.box_accuracy is None else numbers.accuracy(line.box_accuracy)
        duel = "-".join(map(str, table.duels.get(line.key, ())))
        best = "-" if line.best is None else line.best
        average = "-" if line.average is None else f"{line.average:.1f}"
        figures = f"{line.wins:5}{best:>6}{average:>9}{line.yachts:8}{accuracy:>10}{boxes:>7}"
        yield f"{padded(name, width)}{figures}  {duel}".rstrip()
    if table.lines[0].wins_without_head_starts is not None:
        wins = (
            f"{name} {line.wins_without_head_starts}" for name, line in zip(names, table.lines, strict=True)
        )
        yield f"Wins without head starts: {', '.join(wins)}"
