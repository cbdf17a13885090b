"""Grading games after they have been saved: those just finished, imported, migrated, or cut off by a kill."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.storage.games import Games


def grade_waiting_games(
    games: Games, watch: Callable[[Sequence[str]], Iterable[str]] = iter
) -> Iterator[None]:
    """Pause after each game. ``watch`` may wrap the work in a progress bar."""
    if waiting := games.ungraded():
        from game.matches.judging import grades_for  # loads numpy, which is seldom needed here

        for game_id in watch(waiting):
            if record := games.get(game_id):
                games.store_grades(game_id, grades_for(record))
            yield


def grade_now(games: Games, watch: Callable[[Sequence[str]], Iterable[str]]) -> None:
    for _ in grade_waiting_games(games, watch):
        pass
