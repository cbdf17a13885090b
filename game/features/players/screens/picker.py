"""The dialog for choosing a player: to play as, for a seat, to merge or separate, or to bring back."""

from functools import partial
from math import ceil

from game.board.figures import Badge
from game.context import Context
from game.features.players.routes import AddPlayers, EditPlayer, NamePlayer, PickPlayer
from game.platform.devices.actions import FACES_TYPED, Command
from game.platform.drawing import icons
from game.platform.drawing.styles import SUBHEADING
from game.platform.language import _
from game.session.players.people import Person
from game.session.text.names import player_name
from game.session.text.players import name_of
from game.ui.buttons import Button, Tile
from game.ui.containers import Column, Row
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import GAP, SLIM, SMALL_BUTTON, TIGHT
from game.ui.lists import ListView, Pager
from game.ui.text import Text
from game.ui.widget import Widget

_ROW_HEIGHT = 76
_COLUMN_WIDTH = 366
_CARD_SIDES = 96
_SHORT_PAGE = 6
"""The most players on a page of two columns."""
_LONG_PAGE = 12
"""The most players on a page of three columns."""


class PickerDialog(Dialog):
    """A dialog that lists players, and closes when one is chosen. Its card is sized to fit the list."""

    def __init__(self, context: Context, route: PickPlayer) -> None:
        super().__init__(context)
        self._people = context.store.people
        self._route = route
        self._pager = Pager("players", 1)
        self.enter()
        ids = [person.id for person in self._offered]
        following = (ids.index(route.now) + 1) % len(ids) if route.now in ids else 0
        self._pager.fit(len(ids), following)
        self.focus = f"player {following % self._pager.size}"

    def enter(self) -> None:
        route = self._route
        household = self._people.household
        among = household.present if route.among is None else route.among
        self._offered = [person for person in among if person.ids.isdisjoint(route.without)]
        self._removed = [person for person in household.everyone if person.removed and route.editable]
        count = len(self._offered)
        is_long = count > _SHORT_PAGE
        self._columns = 3 if is_long else 2
        in_full_rows = self._columns * max(1, ceil(count / self._columns))
        self._pager.size = min(in_full_rows, _LONG_PAGE if is_long else _SHORT_PAGE)
        self._pager.fit(count)
        self.refresh()

    def build(self) -> Widget:
        rows = [self._row(index, person) for index, person in enumerate(self._pager.shown(self._offered))]
        players = ListView(
            self._pager, rows, columns=self._columns, cell_width=300, gap=GAP, min_height=_ROW_HEIGHT
        )
        new_player = Button("new player", _("New player"), self._ask_name, command=Command.NEW)
        buttons = [
            new_player if self._route.editable else None,
            Button("removed", _("Bring back…"), self._pick_removed) if self._removed else None,
            Button("close", _("Close"), self.back, command=Command.BACK),
        ]
        body = Column([players], padding=(0, 0, 0, GAP))
        return Card(self._route.title, body, buttons, _card_width(self._columns))

    def _row(self, index: int, person: Person) -> Widget:
        name = player_name(person.player)
        choose = Tile(
            f"player {index}",
            name,
            partial(self._choose, person),
            [Badge(person.player, width=SMALL_BUTTON), Text(name, SUBHEADING.for_names(), lines=1)],
            gap=TIGHT + 2,
            command=FACES_TYPED.get(index + 1),
            chosen=self._route.now in person.ids,
        )
        edit = Button(
            f"edit {index}",
            _("Change {name}", name=name),
            partial(self.go.open, EditPlayer(person)),
            icon=icons.pencil,
            width=SMALL_BUTTON + SLIM,
        )
        return Row([choose, edit if self._route.editable else None], gap=SLIM + 2, height=_ROW_HEIGHT)

    def _choose(self, person: Person) -> None:
        self.back()
        self._route.then(person)

    def _pick_removed(self) -> None:
        def bring_back(person: Person) -> None:
            self.go.say(_("“{name}” is back.", name=name_of(self._people.bring_back(person))))
            self.enter()

        title = _("Bring back a removed player")
        self.go.open(PickPlayer(title, bring_back, editable=False, among=self._removed))

    def _ask_name(self) -> None:
        """Ask for new players' names, to add to the list. For an empty seat, ask for one and choose them."""
        if self._route.now:
            self.go.open(AddPlayers(lambda person: self.enter()))
        else:
            self.go.open(NamePlayer(_("The new player’s name"), None, self._choose))


def _card_width(columns: int) -> float:
    return columns * _COLUMN_WIDTH + _CARD_SIDES
