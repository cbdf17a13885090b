"""The names and descriptions of charms and weather. A description is built from the charm's data."""

from engine import FACES, Charm, Pattern
from engine.charms import Operation, Tally
from game.platform.language import N_, NC_, _, ngettext, notes, series
from game.platform.language.player_text import shortened
from game.session.text import rule_words

_NAMES = {
    name.english: name
    for name in (
        *(N_("Stowaway"), N_("Mermaid"), N_("Rising tide"), N_("Ebb tide"), NC_("charm", "Turtle")),
        *(N_("Second wind"), N_("Lead weight"), N_("Magnet"), N_("Lodestar"), NC_("charm", "Starfish")),
        *(N_("Barnacles"), N_("Life raft"), N_("Hourglass"), N_("Dolphins"), N_("Trident")),
        *(N_("Rope ladder"), N_("Even keel"), N_("Odd fish"), N_("Kraken"), N_("Treasure")),
        *(NC_("charm", "Coral"), N_("Oyster"), N_("Kelp"), N_("Hermit crab"), N_("Iceberg")),
        *(N_("Anchor"), N_("Parrot"), N_("Pirate flag"), N_("Fishing net"), N_("Twin moons")),
        *(N_("Black pearl"), N_("Compass rose"), N_("Sunken crown"), N_("Powder keg")),
        *(N_("Fog"), N_("Gale"), N_("Whirlpool"), N_("Frost")),
        *(N_("Leviathan"), N_("Siren"), N_("Sea serpent"), N_("Giant crab"), NC_("creature", "Shark")),
    )
}


def charm_name(charm: Charm) -> str:
    return _NAMES[charm.name]() if charm.name in _NAMES else shortened(charm.name)


def charm_line(charm: Charm) -> str:
    """Describe what a charm does in one line, such as "Each 6 adds 2, if the box scores"."""
    effect = _special_effect(charm) or _pattern_reward(charm)
    return notes(_roll_change(charm.more_rolls), effect, *_hindrances(charm))


def named_line(charm: Charm) -> str:
    """Return a charm's name and effect as "NAME: EFFECT", with an effect such as "Every 1 lands as a 6"."""
    return _("{name}: {effect}", name=charm_name(charm), effect=charm_line(charm))


def formula(tally: Tally) -> str:
    """Return the arithmetic of a score with charms, such as "(25 + 9) × 2 = 68", or "" for a single term.

    A limit comes last, as in "25 + 9 = 34, cut to 0".
    """
    if tally.beats and tally.beats[-1].operation is Operation.LIMIT:
        before = tally._replace(beats=tally.beats[:-1])
        return _("{sum}, cut to {points}", sum=formula(before) or before.points, points=tally.points)
    terms = [tally.base] if tally.base else []
    terms += [beat.amount for beat in tally.beats if beat.operation is Operation.ADD]
    factors = [
        step(beat.operation, beat.amount, " ") for beat in tally.beats if beat.operation is not Operation.ADD
    ]
    if len(terms) + len(factors) < 2:
        return ""
    added = " + ".join(map(str, terms))
    return " ".join((f"({added})" if factors and len(terms) > 1 else added, *factors, f"= {tally.points}"))


def step(operation: Operation, amount: int, space: str = "") -> str:
    """Write one step of a score, such as "+9" or "×2"."""
    sign = {Operation.ADD: "+", Operation.MULTIPLY: "×", Operation.HALVE: "÷", Operation.LIMIT: "="}
    return f"{sign[operation]}{space}{amount}"


def _hindrances(charm: Charm) -> list[str]:
    """Describe each way in which a charm takes dice or points away, such as "No box scores over 60"."""
    lines = (
        (charm.spoils, _("Any {face} makes the box score 0", face=charm.spoils)),
        (charm.drops_highest, _("Your highest die does not count")),
        (charm.least, _("A box under {points} scores 0", points=charm.least)),
        (charm.cap, _("No box scores over {points}", points=charm.cap)),
    )
    return [line for is_set, line in lines if is_set]


def _roll_change(more: int) -> str:
    if more < 0:
        return ngettext("{count} roll fewer each turn", "{count} rolls fewer each turn", -more)
    return ngettext("{count} more roll each turn", "{count} more rolls each turn", more) if more else ""


def _special_effect(charm: Charm) -> str:
    """Describe a charm's special rule, such as "Every 1 lands as a 6", or return "" if it has none.

    Extra rolls and rewards for a pattern of dice are described elsewhere.
    """
    if charm.loaded:
        becomes = dict(zip(FACES, charm.loaded, strict=True))
        changed = [old for old in FACES if becomes[old] != old]
        if len(changed) > 1 and all(becomes[old] == old + 1 for old in changed):
            return _("Every {faces} lands one higher", faces=_either(changed))
        old_faces = {new: [old for old in FACES if old != new == becomes[old]] for new in charm.loaded}
        lands = N_("Every {faces} lands as a {face}")
        return notes(*(lands(faces=_either(old), face=new) for new, old in old_faces.items() if old))
    higher = N_("One die counts {by} higher, if that helps")
    lower = N_("One die counts {by} lower, if that helps")
    lines = (
        (charm.shift, (higher if charm.shift > 0 else lower)(by=abs(charm.shift))),
        (charm.flip, _("One die counts as its opposite face, if that helps")),
        (charm.wild, _("One die that shows {face} counts as any face", face=charm.wild)),
        (charm.blank, _("Every {face} is left out, as if not rolled", face=charm.blank)),
        (charm.zero, _("A box that would be 0 counts as {points}", points=charm.zero)),
        (charm.halves_best, _("Your best box is halved")),
        (charm.each, _("Each {face} adds {points}, if the box scores", face=charm.each, points=charm.adds)),
        (charm.unused_rolls, _("Each unused roll adds {points}, if the box scores", points=charm.adds)),
    )
    return next((line for is_set, line in lines if is_set), "")


def _pattern_reward(charm: Charm) -> str:
    """Describe a charm's reward for a pattern of dice, or return "" if it has none.

    For example: "Three or more alike: +10, if the box scores", or "Any dice: the box scores ×2".
    """
    if charm.only:
        needs = _("Every die a {faces}", faces=_either(list(charm.only)))
    elif charm.alike or charm.run:
        needs = rule_words.needs(Pattern(alike=charm.alike, run=charm.run))
    else:
        needs = _("Any dice")
    if charm.adds:
        return _("{needs}: +{points}, if the box scores", needs=needs, points=charm.adds)
    return _("{needs}: the box scores ×{times}", needs=needs, times=charm.times) if charm.times > 1 else ""


def _either(faces: list[int]) -> str:
    """List faces as alternatives, such as "1, 3 or 5"."""
    *rest, last = map(str, faces)
    return _("{one} or {other}", one=series(rest), other=last) if rest else last
