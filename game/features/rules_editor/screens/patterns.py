"""The dialog for the patterns of which a box needs one, and the rows that it shares with the box's dialog."""

from collections.abc import Callable

from engine import PLACES, Box, Dice, Pattern
from engine.box_json import WAYS
from engine.scoring import YACHTS
from game.board.figures import FlatDice
from game.context import Context
from game.features.rules_editor.routes import EditPatterns
from game.features.rules_editor.screens.dial_card import dial_card, dial_prompts, with_dice_for_patterns
from game.features.rules_editor.screens.dials import unless, yes_or_no_dial
from game.features.rules_editor.widgets import Dial
from game.platform.drawing.styles import BODY, LABEL
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import RIGHT
from game.platform.language import _, numbers
from game.platform.language.spoken import clause
from game.session.house_rules import KINDS, kind_of, pattern_of, way_of, with_ways
from game.session.text import rule_words
from game.ui.buttons import Button
from game.ui.choosers import cycled
from game.ui.containers import Row
from game.ui.context import Router
from game.ui.dialogs.dialog import Dialog
from game.ui.footer import Prompt
from game.ui.layout import FIT, LARGE_BUTTON, PAD
from game.ui.routes import TextPrompt
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_DIE = 42
_ANYTHING = Pattern()
_WAYS = [way_of(pattern_of(kind)) for kind in KINDS if not kind.face and pattern_of(kind).alike != (1,)]
_NEW_WAY = next(way for way in _WAYS if way.faces)


class PatternsDialog(Dialog):
    """The dialog that shows a box's patterns one at a time, and changes, adds and removes them."""

    def __init__(self, context: Context, route: EditPatterns) -> None:
        super().__init__(context)
        self._route = route
        self.ways = list(map(way_of, route.pattern.ways))
        self._shown = 0
        self.focus = "pattern" if route.pattern.any else "add"
        if self.ways == [_ANYTHING]:
            self.focus = "needs"

    @property
    def _way(self) -> Pattern:
        return self.ways[self._shown]

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for_patterns(self.ways, theme)

    def build(self) -> Widget:
        way = self._way
        has_several = len(self.ways) > 1
        place = _("{number} of {count}", number=self._shown + 1, count=len(self.ways))
        can_add = len(self.ways) < WAYS[-1] and way != _ANYTHING
        rows = [
            Dial("pattern", _("Pattern"), place, self._turn_to, enabled=has_several),
            Dial("needs", _("Needs"), rule_words.needs(kind_shown(way)), self._turn_kind),
            detail_dial(self.go, way, self._set),
            self._colour_dial(),
            Button("add", _("Add another pattern"), self._add, enabled=can_add),
            example_row(rule_words.example(Box.of("", way))),
        ]
        remove = Button("remove", _("Remove it"), self._remove, order=1) if has_several else None
        title = _("The dice must fit one of these") if has_several else _("Colours and patterns")
        return dial_card(self, title, rows, self._hand_over, remove)

    def prompts(self) -> list[Prompt]:
        return dial_prompts()

    def _hand_over(self) -> None:
        pattern = with_ways(self._route.pattern, self.ways)
        if pattern.scores != self._route.pattern.scores:
            self.go.say(_("This box adds all five dice now, since not every pattern has dice that match."))
        self._route.then(pattern)

    def _colour_dial(self) -> Dial:
        """Return the dial for dice of one colour. A colour has two faces, so it suits two groups."""
        way = self._way
        has_choice = len(way.alike) == 2 or bool(way.alike and way.colour)
        set_to = (lambda to: self._set(way._replace(colour=to))) if has_choice else None
        lack = "" if has_choice or way.colour else _("needs two groups, like two pairs")
        return unless(lack, yes_or_no_dial("colour", _("In one colour"), way.colour, set_to))

    def _set(self, way: Pattern) -> None:
        self.ways[self._shown] = way
        self.refresh()

    def _turn_to(self, by: int) -> None:
        self._shown = (self._shown + by) % len(self.ways)

    def _turn_kind(self, by: int) -> None:
        """Show the next kind of pattern. Those that the box came with are among the kinds."""
        offered = (*_WAYS, *map(way_of, self._route.pattern.ways))
        ways = {kind_of(way): way for way in offered if way != _ANYTHING or len(self.ways) == 1}
        self._set(ways[cycled(list(ways), kind_of(self._way), by)])

    def _add(self) -> None:
        self._shown = len(self.ways)
        self.ways.append(_NEW_WAY)
        self.focus = "needs"

    def _remove(self) -> None:
        del self.ways[self._shown]
        self._shown = min(self._shown, len(self.ways) - 1)
        self.focus = "needs"


def kind_shown(way: Pattern) -> Pattern:
    """Return a pattern without the settings that have dials of their own."""
    return way._replace(or_five=False, colour=way.colour and not way.alike)


def detail_dial(go: Router, pattern: Pattern, change: Callable[[Pattern], object]) -> Dial:
    """Return the dial for the one extra setting that a kind of pattern has.

    A pattern of exact faces gets "Which dice", to choose them. Any other gets "Five alike fits".
    """

    def set_faces(digits: str) -> None:
        change(pattern._replace(faces=tuple(map(int, digits))))

    def ask_faces() -> None:
        faces = "".join(map(str, pattern.faces))
        go.open(TextPrompt(_("Which dice?"), faces, set_faces, "123456", len(PLACES)))

    if pattern.faces:
        return Dial("detail", _("Which dice"), numbers.faces(pattern.faces), None, select=ask_faces)
    # Three groups cannot be of one colour, so such a pattern takes five alike and nothing else.
    has_choice = len(pattern.alike) == 2 or (len(pattern.alike) > 2 and not pattern.colour)
    set_to = (lambda to: change(pattern._replace(or_five=to))) if has_choice else None
    return yes_or_no_dial("detail", _("Five alike fits"), any(pattern(dice) for dice in YACHTS), set_to)


def example_row(dice: Dice, points: str = "") -> Widget:
    """Return a row with sample dice, and perhaps words on what they score."""
    parts = [
        Text(_("For example"), BODY, Tone.MUTED, RIGHT),
        FlatDice(dice, _DIE, width=FIT),
        Text(points, LABEL, Tone.GOOD),
    ]
    words = clause((_("For example"), *map(str, dice), points))
    return Row(parts, gap=PAD, height=LARGE_BUTTON, spoken=words)
