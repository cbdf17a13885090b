"""What the commands print about voyages."""

from argparse import Namespace
from collections.abc import Iterator

from engine import YachtError
from game.features.backup.commands import open_store
from game.features.voyage.model.record import Voyage
from game.features.voyage.store import Sailed, Voyages
from game.features.voyage.text import voyage as words
from game.platform.clock import local_time
from game.platform.language.player_text import printable
from game.platform.terminal.columns import padded
from game.platform.terminal.streams import show


def saved_voyage(number: int) -> Voyage:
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


def replay(args: Namespace, voyage: Voyage) -> None:
    stage = voyage.stage
    tries = []
    lines = [f"{words.sea_name(voyage.chart.sea)}, {words.boat_name(voyage.chart.boat)}"]
    for each in voyage.tries:
        end = each.end
        taken = each.taken
        tries.append(
            {"port": end.port.id, "goal": end.port.goal, "total": end.game.sheet.total, "made": end.made}
            | {"card": end.game.sheet.card, "took": taken and taken.find}
        )
        took = f", took {words.name_of(each.found.what)}" if each.found else ""
        outcome = f"{'made' if end.made else 'missed'}{took}"
        lines.append(f"{padded(words.port_name(end.port), 16)}{words.out_of(end):>12}  {outcome}")
    last = words.ending(stage) if voyage.is_over else f"Unfinished: {words.where(stage).lower()}."
    result = {"finished": voyage.is_over, "completed": stage.completed, "lifebuoys": stage.lifebuoys}
    show(args, result | {"tries": tries}, map(printable, [*lines, last]))


def sailed_to_json(sailed: Sailed) -> dict[str, object]:
    when = local_time(sailed.finished).isoformat(timespec="seconds") if sailed.finished else None
    return sailed._asdict() | {"finished": when}


def sailed_lines(shown: list[Sailed], everyones: list[Sailed]) -> Iterator[str]:
    """Each has its number among everyone's, which is what ``replay --voyage`` takes."""
    numbers = {each.id: number for number, each in enumerate(everyones, 1)}
    if shown:
        yield from ("", f"{'voyage':>6}  finished")
    for each in shown:
        when = f"{local_time(each.finished):%Y-%m-%d %H:%M}" if each.finished else "undated"
        about = words.sea_name(each.sea), words.boat_name(each.boat), words.ports_made(each.ports)
        yield f"{numbers[each.id]:>6}  {when:<18}{', '.join(about)}, {words.lifebuoys_left(each.lifebuoys)}"
