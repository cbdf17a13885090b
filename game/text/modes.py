"""The words for each mode, and for the games played in them."""

from typing import NamedTuple

from engine import YACHT, Mode, Record, daily_date
from game.play.modes import CLASSIC, GameMode
from game.play.results import Victory
from game.text import N_, Message, _, ngettext
from game.text.dates import short_date
from game.text.names import listed, player_name, rules_name
from game.text.rivals import VOICES


class ModeWords(NamedTuple):
    title: Message
    short: Message
    """For a tab in Stats."""
    detail: Message


WORDS = {
    "yacht-dice/pip": ModeWords(N_("Play {rival}"), N_("{rival}"), N_("Yacht Dice · thirteen boxes")),
    "yacht-dice/solo": ModeWords(N_("Solo"), N_("Solo"), N_("Yacht Dice · just you and the dice")),
    "daily": ModeWords(N_("Today’s daily"), N_("Daily"), N_("Yacht · the same dice for everyone")),
    "yacht/solo": ModeWords(N_("Classic Yacht"), N_("Classic"), N_("Twelve boxes, no bonuses")),
}
"""By a mode's id. A mode against a rival needs none: it takes the rival's."""


def mode_words(mode: GameMode) -> tuple[str, str, str]:
    """Give a mode's title, its short name, and a line about it."""
    if mode.rival and mode.id not in WORDS:
        return _("Play {rival}", rival=mode.rival.name), mode.rival.name, VOICES[mode.rival.id].character()
    title, short, detail = (message(rival=mode.rival and mode.rival.name) for message in WORDS[mode.id])
    return title, short, detail


def game_title(record: Record) -> str:
    day = daily_date(record)
    if day and record.mode is Mode.DAILY:
        return _("Daily · {date}", date=short_date(day))
    if day:
        return _("Practice · {date}", date=short_date(day))
    return WORDS[CLASSIC.id].title() if record.rules is YACHT else rules_name(record.rules)


def turn_of_game(record: Record) -> str:
    return _("Turn {turn} of {turns}", turn=record.state.turn, turns=len(record.rules.boxes))


def would_be_replaced(record: Record) -> str:
    game, turn, (_first, *others) = game_title(record), record.state.turn, record.players
    if not others:
        return _("Your game of {game} solo is on turn {turn}. It would be thrown away.", game=game, turn=turn)
    if len(others) == 1:
        rival = player_name(others[0])
        return _(
            "Your game of {game} against {name} is on turn {turn}. It would be thrown away.",
            game=game,
            name=rival,
            turn=turn,
        )
    return ngettext(
        "Your game of {game} for {count} is on turn {turn}. It would be thrown away.",
        "Your game of {game} for {count} is on turn {turn}. It would be thrown away.",
        len(record.players),
        game=game,
        turn=turn,
    )


def victory_line(victory: Victory) -> str:
    return ngettext(
        "{winners} won with {score}, of {count} player",
        "{winners} won with {score}, of {count} players",
        victory.seats,
        winners=listed(victory.winners),
        score=victory.top,
    )
