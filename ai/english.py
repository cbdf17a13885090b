"""Reasons in English, for callers of the package and for the commands."""

from ai.advice import Choice
from ai.reasons import BoxReason, Fact, Goal, KeepReason, dice_for, reason_for, round_chance
from engine import PLACES, Family, Position

_NUMBERS = {3: "three", 4: "four", 5: "five"}
_FACTS = {
    Fact.EARNS_YACHT_BONUS: "earns the {yacht_bonus}-point Yacht bonus",
    Fact.WINS_BONUS: "wins the {upper_bonus}-point bonus",
    Fact.LOSES_BONUS: "puts the bonus out of reach",
    Fact.BEATS_PACE: "beats the bonus pace of three {box.name} by {off_pace}",
    Fact.MATCHES_PACE: "matches the bonus pace of three {box.name}",
    Fact.MISSES_PACE: "misses the bonus pace of three {box.name} by {off_pace}",
    Fact.BEATS_SHARE: "brings {off_pace} more than its share of the bonus",
    Fact.MATCHES_SHARE: "brings just its share of the bonus",
    Fact.MISSES_SHARE: "brings {off_pace} less than its share of the bonus",
    Fact.ARMS_YACHT_BONUS: "makes each later yacht worth {yacht_bonus} more",
    Fact.GIVES_UP_YACHT_BONUS: "gives up any Yacht bonus",
    Fact.USES_FREE_BOX: "uses up the one box that takes any dice",
    Fact.SPARES_BOX: "keeps {spared.name} open",
    Fact.ONLY_BOX: "is the only box allowed",
    Fact.LAST_BOX: "fills the last box",
}


def explain(position: Position, choice: Choice) -> str:
    """Say why one of the choices that `rank` lists is worth making."""
    reason = reason_for(position, choice)
    return _explain_box(reason) if isinstance(reason, BoxReason) else _explain_keep(reason)


def percent(chance: float) -> str:
    bound, share, decimals = round_chance(chance)
    number = f"{share:.{decimals}f}%"
    return f"{bound} {number}" if bound else number


def _explain_box(reason: BoxReason) -> str:
    sentence = " and ".join(_FACTS[fact].format_map(reason._asdict()) for fact in reason.facts)
    return f"{sentence[0].upper()}{sentence[1:]}."


def _explain_keep(reason: KeepReason) -> str:
    safe, aim, afresh = reason
    if aim is None:
        return f"{safe.name} is safe." if safe else "No open box can be made from here this turn."
    lead = f"{safe.name} is safe. Chase" if safe else "Start afresh. Chase" if afresh else "Chase"
    return f"{lead} {_name(aim)}: {percent(aim.chance)} this turn."


def _name(goal: Goal) -> str:
    if goal.box.face:
        count = dice_for(goal)
        return f"{_NUMBERS[count]}{'' if count == len(PLACES) else ' or more'} {goal.box.name}"
    return f"{goal.at_least} or more in {goal.box.name}" if goal.box.family is Family.FREE else goal.box.name
