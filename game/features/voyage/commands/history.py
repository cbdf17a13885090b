"""The list of voyages in ``yacht history``."""

from collections.abc import Iterator

from game.features.voyage.store import Sailed, Voyages
from game.features.voyage.text import voyage as words
from game.platform.clock import local_time
from game.session.players.people import Person
from game.session.store.store import Store


def read_section(store: Store, person: Person | None) -> tuple[object, Iterator[str]]:
    """Return the voyages' part of ``yacht history``, as JSON data and as lines of text to print.

    It lists one person's finished voyages, or everyone's if no person is given.
    """
    voyages = store.part(Voyages)
    shown = voyages.sailed(person)
    return [*map(_to_json, shown)], _lines(shown, voyages.sailed(None))


def _to_json(sailed: Sailed) -> dict[str, object]:
    when = local_time(sailed.finished).isoformat(timespec="seconds") if sailed.finished else None
    return sailed._asdict() | {"finished": when}


def _lines(shown: list[Sailed], everyones: list[Sailed]) -> Iterator[str]:
    """Yield a heading, then a line for each voyage: number, date, difficulty, boat, ports won and lives left.

    A voyage's number is its place among all players' voyages, newest first, as ``yacht replay --voyage``
    expects.
    """
    numbers = {each.id: number for number, each in enumerate(everyones, 1)}
    if shown:
        yield from ("", f"{'voyage':>6}  finished")
    for each in shown:
        when = f"{local_time(each.finished):%Y-%m-%d %H:%M}" if each.finished else "undated"
        about = words.sea_name(each.sea), words.boat_name(each.boat), words.ports_made(each.ports)
        left = words.lifebuoys_left(each.lifebuoys)
        score = f", score {each.score:,}" if each.score else ""
        yield f"{numbers[each.id]:>6}  {when:<18}{', '.join(about)}, {left}{score}"
