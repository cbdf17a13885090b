"""Grading games after they have been saved: those just finished, imported, migrated, or cut off by a kill."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.matches.needs import Need
from game.play.seats import own_seat
from game.storage.games import Games

Watch = Callable[[Sequence[str]], Iterable[str]]


def grade_waiting_games(games: Games, is_met: Callable[[Need], bool], watch: Watch = iter) -> Iterator[None]:
    """Pause after each game, and stop at one whose rules are not solved. ``watch`` may show the progress."""
    if waiting := games.ungraded():
        from game.matches.judging import grades_for  # loads numpy, which is seldom needed here

        for game_id in watch(waiting):
            if record := games.get(game_id):
                if own_seat(record) is not None and not is_met(Need(record.rules)):
                    return
                games.store_grades(game_id, grades_for(record))
            yield


def grade_now(games: Games, watch: Watch) -> None:
    def meet(need: Need) -> bool:
        from game.matches.tables import solve_now

        solve_now(need)
        return True

    for _ in grade_waiting_games(games, meet, watch):
        pass
