"""Taking one of three finds, making room for it, and sailing to the next port."""

from collections.abc import Iterator
from functools import partial

from game.devices.actions import FACES_TYPED, Command, Press
from game.devices.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.motion import clamp, ease
from game.gfx.styles import BODY, HEADING
from game.gfx.theme import Theme
from game.gfx.units import CENTRE
from game.matches.passage import Passage
from game.matches.prospects import best_way, weigh
from game.play.people import Help
from game.play.voyage.build import Find, Kind, Line
from game.play.voyage.stage import Take
from game.scenes.finds import view
from game.storage.settings import REDUCED_MOTION, Settings
from game.text import N_, _, notes
from game.text.players import no_help_here
from game.text.voyage import find_line, line_of, name_of, out_of, port_name
from game.ui.controls import Control, ControlState, Look
from game.ui.footer import Prompt
from game.ui.layout import FOOTER
from game.ui.scene import Scene, Ui
from game.widgets.voyage.pictures import draw_lifebuoys, sky_over
from game.widgets.voyage.route import draw_boat_on_route, draw_route

SAILING, _CARDS_FADE, _DIMMED = 1.3, 0.25, 0.3


class FindsScene(Scene):
    has_music = True

    def __init__(self, ui: Ui, passage: Passage, settings: Settings) -> None:
        super().__init__(ui)
        self.passage, self._settings, self._stage = passage, settings, passage.stage
        self._chances: dict[Take, float] = {}
        self._shows_odds = False
        self._chosen: Find | None = None
        """A find that waits for room, or that has been taken."""
        self._sailed_at: float | None = None
        passage.announce_to([])

    @property
    def busy(self) -> bool:
        return self._sailed_at is not None

    @property
    def _making_room(self) -> bool:
        return self._chosen is not None and self._sailed_at is None

    def work(self) -> Iterator[None]:
        """It is done unasked, since the next port's odds are among it."""
        return weigh(self._stage, self._chances)

    def tint(self, theme: Theme) -> Theme:
        return sky_over(self._stage.port, theme)

    def help(self) -> None:
        self.go.open("how-to-sail")

    def back(self) -> None:
        if self._chosen and self._making_room:
            self.focus, self._chosen = self._chosen.id, None
        else:
            self.go.menu()

    def controls(self) -> list[Control]:
        stage, piece = self._stage, partial(Control, look=Look.CUSTOM, quiet=True, commits=True)
        if self._sailed_at is not None:
            return []
        cards = [
            piece(find.id, name_of(find.what), area, partial(self._choose, find), note=find_line(find))
            for find, area in zip(stage.offer, view.CARDS, strict=True)
        ]
        things = {each.id: each for each in stage.build.lines} | {
            each.id: each for each in stage.build.charms
        }
        berths = {
            key: piece(
                _berth(key), name_of(things[key]), area, partial(self._swap, key), note=line_of(things[key])
            )
            for key, area in view.berths(stage.build).items()
        }
        keyed = [berths[old.id] for old in stage.build.in_the_way_of(self._chosen)] if self._chosen else cards
        for control, command in zip(keyed, FACES_TYPED.values(), strict=False):
            control.command = command
        for card in cards:
            card.focusable = not self._chosen
        return [*cards, *(keyed if self._chosen else berths.values())]

    def prompts(self) -> list[Prompt]:
        if self._sailed_at is not None:
            return [Prompt(Command.SKIP, _("skip"))]
        odds = (
            [Prompt(Command.HINT, _("odds"), self._hint)] if self.passage.sailor.help is not Help.NONE else []
        )
        back = Prompt(Command.BACK, _("back") if self._chosen else _("menu"), self.back)
        take = Prompt(Command.SELECT, _("throw overboard") if self._chosen else _("take"))
        return [
            Prompt(Command.UP, _("choose")),
            take,
            *odds,
            Prompt(Command.HELP, _("help"), self.help),
            back,
        ]

    def press(self, press: Press) -> None:
        """Nothing has the focus at first, so that a hasty press takes no find."""
        if Command.SELECT in press.commands:
            self.move_focus(press)
        elif Command.HINT in press.commands:
            self.go.say(no_help_here())
        else:
            super().press(press)

    def hurry(self, control: Control | None) -> bool:
        if self._sailed_at is not None:
            self.go.sail(self.passage)
        return self._sailed_at is not None

    def update(self, seconds: float) -> None:
        if self._way(self.now) >= 1:
            self.go.sail(self.passage)

    def _way(self, time: float) -> float:
        """How far the boat has come, from 0 to 1."""
        return (
            0
            if self._sailed_at is None
            else clamp((time - self._sailed_at) / (SAILING * self._settings.tempo))
        )

    def _choose(self, find: Find) -> None:
        self._chosen = find
        if olds := self._stage.build.in_the_way_of(find):
            self.focus_on(_berth(olds[0].id))
        else:
            self._take(Take(find.id))

    def _swap(self, old: str) -> None:
        """With no find waiting, a press only shows what is there."""
        if self._chosen:
            self._take(Take(self._chosen.id, old))

    def _take(self, move: Take) -> None:
        if self.passage.play(move):
            self._sailed_at, self.focus = self.now, None
            self.audio.play(Sound.CHIME)
            self.audio.play(Sound.SAIL)
        else:
            self._catch_up()

    def _hint(self) -> None:
        if self.passage.mark_hinted():
            self._shows_odds = not self._shows_odds
            self.audio.play(Sound.HINT)
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        self.go.sail(self.passage)
        self.go.say(_("This voyage had moved on in another window. Here it is now."))

    def paint(self, canvas: Canvas) -> None:
        stage, theme, way = self._stage, canvas.theme, self._way(canvas.time)
        canvas.group(draw_route, stage.chart, stage.at + 1)
        sailed = round(way) if self._settings[REDUCED_MOTION] else ease(way)
        draw_boat_on_route(canvas, stage.chart, stage.at + sailed)
        canvas.group(draw_lifebuoys, stage.lifebuoys, stage.chart.lifebuoys, FOOTER)
        canvas.text(self._headline, view.HEADLINE_ROW, HEADING, theme.text, CENTRE)
        canvas.group(view.draw_cards, self._cards(canvas.time))
        canvas.group(view.draw_aboard, self.passage.stage.build, self._berths(theme))
        canvas.text(self._line, view.LINE_ROW, BODY, theme.text, CENTRE)

    @property
    def _headline(self) -> str:
        stage = self._stage
        if not self._chosen:
            return _(
                "{port} made, {score}. Take one aboard.", port=port_name(stage.port), score=out_of(stage)
            )
        if self._making_room:
            return _("No room for {find}. What goes overboard?", find=name_of(self._chosen.what))
        return _(
            "{find} is aboard. On to {port}!",
            find=name_of(self._chosen.what),
            port=port_name(stage.next_port),
        )

    @property
    def _line(self) -> str:
        """Say what the box or charm in question does, or else what lies ahead."""
        ahead, pointed = self._stage.next_port, self._hovered if self.keys.device.points else None
        berths = {control.id: control for control in self.controls() if control.id.startswith(_berth(""))}
        if berth := berths.get(pointed or "") or berths.get(self.focus or ""):
            line = _("{name}: {effect}", name=berth.label, effect=berth.note)
            swaps_box = self._chosen is not None and isinstance(self._chosen.what, Line)
            return notes(line, _("The new box keeps any multiplier.") if swaps_box else "")
        odds, goal = N_("Each figure is your best chance of {goal} at {port}."), N_("Next: {goal} at {port}.")
        return (odds if self._shows_odds else goal)(goal=ahead.goal, port=port_name(ahead))

    def _cards(self, time: float) -> tuple[view.CardView, ...]:
        ways = [best_way(self._stage, find, self._chances) for find in self._stage.offer]
        chances = [self._chances[way] if way and self._shows_odds else None for way in ways]
        top = None if None in chances else max(chance or 0 for chance in chances)
        gone = 0 if self._sailed_at is None else clamp((time - self._sailed_at) / _CARDS_FADE)
        others = 1 - gone if self._sailed_at is not None else _DIMMED if self._chosen else 1
        return tuple(
            view.CardView(
                find,
                "" if self._chosen else self.keys.key_for(command),
                self.state_of(find.id) if self._sailed_at is None else ControlState.RESTING,
                chance,
                chance is not None and chance == top,
                1 if find == self._chosen else others,
            )
            for find, chance, command in zip(self._stage.offer, chances, FACES_TYPED.values(), strict=False)
        )

    def _berths(self, theme: Theme) -> dict[str, view.BerthView]:
        if not (find := self._chosen):
            pointed = self._hovered if self.keys.device.points else self.focus
            better = (each for each in self._stage.offer if each.kind is Kind.BETTER and each.id == pointed)
            return {each.what.id: view.BerthView(theme.mint) for each in better}
        if not self._making_room:
            return {find.what.id: view.BerthView(theme.mint)}
        return {
            old.id: view.BerthView(
                theme.coral if self.state_of(_berth(old.id)) is ControlState.RESTING else theme.text,
                self.keys.key_for(command),
                self._chances.get(Take(find.id, old.id)) if self._shows_odds else None,
            )
            for old, command in zip(self._stage.build.in_the_way_of(find), FACES_TYPED.values(), strict=False)
        }


def _berth(thing_id: str) -> str:
    return f"aboard {thing_id}"
