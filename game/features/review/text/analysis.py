"""The text of the analysis."""

import ai
from ai.target import EQUAL_CHANCES
from engine import Player, Record
from game.features.review.model.game import GradedGame, Turn
from game.features.review.model.moves import RankedMoves
from game.platform.language import N_, _, numbers, pgettext
from game.platform.language.spoken import clause, named
from game.session.players.seats import is_you
from game.session.text.coach import severity_name
from game.session.text.names import box_name, short_name
from game.session.text.reviews import account, cost, describe, verdict


def how_it_went(game: GradedGame) -> str:
    """Sum up the followed player's game, as in "Unlucky dice, well played: 93% accuracy." or "58 of 65"."""
    review = game.review
    if game.target is not None:
        return _("{total} of {goal}", total=review.total, goal=game.target)
    return _(
        "{verdict}: {accuracy} accuracy.",
        verdict=_("Your choice of boxes") if game.record.has_real_dice else verdict(review),
        accuracy=numbers.accuracy(review.accuracy),
    )


def luck_and_choices(review: ai.Review, has_real_dice: bool) -> list[tuple[str, str]]:
    """Return a caption and a figure for perfect play's average, luck, choices, and their sum."""
    middle = (_("dice and holds"), _("boxes")) if has_real_dice else (_("luck"), _("choices"))
    last = _("heading for") if review.is_cut_short else _("final score")
    return list(zip((_("perfect play"), *middle, last), account(review), strict=True))


def when(decision: ai.Decision, record: Record) -> str:
    """Name a decision, as in "Turn 3, roll 2". With real dice, only the turn is known."""
    if record.has_real_dice:
        return _("Turn {turn}", turn=decision.turn)
    roll = record.rules.rolls - decision.step.before.rolls_left
    return _("Turn {turn}, roll {roll}", turn=decision.turn, roll=roll)


def roll_luck(luck: float) -> str:
    """Describe a roll by how much it changed the expected score, as in "A lucky roll (+4.2)"."""
    message = (
        N_("A lucky roll ({luck})")
        if luck > 1
        else N_("An unlucky roll ({luck})")
        if luck < -1
        else N_("An average roll ({luck})")
    )
    return message(luck=numbers.signed(luck))


def grade_name(grade: ai.Grade) -> str:
    return severity_name(grade.severity) if grade.lost else _("Best move")


def ahead(player: Player) -> str:
    return _("You’re ahead") if is_you(player) else _("{name} is ahead", name=short_name(player))


def headings(moves: RankedMoves) -> list[str]:
    """Return the headings over the moves' figures: cost and any chance to win, or a target's chance."""
    if moves.target is not None:
        return [_("to make it")]
    return [_("cost"), _("to win")] if moves.is_for_two else [_("cost")]


def figures(moves: RankedMoves, choice: ai.Choice) -> list[str]:
    """Return a move's figure for each of the `headings`."""
    if moves.target is not None:
        return [_fine_chance(choice.expected)]
    lost = cost(moves.cost(choice)) if moves.cost(choice) else numbers.NOTHING
    if not moves.is_for_two:
        return [lost]
    return [lost, _fine_chance(moves.wins[choice.move]) if moves.wins else "…"]


def _fine_chance(share: float) -> str:
    """Format a chance as a percentage with one decimal, which is 100% only if it is certain."""
    return numbers.percent(100 if share > 1 - EQUAL_CHANCES else min(99.9, 100 * share), 1)


def spoken_move(moves: RankedMoves, choice: ai.Choice) -> str:
    """Return a move's row for speech, as in "Keep 4 4, played, cost: 5.2, to win: 41.0%"."""
    rank = pgettext(
        "spoken", "Move {rank} of {count}", rank=moves.choices.index(choice) + 1, count=len(moves.choices)
    )
    known = (
        (name, each)
        for name, each in zip(headings(moves), figures(moves, choice), strict=True)
        if each != "…"
    )
    played = _("played") if choice is moves.played else ""
    return clause((named(rank, describe(choice)), played, *(named(*pair) for pair in known)))


def spoken_turn(turn: Turn) -> str:
    """Return a turn's row for speech, as in "Turn 5: 20 in Three of a kind, blunder"."""
    option = turn.option
    scored = (
        _("{points} in {box}", points=option.points, box=box_name(option.box)) if option else numbers.NOTHING
    )
    grade = "" if turn.severity is ai.Severity.GOOD else severity_name(turn.severity)
    return clause((named(_("Turn {turn}", turn=turn.number), scored), grade))
