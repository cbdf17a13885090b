"""The screen of every charm, item and creature, which shows those that the player has found or beaten."""

from typing import NamedTuple

from game.context import Context
from game.features.voyage.model.build import Thing
from game.features.voyage.model.chart import Port
from game.features.voyage.model.seas import CREATURES, FIRST_SEA, GOALS, PORTS, lair
from game.features.voyage.model.stock import CHARMS, ITEMS
from game.features.voyage.routes import Collection
from game.features.voyage.store import Voyages
from game.features.voyage.text.finds import name_of, whole_line
from game.features.voyage.widgets.collection import CollectionTile
from game.platform.devices.actions import Command
from game.platform.drawing.styles import LEAD, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _
from game.session.text.charms import charm_line, charm_name
from game.ui.containers import Column, Grid
from game.ui.footer import Prompt
from game.ui.layout import GAP, TIGHT
from game.ui.page import page
from game.ui.panels import Panel
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget


class _Entry(NamedTuple):
    id: str
    subject: Thing | Port
    name: str
    line: str


class CollectionScreen(Screen):
    """A grid of pictures, and a panel that describes the one in focus or under the pointer."""

    has_music = True

    def __init__(self, context: Context, route: Collection) -> None:
        super().__init__(context)
        self._collected = context.store.part(Voyages).collected(context.store.people.current)
        self.focus = CHARMS[0].id

    def build(self) -> Widget:
        entries = self._entries()
        tiles = [
            CollectionTile(
                each.id, each.name, each.subject, each.id in self._collected, spoken=[each.name, each.line]
            )
            for each in entries
        ]
        pointed_at = (self.keys.device.points and self.inputs.hovered) or self.focus
        shown = next((each for each in entries if each.id == pointed_at), entries[0])
        about = Panel(
            [Text(shown.name, SUBHEADING, align=CENTRE, lines=1), Text(shown.line, LEAD, align=CENTRE)],
            min_height=104,
            align=CENTRE,
            spoken="",
        )
        count = sum(each.id in self._collected for each in entries)
        tally = Text(
            _("{count} of {all} collected", count=count, all=len(entries)), SUBHEADING, Tone.GOOD, RIGHT
        )
        grid = Grid(tiles, columns=12, cell_width=60, gap=TIGHT)
        return page(_("Collection"), Column([about, grid], gap=GAP), [tally])

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("choose")), self.back_prompt()]

    def _entries(self) -> list[_Entry]:
        entries = []
        things: tuple[Thing, ...] = (*CHARMS, *ITEMS)
        for thing in things:
            unknown = _("Not found yet"), _("Take it aboard on a voyage to add it here.")
            words = (name_of(thing), whole_line(thing)) if thing.id in self._collected else unknown
            entries.append(_Entry(thing.id, thing, *words))
        for creature in CREATURES:
            port = lair(Port(PORTS[-1], GOALS[FIRST_SEA][-1]), creature)
            is_beaten = creature.id in self._collected
            line = (
                charm_line(port.weather or creature) if is_beaten else _("Beat this creature to add it here.")
            )
            entries.append(_Entry(creature.id, port, charm_name(creature), line))
        return entries
