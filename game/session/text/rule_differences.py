"""Short descriptions of how one rule set differs from others."""

from collections.abc import Iterator
from functools import lru_cache

from engine import RULES, YACHT_DICE, Box, Joker, Order, Rules
from engine.scoring import ROLLS
from game.platform.language import N_, _, ngettext, notes, numbers, sentences, series
from game.session.house_rules import preset_rules
from game.session.text.charms import charm_name
from game.session.text.names import box_name, rules_name
from game.session.text.rule_words import step_words

_MAX_NAMES = 4
_IN_A_LINE = 2
"""How many changes, or how many boxes, the line about house rules names."""
_LINES = {
    "yacht-dice": N_("Played around the world: 13 boxes, and bonuses to chase."),
    "yacht": N_("The old classic of Britain and America, with no bonuses."),
    "yatzy": N_("The Nordic countries’ game, where pairs score too."),
    "club-yacht": N_("Loved in Japan and Korea: Yacht with a bonus."),
    "plain-thirteen": N_("As played in Germany and France: 13 boxes, one bonus."),
    "generala": N_("Latin America’s game, where a first roll can win it all."),
    "colours": N_("A North American favourite, with dice in three colours."),
    "forced-yatzy": N_("The Nordic countries’ dare: Yatzy from top to bottom."),
    "five-minutes": N_("Short and easy: 6 boxes, and four rolls a turn."),
    "free-joker": N_("Yacht Dice where a second yacht fits any box."),
    "four-rolls": N_("Yacht Dice with one more roll each turn."),
    "ones-to-sixes": N_("Just the six number boxes, and their bonus."),
}
"""What sets each built-in rule set and each preset apart, by id."""


def rules_line(rules: Rules) -> str:
    """Return one line on what sets a rule set apart. House rules are set beside the nearest built-in game."""
    if rules in (*RULES.values(), *preset_rules()):
        return _LINES[rules.id]()
    known = min((YACHT_DICE, *RULES.values()), key=lambda known: _distance(rules, known))
    return (
        _unlike(known, list(_changes(rules, known))[:_IN_A_LINE])
        or _new_boxes_text(_new_boxes(rules, known), _IN_A_LINE)
        or _("Plays like {rules}.", rules=rules_name(known))
    )


def differences(rules: Rules, known: Rules) -> str:
    """Return text on how two rule sets differ, e.g. "Unlike Yacht Dice: 4 rolls a turn · no bonuses."

    It also names the boxes that score differently. If the rules play alike, it is empty.
    """
    boxes = _new_boxes_text(_new_boxes(rules, known), _MAX_NAMES)
    return sentences(_unlike(known, list(_changes(rules, known))), boxes)


def _unlike(known: Rules, changes: list[str]) -> str:
    if not changes:
        return ""
    return _("Unlike {rules}: {changes}.", rules=rules_name(known), changes=notes(*changes))


def _new_boxes_text(boxes: list[Box], most: int) -> str:
    names = [box_name(box) for box in boxes]
    if len(names) > most + 1:
        names[most:] = [ngettext("{count} more", "{count} more", len(names) - most)]
    return _("Boxes that are new or score differently: {boxes}.", boxes=series(names)) if names else ""


def _new_boxes(rules: Rules, known: Rules) -> list[Box]:
    """List the boxes that score unlike every box of the known rules."""
    known_scores = set(map(_scores, known.boxes))
    return [box for box in rules.boxes if _scores(box) not in known_scores]


def _distance(rules: Rules, known: Rules) -> int:
    """Count the ways in which two rule sets differ."""
    return len([*_changes(rules, known), *_new_boxes(rules, known)])


@lru_cache(maxsize=256)
def _scores(box: Box) -> tuple[int, ...]:
    """Return all that decides a box's points, so that boxes can be compared whatever their names."""
    return box.served, box.needs_a_yacht, *map(box.points, ROLLS)


def _changes(rules: Rules, known: Rules) -> Iterator[str]:
    """Yield a phrase for each way in which two rule sets differ, e.g. "4 rolls a turn" or "no jokers"."""
    if rules.order is not known.order:
        yield _("boxes in order") if rules.order is Order.DOWN else _("boxes in any order")
    if len(rules.boxes) != len(known.boxes):
        yield ngettext("{count} box", "{count} boxes", len(rules.boxes))
    if rules.rolls != known.rolls:
        yield ngettext("{count} roll a turn", "{count} rolls a turn", rules.rolls)
    if rules.has_colours and not known.has_colours:
        yield _("dice in three colours")
    if rules.pays_first_rolls and not known.pays_first_rolls:
        yield _("more for a first roll")
    if rules.served_wins != known.served_wins:
        yield _("five alike on a first roll wins") if rules.served_wins else _("no instant win")
    has_bonus = rules.upper_bonus or rules.yacht_bonus or rules.pays_first_rolls
    if known.upper_bonus and known.yacht_bonus and not has_bonus:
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
    if rules.bonus_steps != known.bonus_steps:
        gaps = {"points": numbers.whole(rules.upper_bonus), "target": rules.upper_target}
        first = _("a bonus of {points} at {target}", **gaps) if rules.upper_bonus else _("no upper bonus")
        yield series([first, *map(step_words, rules.upper_steps)])
    if rules.yacht_bonus != known.yacht_bonus:
        extra = _("{points} for each extra yacht", points=numbers.whole(rules.yacht_bonus))
        yield extra if rules.yacht_bonus else _("no Yacht bonus")
