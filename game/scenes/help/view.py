"""Drawing a page of the help."""

from collections.abc import Sequence

from engine import FACES, PLACES
from game.devices.actions import HOLDS, Command, Device
from game.devices.bindings import KeySet, PadMake
from game.gfx import fonts
from game.gfx.canvas import Canvas
from game.gfx.dice import draw_flat_die
from game.gfx.styles import BODY, LABEL, LEAD, STRONG, SUBHEADING
from game.gfx.units import CENTRE, RIGHT
from game.text import _, help
from game.text.keys import either, key_name
from game.ui.layout import (
    BODY_AREA,
    BUTTON,
    FILL,
    GAP,
    LINK,
    PAD,
    SLIM,
    TIGHT,
    WIDE,
    Share,
    columns,
    even_columns,
    even_rows,
    inset,
    rows,
)
from game.ui.panels import draw_rule

_TOPICS_WIDTH, _DICE, _POINTS, _TALLEST_ROW = 244, 234, 146, 76
TOPICS, _RIGHT = columns(BODY_AREA, _TOPICS_WIDTH, FILL, gap=WIDE)
PAPER = inset(_RIGHT, 0, -SLIM)
_PAGE = inset(PAPER, LINK, PAD)


def draw_entries(canvas: Canvas, entries: Sequence[help.Entry]) -> None:
    """If they are too long for the page, each gives way in proportion."""
    theme, texts = canvas.theme, [entry.text for entry in entries]
    heights = [SUBHEADING.line + LEAD.line * len(canvas.lines(text, LEAD, _PAGE.w)) for text in texts]
    gap = min(WIDE, (_PAGE.h - sum(heights)) / max(1, len(entries) - 1))
    parts = rows(_PAGE, *heights, gap=gap) if gap >= 0 else rows(_PAGE, *map(Share, heights))
    for entry, text, part in zip(entries, texts, parts, strict=True):
        head, body = rows(part, SUBHEADING.line, FILL)
        canvas.text(entry.head, head, SUBHEADING, theme.teal)
        canvas.paragraph(text, body, LEAD, theme.ink)


def draw_boxes(canvas: Canvas, examples: Sequence[help.Example]) -> None:
    theme, height = canvas.theme, min(_TALLEST_ROW, _PAGE.h / len(examples))
    for index, (example, row) in enumerate(
        zip(examples, rows(_PAGE, *[height] * len(examples)), strict=True)
    ):
        if index:
            draw_rule(canvas, row, theme.rule)
        words, faces, score = columns(row, FILL, _DICE, _POINTS, gap=GAP)
        long = canvas.measure(example.rule, BODY) > words.w / fonts.SMALLEST
        name, rule = rows(
            words, LABEL.line, BODY.line * (1.6 if long else 1), gap=min(0, height - BUTTON - 2), align=CENTRE
        )
        canvas.text(example.name, name, LABEL, theme.teal)
        (canvas.paragraph if long else canvas.text)(example.rule, rule, BODY, theme.ink)
        for face, area in zip(example.dice, even_columns(faces, len(PLACES), TIGHT - 2), strict=True):
            draw_flat_die(canvas, area, face)
        canvas.text(example.points, score, SUBHEADING, theme.ink, RIGHT)


def draw_keys(canvas: Canvas, pad: PadMake) -> None:
    theme, table = canvas.theme, [(_("At the table"), _("Keyboard"), _("Gamepad")), *_key_rows(pad)]
    for index, (cells, row) in enumerate(zip(table, even_rows(_PAGE, len(table)), strict=True)):
        if index:
            draw_rule(canvas, row, theme.rule)
        styles = (BODY, STRONG, STRONG) if index else (LABEL, LABEL, LABEL)
        for text, style, cell in zip(
            cells, styles, columns(row, Share(3), Share(2), Share(2), gap=GAP), strict=True
        ):
            canvas.text(text, cell, style, theme.ink if index else theme.teal)


def _key_rows(pad: PadMake) -> list[tuple[str, str, str]]:
    """The names of the keys come from the bindings, so the page cannot fall behind them."""
    keyboard, gamepad = KeySet(Device.KEYBOARD), KeySet(Device.GAMEPAD, pad)

    def row(action: str, command: Command, no_button: str = "") -> tuple[str, str, str]:
        buttons = gamepad.keys_for(command)
        return action, either(keyboard.keys_for(command)), either(buttons) if buttons else no_button

    first, last = (keyboard.key_for(HOLDS[place]) for place in (PLACES[0], PLACES[-1]))
    select, tab = key_name(gamepad.key_for(Command.SELECT)), key_name(keyboard.key_for(Command.NEXT))
    return [
        row(_("Roll"), Command.ROLL),
        (
            _("Hold or release a die"),
            _("{first} to {last}", first=first, last=last),
            _("Left or right, then {key}", key=select),
        ),
        (
            _("Hold every die of a face"),
            _("{first} to {last}", first=key_name(keyboard.key_for(Command.HOLD_ONES)), last=FACES[-1]),
            _("{key} on a die", key=key_name(gamepad.key_for(Command.HOLD_ALIKE))),
        ),
        (_("Choose a box"), _("{key}, or up or down", key=tab), _("Up or down")),
        (_("Score it"), key_name(keyboard.key_for(Command.SELECT)), select),
        row(_("Skip a rival’s turn"), Command.SKIP),
        row(_("Hint; again to compare moves"), Command.HINT),
        row(_("Take back the last box"), Command.UNDO),
        row(_("Switch between Pip and solo"), Command.SWITCH),
        row(_("Back, or to the menu"), Command.BACK),
        row(_("Help"), Command.HELP),
        row(_("Mute"), Command.MUTE, _("in Settings")),
        row(_("Fullscreen"), Command.FULLSCREEN, _("in Settings")),
        row(_("Quit"), Command.QUIT, _("on the menu")),
    ]
