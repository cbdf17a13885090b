"""The text about a voyage: its ports, boats, seas and finds, and its progress."""

from collections.abc import Sequence

from engine import Charm
from game.features.voyage.model.build import Find, Kind, Line
from game.features.voyage.model.chart import Port
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.stage import Stage
from game.features.voyage.model.stock import BOATS, LIFEBUOYS, PORTS
from game.platform.language import N_, _, ngettext, notes, numbers, pgettext, series
from game.platform.language.player_text import shortened
from game.session.dailies import Mark
from game.session.text import rule_words
from game.session.text.charms import charm_line, charm_name, named_line
from game.session.text.dailies import hints_used, symbols
from game.session.text.names import box_name

_PORTS = {
    "herring-quay": N_("Herring Quay"),
    "puffin-ledge": N_("Puffin Ledge"),
    "lantern-cove": N_("Lantern Cove"),
    "gull-rock": N_("Gull Rock"),
    "palm-key": N_("Palm Key"),
    "ember-isle": N_("Ember Isle"),
    "aurora-bay": N_("Aurora Bay"),
}
_BOATS = {"sloop": N_("Sloop"), "trawler": N_("Trawler"), "clipper": N_("Clipper")}
_SEAS = {1: N_("Calm sea"), 2: N_("Choppy sea"), 3: N_("Wild sea")}
KINDS = {Kind.BOX: N_("A NEW BOX"), Kind.BETTER: N_("A BETTER BOX"), Kind.CHARM: N_("A CHARM")}


def find_kind_name(kind: Kind) -> str:
    """Return "a new box", "a better box" or "a charm" for a kind of find."""
    return KINDS[kind]().lower()


def port_name(port: Port) -> str:
    return _PORTS[port.id]() if port.id in _PORTS else shortened(port.id)


def port_ahead(port: Port) -> str:
    """Return a port's description for speech, such as "Gull Rock, goal 145", followed by any weather."""
    goal = pgettext("spoken", "{port}, goal {goal}", port=port_name(port), goal=port.goal)
    return notes(goal, named_line(port.weather) if port.weather else "")


def boat_name(boat: str) -> str:
    return _BOATS[boat]() if boat in _BOATS else shortened(boat)


def sea_name(sea: int) -> str:
    return _SEAS[sea]() if sea in _SEAS else _("Sea {number}", number=sea)


def how_to_unlock(boat: str) -> str:
    """Return the hint for a locked boat, such as "Make all seven ports on the Calm sea to unlock her"."""
    return _("Make all seven ports on the {sea} to unlock her.", sea=sea_name(list(BOATS).index(boat)))


def name_of(thing: Line | Charm) -> str:
    """Return the name of a charm, or of a box with any multiplier after it, as in "Fives ×2"."""
    if isinstance(thing, Charm):
        return charm_name(thing)
    name = box_name(thing.box)
    times = thing.pattern.times
    return name if times == 1 else _("{box} ×{times}", box=name, times=times)


def line_of(thing: Line | Charm) -> str:
    """Return what a charm or box does, such as "2 more rolls each turn". A box's multiplier is ignored."""
    return charm_line(thing) if isinstance(thing, Charm) else rule_words.box_rule(thing.times(1).box)


def name_and_effect(thing: Line | Charm) -> str:
    """Return a charm's or box's name and what it does, as in "Second wind: 2 more rolls each turn"."""
    return _("{name}: {effect}", name=name_of(thing), effect=line_of(thing))


def find_line(find: Find) -> str:
    """Return the description on a find's card: what it does, or for an upgrade "From 30 points to 60"."""
    if find.kind is not Kind.BETTER or isinstance(find.what, Charm):
        return line_of(find.what)
    times = find.what.pattern.times
    box = find.what.box
    if box.fixed:
        return _("From {old} points to {new}", old=box.fixed // times * (times - 1), new=box.fixed)
    if times == 2:
        return _("All that it scores is doubled")
    return _("All that it scores is ×{new}, not ×{old}", new=times, old=times - 1)


def where(stage: Stage) -> str:
    """Return a line with the port and turn, such as "Port 2 of 7" followed by "turn 3 of 5".

    The turn's number goes up only at the first roll of the next turn.
    """
    game = stage.game
    turn = max(1, game.sheet.turns_played + bool(game.dice))
    return notes(
        _("Port {port} of {ports}", port=stage.at + 1, ports=len(stage.chart.ports)),
        _("turn {turn} of {turns}", turn=turn, turns=len(game.rules.boxes)),
    )


def out_of(stage: Stage) -> str:
    """Return the total against the port's goal, as in "42 of 60"."""
    return _("{total} of {goal}", total=stage.game.sheet.total, goal=stage.port.goal)


def lifebuoys_left(count: int) -> str:
    return ngettext("{count} lifebuoy left", "{count} lifebuoys left", count)


def ports_made(count: int, of: int = len(PORTS)) -> str:
    return ngettext("{made} of {count} port", "{made} of {count} ports", of, made=count)


def ending(stage: Stage) -> str:
    """Return the headline of a finished voyage, such as "Aurora Bay reached!" or "Sunk off Gull Rock"."""
    return (N_("{port} reached!") if stage.completed else N_("Sunk off {port}"))(port=port_name(stage.port))


def marks_of(voyage: Voyage) -> list[Mark]:
    """Return a `Mark` for each try of a voyage, to be shown as a row of symbols when the result is shared.

    A try that reached its goal gets `Mark.BEST`, and one that failed gets `Mark.BIG`.
    """
    return [Mark.BEST if each.end.made else Mark.BIG for each in voyage.tries]


def shared_lines(voyage: Voyage, chances: Sequence[float]) -> list[str]:
    """Return the six lines of text that a player copies to share a finished voyage.

    They give the sea and boat, the result, a symbol for each try, each try's starting chance (from
    ``chances``), the charms, and the seed.
    """
    chart = voyage.chart
    stage = voyage.stage
    outcome = lifebuoys_left(stage.lifebuoys) if stage.completed else ending(stage)
    best = _("{points} in one box", points=voyage.best_box)
    return [
        notes(_("Yacht voyage"), sea_name(chart.sea), boat_name(chart.boat)),
        notes(ports_made(stage.ports_made, len(chart.ports)), outcome, best),
        symbols(marks_of(voyage)),
        _("Odds by port: {chances}", chances=" ".join(map(numbers.chance, chances))),
        series(map(charm_name, stage.build.charms)) or _("No charms"),
        notes(hints_used(voyage.hinted), _("seed {seed}", seed=shortened(voyage.seed, 200))),
    ]


def stakes_text() -> str:
    """Return the paragraph of help that explains Voyage: reach each port's goal, or lose a life and retry."""
    return _(
        "At each port, play your sheet once and reach the goal. A miss costs one of your {lifebuoys}"
        " lifebuoys, and you try again with fresh dice. Lose them all, and you sink.",
        lifebuoys=LIFEBUOYS,
    )
