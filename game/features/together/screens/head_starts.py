"""The dialog that offers each player a head start."""

from functools import partial

from engine import Player
from game.board.figures import Badge
from game.context import Context
from game.features.together.model.head_starts import head_starts_for
from game.features.together.model.plan import key_of
from game.features.together.model.strength import Level
from game.features.together.routes import ChooseHeadStarts
from game.features.together.store import choose_level, load_plan, save_plan, strengths_of
from game.features.together.widgets import head_start_chooser, level_chooser
from game.platform.devices.actions import Command
from game.platform.drawing.styles import BODY, LABEL
from game.platform.drawing.units import CENTRE
from game.platform.language import _, ngettext
from game.session.players.people import Person
from game.session.text.names import player_name
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import GAP, LINK, SLIM, SMALL_BUTTON, TIGHT, Share
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_WIDTH = 820


class HeadStartsDialog(Dialog):
    """A row for each player, with how well they play and the points that would make the game even."""

    def __init__(self, context: Context, route: ChooseHeadStarts) -> None:
        super().__init__(context)
        self._store = context.store
        self._plan = load_plan(context.store)
        self._work_out()
        self.focus = "use"

    def build(self) -> Widget:
        has_levels = any(strength.level for strength in self._strengths)
        about = [
            Paragraph(_("These extra points give everyone the same chance to win."), align=CENTRE),
            Paragraph(_("Say how well each new player plays."), BODY, Tone.GOOD, CENTRE)
            if has_levels
            else None,
        ]
        rows = [self._row(seat, player) for seat, player in enumerate(self._plan.players)]
        body = Column([Column(about), Column(rows, gap=SLIM + 2)], gap=GAP)
        buttons = [
            Button("reset", _("Make it even"), self._reset) if self._plan.set_by_hand else None,
            Button("cancel", _("Cancel"), self.back, command=Command.BACK),
            Button("none", _("Turn off"), partial(self._close, False))
            if self._plan.has_head_starts
            else None,
            Button("use", _("Use these"), partial(self._close, True), command=Command.PLAY, gold=True),
        ]
        return Card(_("Head start"), body, buttons, _WIDTH)

    def _row(self, seat: int, player: Player) -> Widget:
        name = player_name(player)
        strength = self._strengths[seat]
        if strength.level:
            basis: Widget = level_chooser(f"level {seat}", player, strength.level, self._choose_level)
        else:
            games = ngettext("from {count} recent game", "from {count} recent games", strength.games)
            basis = Text(games if strength.games else "", BODY, Tone.MUTED, CENTRE)
        basis.width = Share(1.2)
        key = key_of(player)
        points = head_start_chooser(
            self.go, f"points {seat}", player, self._points[key], partial(self._set_by_hand, key)
        )
        parts = [Badge(player, width=LINK), Text(name, LABEL.for_names(), lines=1), basis, points]
        return Row(parts, gap=TIGHT + 2, height=SMALL_BUTTON + SLIM)

    def _work_out(self) -> None:
        plan = self._plan
        self._strengths = strengths_of(self._store, plan.players, plan.rules)
        self._points = head_starts_for(plan, self._strengths)

    def _choose_level(self, person: Person, level: Level) -> None:
        choose_level(self._store, person, level)
        self._reset()

    def _set_by_hand(self, key: str, points: int) -> None:
        self._plan = self._plan._replace(set_by_hand={**self._plan.set_by_hand, key: points})
        self._work_out()

    def _reset(self) -> None:
        self._plan = self._plan._replace(set_by_hand={})
        self._work_out()

    def _close(self, has_head_starts: bool) -> None:
        save_plan(self._store, self._plan._replace(has_head_starts=has_head_starts))
        self.back()
