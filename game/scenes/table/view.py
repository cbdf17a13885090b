"""Drawing what the table has and a puzzle has not: the title, and whose turn it is."""

from engine import Mode, Record, Score
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, HEADING, STRONG, SUBHEADING
from game.gfx.units import CENTRE, Area
from game.play.seats import people
from game.text import _, notes
from game.text.modes import game_title, turn_of_game
from game.text.narration import whose_turn
from game.ui.layout import CARD, FILL, GAP, MARGIN, SLIM, TIGHT, columns, inset
from game.ui.panels import draw_pill
from game.widgets.seats import tint_of
from game.widgets.table_layout import TableLayout


def draw_header(canvas: Canvas, layout: TableLayout, record: Record, switchable: bool) -> None:
    """``switchable`` says that a button stands beside the title."""
    theme, seeded = canvas.theme, record.mode is Mode.SEEDED
    has_rival = len(people(record)) < len(record.players)
    title = layout.short_title if switchable else layout.title_beside_rival if has_rival else layout.title
    canvas.text(game_title(record), title, HEADING, theme.text)
    about = notes(
        turn_of_game(record), _("chosen seed") if seeded else "", _("hinted") if record.hinted else ""
    )
    canvas.text(about, columns(layout.subtitle, FILL, CARD)[0], BODY, theme.muted)
    if len(record.players) > 1 and not record.state.finished:
        _draw_whose_turn(canvas, record, layout.tray)


def _draw_whose_turn(canvas: Canvas, record: Record, tray: Area) -> None:
    """Among friends the plate is larger, and the whole tray takes the player's colour."""
    seat, friends = record.state.seat, len(people(record)) > 1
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
