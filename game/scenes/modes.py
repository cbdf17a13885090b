"""The cards that start or continue each way to play."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.gfx.canvas import Canvas
from game.gfx.dice import flat_die
from game.gfx.fonts import heading
from game.gfx.units import CENTRE, Point, around
from game.play.lineups import DAILY, Table
from game.storage.stats import Best
from game.widgets import icons
from game.widgets.card import Card
from game.widgets.portrait import draw_portrait

if TYPE_CHECKING:
    from game.app import App


def _best(best: Best) -> str:
    return "" if best.score is None else f"Best {best.score}{' (hinted)' * best.hinted}"


def _picture(table: Table) -> Callable[[Canvas, Point], None]:
    if rival := table.rival:
        return lambda canvas, at: draw_portrait(canvas, rival, (at[0], at[1] - 2), 54)
    face, angle = (1, 6) if table.rules.upper_bonus else (6, -6)
    return lambda canvas, at: canvas.art(flat_die, around(at, 50, 53), face, angle=angle)


def table_card(app: "App", table: Table, title: str, detail: str) -> Card:
    waiting, best = app.store.games.waiting(table.slot), app.store.stats.best(table.slot)
    card = Card(title, detail, _picture(table), lambda: app.go.table(app.matches.at(table)), _best(best))
    if not waiting:
        return card._replace(
            aside=f"unaided {best.unaided}" if best.hinted and best.unaided is not None else ""
        )
    restart = partial(app.go.new_game, table.rules, table.players)
    detail = f"Turn {waiting.record.state.turn} of {len(table.rules.boxes)}"
    return card._replace(detail=detail, standing="Continue", aside=_best(best), restart=restart)


def daily_card(app: "App", today: date) -> Card:
    def picture(canvas: Canvas, at: Point) -> None:
        canvas.art(icons.calendar, around(at, 52, 52))
        canvas.text(str(today.day), (at[0], at[1] + 7), heading(27), icons.NAVY, CENTRE)

    games, stats = app.store.games, app.store.stats
    result = stats.dailies(today, today).get(today.isoformat())
    waiting, streak = games.waiting(f"{DAILY}/{today}"), stats.streak(today).current
    best = _best(stats.best(DAILY))
    standing, detail = (
        "New",
        f"The same dice for all · {best.lower()}" if best else "Yacht · the same dice for everyone",
    )
    if result:
        standing, detail = f"Scored {result.total}", f"Par {result.par} · {best.lower()}"
    elif waiting:
        standing, detail = (
            "Continue",
            f"Turn {waiting.record.state.turn} of {len(waiting.record.rules.boxes)}",
        )
    aside = f"{streak}-day streak" if streak else ""
    return Card("Today’s daily", detail, picture, lambda: app.go.daily(app.clock().date()), standing, aside)
