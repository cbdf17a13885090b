"""Why a move is worth making, worded from the data that `ai` gives."""

from ai import BoxReason, Fact, Goal, KeepReason
from ai.reasons import dice_for, round_chance
from engine import Family
from game.text import N_, Message, _, numbers, sentences
from game.text.names import box_name

_ALONE = {
    Fact.EARNS_YACHT_BONUS: N_("Earns the {yacht_bonus}-point Yacht bonus."),
    Fact.WINS_BONUS: N_("Wins the {upper_bonus}-point bonus."),
    Fact.LOSES_BONUS: N_("Puts the bonus out of reach."),
    Fact.BEATS_PACE: N_("Beats the bonus pace of three {box} by {off_pace}."),
    Fact.MATCHES_PACE: N_("Matches the bonus pace of three {box}."),
    Fact.MISSES_PACE: N_("Misses the bonus pace of three {box} by {off_pace}."),
    Fact.BEATS_SHARE: N_("Brings {off_pace} more than its share of the bonus."),
    Fact.MATCHES_SHARE: N_("Brings just its share of the bonus."),
    Fact.MISSES_SHARE: N_("Brings {off_pace} less than its share of the bonus."),
    Fact.ARMS_YACHT_BONUS: N_("Makes each later yacht worth {yacht_bonus} more."),
    Fact.GIVES_UP_YACHT_BONUS: N_("Gives up any Yacht bonus."),
    Fact.USES_FREE_BOX: N_("Uses up the one box that takes any dice."),
    Fact.SPARES_BOX: N_("Keeps {spared} open."),
    Fact.ONLY_BOX: N_("Is the only box allowed."),
    Fact.LAST_BOX: N_("Fills the last box."),
}
_AND_SPARES_A_BOX = {
    Fact.EARNS_YACHT_BONUS: N_("Earns the {yacht_bonus}-point Yacht bonus and keeps {spared} open."),
    Fact.WINS_BONUS: N_("Wins the {upper_bonus}-point bonus and keeps {spared} open."),
    Fact.LOSES_BONUS: N_("Puts the bonus out of reach and keeps {spared} open."),
    Fact.BEATS_PACE: N_("Beats the bonus pace of three {box} by {off_pace} and keeps {spared} open."),
    Fact.MATCHES_PACE: N_("Matches the bonus pace of three {box} and keeps {spared} open."),
    Fact.MISSES_PACE: N_("Misses the bonus pace of three {box} by {off_pace} and keeps {spared} open."),
    Fact.BEATS_SHARE: N_("Brings {off_pace} more than its share of the bonus and keeps {spared} open."),
    Fact.MATCHES_SHARE: N_("Brings just its share of the bonus and keeps {spared} open."),
    Fact.MISSES_SHARE: N_("Brings {off_pace} less than its share of the bonus and keeps {spared} open."),
    Fact.ARMS_YACHT_BONUS: N_("Makes each later yacht worth {yacht_bonus} more and keeps {spared} open."),
    Fact.GIVES_UP_YACHT_BONUS: N_("Gives up any Yacht bonus and keeps {spared} open."),
    Fact.USES_FREE_BOX: N_("Uses up the one box that takes any dice and keeps {spared} open."),
}
_AFTER_A_YACHT_BONUS = {
    Fact.WINS_BONUS: N_("Earns the {yacht_bonus}-point Yacht bonus and wins the {upper_bonus}-point bonus."),
    Fact.LOSES_BONUS: N_("Earns the {yacht_bonus}-point Yacht bonus and puts the bonus out of reach."),
    Fact.BEATS_PACE: N_(
        "Earns the {yacht_bonus}-point Yacht bonus and beats the bonus pace of three {box} by {off_pace}."
    ),
    Fact.MISSES_PACE: N_(
        "Earns the {yacht_bonus}-point Yacht bonus and misses the bonus pace of three {box} by {off_pace}."
    ),
    Fact.USES_FREE_BOX: N_(
        "Earns the {yacht_bonus}-point Yacht bonus and uses up the one box that takes any dice."
    ),
}
_PAIRS: dict[tuple[Fact, ...], Message] = {
    **{(fact, Fact.SPARES_BOX): message for fact, message in _AND_SPARES_A_BOX.items()},
    **{(Fact.EARNS_YACHT_BONUS, fact): message for fact, message in _AFTER_A_YACHT_BONUS.items()},
}
"""Two facts that have no sentence here get one each."""
_CHASING_DICE = {
    3: N_("Chase three or more {box}: {chance} this turn."),
    4: N_("Chase four or more {box}: {chance} this turn."),
    5: N_("Chase five {box}: {chance} this turn."),
}


def reason_text(reason: KeepReason | BoxReason) -> str:
    return _box_text(reason) if isinstance(reason, BoxReason) else _keep_text(reason)


def _box_text(reason: BoxReason) -> str:
    gaps = reason._asdict() | {
        "box": box_name(reason.box),
        "spared": reason.spared and box_name(reason.spared),
    }
    if reason.facts in _PAIRS:
        return _PAIRS[reason.facts](**gaps)
    return sentences(*(_ALONE[fact](**gaps) for fact in reason.facts))


def _keep_text(reason: KeepReason) -> str:
    safe = _("{box} is safe.", box=box_name(reason.safe)) if reason.safe else ""
    if reason.aim is None:
        return safe or _("No open box can be made from here this turn.")
    return sentences(safe or (_("Start afresh.") if reason.afresh else ""), _chase(reason.aim))


def _chase(goal: Goal) -> str:
    box, chance = box_name(goal.box), _chance(goal.chance)
    if goal.box.face:
        return _CHASING_DICE[dice_for(goal)](box=box, chance=chance)
    if goal.box.family is Family.FREE:
        return _(
            "Chase {points} or more in {box}: {chance} this turn.",
            points=goal.at_least,
            box=box,
            chance=chance,
        )
    return _("Chase {box}: {chance} this turn.", box=box, chance=chance)


def _chance(chance: float) -> str:
    bound, share, decimals = round_chance(chance)
    number = numbers.percent(share, decimals)
    if bound == "under":
        return _("under {number}", number=number)
    return _("over {number}", number=number) if bound else number
