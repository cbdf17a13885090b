"""How well each person played a table's finished game, and the one idea that each could learn."""

from collections.abc import Generator
from typing import NamedTuple

from ai import Review
from game.features.party.model.games import Game
from game.session.analysis import Analysis, CostliestIdea, costliest_idea, has_accuracy


class Result(NamedTuple):
    """The solver's word on one person's game."""

    review: Review
    idea: CostliestIdea | None
    is_hinted: bool


Results = dict[int, Result]
"""The results by seat. Rivals have none, and nor has someone whose game Minnow played most of."""


def work_out_results(game: Game) -> Generator[None, None, Results]:
    """Review each person's game, yielding between steps. The solver's tables must be ready."""
    results = {}
    analyses: dict[object, Analysis] = {}
    for seat, player in enumerate(game.players):
        if player.is_person:
            session, own = game.place_of(seat)
            analysis = analyses.setdefault(session, Analysis(session.game))
            yield from analysis.work()
            review = analysis.reviews()[own]
            if has_accuracy(review):
                results[seat] = Result(review, (yield from costliest_idea(review)), game.is_hinted(seat))
    return results


def played_best(results: Results) -> list[int]:
    """List the seats whose choices lost least. Those who had hints count only if everyone did."""
    unaided = {seat: result for seat, result in results.items() if not result.is_hinted} or results
    accuracies = {seat: round(result.review.accuracy, 6) for seat, result in unaided.items()}
    return [seat for seat, accuracy in accuracies.items() if accuracy == max(accuracies.values())]
