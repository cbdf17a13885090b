"""The text about a voyage: its ports, boats and seas, and its progress."""

from game.features.voyage.model.chart import Port
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.seas import LIFEBUOYS, PORTS
from game.features.voyage.model.stage import Stage
from game.features.voyage.model.starting import day_of
from game.features.voyage.model.stock import BOATS
from game.features.voyage.text.finds import name_of
from game.features.voyage.text.seeds import seed_line
from game.platform.language import N_, _, ngettext, notes, numbers, pgettext, series
from game.platform.language.player_text import shortened
from game.session.dailies import Mark
from game.session.text.charms import named_line
from game.session.text.dailies import hints_used, symbols

_PORTS = {
    "herring-quay": N_("Herring Quay"),
    "puffin-ledge": N_("Puffin Ledge"),
    "lantern-cove": N_("Lantern Cove"),
    "gull-rock": N_("Gull Rock"),
    "palm-key": N_("Palm Key"),
    "ember-isle": N_("Ember Isle"),
    "aurora-bay": N_("Aurora Bay"),
    "the-narrows": N_("The Narrows"),
    "smugglers-cave": N_("Smugglers’ Cave"),
    "wreck-reef": N_("Wreck Reef"),
}
_BOATS = {"sloop": N_("Sloop"), "trawler": N_("Trawler"), "clipper": N_("Clipper")}
_SEAS = {1: N_("Calm sea"), 2: N_("Choppy sea"), 3: N_("Wild sea")}


def port_name(port: Port) -> str:
    return _PORTS[port.id]() if port.id in _PORTS else shortened(port.id)


def port_ahead(port: Port) -> str:
    """Return a port's description for speech, such as "Gull Rock, goal 145", followed by any weather."""
    goal = pgettext("spoken", "{port}, goal {goal}", port=port_name(port), goal=port.goal)
    return notes(goal, _("rich") if port.is_rich else "", named_line(port.weather) if port.weather else "")


def boat_name(boat: str) -> str:
    return _BOATS[boat]() if boat in _BOATS else shortened(boat)


def sea_name(sea: int) -> str:
    return _SEAS[sea]() if sea in _SEAS else _("Sea {number}", number=sea)


def how_to_unlock(boat: str) -> str:
    """Return the hint for a locked boat, such as "Make all seven ports on the Calm sea to unlock her"."""
    return _("Make all seven ports on the {sea} to unlock her.", sea=sea_name(list(BOATS).index(boat)))


def where(stage: Stage) -> str:
    """Return a line with the port and turn, such as "Port 2 of 7" followed by "turn 3 of 5".

    The turn's number goes up only at the first roll of the next turn.
    """
    game = stage.game
    chart = stage.chart
    turn = max(1, game.sheet.turns_played + bool(game.dice))
    return notes(
        _(
            "Port {port} of {ports}",
            port=stage.at + 1,
            ports=len(chart.legs) if stage.at >= chart.length else chart.length,
        ),
        _("turn {turn} of {turns}", turn=turn, turns=len(game.rules.boxes)),
    )


def out_of(stage: Stage) -> str:
    """Return the total against the port's goal, as in "42 of 60"."""
    return _("{total} of {goal}", total=stage.game.sheet.total, goal=stage.goal)


def lifebuoys_left(count: int) -> str:
    return ngettext("{count} lifebuoy left", "{count} lifebuoys left", count)


def ports_made(count: int, of: int = len(PORTS)) -> str:
    """Return "5 of 7 ports", or "9 ports" for a voyage that has sailed on."""
    if count > of:
        return ngettext("{count} port", "{count} ports", count)
    return ngettext("{made} of {count} port", "{made} of {count} ports", of, made=count)


def ending(stage: Stage) -> str:
    """Return the headline of a finished voyage, such as "Aurora Bay reached!" or "Sunk off Gull Rock"."""
    port = port_name(stage.last_port)
    if not stage.lifebuoys:
        return _("Sunk off {port}", port=port)
    return _("{port} reached!", port=port) if stage.completed else _("Turned back at {port}", port=port)


def marks_of(voyage: Voyage) -> list[Mark]:
    """Return a `Mark` for each try of a voyage, to be shown as a row of symbols when the result is shared.

    A try that reached its goal gets `Mark.BEST`, and one that failed gets `Mark.BIG`.
    """
    return [Mark.BEST if each.end.made else Mark.BIG for each in voyage.tries]


def score_text(score: int) -> str:
    return _("Score {score}", score=numbers.whole(score))


def best_text(score: int) -> str:
    return _("Best {score}", score=numbers.whole(score))


def coins_text(count: int) -> str:
    return ngettext("{count} coin", "{count} coins", count)


def setting_of(voyage: Voyage) -> list[str]:
    """Return the date of a daily voyage, or else the sea and the boat."""
    if day := day_of(voyage):
        return [_("Daily {date}", date=day)]
    return [sea_name(voyage.chart.sea), boat_name(voyage.chart.boat)]


def shared_lines(voyage: Voyage, best_moment: str, is_repeat: bool) -> list[str]:
    """Return the lines of text that a player copies to share a finished voyage.

    They give the day or the sea and boat, the result, a symbol for each try, any best moment, the charms, and
    the seed.
    """
    chart = voyage.chart
    stage = voyage.stage
    feat = score_text(stage.score) if chart.market else _("{points} in one box", points=voyage.best_box)
    return [
        notes(_("Yacht voyage"), *setting_of(voyage), _("second attempt or later") if is_repeat else ""),
        notes(ports_made(stage.ports_made, chart.length), ending(stage), feat),
        symbols(marks_of(voyage)),
        *filter(None, [best_moment]),
        series(map(name_of, stage.build.charms)) or _("No charms"),
        notes(hints_used(voyage.hinted), seed_line(shortened(voyage.seed, 200))),
    ]


def stakes_text() -> str:
    """Return the paragraph of help that explains Voyage: reach each port's goal, or lose a life and retry."""
    return _(
        "At each port, play your sheet once and reach the goal. A miss costs one of your {lifebuoys}"
        " lifebuoys, and you try again with fresh dice. Lose them all, and you sink.",
        lifebuoys=LIFEBUOYS,
    )
