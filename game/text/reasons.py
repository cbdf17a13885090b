"""Why one move beats another, in one sentence, worded from what `ai.compare` gives.

The sentence is a clause about the part that decides, perhaps set in a frame that weighs it against a second.
Each table here has two wordings: for a move that is ahead in that part, and for one that is behind.
"""

from ai import Choice, Comparison, Part
from ai.reasons import round_chance
from game.text import N_, Message, _, ngettext, numbers
from game.text.names import box_name

_SCORES = (
    N_("You score more now with {move} ({ours}) than with {other} ({theirs})"),
    N_("You score less now with {move} ({ours}) than with {other} ({theirs})"),
)
_AVERAGES = (
    N_("This turn averages more with {move} ({ours} points) than with {other} ({theirs})"),
    N_("This turn averages less with {move} ({ours} points) than with {other} ({theirs})"),
)
_MAKES = (
    N_(
        "This turn averages {points} more with {move}, scoring {box} {ours} of the time"
        " against {theirs} with {other}"
    ),
    N_(
        "This turn averages {points} less with {move}, scoring {box} {ours} of the time"
        " against {theirs} with {other}"
    ),
)
_BONUS = (
    N_("The bonus is likelier with {move} ({ours}) than with {other} ({theirs})"),
    N_("The bonus is less likely with {move} ({ours}) than with {other} ({theirs})"),
)
_KEEPS_BOX = (
    N_("Keeping {other} open is worth {points} more later than keeping {move}"),
    N_("Using up {move} costs {points} more later than using up {other}"),
)
_USES = (
    N_("Using up {move} costs {points} less later than using up {other}"),
    _KEEPS_BOX[1],
)
_SAVES = (
    N_(
        "Leaving {box} open is worth {points} later, and is likelier with {move} ({ours})"
        " than with {other} ({theirs})"
    ),
    N_(
        "Leaving {box} open is worth {points} later, and is less likely with {move} ({ours})"
        " than with {other} ({theirs})"
    ),
)
_FILLS = (
    N_(
        "Filling {box} leaves boxes worth {points} more later, and is likelier with {move} ({ours})"
        " than with {other} ({theirs})"
    ),
    N_(
        "Filling {box} leaves boxes worth {points} more later, and is less likely with {move} ({ours})"
        " than with {other} ({theirs})"
    ),
)
_ARMS = (
    N_(
        "A yacht now makes the rest of the game worth {points} more, and is likelier with {move} ({ours})"
        " than with {other} ({theirs})"
    ),
    N_(
        "A yacht now makes the rest of the game worth {points} more, and is less likely with {move} ({ours})"
        " than with {other} ({theirs})"
    ),
)
_LEAVES = (
    N_("The boxes left open are worth more with {move} ({ours} points) than with {other} ({theirs})"),
    N_("The boxes left open are worth less with {move} ({ours} points) than with {other} ({theirs})"),
)
_MORE_ON_AVERAGE = N_("{points} points more this turn"), N_("{points} points less this turn")
_BETTER_CHANCE = N_("a better chance of the bonus"), N_("a smaller chance of the bonus")
_BETTER_BOXES = N_("leaving better boxes open"), N_("leaving weaker boxes open")
_KEEPS_OPEN = N_("keeping {other} open"), N_("using up {move}")

_CLOSE = 0.05
"""A lead under this would show as 0.0."""


def reason_text(comparison: Comparison | None) -> str:
    if not comparison:
        return _("There is no other move.")
    gaps = {"move": _with(comparison.move.choice), "other": _with(comparison.other.choice)}
    if not (decider := comparison.decider):
        return _("You average just the same with {move} as with {other}.", **gaps)
    if abs(comparison.lead) < _CLOSE:
        if comparison.lead > 0:
            return _("You average a hair more with {move} than with {other}: either will do.", **gaps)
        return _("You average a hair less with {move} than with {other}: either will do.", **gaps)
    reason = {Part.NOW: _now, Part.BONUS: _bonus, Part.LATER: _later}[decider](comparison, gaps)
    if not (second := comparison.second) or abs(comparison.leads[second]) < _CLOSE:
        return _("{reason}.", reason=reason)
    if comparison.leads[second] * comparison.lead > 0:
        return _("{reason}, on top of {more}.", reason=reason, more=_also(comparison, second))
    return _("{reason}, which outweighs {less}.", reason=reason, less=_also(comparison, second))


def chances(ours: float, theirs: float) -> tuple[str, str]:
    """Word two chances of the same thing, with the decimals that it takes to tell them apart."""
    if (shown := (_chance(ours), _chance(theirs)))[0] == shown[1]:
        for decimals in (1, 2):
            finer = numbers.percent(100 * ours, decimals), numbers.percent(100 * theirs, decimals)
            if finer[0] != finer[1]:
                return finer
    return shown


def _chance(chance: float) -> str:
    bound, share, decimals = round_chance(chance if chance > 1e-12 else 0)
    number = numbers.percent(share, decimals)
    if bound == "under":
        return _("under {number}", number=number)
    return _("over {number}", number=number) if bound else number


def _with(choice: Choice) -> str:
    """Name a move, to follow the word "with"."""
    if choice.option:
        box = box_name(choice.option.box)
        return box if choice.option.points else _("a zero in {box}", box=box)
    if len(choice.keep) == 1:
        return _("just a {face} kept", face=choice.keep[0])
    return _("{faces} kept", faces=numbers.faces(choice.keep)) if choice.keep else _("five new dice")


def _used(choice: Choice) -> str:
    """Name the box that a move uses up."""
    return (
        box_name(choice.option.box)
        if choice.option
        else _("the box you would fill with {move}", move=_with(choice))
    )


def _pick(wordings: tuple[Message, Message], lead: float) -> Message:
    return wordings[lead < 0]


def _figures(ours: float, theirs: float) -> dict[str, str]:
    decimals = 1 if numbers.decimal(ours) != numbers.decimal(theirs) else 2
    return {"ours": numbers.decimal(ours, decimals), "theirs": numbers.decimal(theirs, decimals)}


def _shares(ours: float, theirs: float) -> dict[str, str]:
    return dict(zip(("ours", "theirs"), chances(ours, theirs), strict=True))


def _now(comparison: Comparison, gaps: dict[str, str]) -> str:
    (move, ours), (other, theirs), lead = comparison.move, comparison.other, comparison.leads[Part.NOW]
    if move.option and other.option:
        boxes = {"move": _used(move), "other": _used(other)}
        return _pick(_SCORES, lead)(**boxes, ours=numbers.whole(ours.now), theirs=numbers.whole(theirs.now))
    if cause := comparison.cause:
        points = numbers.decimal(abs(lead))
        return _pick(_MAKES, lead)(**gaps, **_shares(*cause.chances), box=box_name(cause.box), points=points)
    return _pick(_AVERAGES, lead)(**gaps, **_figures(ours.now, theirs.now))


def _bonus(comparison: Comparison, gaps: dict[str, str]) -> str:
    shares = _shares(comparison.move.parts.bonus_chance, comparison.other.parts.bonus_chance)
    return _pick(_BONUS, comparison.lead)(**gaps, **shares)


def _later(comparison: Comparison, gaps: dict[str, str]) -> str:
    (move, ours), (other, theirs), lead = comparison.move, comparison.other, comparison.leads[Part.LATER]
    if move.option or other.option:
        wordings = _KEEPS_BOX if move.option and other.option else _USES
        return _pick(wordings, lead)(move=_used(move), other=_used(other), points=numbers.decimal(abs(lead)))
    if not (cause := comparison.cause) or abs(cause.worth) < _CLOSE:
        return _pick(_LEAVES, lead)(**gaps, **_figures(ours.later, theirs.later))
    opens, filling = cause.chances, _ARMS if cause.arms else _FILLS
    wordings, shares = (_SAVES, opens) if cause.worth > 0 else (filling, (1 - opens[0], 1 - opens[1]))
    points = numbers.decimal(abs(cause.worth))
    return _pick(wordings, lead)(**gaps, **_shares(*shares), box=box_name(cause.box), points=points)


def _also(comparison: Comparison, part: Part) -> str:
    """Name what a second part does for the move, or against it."""
    move, other, lead = comparison.move.choice, comparison.other.choice, comparison.leads[part]
    if part is Part.BONUS:
        return _pick(_BETTER_CHANCE, lead)()
    if part is Part.LATER:
        if (other if lead > 0 else move).option:
            return _pick(_KEEPS_OPEN, lead)(move=_used(move), other=_used(other))
        return _pick(_BETTER_BOXES, lead)()
    if not (move.option and other.option):
        return _pick(_MORE_ON_AVERAGE, lead)(points=numbers.decimal(abs(lead)))
    if lead > 0:
        return ngettext("{count} point more now", "{count} points more now", round(lead))
    return ngettext("{count} point fewer now", "{count} points fewer now", round(-lead))
