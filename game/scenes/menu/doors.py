"""A wide button for a way to play: a picture, a title, and how things stand."""

from collections.abc import Callable
from typing import NamedTuple

from game.gfx import icons
from game.gfx.canvas import Canvas
from game.gfx.dice import draw_flat_die
from game.gfx.styles import NOTE, SMALL_LABEL, SUBHEADING
from game.gfx.units import CENTRE, RIGHT, Area
from game.matches.lobby import Lobby, Standing
from game.play.modes import GameMode
from game.storage.stats import Best
from game.text import _, ngettext, notes
from game.text.modes import mode_words, turn_of_game
from game.ui.button import draw_slab
from game.ui.controls import Control, ControlState, Look
from game.ui.layout import CARD, FILL, GAP, PAD, SLIM, TIGHT, centred, columns, inset, left_of, lines
from game.ui.router import Router
from game.widgets.portrait import draw_portrait

_PICTURE, _WIDEST_STATUS = 52, 130


class ModeCard(NamedTuple):
    mode: GameMode
    day: int
    title: str
    detail: str
    status: str
    aside: str
    replaceable: bool = False
    """Whether it continues a game that may be given up for a new one."""

    @property
    def new_game_id(self) -> str:
        return f"new {self.mode.id}"


def mode_card(standing: Standing, detail: str = "") -> ModeCard:
    """``detail`` stands in for the mode's own line about itself."""
    mode, best, waiting = standing.mode, standing.best, standing.waiting
    title, _short, own_detail = mode_words(mode)
    card = ModeCard(mode, standing.today.day, title, detail or own_detail, _best(best), "")
    if mode.daily:
        return _for_the_daily(card, standing)
    if waiting:
        return card._replace(
            detail=turn_of_game(waiting), status=_("Continue"), aside=_best(best), replaceable=True
        )
    if best.hinted and best.unaided is not None:
        return card._replace(aside=_("unaided {score}", score=best.unaided))
    return card


def _best(best: Best) -> str:
    if best.score is None:
        return ""
    return (
        _("Best {score} (hinted)", score=best.score) if best.hinted else _("Best {score}", score=best.score)
    )


def _for_the_daily(card: ModeCard, standing: Standing) -> ModeCard:
    result, score = standing.result, standing.best.score
    best = _("best {score} (hinted)", score=score) if standing.best.hinted else _("best {score}", score=score)
    if standing.streak:
        card = card._replace(aside=ngettext("{count}-day streak", "{count}-day streak", standing.streak))
    if standing.waiting:
        return card._replace(status=_("Continue"), detail=turn_of_game(standing.waiting))
    if result:
        par = "" if result.par is None else _("Par {par}", par=result.par)
        return card._replace(status=_("Scored {score}", score=result.total), detail=notes(par, best))
    detail = card.detail if score is None else notes(_("The same dice for all"), best)
    return card._replace(status=_("New"), detail=detail)


def _parts(card: ModeCard, area: Area) -> list[Area]:
    return columns(area, FILL, CARD, gap=GAP) if card.replaceable else [area]


def card_controls(card: ModeCard, area: Area, go: Router, lobby: Lobby) -> list[Control]:
    def play() -> None:
        go.daily(lobby.today) if card.mode.daily else go.table(lobby.at(card.mode))

    def start_afresh() -> None:
        go.start(lobby.new(card.mode.rules, card.mode.players))

    main, *new = _parts(card, area)
    return [
        Control(card.mode.id, card.title, main, play, look=Look.CUSTOM),
        *(Control(card.new_game_id, _("New game"), part, start_afresh, look=Look.CUSTOM) for part in new),
    ]


def draw_card(
    canvas: Canvas, card: ModeCard, area: Area, look: Look, state_of: Callable[[str], ControlState]
) -> None:
    theme, gold, (main, *new) = canvas.theme, look is Look.GOLD, _parts(card, area)
    face, ink = draw_slab(canvas, main, look, state_of(card.mode.id))
    picture, words = columns(inset(face, PAD), _PICTURE, FILL, gap=GAP + SLIM)
    _draw_picture(canvas, card, picture)
    soft, (upper, lower) = ink if gold else theme.muted, lines(words, SUBHEADING, NOTE, gap=1)
    status, aside = (
        columns(line, _WIDEST_STATUS, align=RIGHT)[0] for line in (upper if card.aside else words, lower)
    )
    status = canvas.text(card.status, status, SMALL_LABEL, ink if gold else theme.gold, RIGHT)
    aside = canvas.text(card.aside, aside, NOTE, soft, RIGHT)
    canvas.text(card.title, left_of(status, upper), SUBHEADING, ink)
    canvas.text(card.detail, left_of(aside if card.aside else status, lower), NOTE, soft)
    for part in new:
        face, ink = draw_slab(canvas, part, Look.PLAIN, state_of(card.new_game_id))
        canvas.paragraph(_("New game"), inset(face, GAP, TIGHT), SMALL_LABEL, ink, CENTRE, CENTRE)


def _draw_picture(canvas: Canvas, card: ModeCard, area: Area) -> None:
    if card.mode.rival:
        draw_portrait(canvas, card.mode.rival, area)
    elif card.mode.daily:
        canvas.art(icons.calendar, centred(area, area.w))
        canvas.text(str(card.day), area.move(0, TIGHT), SUBHEADING, icons.NAVY, CENTRE)
    else:
        draw_flat_die(canvas, area, card.mode.face, angle=6 if card.mode.face % 2 else -6)
