"""Choosing one of the household: to play as, for a seat, to merge or separate, or to bring back."""

from collections.abc import Callable, Iterator
from functools import partial

from game.board.badge import draw_badge
from game.features.players.routes import EditPlayer, NamePlayer, PickPlayer
from game.platform.devices.actions import FACES_TYPED, Command
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import SUBHEADING
from game.platform.drawing.units import RIGHT, Area
from game.platform.language import _
from game.session.players.people import Person
from game.session.store.people import People
from game.session.text.names import player_name
from game.session.text.players import name_of
from game.ui.context import Ui
from game.ui.layout import FILL, GAP, SLIM, SMALL_BUTTON, TIGHT, columns, even_columns, inset, rows
from game.ui.old.button import draw_slab
from game.ui.old.controls import Control, Look
from game.ui.old.dialog import Card
from game.ui.old.frame import grid
from game.ui.old.pager import Pager
from game.ui.phrase import cap, draw_phrase, phrase_width

_TILE, _COLUMN, _MOST_ROWS, _NARROW = 76, 366, 4, 6


class PickerDialog(Card):
    def __init__(self, ui: Ui, people: People, pick: PickPlayer) -> None:
        super().__init__(ui, pick.title, 0, 0)
        self._people, self._pick, self._pages = people, pick, Pager("players", 1, self.button_row)
        self._lay_out()
        ids = [person.id for person in self._offered]
        following = (ids.index(pick.now) + 1) % len(ids) if pick.now in ids else 0
        self._pages.fit(len(ids), following)
        self.focus = f"player {following % len(self._tiles)}"

    def _lay_out(self) -> None:
        """The card fits the list, which an edit can change."""
        self._offered = self._read()
        across = 2 if len(self._offered) <= _NARROW or self.screen.compact else 3
        down = min(_MOST_ROWS - self.screen.compact, max(1, -(-len(self._offered) // across)))
        self._pages.size = across * down
        self._pages.fit(len(self._offered))
        is_paged = self._pages.pages > 1
        pager_row = SMALL_BUTTON if is_paged and self._removed else 0  # the row of buttons is full
        self.take_size(_COLUMN * across + 2 * SMALL_BUTTON, down * (_TILE + GAP) + pager_row)
        tiles, spare = rows(self.body, FILL, pager_row, gap=0)
        self._tiles = grid(tiles, across, across * down, _TILE)
        self._buttons = self.button_areas(1 + self._pick.editable + bool(self._removed))
        if pager_row:
            self._pages.area = even_columns(spare, 3, GAP)[1]
        elif is_paged:
            left, self._pages.area, right = even_columns(self.button_row, 3, GAP)
            self._buttons = [left, right]

    def _read(self) -> list[Person]:
        household = self._people.household
        self._removed = [person for person in household.everyone if person.removed and self._pick.editable]
        among = household.present if self._pick.among is None else self._pick.among
        return [person for person in among if person.ids.isdisjoint(self._pick.without)]

    def enter(self) -> None:
        self._lay_out()
        self._mend_focus()

    def _mend_focus(self) -> None:
        if all(control.id != self.focus for control in self.controls()):
            self.focus = self.controls()[0].id

    def _shown(self) -> Iterator[tuple[int, Person, Area, Area]]:
        for index, (person, tile) in enumerate(
            zip(self._offered[slice(*self._pages.span)], self._tiles, strict=False)
        ):
            main, pencil = columns(tile, FILL, SMALL_BUTTON + SLIM, gap=SLIM + 2)
            yield index, person, main if self._pick.editable else tile, pencil

    def controls(self) -> list[Control]:
        controls = []
        for index, person, main, pencil in self._shown():
            name, choose = player_name(person.player), partial(self._choose, person)
            controls.append(
                Control(
                    f"player {index}",
                    name,
                    main,
                    choose,
                    FACES_TYPED.get(index + 1),
                    Look.CUSTOM,
                    chosen=self._pick.now in person.ids,
                )
            )
            if self._pick.editable:
                label, edit = _("Change {name}", name=name), partial(self.go.open, EditPlayer(person))
                controls.append(Control(f"edit {index}", label, pencil, edit, icon=icons.pencil))
        buttons = self._buttons
        if self._pick.editable:
            controls.append(Control("new player", _("New player"), buttons[0], self._ask_name, Command.NEW))
        if self._removed:
            controls.append(Control("removed", _("Bring back…"), buttons[1], self._pick_removed))
        close = Control("close", _("Close"), buttons[-1], self.back, Command.BACK)
        return [*controls, *self._pages.controls(self._turn), close]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {
            **dict.fromkeys((Command.PAGE_BACK, Command.SCROLL_BACK), partial(self._turn, -1)),
            **dict.fromkeys((Command.PAGE_ON, Command.SCROLL_ON), partial(self._turn, 1)),
        }

    def _turn(self, by: int) -> None:
        self._pages.turn(by)
        self._mend_focus()

    def _choose(self, person: Person) -> None:
        self.back()
        self._pick.then(person)

    def _pick_removed(self) -> None:
        def bring_back(person: Person) -> None:
            self.go.say(_("“{name}” is back.", name=name_of(self._people.bring_back(person))))
            self.enter()

        self.go.open(
            PickPlayer(_("Bring back a removed player"), bring_back, editable=False, among=self._removed)
        )

    def _ask_name(self) -> None:
        """A first player who has had no use makes way, unless they have a seat beside the newcomer."""
        first = self._people.household.first
        spare = first if first.id == self._pick.now and self._people.is_blank(first) else None
        self.go.open(NamePlayer(_("The new player’s name"), spare, self._choose))

    def paint(self, canvas: Canvas) -> None:
        for index, person, main, _pencil in self._shown():
            look = Look.of_tab(self._pick.now in person.ids)
            face, ink = draw_slab(canvas, main, look, self.state_of(f"player {index}"))
            key = [cap(self.keys.key_for(FACES_TYPED.get(index + 1)), ink)]
            badge, name, keys = columns(
                inset(face, GAP), SMALL_BUTTON, FILL, phrase_width(key), gap=TIGHT + 2
            )
            draw_badge(canvas, person.player, badge)
            canvas.text(player_name(person.player), name, SUBHEADING.for_names(), ink)
            draw_phrase(canvas, key, keys, RIGHT)
        self._pages.paint(canvas)
