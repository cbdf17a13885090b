"""The names and descriptions of boxes, charms and items."""

from game.features.voyage.model.build import Find, Kind, Line, Thing, VoyageCharm
from game.features.voyage.model.items import Effect, Item
from game.platform.language import N_, NC_, _, ngettext, notes
from game.platform.language.numbers import percent
from game.platform.language.player_text import shortened
from game.session.text import rule_words
from game.session.text.charms import charm_line, charm_name
from game.session.text.names import box_name

KINDS = {
    Kind.BOX: N_("A NEW BOX"),
    Kind.BETTER: N_("A BETTER BOX"),
    Kind.CHARM: N_("A CHARM"),
    Kind.ITEM: N_("USE ONCE"),
    Kind.LIFEBUOY: N_("A SPARE"),
}
_ITEMS = {
    "gust": N_("Gust"),
    "boathook": N_("Boathook"),
    "mirror": N_("Mirror"),
    "paint-pot": N_("Paint pot"),
    "twin-shells": N_("Twin shells"),
    "sponge": N_("Sponge"),
    "bottle": N_("Bottle"),
    "spyglass": N_("Spyglass"),
    "conch": N_("Conch"),
    "lifebuoy": NC_("ware", "Lifebuoy"),
}
_EFFECTS = {
    Effect.ROLL: N_("One more roll, after your last"),
    Effect.NUDGE: N_("Turn a die one up or down"),
    Effect.FLIP: N_("Flip a die to its opposite face"),
    Effect.PAINT: N_("Turn a die to any face"),
    Effect.COPY: N_("Make a die match another"),
    Effect.REOPEN: N_("Wipe a filled box, and play it again"),
    Effect.RESTART: N_("Start this turn again, with all its rolls"),
    Effect.LOWER: N_("Lower the goal by {percent}"),
    Effect.DOUBLE: N_("Double the highest score on your sheet"),
    Effect.LIFEBUOY: N_("Get back a lost lifebuoy: one more try"),
}


def heading_of(find: Find) -> str:
    """Return the kind of a find as its card's heading, such as "A NEW BOX"."""
    return (
        _("A RARE CHARM") if isinstance(find.what, VoyageCharm) and find.what.is_rare else KINDS[find.kind]()
    )


def name_of(thing: Thing) -> str:
    """Return the name of a charm or an item, or of a box with any multiplier after it, as in "Fives ×2"."""
    if isinstance(thing, VoyageCharm):
        return charm_name(thing.rule)
    if isinstance(thing, Item):
        return _ITEMS[thing.id]() if thing.id in _ITEMS else shortened(thing.id)
    name = box_name(thing.box)
    times = thing.pattern.times
    return name if times == 1 else _("{box} ×{times}", box=name, times=times)


def plain_name(thing: Thing) -> str:
    """Return a thing's name, without a box's multiplier."""
    return name_of(thing.times(1) if isinstance(thing, Line) else thing)


def line_of(thing: Thing) -> str:
    """Return what a thing does at a port, such as "2 more rolls each turn". A box's multiplier is ignored."""
    if isinstance(thing, Item):
        return _EFFECTS[thing.effect](percent=percent(thing.percent))
    return (
        charm_line(thing.rule) if isinstance(thing, VoyageCharm) else rule_words.box_rule(thing.times(1).box)
    )


def terms_of(thing: Thing) -> str:
    """Return what a charm does from port to port, such as "Grows by 2 after each port", or else ""."""
    if not isinstance(thing, VoyageCharm):
        return ""
    coins = abs(thing.coins)
    lines = (
        (thing.grows > 0, _("Grows by {points} after each port", points=thing.grows)),
        (thing.grows < 0, _("Melts by {points} after each port", points=-thing.grows)),
        (
            thing.coins > 0,
            ngettext("Earns {count} coin at each port", "Earns {count} coins at each port", coins),
        ),
        (
            thing.coins < 0,
            ngettext("Costs {count} coin at each port", "Costs {count} coins at each port", coins),
        ),
        (thing.raises_goals, _("Goals are {percent} higher", percent=percent(thing.raises_goals))),
    )
    return notes(*(line for applies, line in lines if applies))


def has_catch(thing: Thing) -> bool:
    """Return whether a charm's terms count against the player."""
    return isinstance(thing, VoyageCharm) and (thing.grows < 0 or thing.coins < 0 or thing.raises_goals > 0)


def whole_line(thing: Thing) -> str:
    """Return all that a thing does, at a port and between ports."""
    return notes(line_of(thing), terms_of(thing))


def name_and_effect(thing: Thing) -> str:
    """Return a thing's name and what it does, as in "Second wind: 2 more rolls each turn"."""
    return _("{name}: {effect}", name=name_of(thing), effect=whole_line(thing))


def find_line(find: Find) -> str:
    """Return the description on a find's card: what it does, or for an upgrade "From 30 points to 60"."""
    if find.kind is not Kind.BETTER or not isinstance(find.what, Line):
        return line_of(find.what)
    times = find.what.pattern.times
    box = find.what.box
    if box.fixed:
        return _("From {old} points to {new}", old=box.fixed // times * (times - 1), new=box.fixed)
    if times == 2:
        return _("All that it scores is doubled")
    return _("All that it scores is ×{new}, not ×{old}", new=times, old=times - 1)
