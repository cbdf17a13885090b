"""Starting the game that Together has planned, and rolling for who goes first."""

from random import Random

from engine import FACES, Mode, Player
from game.board.figures import Badge, FlatDice
from game.context import Context
from game.features.table.routes import Start
from game.features.together.model.head_starts import head_starts_for
from game.features.together.model.plan import Plan, key_of
from game.features.together.routes import RollForFirst, StartTogether
from game.features.together.store import load_plan, strengths_of
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.styles import LABEL
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.platform.language.spoken import named
from game.session.lobby import Lobby
from game.session.modes import is_among_friends
from game.session.players.seats import is_you
from game.session.store.games import Saved
from game.session.text.names import short_name
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import GAP, LARGE_BUTTON, LINK, TIGHT
from game.ui.routes import Route
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_TUMBLE = 0.7
_FLICKER = 0.09
_SHOWN_FOR = 3.0
_WIDTH = 760


def new_game(lobby: Lobby, plan: Plan, players: tuple[Player, ...], head_starts: list[int]) -> Saved:
    """Return a new game for a plan, with its players in the given order."""
    mode = Mode.FRIENDS if is_among_friends(players) or any(head_starts) else Mode.FREE
    saved = lobby.new_pad(plan.rules, players) if plan.real_dice else lobby.new(plan.rules, players, mode)
    return Saved(saved.record.with_head_starts(head_starts))


def start(context: Context, route: StartTogether) -> Route:
    """Return the route to a new game as it is planned, or to the roll for who starts it."""
    plan = load_plan(context.store)
    points = {}
    if plan.gives_head_starts:
        points = head_starts_for(plan, strengths_of(context.store, plan.players, plan.rules))

    def game_from(first: str) -> Route:
        players = plan.in_order(first)
        return Start(
            new_game(context.lobby, plan, players, [points.get(key_of(each), 0) for each in players])
        )

    if plan.rolls_for_first:
        return RollForFirst(plan.players, lambda player: context.go.open(game_from(key_of(player))))
    return game_from(plan.first)


class RollDialog(Dialog):
    """A die for each player. The highest starts, and the game then opens by itself."""

    def __init__(self, context: Context, route: RollForFirst) -> None:
        super().__init__(context)
        self._route = route
        self._faces = Random().sample(FACES, len(route.players))  # as if any ties were rolled again
        self._first = route.players[self._faces.index(max(self._faces))]
        self._lands_in = 0 if context.settings[REDUCED_MOTION] else _TUMBLE * context.settings.tempo
        self._flickers = 0
        """How often the dice have turned so far, or 0 once they have landed."""
        self.focus = "play"
        context.audio.play(Sound.RATTLE)

    @property
    def busy(self) -> bool:
        return True

    @property
    def is_ready(self) -> bool:
        return self._lands_in <= 0

    def update(self, seconds: float) -> None:
        self._lands_in -= seconds
        if (flickers := max(0, int(self._lands_in / _FLICKER + 1))) != self._flickers:
            self._flickers = flickers
            self.refresh()
        if self._lands_in < -_SHOWN_FOR and not self.ui.speech.on:
            self._play()

    def build(self) -> Widget:
        players = self._route.players
        places = []
        for player, face in zip(players, self._faces, strict=True):
            name = short_name(player)
            is_first = player is self._first and self.is_ready
            shown = FACES[(face - 1 + self._flickers * (face % 5 + 1)) % len(FACES)]
            parts = [
                FlatDice([shown], LARGE_BUTTON, CENTRE),
                Badge(player, width=LINK),
                Text(name, LABEL.for_names(), Tone.BEST if is_first else Tone.PLAIN, CENTRE, lines=1),
            ]
            places.append(Column(parts, gap=TIGHT, spoken=named(name, face)))
        cancel = Button("cancel", _("Cancel"), self.back, command=Command.BACK)
        play = Button("play", _("Play"), self._play, gold=True)
        return Card(self._title(), Row(places, gap=TIGHT, padding=(0, GAP)), [cancel, play], _WIDTH)

    def _title(self) -> str:
        if not self.is_ready:
            return _("Rolling…")
        return _("You start!") if is_you(self._first) else _("{name} starts!", name=short_name(self._first))

    def _play(self) -> None:
        self.back()
        self._route.then(self._first)
