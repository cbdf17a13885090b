"""Drawing what the table and the score pad have, and a puzzle has not: the title, and whose turn it is."""

from engine import Record, Score, State
from game.board.layout import TableLayout
from game.board.seat_colours import tint_of
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, HEADING, STRONG, SUBHEADING
from game.platform.drawing.units import CENTRE, Area
from game.session.players.seats import people
from game.session.text.modes import game_title
from game.session.text.narration import whose_turn
from game.ui.layout import CARD, FILL, GAP, MARGIN, SLIM, TIGHT, columns, inset
from game.ui.panels import draw_pill


def draw_header(
    canvas: Canvas, layout: TableLayout, record: Record, state: State, about: str, switchable: bool = False
) -> None:
    """``switchable`` says that a button stands beside the title."""
    has_rival = len(people(record)) < len(record.players)
    with canvas.spoken(said=Said.ONCE):
        draw_title(canvas, layout, game_title(record), about, has_rival, switchable)
        if len(record.players) > 1 and not state.finished:
            _draw_whose_turn(canvas, record, state.seat, layout.tray)


def draw_title(
    canvas: Canvas, layout: TableLayout, title: str, about: str, has_rival: bool, switchable: bool = False
) -> None:
    """Beside a rival, a snug table has room only for how the game stands."""
    theme = canvas.theme
    if has_rival and layout.is_snug:
        canvas.tell(title)
        with canvas.spoken(about):
            lines = about.replace(" · ", "\n", 1)
            canvas.paragraph(lines, layout.beside_rival, BODY.close_set(), theme.text, down=CENTRE)
        return
    room = (
        layout.short_title
        if switchable
        else layout.title.clip(layout.beside_rival)
        if has_rival
        else layout.title
    )
    canvas.text(title, room, HEADING, theme.text)
    canvas.text(about, columns(layout.subtitle, FILL, CARD if has_rival else 0)[0], BODY, theme.muted)


def _draw_whose_turn(canvas: Canvas, record: Record, seat: int, tray: Area) -> None:
    """Among friends the plate is larger, and the whole tray takes the player's colour."""
    friends = len(people(record)) > 1
    is_snug = canvas.screen.compact
    style, colour = (
        SUBHEADING.for_names() if friends and not is_snug else STRONG,
        tint_of(record.players, seat).light,
    )
    if friends:
        canvas.ring(inset(tray, -SLIM, -SLIM), colour, MARGIN + TIGHT, SLIM + 1)
    room = inset(tray, MARGIN).move_to(
        h=style.size + (SLIM if is_snug else GAP), centery=tray.y + (TIGHT if is_snug else SLIM)
    )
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
