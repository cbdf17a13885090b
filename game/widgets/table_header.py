"""Drawing what the table and the score pad have, and a puzzle has not: the title, and whose turn it is."""

from engine import Record, Score, State
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, HEADING, STRONG, SUBHEADING
from game.gfx.units import CENTRE, Area
from game.play.seats import people
from game.text.modes import game_title
from game.text.narration import whose_turn
from game.ui.layout import CARD, FILL, GAP, MARGIN, SLIM, TIGHT, columns, inset
from game.ui.panels import draw_pill
from game.widgets.seats import tint_of
from game.widgets.table_layout import TableLayout


def draw_header(
    canvas: Canvas, layout: TableLayout, record: Record, state: State, about: str, switchable: bool = False
) -> None:
    """``switchable`` says that a button stands beside the title."""
    theme, has_rival = canvas.theme, len(people(record)) < len(record.players)
    title = layout.short_title if switchable else layout.title_beside_rival if has_rival else layout.title
    canvas.text(game_title(record), title, HEADING, theme.text)
    canvas.text(about, columns(layout.subtitle, FILL, CARD if has_rival else 0)[0], BODY, theme.muted)
    if len(record.players) > 1 and not state.finished:
        _draw_whose_turn(canvas, record, state.seat, layout.tray)


def _draw_whose_turn(canvas: Canvas, record: Record, seat: int, tray: Area) -> None:
    """Among friends the plate is larger, and the whole tray takes the player's colour."""
    friends = len(people(record)) > 1
    style, colour = SUBHEADING.for_names() if friends else STRONG, tint_of(record.players, seat).light
    if friends:
        canvas.ring(inset(tray, -SLIM, -SLIM), colour, MARGIN + TIGHT, SLIM + 1)
    room = inset(tray, MARGIN).move_to(h=style.size + GAP, centery=tray.y + SLIM)
    draw_pill(
        canvas,
        whose_turn(record.players[seat]),
        room,
        style,
        (colour, canvas.theme.on_gold),
        CENTRE,
        floating=True,
    )


def just_written(record: Record) -> tuple[tuple[int, str], ...]:
    """List the seats and boxes filled since a person last rolled."""
    written = []
    for ply in reversed(range(len(record.moves))):
        move, seat = record.moves[ply], record.states[ply].seat
        if isinstance(move, Score):
            written.append((seat, move.box))
        if record.players[seat].is_person or len(written) == len(record.players):
            break
    return tuple(written)
