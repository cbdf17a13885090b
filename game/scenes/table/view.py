"""Drawing the table."""

from typing import TYPE_CHECKING

from engine import Mode, Record, Score
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold, heading
from game.gfx.theme import faded
from game.gfx.units import CENTRE, RIGHT, Area, around
from game.play import words
from game.play.lineups import people, title_of
from game.scenes.table.board import DICE, STATUS
from game.scenes.table.status import next_step
from game.widgets.phrase import Run
from game.widgets.seats import tint_of, whose
from game.widgets.sheet import SheetView, draw_entries, draw_totals

if TYPE_CHECKING:
    from game.scenes.table.scene import TableScene


def draw_table(canvas: Canvas, table: "TableScene") -> None:
    record, hint = table.match.record, table.hint
    if not (hint and hint.detailed):
        _draw_header(canvas, table)
    table.paint_dice(canvas, hint.keep if hint else frozenset(), faint=not record.moves)
    _draw_sheet(canvas, table)
    if hint and hint.detailed:
        hint.draw_details(canvas, table.layout.advice)
    if hint and (not table.focus or table.focus in DICE):
        table.paint_status(canvas, hint.runs(canvas.theme))
    elif table.tray.tumbling and table.match.player.is_person:
        table.paint_status(canvas, [Run("Rolling…", STATUS, canvas.theme.muted)])
    else:
        text = next_step(record, table.tray.held, table.focus, table.app.input.device)
        table.paint_status(canvas, [Run(text, STATUS, canvas.theme.text)])


def _draw_header(canvas: Canvas, table: "TableScene") -> None:
    record, state, theme, header = table.match.record, table.state, canvas.theme, table.layout.header
    notes = [f"Turn {state.turn} of {len(state.rules.boxes)}"]
    notes += ["chosen seed"] * (record.mode is Mode.SEEDED) + ["hinted"] * record.hinted
    canvas.text(title_of(record), (header.x, header.y + 31), heading(34), theme.text, room=header.w - 110)
    canvas.text(" · ".join(notes), (header.x, header.y + 68), body(17), theme.muted)
    table.companion.draw(canvas, header, min(280, header.w - 330), table.app.calm)
    if len(record.players) > 1 and not state.finished:
        _draw_whose_turn(canvas, record, table.layout.tray)


def _draw_whose_turn(canvas: Canvas, record: Record, tray: Area) -> None:
    """Among friends the plate is larger, and the whole tray takes the player's colour."""
    seat, friends, room = record.state.seat, len(people(record)) > 1, tray.w - 130
    text, style = f"{whose(record.players[seat], 24)} turn", bold(24 if friends else 18)
    plate = around((tray.centerx, tray.y + 5), canvas.measure(text, style, room) + 48, style.size + 14)
    colour = tint_of(record.players, seat).light
    if friends:
        canvas.ring(tray.inflate(8, 8), colour, 46, 5)
    canvas.shadow(plate.move(0, 3), 16, 8)
    canvas.panel(plate, colour, 20)
    canvas.text(text, plate.center, style, canvas.theme.on_gold, CENTRE, room)


def _just_written(record: Record) -> tuple[tuple[int, str], ...]:
    """List the boxes filled since a person last rolled."""
    written = []
    for ply in reversed(range(len(record.moves))):
        move, seat = record.moves[ply], record.states[ply].seat
        if isinstance(move, Score):
            written.append((seat, move.box))
        if record.players[seat].is_person or len(written) == len(record.players):
            break
    return tuple(written)


def _draw_sheet(canvas: Canvas, table: "TableScene") -> None:
    record, moments, time = table.match.record, table.moments, canvas.time
    view = table.sheet_view(record.players)._replace(
        sheets=moments.sheets_shown(table.state, time),
        teal=table.hint.box if table.hint else None,
        fresh=_just_written(record),
    )
    canvas.group(draw_entries, view)
    persons = people(record)
    followed = persons[0] if len(persons) == 1 else table.state.seat
    draw_totals(canvas, view, [total.at(time) for total in moments.totals], moments.uppers[followed].at(time))
    if table.meter:
        _draw_meter(canvas, view, table.meter.at(time))


def _draw_meter(canvas: Canvas, view: SheetView, chance: float) -> None:
    foot, ink = view.layout.foot, canvas.theme.ink
    bar = Area(foot.x + 100, foot.centery + 6, view.layout.labels_end - foot.x - 112, 10)
    canvas.panel(bar, faded(tint_of(view.players, 1).dark, 0.55), 5)
    canvas.panel(bar.move_to(w=max(10, bar.w * chance)), tint_of(view.players, 0).dark, 5)
    canvas.text(words.chance(chance), (bar.left, bar.y - 13), heading(16), ink)
    canvas.text("to win", (bar.centerx, bar.y - 13), body(13), ink, CENTRE)
    canvas.text(words.chance(1 - chance), (bar.right, bar.y - 13), heading(16), ink, RIGHT)
