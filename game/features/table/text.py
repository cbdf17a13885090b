"""A short description of how one rule set differs from another that the player knows."""

from collections.abc import Iterator

from engine import Box, Joker, Rules
from engine.scoring import ROLLS
from game.platform.language import _, ngettext, notes, numbers, sentences, series
from game.session.text.charms import charm_name
from game.session.text.names import box_name, rules_name

_MAX_NAMES = 4


def differences(rules: Rules, known: Rules) -> str:
    """Return text on how two rule sets differ, e.g. "Unlike Yacht Dice: 4 rolls a turn · no bonuses."

    It also names the boxes that score differently. If the rules play alike, it is empty.
    """
    changes = notes(*_changes(rules, known))
    known_scores = set(map(_scores, known.boxes))
    names = [box_name(box) for box in rules.boxes if _scores(box) not in known_scores]
    if len(names) > _MAX_NAMES + 1:
        names[_MAX_NAMES:] = [ngettext("{count} more", "{count} more", len(names) - _MAX_NAMES)]
    return sentences(
        _("Unlike {rules}: {changes}.", rules=rules_name(known), changes=changes) if changes else "",
        _("Boxes that are new or score differently: {boxes}.", boxes=series(names)) if names else "",
    )


def _scores(box: Box) -> tuple[int, ...]:
    """Return a box's points for every possible roll, so that boxes can be compared whatever their names."""
    return tuple(map(box.points, ROLLS))


def _changes(rules: Rules, known: Rules) -> Iterator[str]:
    """Yield a phrase for each way in which two rule sets differ, e.g. "4 rolls a turn" or "no jokers"."""
    if len(rules.boxes) != len(known.boxes):
        yield ngettext("{count} box", "{count} boxes", len(rules.boxes))
    if rules.rolls != known.rolls:
        yield ngettext("{count} roll a turn", "{count} rolls a turn", rules.rolls)
    if known.upper_bonus and known.yacht_bonus and not (rules.upper_bonus or rules.yacht_bonus):
        yield _("no bonuses")
    else:
        yield from _bonus_changes(rules, known)
    if rules.joker is not known.joker:
        jokers = {
            Joker.NONE: _("no jokers"),
            Joker.FORCED: _("jokers"),
            Joker.FREE: _("jokers go in any box"),
        }
        yield jokers[rules.joker]
    yield from (charm_name(charm) for charm in rules.bends if charm not in known.bends)


def _bonus_changes(rules: Rules, known: Rules) -> Iterator[str]:
    if (rules.upper_bonus, rules.upper_target) != (known.upper_bonus, known.upper_target):
        gaps = {"points": numbers.whole(rules.upper_bonus), "target": rules.upper_target}
        yield _("a bonus of {points} at {target}", **gaps) if rules.upper_bonus else _("no upper bonus")
    if rules.yacht_bonus != known.yacht_bonus:
        extra = _("{points} for each extra yacht", points=numbers.whole(rules.yacht_bonus))
        yield extra if rules.yacht_bonus else _("no Yacht bonus")
