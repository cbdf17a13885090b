"""How the players of a game are told apart."""

from collections.abc import Sequence

from engine import Player
from game.gfx.canvas import Canvas
from game.gfx.fonts import Style
from game.gfx.theme import PEOPLE_TINTS, RIVAL_TINTS, Tint
from game.play.lineups import YOU, printable, strategy_of

_LEAST_SHRINK = 0.86


def tint_of(players: Sequence[Player], seat: int) -> Tint:
    if not players[seat].is_person:
        return RIVAL_TINTS[strategy_of(players[seat])]
    return PEOPLE_TINTS[sum(player.is_person for player in players[:seat]) % len(PEOPLE_TINTS)]


def name_of(player: Player, longest: int = 16) -> str:
    """Give a name as it goes into a sentence: a long one is cut here, so that the sentence need not be."""
    name = printable(player.name)
    return name if len(name) <= longest else f"{name[: longest - 1].rstrip()}…"


def column_heads(canvas: Canvas, players: Sequence[Player], style: Style, room: float) -> list[str]:
    """Shorten names for narrow columns. Any that would then look alike get their seat's number."""
    heads = [_shortened(canvas, printable(player.name), style, room / _LEAST_SHRINK) for player in players]
    return [head if heads.count(head) == 1 else f"{head[:2]} {seat}" for seat, head in enumerate(heads, 1)]


def _shortened(canvas: Canvas, name: str, style: Style, room: float) -> str:
    if canvas.measure(name, style) <= room:
        return name
    name, *rest = name.split() or [""]
    if rest and rest[-1].isdigit() and len(rest[-1]) < 3:
        return name[0] + rest[-1]
    while canvas.measure(name, style) > room and len(name) > 2:
        name = f"{name.removesuffix('…')[:-1]}…"
    return name


def whose(player: Player, longest: int = 12) -> str:
    return "Your" if player == YOU else f"{name_of(player, longest)}’s"
