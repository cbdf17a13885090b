"""The main menu: a large button (a "door") for each way to play, and small ones for everything else."""

from collections.abc import Iterator
from functools import partial

from game import TITLE
from game.board.figures import Badge, Portrait
from game.board.portrait import Mood
from game.context import Context
from game.features.learn.routes import Lesson
from game.features.menu.routes import Door, DoorFace, MenuButton
from game.features.menu.widgets import DoorChip, Harbour, Tide, door_tile, offer_tile
from game.features.play.routes import Unfinished
from game.features.players.routes import PickPlayer
from game.features.settings.routes import Languages
from game.platform.database.settings import DOOR, LESSON_SETTLED, REDUCED_MOTION
from game.platform.devices.actions import Command
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, SMALL_LABEL, SUBHEADING
from game.platform.drawing.units import BOTTOM, CENTRE, RIGHT
from game.platform.language import _, language, ngettext, notes
from game.platform.registry import registered
from game.session.last_mode import LastMode
from game.session.players.people import Person
from game.session.players.rivals import MINNOW
from game.session.text.names import player_name
from game.ui.buttons import Button, Tile
from game.ui.containers import Column, Layers, Panes, Row, Space
from game.ui.footer import Footer, Prompt
from game.ui.layout import CHIP, FILL, FIT, GAP, PAD, SLIM, SMALL_BUTTON, TIGHT, Share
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
        self._doors = {door.id: door.describe(context) for door in registered(Door)}
        faces = self._doors.values()
        unfinished = context.lobby.count_unfinished()
        self._unfinished = unfinished if unfinished > sum(face.continues for face in faces) else 0
        """How many games are unfinished, or 0 if the doors lead to them all."""
        self._offers_lesson = not self._settings[LESSON_SETTLED] and not context.store.stats.has_played()
        self.refresh()

    def update(self, seconds: float) -> None:
        if self._context.lobby.today != self._today:
            self.enter()
        is_in_use = self.now - self.inputs.last_used < _RESTS_AFTER
        self._tide.update(seconds, is_in_use and not self._settings[REDUCED_MOTION])

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        from game.board.preparing import prepare_table  # the first frame does not wait for this

        mode = self._context.store.part(LastMode).load()
        yield from prepare_table(canvas, mode.rules, mode.players)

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
        offer = self._lesson_offer() if self._offers_lesson else self._rival_offer()
        left = Layers(
            [
                Harbour(self._tide, offer is not None, spoken=notes(TITLE, _("Menu"))),
                Column([offer], padding=(20, 0, 20, TIGHT), align=BOTTOM),
            ],
            width=Share(3.4),
            order=1,
        )
        return Row([left, right], gap=28, padding=(40, SLIM, 50, 12), align=RIGHT)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.NEXT, _("choose")), Prompt(Command.SELECT, _("play"))]

    def shortcuts(self) -> Shortcuts:
        return {Command.PASTE: self.go.paste}

    def back(self) -> None:
        if self._context.display.fullscreen:
            self._context.display.set_fullscreen(False)

    def _door(self, door_id: str, face: DoorFace) -> Widget:
        buttons = [
            DoorChip(
                button.id,
                button.label,
                partial(self._go_through, door_id, button.route),
                command=button.command if self._has_the_key(door_id, button.command) else None,
                spoken=[button.label, face.title],
            )
            for button in face.buttons
        ]
        press = partial(self._go_through, door_id, face.route)
        return door_tile(door_id, face, press, buttons, gold=door_id == self._last_door)

    def _has_the_key(self, door_id: str, command: Command) -> bool:
        """Return whether a door has a key. A shared key goes to the focused door, or else to the first."""
        sharing = {
            each: [each, *(button.id for button in face.buttons)]
            for each, face in self._doors.items()
            if any(button.command is command for button in face.buttons)
        }
        return door_id == max(sharing, key=lambda each: self.focus in sharing[each])

    def _chips(self) -> Widget:
        """Return the top row: any unfinished games, a globe for the language, and the current player."""
        name = _("Players") if self._is_alone else player_name(self._person.player)
        count = ngettext("{count} unfinished", "{count} unfinished", self._unfinished)
        unfinished = Button(
            "unfinished", count, partial(self.go.open, Unfinished()), command=Command.UNFINISHED, width=FIT
        )
        globe = Tile(
            "language",
            _("Language"),
            partial(self.go.open, Languages()),
            [Icon(icons.globe, Tone.GOOD, width=CHIP)],
            command=Command.LANGUAGE,
            width=FIT,
            spoken=[_("Language"), language().name],
        )
        player = Tile(
            "players",
            name,
            self._ask_who,
            [Badge(self._person.player, width=CHIP + SLIM), Text(name, SMALL_LABEL, lines=1)],
            command=Command.SWITCH,
            width=200,
            spoken=[_("Players"), name],
        )
        chips = [unfinished if self._unfinished else None, Space(), globe, player]
        return Row(chips, gap=TIGHT, height=FILL, min_height=40, max_height=SMALL_BUTTON, order=2)

    def _rival_offer(self) -> Widget | None:
        """Return the button that plays the gentler or stronger rival that a door suggests, if any does."""
        for door_id, face in self._doors.items():
            if face.offer:
                return offer_tile(face.offer, partial(self._go_through, door_id, face.offer.route))
        return None

    def _lesson_offer(self) -> Widget:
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
        self.focus = door_id
        if door_id != self._last_door:
            self._last_door = door_id
            self._settings[DOOR] = door_id
        self.go.open(route)
