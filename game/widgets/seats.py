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


def column_head(canvas: Canvas, players: Sequence[Player], seat: int, style: Style, room: float) -> str:
    """Shorten a name for a narrow column: to its first word, then further. A closing number stays."""
    name, room = printable(players[seat].name), room / _LEAST_SHRINK
    if canvas.measure(name, style) <= room:
        return name
    stem, _, last = name.rpartition(" ")
    stem, number = (stem, f" {last}") if last.isdigit() and len(last) < 3 else (name, "")
    if sum(player.name.startswith(stem.split(" ")[0]) for player in players) == 1:
        stem = stem.split(" ")[0]
    while canvas.measure(stem + number, style) > room and len(stem) > 2:
        stem = f"{stem.removesuffix('…')[:-1].rstrip()}…"
    return stem + number


def whose(player: Player) -> str:
    return "Your" if player == YOU else f"{name_of(player, 12)}’s"
