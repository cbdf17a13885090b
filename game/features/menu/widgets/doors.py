"""The wide buttons of the menu: each has a picture, a title, and how things stand behind it."""

from collections.abc import Callable
from typing import NamedTuple

from game.board.portrait import draw_portrait
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.pen import Picture
from game.platform.drawing.styles import BODY, HEADING, LABEL, SMALL_LABEL
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import _, ngettext, notes
from game.session.lobby import Standing
from game.session.players.rivals import Rival
from game.session.store.stats import Tally
from game.session.text.dailies import streak_text
from game.session.text.modes import best_line, lead_line, turn_of_game
from game.session.text.names import play_rival_label, rules_name
from game.ui.button import draw_slab
from game.ui.controls import ControlState, Look
from game.ui.layout import CARD, FILL, GAP, PAD, SLIM, TIGHT, centred, columns, inset, left_of, rows

RIVAL, DAILY, VOYAGE, MORE = "play-pip", "daily", "voyage", "more-games"
"""Permanent: the door that was last used is remembered."""
NEW_GAME, NEW_VOYAGE = "new game", "new voyage"

_PICTURE, _WIDEST_STATUS = 62, 170


class Door(NamedTuple):
    id: str
    picture: Rival | int | Picture | None
    """A rival's portrait, the day of the month on a calendar, a boat, or else a die."""
    title: str
    detail: str
    status: str = ""
    anew: str = ""
    """If it continues a game that may be given up for a new one, the id of the button for that."""

    def parts(self, area: Area) -> list[Area]:
        """Give the door's own place, and then any for its new game."""
        return columns(area, FILL, CARD, gap=GAP) if self.anew else [area]

    @property
    def anew_label(self) -> str:
        return _("New voyage") if self.anew == NEW_VOYAGE else _("New game")


def rival_door(rival: Rival, standing: Standing, tally: Tally) -> Door:
    title, game = play_rival_label(rival), rules_name(standing.mode.rules)
    if standing.waiting:
        return Door(
            RIVAL, rival, title, notes(game, turn_of_game(standing.waiting.state)), _("Continue"), NEW_GAME
        )
    detail = notes(game, lead_line(rival, tally.wins, tally.losses) if any(tally) else _("a friendly rival"))
    return Door(RIVAL, rival, title, detail, best_line(standing.best.score, standing.best.hinted))


def daily_door(standing: Standing) -> Door:
    streak = streak_text(standing.streak)
    detail = notes(rules_name(standing.mode.rules), _("the same dice for everyone"))
    if standing.waiting:
        detail = notes(_("In progress"), turn_of_game(standing.waiting.state))
    elif result := standing.result:
        par = "" if result.par is None else _("par {par}", par=result.par)
        detail = notes(_("Today you scored {score}", score=result.total), par)
    fresh = "" if standing.waiting or standing.result else _("New")
    return Door(DAILY, standing.today.day, _("Daily"), detail, streak or fresh)


def voyage_door(port_ahead: int | None) -> Door:
    if port_ahead:
        detail = _("Bound for port {port}", port=port_ahead)
        return Door(VOYAGE, icons.boat, _("Voyage"), detail, _("Continue"), NEW_VOYAGE)
    return Door(VOYAGE, icons.boat, _("Voyage"), _("Seven ports, and a sheet that you build"))


def more_door(unfinished: int) -> Door:
    status = ngettext("{count} unfinished", "{count} unfinished", unfinished) if unfinished else ""
    return Door(MORE, None, _("More games"), _("Solo, family, real dice, your own rules"), status)


def draw_door(
    canvas: Canvas, door: Door, area: Area, gold: bool, state_of: Callable[[str], ControlState]
) -> None:
    theme, (main, *new) = canvas.theme, door.parts(area)
    sides = GAP if canvas.screen.compact else PAD
    face, ink = draw_slab(canvas, main, Look.GOLD if gold else Look.PLAIN, state_of(door.id))
    picture, words = columns(inset(face, sides), min(_PICTURE, face.h * 0.7), FILL, gap=sides)
    with canvas.unspoken():
        _draw_picture(canvas, door.picture, picture)
    is_long = words.h > CARD and canvas.is_too_wide(canvas.measure(door.detail, BODY), words.w)
    upper, lower = rows(
        words, HEADING.line, BODY.close_set().line * 2 if is_long else BODY.line, align=CENTRE
    )
    (status,) = columns(upper, _WIDEST_STATUS, align=RIGHT)
    status = canvas.text(door.status, status, LABEL, ink if gold else theme.gold, RIGHT)
    canvas.text(door.title, left_of(status, upper), HEADING, ink)
    canvas.label(door.detail, lower, BODY, ink if gold else theme.muted)
    for part in new:
        face, ink = draw_slab(canvas, part, Look.PLAIN, state_of(door.anew))
        canvas.label(door.anew_label, inset(face, SLIM, SLIM), SMALL_LABEL, ink, CENTRE)


def _draw_picture(canvas: Canvas, picture: Rival | int | Picture | None, area: Area) -> None:
    if isinstance(picture, Rival):
        draw_portrait(canvas, picture, area)
    elif callable(picture):
        canvas.art(picture, centred(area, area.w, area.w * 1.08))
    elif picture:
        canvas.art(icons.calendar, centred(area, area.w))
        canvas.text(str(picture), area.move(0, TIGHT + 1), HEADING, icons.NAVY, CENTRE)
    else:
        draw_flat_die(canvas, inset(area, SLIM / 2), 6, angle=-6)
