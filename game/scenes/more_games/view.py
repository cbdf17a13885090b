"""Three columns: the rules, the seats, and the unfinished games."""

from collections.abc import Callable, Sequence

from engine import Player, Record, Rules
from game.gfx import icons
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, LABEL, LEAD, NOTE, SMALL_LABEL, SUBHEADING
from game.gfx.theme import Colour
from game.gfx.units import CENTRE, RIGHT, Area
from game.play.people import help_for
from game.play.rivals import rival_for
from game.play.seats import MAX_SEATS
from game.text import _, notes
from game.text.modes import game_title, kind_of_game, turn_of_game, who_plays
from game.text.names import player_name, rules_name
from game.text.players import HELP_NAMES
from game.text.rivals import VOICES
from game.text.rule_words import summary
from game.ui.button import draw_slab
from game.ui.controls import ControlState, Look
from game.ui.layout import (
    BODY_AREA,
    FILL,
    GAP,
    HEADER,
    ICON,
    LARGE_BUTTON,
    LINK,
    ROUND,
    SMALL_BUTTON,
    TIGHT,
    WIDE,
    Share,
    centred,
    columns,
    even_columns,
    even_rows,
    inset,
    left_of,
    lines,
    rows,
)
from game.widgets.badge import draw_badge
from game.widgets.seats import tint_of

StateOf = Callable[[str], ControlState]

_QUICK, _SHOWN, _ROW_GAP, _HELP, _BADGE = 220, 6, 6, 92, 36
TITLE, SOLO, CLASSIC = columns(HEADER, FILL, _QUICK, _QUICK, gap=GAP)
_COLUMNS = columns(inset(BODY_AREA, 0, -TIGHT), FILL, Share(1.15), FILL, gap=WIDE)
_HEADS, _LISTS, _LINES, _FEET = zip(
    *(rows(column, LINK, FILL, LINK + 2, LARGE_BUTTON, gap=TIGHT) for column in _COLUMNS), strict=True
)
RULES, SEATS, GAMES = (
    even_rows(area, count, _ROW_GAP) for area, count in zip(_LISTS, (_SHOWN, MAX_SEATS, _SHOWN), strict=True)
)
RULES_PAGER, _STANDING, GAMES_PAGER = _LINES
OUR_RULES, START = _FEET[:2]
CONTINUE, NEW_GAME = columns(START, Share(3), Share(2), gap=TIGHT)
REAL_DICE, CHALLENGE = even_columns(_FEET[2], 2, TIGHT)


def id_of(rules: Rules) -> str:
    return f"by {rules.id}"


def with_cross(row: Area) -> list[Area]:
    """Cut a row into its main part and the cross that removes it."""
    return columns(row, FILL, SMALL_BUTTON, gap=_ROW_GAP)


def seat_parts(row: Area, player: Player) -> list[Area]:
    """Give who sits there, their help, and the cross."""
    main, cross = with_cross(row)
    return [*columns(main, FILL, _HELP, gap=_ROW_GAP), cross] if player.is_person else [main, main, cross]


def draw_heads(canvas: Canvas) -> None:
    for area, head in zip(_HEADS, (_("The rules"), _("Who plays"), _("Unfinished")), strict=True):
        canvas.text(head, area, SUBHEADING, canvas.theme.muted)


def draw_rules(canvas: Canvas, shown: Sequence[Rules], chosen: Rules, state_of: StateOf) -> None:
    for rules, row in zip(shown, RULES, strict=False):
        face, ink = draw_slab(canvas, row, Look.of_tab(rules is chosen), state_of(id_of(rules)))
        words, tick = columns(inset(face, GAP), FILL, ICON if rules is chosen else 0, gap=TIGHT)
        soft = canvas.theme.ink_soft if rules is chosen else canvas.theme.muted
        _draw_two_lines(canvas, words, rules_name(rules), summary(rules), ink, soft)
        if rules is chosen:
            canvas.art(icons.tick, centred(tick, ICON), canvas.theme.teal)


def draw_seats(canvas: Canvas, players: Sequence[Player], standing: str, state_of: StateOf) -> None:
    theme = canvas.theme
    for row in SEATS[len(players) + 1 :]:
        canvas.ring(row, theme.outline, ROUND, opacity=0.5)
    for index, (player, row) in enumerate(zip(players, SEATS, strict=False)):
        main, aid, _cross = seat_parts(row, player)
        face, ink = draw_slab(canvas, main, Look.PLAIN, state_of(f"seat {index}"))
        badge, words = columns(inset(face, GAP), _BADGE, FILL, gap=TIGHT + 2)
        words = left_of(canvas.text(_("change"), words, NOTE, theme.muted, RIGHT), words)
        draw_badge(canvas, player, badge, tint_of(players, index).light)
        if player.is_person:
            canvas.text(player_name(player), words, LEAD.for_names(), ink)
            face, ink = draw_slab(canvas, aid, Look.PLAIN, state_of(f"help {index}"))
            canvas.text(HELP_NAMES[help_for(player)](), inset(face, TIGHT), SMALL_LABEL, ink, CENTRE)
        else:
            character = VOICES[rival_for(player).id].character()
            _draw_two_lines(canvas, words, player_name(player), character, ink, theme.muted)
    canvas.text(standing, _STANDING, BODY, theme.muted, CENTRE)


def draw_games(canvas: Canvas, records: Sequence[Record], state_of: StateOf) -> None:
    theme = canvas.theme
    if not records:
        canvas.ring(_LISTS[-1], theme.outline, ROUND, opacity=0.5)
        text = _("Leave a game at any time, and it will wait for you here.")
        canvas.paragraph(text, inset(_LISTS[-1], SMALL_BUTTON), BODY, theme.muted, CENTRE, CENTRE)
    for index, (record, row) in enumerate(zip(records, GAMES, strict=False)):
        face, ink = draw_slab(canvas, with_cross(row)[0], Look.PLAIN, state_of(f"game {index}"))
        about = notes(who_plays(record.players), turn_of_game(record))
        title = notes(game_title(record), kind_of_game(record))
        _draw_two_lines(canvas, inset(face, GAP), title, about, ink, theme.muted)


def _draw_two_lines(canvas: Canvas, area: Area, title: str, detail: str, ink: Colour, soft: Colour) -> None:
    upper, lower = lines(area, LABEL, NOTE, gap=-2)
    canvas.text(title, upper, LABEL, ink)
    canvas.text(detail, lower, NOTE, soft)
