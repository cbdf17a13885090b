"""The main menu: a large button (a "door") for each way to play, and small ones for everything else."""

from collections.abc import Iterator
from functools import partial

from game import TITLE
from game.board.figures import Badge, Portrait
from game.board.portrait import Mood
from game.context import Context
from game.features.learn.routes import Lesson
from game.features.menu.routes import Door, DoorFace, MenuButton
from game.features.menu.widgets import Harbour, Tide
from game.features.players.routes import PickPlayer
from game.features.settings.routes import Languages
from game.platform.database.settings import DOOR, LESSON_SETTLED, REDUCED_MOTION
from game.platform.devices.actions import Command
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, HEADING, LABEL, SMALL_LABEL, SUBHEADING
from game.platform.drawing.units import BOTTOM, CENTRE, RIGHT
from game.platform.language import _, language, notes
from game.platform.registry import registered
from game.session.modes import VERSUS_PIP
from game.session.players.people import Person
from game.session.players.rivals import MINNOW
from game.session.text.names import player_name
from game.ui.buttons import Button, Tile
from game.ui.containers import Column, Layers, Panes, Row, Space
from game.ui.footer import Footer, Prompt
from game.ui.layout import CARD, CHIP, FILL, FIT, GAP, PAD, SLIM, SMALL_BUTTON, TIGHT, Share
from game.ui.panels import Paper
from game.ui.pictures import Icon
from game.ui.routes import Home, Route
from game.ui.screen import Screen
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_RESTS_AFTER = 6.0
"""The seconds without a press after which the picture comes to rest, so that the loop can sleep."""


class MenuScreen(Screen):
    """The main menu, which shows the `Door` and `MenuButton` entries that the features have registered."""

    def __init__(self, context: Context, route: Home) -> None:
        super().__init__(context)
        self._context = context
        self._settings = context.settings
        self._people = context.store.people
        ids = [door.id for door in registered(Door)]
        self._last_door = self._settings[DOOR] if self._settings[DOOR] in ids else ids[0]
        self.focus = self._last_door
        self._tide = Tide()

    def enter(self) -> None:
        context = self._context
        self._today = context.lobby.today
        self._person = self._people.current
        self._is_alone = self._person.unnamed and len(self._people.household.present) == 1
        doors_before = getattr(self, "_doors", {})
        self._doors = {door.id: door.describe(context) for door in registered(Door)}
        self._offers_lesson = not self._settings[LESSON_SETTLED] and not context.store.stats.has_played()
        for door_id, face in doors_before.items():
            if face.new_game and face.new_game.id == self.focus:
                self.focus = door_id
        self.refresh()

    def update(self, seconds: float) -> None:
        if self._context.lobby.today != self._today:
            self.enter()
        is_in_use = self.now - self.inputs.last_used < _RESTS_AFTER
        self._tide.update(seconds, is_in_use and not self._settings[REDUCED_MOTION])

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        from game.board.preparing import prepare_table  # the first frame does not wait for this

        yield from prepare_table(canvas, VERSUS_PIP.rules, VERSUS_PIP.players)

    def build(self) -> Widget:
        buttons = [
            Button(each.id, each.label(), partial(self.go.open, each.route))
            for each in registered(MenuButton)
        ]
        quit_button = Button("quit", _("Quit"), self.go.quit)
        choices = [
            *(self._door(door_id, face) for door_id, face in self._doors.items()),
            Row([*buttons, quit_button], gap=TIGHT, height=FILL, max_height=54),
        ]
        column = Column([self._chips(), *choices], gap=16, align=CENTRE, height=FILL)
        right = Column([column, Footer()], gap=SLIM, width=Share(3), min_width=540, max_width=620)
        offer = Column(
            [self._offer() if self._offers_lesson else None], padding=(20, 0, 20, TIGHT), align=BOTTOM
        )
        left = Layers(
            [Harbour(self._tide, self._offers_lesson, spoken=notes(TITLE, _("Menu"))), offer],
            width=Share(3.4),
            order=1,
        )
        return Row([left, right], gap=28, padding=(40, SLIM, 50, 12), align=RIGHT)

    def prompts(self) -> list[Prompt]:
        display = self._context.display
        return [
            Prompt(Command.NEXT, _("choose")),
            Prompt(Command.SELECT, _("play")),
            *([Prompt(Command.NEW, _("new game"))] if Command.NEW in self.shortcuts() else []),
            Prompt(
                Command.FULLSCREEN,
                _("window") if display.fullscreen else _("fullscreen"),
                display.toggle_fullscreen,
            ),
        ]

    def shortcuts(self) -> Shortcuts:
        shortcuts: Shortcuts = {Command.PASTE: self.go.paste}
        if self.focus in self._doors and (new_game := self._doors[self.focus].new_game):
            shortcuts[Command.NEW] = partial(self._go_through, self.focus, new_game.route)
        return shortcuts

    def back(self) -> None:
        if self._context.display.fullscreen:
            self._context.display.set_fullscreen(False)

    def _door(self, door_id: str, face: DoorFace) -> Widget:
        status = Text(face.status, LABEL, Tone.BEST, RIGHT, lines=1, width=FIT, max_width=170)
        heading = Row([Text(face.title, HEADING, lines=1, order=1), status], gap=TIGHT, height=HEADING.size)
        words = Column([heading, Text(face.detail, BODY, Tone.MUTED, lines=2)], align=CENTRE)
        picture = Column([face.picture], width=62, padding=(0, SLIM), align=CENTRE, spoken="")
        face.picture.height = FILL
        face.picture.max_height = 62
        press = partial(self._go_through, door_id, face.route)
        door = Tile(
            door_id,
            face.title,
            press,
            [picture, words],
            gold=door_id == self._last_door,
            gap=PAD,
            padding=(PAD, 0),
        )
        again = None
        if new_game := face.new_game:
            label = Text(new_game.label, SMALL_LABEL, align=CENTRE)
            press = partial(self._go_through, door_id, new_game.route)
            again = Tile(new_game.id, new_game.label, press, [label], padding=(SLIM, 0), width=CARD)
        return Row([door, again], gap=GAP, height=FILL, max_height=104)

    def _chips(self) -> Widget:
        """Return the row of two buttons that show and change the language and the current player."""
        name = _("Players") if self._is_alone else player_name(self._person.player)
        globe = [Icon(icons.globe, Tone.GOOD, width=CHIP), Text(language().name, SMALL_LABEL, lines=1)]
        badge = [Badge(self._person.player, width=CHIP + SLIM), Text(name, SMALL_LABEL, lines=1)]
        languages = partial(self.go.open, Languages())
        chips = [
            Tile("language", _("Language"), languages, globe, command=Command.LANGUAGE, width=250),
            Tile(
                "players",
                name,
                self._ask_who,
                badge,
                command=Command.SWITCH,
                width=200,
                spoken=[_("Players"), name],
            ),
        ]
        return Row(chips, gap=GAP, align=RIGHT, height=FILL, min_height=40, max_height=SMALL_BUTTON, order=2)

    def _offer(self) -> Widget:
        """Return the "New to Yacht?" panel, with buttons to take the lesson or to decline it."""
        lesson = partial(self.go.open, Lesson())
        buttons = [
            Button(
                "lesson",
                _("Take the lesson"),
                lesson,
                command=Command.LESSON,
                gold=True,
                width=Share(1.7),
                min_width=200,
                max_height=SMALL_BUTTON + 2,
            ),
            Button(
                "skip lesson", _("No thanks"), self._skip_lesson, min_width=110, max_height=SMALL_BUTTON + 2
            ),
        ]
        words = [
            Text(_("New to Yacht?"), SUBHEADING),
            Paragraph(_("Minnow shows you how, in two minutes."), BODY.tight_leading()),
            Space(height=0),
            Panes(buttons, gap=GAP),
        ]
        minnow = Portrait(MINNOW, Mood.HAPPY, max_height=96, max_width=96, min_width=96, width=Share(0.01))
        return Paper([Panes([minnow, Column(words, gap=TIGHT, min_width=300)], gap=PAD)], max_width=520)

    def _ask_who(self) -> None:
        def switch(person: Person) -> None:
            self._people.switch_to(person)
            self.enter()

        self.go.open(PickPlayer(_("Who is playing?"), switch, now=self._person.id))

    def _skip_lesson(self) -> None:
        self._settings[LESSON_SETTLED] = True
        self.go.say(_("The lesson is under Learn, whenever you like."))
        self.enter()

    def _go_through(self, door_id: str, route: Route) -> None:
        if door_id != self._last_door:
            self._last_door = door_id
            self._settings[DOOR] = door_id
        self.go.open(route)
