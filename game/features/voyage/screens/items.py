"""Using items at a port: their odds, their tiles, and the dialog that offers the ways to use one."""

from collections.abc import Iterator
from functools import partial

from engine.scoring import is_yacht
from game.board.board import Board
from game.features.voyage.model.build import MOST_ITEMS
from game.features.voyage.model.items import Effect, Item
from game.features.voyage.model.moves import Use
from game.features.voyage.model.odds import WORTH_A_WORD, weigh_items
from game.features.voyage.model.stage import Stage
from game.features.voyage.text.finds import line_of, name_and_effect, name_of
from game.features.voyage.text.port import odds_line
from game.features.voyage.widgets.items import DieChange, ItemTile
from game.platform.devices.actions import FACES_TYPED, Command
from game.platform.devices.audio import Sound
from game.platform.drawing.styles import LABEL, SMALL_LABEL
from game.platform.drawing.units import CENTRE
from game.platform.language import _, pgettext
from game.platform.language.keys import key_name
from game.platform.language.numbers import NOTHING, chance
from game.session.session import NOTHING_HELD
from game.session.text.names import box_name
from game.ui.buttons import Tile
from game.ui.containers import Column, Row
from game.ui.layout import SLIM, TIGHT
from game.ui.routes import Answer, Question
from game.ui.screen import Controller
from game.ui.text import Text
from game.ui.widget import Shortcuts, Widget

_WAYS_SHOWN = 3
_WAY_HEIGHT = 74


class Items(Controller):
    """The controller for the items aboard. It weighs every way to use them, and lets the player pick one."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._screen = board.screen
        self._weighed: Stage | None = None
        self._chances: dict[Use, float] = {}
        self._asked_for: Item | None = None
        """The item whose dialog opens as soon as the odds are known."""
        board.screen.parts.append(self)

    @property
    def is_ready(self) -> bool:
        """Whether the odds of the items are known for the game as it stands."""
        return self._weighed is self._stage or not self._stage.uses

    @property
    def best(self) -> tuple[Item, float] | None:
        """The item that would give the highest chance now, and that chance."""
        ranked = ((item, ways[0][1]) for item in self._stage.build.items if (ways := self._ways(item)))
        return max(ranked, key=lambda each: each[1], default=None)

    def work(self) -> Iterator[None]:
        if not self.is_ready:
            stage = self._stage
            self._chances = yield from weigh_items(stage)
            self._weighed = stage
            self._screen.refresh()

    def update(self, seconds: float) -> None:
        if self._asked_for and self.is_ready:
            self.offer(self._asked_for)

    def before_press(self) -> None:
        self._asked_for = None

    def shortcuts(self) -> Shortcuts:
        return {Command.ITEMS: partial(self._board.refuse, _("You have no items. The market sells them."))}

    def tiles(self, now: float | None) -> Widget | None:
        """Return a row with a tile for each item, given the chance as it stands, or None with no items."""
        items = self._stage.build.items
        first = best[0] if (best := self.best) else next(iter(items), None)
        is_crowded = len(items) == MOST_ITEMS
        tiles = []
        for item in items:
            odds = ways[0][1] if (ways := self._ways(item)) else None
            tiles.append(
                ItemTile(
                    f"item {item.id}",
                    name_and_effect(item) if len(items) == 1 else name_of(item),
                    partial(self.offer, item),
                    item,
                    _odds_text(odds, is_crowded),
                    _helps(odds, now),
                    command=Command.ITEMS if item == first else None,
                    spoken=[name_of(item), line_of(item), "" if odds is None else odds_line(odds)],
                )
            )
        return Row(tiles, gap=SLIM + 2) if tiles else None

    def advice(self, now: float | None) -> str:
        """Return a sentence on an item that helps once the rolls are spent, or on a voyage's first item."""
        stage = self._stage
        key = key_name(self._screen.keys.key_for(Command.ITEMS) or "I")
        best = self.best
        if best and _helps(best[1], now) and (not stage.game.rolls_left or now == 0):
            words = {"item": name_of(best[0]), "chance": chance(best[1]), "key": key}
            return _("{item} would make your chance {chance}. Press {key} to see.", **words)
        is_new = not any(each.build.items for each in self._board.session.game.stages if each.at < stage.at)
        if stage.build.items and is_new and not (stage.game.dice or stage.game.sheet.turns_played):
            return _("You carry an item, to use once when you need it. Press {key} for it.", key=key)
        return ""

    def offer(self, item: Item) -> None:
        """Open the dialog with the best ways to use an item, once their odds are known."""
        self._asked_for = None if self.is_ready else item
        if self._asked_for:
            return
        items = self._stage.build.items
        answers = [Answer("keep", _("Keep it"))]
        if len(items) > 1:
            other = items[(items.index(item) + 1) % len(items)]
            answers.append(Answer("next", _("Next item"), partial(self.offer, other), Command.ITEMS))
        body = partial(self._ways_to_use, item)
        self._screen.go.open(Question(name_of(item), "", answers, self._board.below_tray, body))

    @property
    def _stage(self) -> Stage:
        stage: Stage = self._board.session.game.stage
        return stage

    def _ways(self, item: Item) -> list[tuple[Use, float]]:
        """List the ways to use an item, with their chances, the best first. Dice in the air have none."""
        if self._weighed is not self._stage or self._board.tray.tumbling:
            return []
        return [(use, odds) for use, odds in self._chances.items() if use.item == item.id]

    def _ways_to_use(self, item: Item) -> Widget:
        ways = self._ways(item)[:_WAYS_SHOWN]
        buttons = [self._way(item, *way, key) for way, key in zip(ways, FACES_TYPED.values(), strict=False)]
        choices = Row(buttons, gap=TIGHT) if ways else Text(_("It cannot be used just now."), align=CENTRE)
        return Column([Text(line_of(item), align=CENTRE, lines=2), choices], gap=SLIM, align=CENTRE)

    def _way(self, item: Item, use: Use, odds: float, key: Command) -> Widget:
        """Return the button for one way to use an item: what it changes, and the chance that it gives."""
        game = self._stage.game
        change: Widget
        if item.effect in (Effect.NUDGE, Effect.FLIP, Effect.PAINT, Effect.COPY):
            place, new = map(int, use.target.split())
            old = game.dice[place - 1]
            label = pgettext("spoken", "Turn a {old} into a {new}", old=old, new=new)
            change = DieChange(old, new)
        else:
            label = box_name(game.rules.boxes[game.rules.index(use.target)]) if use.target else _("Use it")
            change = Text(label, SMALL_LABEL, align=CENTRE, lines=2)
        return Tile(
            str(use),
            label,
            partial(self._use, use),
            [Column([change, Text(chance(odds), LABEL, align=CENTRE, lines=1)], align=CENTRE)],
            command=key,
            padding=(TIGHT, 0),
            min_height=_WAY_HEIGHT,
            max_width=230,
            quiet=True,
            commits=True,
            spoken=[label, odds_line(odds)],
        )

    def _use(self, use: Use) -> None:
        self._screen.go.back()
        session = self._board.session
        dice = session.state.dice
        voyage = session.game.play(use)
        if session.jump_to(voyage, session.held if voyage.state.dice else NOTHING_HELD):
            self._board.context.audio.play(Sound.CHIME)
            if voyage.state.dice != dice and is_yacht(voyage.state.dice):
                session.reveal()  # for its fanfare


def _odds_text(odds: float | None, is_crowded: bool) -> str:
    """Return the chance on an item's tile, which is the bare figure where tiles are crowded."""
    if odds is None:
        return NOTHING
    return chance(odds) if is_crowded else _("{chance} if used", chance=chance(odds))


def _helps(odds: float | None, now: float | None) -> bool:
    """Return whether an item's chance is well above the present one, or is the only chance left."""
    return odds is not None and now is not None and (odds - now > WORTH_A_WORD or odds > now == 0)
