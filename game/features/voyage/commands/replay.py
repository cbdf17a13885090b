"""Finding and printing a voyage for ``yacht replay``."""

from argparse import Namespace
from pathlib import Path

from engine import YachtError
from game.features.voyage.model.record import Voyage
from game.features.voyage.store import VoyageKind, Voyages
from game.features.voyage.text import voyage as words
from game.features.voyage.text.finds import name_of
from game.platform.language.player_text import printable
from game.platform.terminal.columns import padded
from game.platform.terminal.streams import show
from game.session.commands.opening import open_store
from game.session.store.files import read_other_record


def find_voyage(file: Path | None, number: int) -> Voyage:
    """Load and return the voyage with a given number, counting from 1.

    It is read from an exported file if one is given, and otherwise from the finished voyages that ``yacht
    history`` lists. Raises `YachtError` if there is no such voyage, or it cannot be read.
    """
    if file:
        return read_other_record(file, VoyageKind(), number)
    with open_store() as store:
        ended = store.part(Voyages).sailed(None)
        found = [store.part(Voyages).get(each.id) for each in ended[number - 1 : number]]
    if not found:
        raise YachtError(
            f"no FILE was given, and `yacht history` has no voyage {number}: it lists {len(ended)}"
        )
    if not found[0]:
        raise YachtError(f"voyage {number} of `yacht history` cannot be read")
    return found[0]


def show_voyage(args: Namespace, voyage: Voyage) -> None:
    """Print a voyage as text or JSON: the score, goal and find taken for each try, then how it ended."""
    stage = voyage.stage
    tries = []
    lines = [f"{words.sea_name(voyage.chart.sea)}, {words.boat_name(voyage.chart.boat)}"]
    for each in voyage.tries:
        end = each.end
        tries.append(
            {"port": end.port.id, "goal": end.goal, "total": end.game.sheet.total, "made": end.made}
            | {"card": end.game.sheet.card, "took": each.found and each.found.id}
            | {"bought": [ware.id for ware in each.bought]}
        )
        took = f", took {name_of(each.found.what)}" if each.found else ""
        outcome = f"{'made' if end.made else 'missed'}{took}"
        lines.append(f"{padded(words.port_name(end.port), 16)}{words.out_of(end):>12}  {outcome}")
    last = words.ending(stage) if voyage.is_over else f"Unfinished: {words.where(stage).lower()}."
    result = {"finished": voyage.is_over, "completed": stage.completed, "lifebuoys": stage.lifebuoys}
    show(args, result | {"score": stage.score, "tries": tries}, map(printable, [*lines, last]))
