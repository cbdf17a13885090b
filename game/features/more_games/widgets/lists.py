"""Three columns: the rules, the seats, and the unfinished games."""

from collections.abc import Callable, Sequence
from functools import cache

from engine import Player, Record, Rules
from game.board.badge import draw_badge
from game.board.seat_colours import tint_of
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, LABEL, LEAD, NOTE, SMALL_LABEL, SUBHEADING
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import CENTRE, RIGHT, Area, Viewport
from game.platform.language import _, notes
from game.session.players.people import help_for
from game.session.players.rivals import rival_for
from game.session.players.seats import MAX_SEATS
from game.session.text.modes import game_title, kind_of_game, turn_of_game, who_plays
from game.session.text.names import player_name, rules_name
from game.session.text.players import HELP_NAMES
from game.session.text.rivals import VOICES
from game.session.text.rule_words import summary
from game.ui.inputs import ControlState
from game.ui.layout import (
    FILL,
    GAP,
    ICON,
    LARGE_BUTTON,
    LINK,
    ROUND,
    SLIM,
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
from game.ui.old.button import draw_slab
from game.ui.old.controls import Look
from game.ui.old.frame import frame_of

StateOf = Callable[[str], ControlState]

SHOWN = 6
_QUICK, _ROW_GAP, _HELP, _BADGE = 230, 6, 100, 36
_COMPACT_BUTTON, _COMPACT_LIST = 58, 372


class Places:
    def __init__(self, screen: Viewport) -> None:
        """A compact screen has each column's buttons above its list, and the third column last."""
        header, body, _footer = frame_of(screen)
        self.title, self.solo, self.classic = columns(header, FILL, _QUICK, _QUICK, gap=GAP)
        if screen.compact:
            height = _COMPACT_BUTTON + 2 * LINK + _COMPACT_LIST + 3 * SLIM
            upper, lower = rows(body, height, height, gap=GAP)
            parts = (*columns(upper, FILL, Share(1.15), gap=GAP), lower)
            feet, self.heads, lists, below = zip(
                *(rows(part, _COMPACT_BUTTON, LINK, FILL, LINK, gap=SLIM) for part in parts), strict=True
            )
        else:
            parts = tuple(columns(inset(body, 0, -TIGHT), FILL, Share(1.15), FILL, gap=WIDE))
            self.heads, lists, below, feet = zip(
                *(rows(part, LINK, FILL, LINK + 2, LARGE_BUTTON, gap=TIGHT) for part in parts), strict=True
            )
        self.rules, self.seats, self.games = (
            even_rows(area, count, _ROW_GAP)
            for area, count in zip(lists, (SHOWN, MAX_SEATS, SHOWN), strict=True)
        )
        self.rules_pager, self.standing, self.games_pager = below
        self.unfinished, self.games_list = parts[-1], lists[-1]
        self.our_rules, self.start = feet[:2]
        self.go_on, self.new_game = columns(self.start, Share(3), Share(2), gap=TIGHT)
        self.real_dice, self.challenge = even_columns(feet[2], 2, TIGHT)


places = cache(Places)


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
    for area, head in zip(
        places(canvas.viewport).heads, (_("The rules"), _("Who plays"), _("Unfinished")), strict=True
    ):
        with canvas.unspoken():
            canvas.text(head, area, SUBHEADING, canvas.theme.muted)


def draw_rules(canvas: Canvas, shown: Sequence[Rules], chosen: Rules, state_of: StateOf) -> None:
    for rules, row in zip(shown, places(canvas.viewport).rules, strict=False):
        face, ink = draw_slab(canvas, row, Look.of_tab(rules is chosen), state_of(id_of(rules)))
        words, tick = columns(inset(face, GAP), FILL, ICON if rules is chosen else 0, gap=TIGHT)
        soft = canvas.theme.ink_soft if rules is chosen else canvas.theme.muted
        _draw_two_lines(canvas, words, rules_name(rules), summary(rules), ink, soft)
        if rules is chosen:
            canvas.art(icons.tick, centred(tick, ICON), canvas.theme.teal)


def draw_seats(canvas: Canvas, players: Sequence[Player], standing: str, state_of: StateOf) -> None:
    theme, at = canvas.theme, places(canvas.viewport)
    for row in at.seats[len(players) + 1 :]:
        canvas.ring(row, theme.outline, ROUND, opacity=0.5)
    for index, (player, row) in enumerate(zip(players, at.seats, strict=False)):
        main, aid, _cross = seat_parts(row, player)
        face, ink = draw_slab(canvas, main, Look.PLAIN, state_of(f"seat {index}"))
        badge, words = columns(inset(face, GAP), _BADGE, FILL, gap=TIGHT + 2)
        verb, name = _("change"), player_name(player)
        character = "" if player.is_person else VOICES[rival_for(player).id].character()
        if (
            max(canvas.measure(name, LABEL), canvas.measure(character, NOTE))
            + canvas.measure(verb, NOTE)
            + GAP
            < words.w
        ):
            words = left_of(canvas.text(verb, words, NOTE, theme.muted, RIGHT), words)
        draw_badge(canvas, player, badge, tint_of(players, index).light)
        if player.is_person:
            canvas.text(name, words, LEAD.for_names(), ink)
            face, ink = draw_slab(canvas, aid, Look.PLAIN, state_of(f"help {index}"))
            canvas.label(HELP_NAMES[help_for(player)](), inset(face, SLIM), SMALL_LABEL, ink, CENTRE)
        else:
            _draw_two_lines(canvas, words, name, character, ink, theme.muted)
    canvas.text(standing, at.standing, BODY, theme.muted, CENTRE)


def draw_games(canvas: Canvas, records: Sequence[Record], state_of: StateOf) -> None:
    theme, at = canvas.theme, places(canvas.viewport)
    if not records:
        canvas.ring(at.games_list, theme.outline, ROUND, opacity=0.5)
        text = _("Leave a game at any time, and it will wait for you here.")
        with canvas.spoken(said=Said.ASKED):
            canvas.paragraph(text, inset(at.games_list, SMALL_BUTTON), BODY, theme.muted, CENTRE, CENTRE)
    for index, (record, row) in enumerate(zip(records, at.games, strict=False)):
        face, ink = draw_slab(canvas, with_cross(row)[0], Look.PLAIN, state_of(f"game {index}"))
        about = notes(who_plays(record.players), turn_of_game(record.state))
        title = notes(game_title(record), kind_of_game(record))
        _draw_two_lines(canvas, inset(face, GAP), title, about, ink, theme.muted)


def _draw_two_lines(canvas: Canvas, area: Area, title: str, detail: str, ink: Colour, soft: Colour) -> None:
    upper, lower = lines(area, LABEL, NOTE, gap=-2)
    canvas.text(title, upper, LABEL, ink)
    canvas.text(detail, lower, NOTE, soft)
