"""Drawing a page of the help."""

from collections.abc import Sequence

from engine import FACES, PLACES
from game.platform.devices.actions import Command, Device
from game.platform.devices.bindings import KeySet
from game.platform.drawing import fonts
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import BODY, LABEL, LEAD, STRONG, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT, Area, Viewport
from game.platform.language import _
from game.platform.language.keys import either, key_name
from game.platform.language.spoken import clause, named
from game.session.text import examples as help
from game.ui.layout import (
    BUTTON,
    FILL,
    GAP,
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
from game.ui.old.frame import frame_of, panes
from game.ui.shapes import draw_rule

_TOPICS_WIDTH, _DICE, _POINTS, _TALLEST_ROW, _COMPACT_KEY_ROW = 244, 234, 146, 76, 50


def places(screen: Viewport) -> list[Area]:
    """Give the topics, and the paper. A compact screen has the topics as one row, and paper of any length."""
    topics, paper = panes(screen, frame_of(screen).body, (_TOPICS_WIDTH, BUTTON), (FILL, 0), gap=WIDE)
    return [topics, paper if screen.compact else inset(paper, 0, -SLIM)]


def page_on(paper: Area) -> Area:
    return inset(paper, WIDE, PAD)


def _heights(entries: Sequence[help.Entry], width: float) -> list[float]:
    """A window of any size must wrap them to no more lines than this."""
    return [
        SUBHEADING.line + LEAD.line * fonts.line_count(entry.text, LEAD, width * 0.97) for entry in entries
    ]


def entries_height(entries: Sequence[help.Entry], width: float) -> float:
    return sum(_heights(entries, width)) + GAP * (len(entries) - 1)


def boxes_height(examples: Sequence[help.Example]) -> float:
    return _TALLEST_ROW * len(examples)


def keys_height() -> float:
    return _COMPACT_KEY_ROW * (1 + len(_key_rows(KeySet())))


def draw_entries(canvas: Canvas, page: Area, entries: Sequence[help.Entry]) -> None:
    """If they are too long for the page, each gives way in proportion."""
    theme, heights = canvas.theme, _heights(entries, page.w)
    gap = min(WIDE, (page.h - sum(heights)) / max(1, len(entries) - 1))
    parts = rows(page, *heights, gap=gap) if gap >= 0 else rows(page, *map(Share, heights))
    for entry, part in zip(entries, parts, strict=True):
        head, body = rows(part, SUBHEADING.line, FILL)
        canvas.text(entry.head, head, SUBHEADING, theme.teal)
        canvas.paragraph(entry.text, body, LEAD if gap >= 0 else LEAD.close_set(), theme.ink)


def draw_boxes(canvas: Canvas, page: Area, examples: Sequence[help.Example]) -> None:
    height = min(_TALLEST_ROW, page.h / len(examples))
    for index, (example, row) in enumerate(zip(examples, rows(page, *[height] * len(examples)), strict=True)):
        if index:
            draw_rule(canvas, row, canvas.theme.rule)
        shown = clause((_("For example"), *map(str, example.dice)))
        with canvas.spoken((named(example.name, example.rule), named(shown, example.points))):
            _draw_box(canvas, example, row)


def _draw_box(canvas: Canvas, example: help.Example, row: Area) -> None:
    theme, (words, faces, score) = (
        canvas.theme,
        columns(row, FILL, _DICE / canvas.viewport.zoom, _POINTS, gap=GAP),
    )
    is_long = canvas.is_too_wide(canvas.measure(example.rule, BODY), words.w)
    two_lines = min(2 * BODY.close_set().line, row.h - LABEL.size)
    name, rule = rows(
        words, LABEL.size + 2 * (not is_long), two_lines if is_long else BODY.line, align=CENTRE
    )
    canvas.text(example.name, name, LABEL, theme.teal)
    canvas.paragraph(example.rule, rule, BODY.close_set(), theme.ink, down=CENTRE)
    for face, area in zip(example.dice, even_columns(faces, len(PLACES), TIGHT - 2), strict=True):
        draw_flat_die(canvas, area, face)
    canvas.label(example.points, score, SUBHEADING, theme.ink, RIGHT)


def draw_keys(canvas: Canvas, page: Area, keys: KeySet) -> None:
    theme, table = canvas.theme, [(_("At the table"), _("Keyboard"), _("Gamepad")), *_key_rows(keys)]
    said = 2 if keys.device is Device.GAMEPAD else 1
    for index, (cells, row) in enumerate(zip(table, even_rows(page, len(table)), strict=True)):
        if index:
            draw_rule(canvas, row, theme.rule)
        styles = (BODY, STRONG, STRONG) if index else (LABEL, LABEL, LABEL)
        with canvas.spoken(named(cells[0], cells[said])):
            for text, style, cell in zip(
                cells, styles, columns(row, Share(3), Share(2), Share(2.4), gap=GAP), strict=True
            ):
                canvas.label(text, cell, style, theme.ink if index else theme.teal)


def _key_rows(keys: KeySet) -> list[tuple[str, str, str]]:
    """The names of the keys come from the bindings, so the page cannot fall behind them."""
    keyboard, gamepad = (keys._replace(device=device) for device in (Device.KEYBOARD, Device.GAMEPAD))

    def row(action: str, command: Command, no_button: str = "") -> tuple[str, str, str]:
        buttons = gamepad.keys_for(command)
        return action, either(keyboard.keys_for(command)), either(buttons) if buttons else no_button

    select, tab = key_name(gamepad.key_for(Command.SELECT)), key_name(keyboard.key_for(Command.NEXT))
    return [
        row(_("Roll"), Command.ROLL),
        (
            _("Hold or release a die"),
            key_name(keyboard.key_for(Command.HOLD)),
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
