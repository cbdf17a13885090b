"""Sentences that tell what is happening in a game."""

from collections.abc import Iterable

from engine import Option, Player, Record, Score
from game.platform.language import N_, _, ngettext, numbers
from game.session.players.seats import is_you, winners
from game.session.text.names import box_name, player_name

_SHORT_NAME_LENGTH = 10
_NAME_LENGTH = 12
_FULL_NAME_LENGTH = 24


def last_score(record: Record) -> str:
    """Say who scored what in the last move, or nothing if that move filled no box."""
    if not record.moves or not isinstance(move := record.moves[-1], Score):
        return ""
    before = record.states[-2]
    return scored(record.players[before.seat], before.position.option(move.box))


def scored(player: Player, option: Option) -> str:
    """Say that a player has scored in a box, with any bonus that it earned."""
    if is_you(player):
        plain = N_("You scored {points} in {box}.")
        with_bonus = N_("You scored {points} in {box}, plus {bonus}.")
    else:
        plain = N_("{name} scored {points} in {box}.")
        with_bonus = N_("{name} scored {points} in {box}, plus {bonus}.")
    message = with_bonus if option.gain > option.points else plain
    return message(name=player_name(player, _SHORT_NAME_LENGTH), **_option_gaps(option))


def key_scores(key: str, option: Option) -> str:
    """Say what pressing a key, or tapping if there is no key, would score in a box."""
    key = key or _("A tap")
    if option.gain > option.points:
        return _("{key} scores {points} in {box}, plus {bonus}.", key=key, **_option_gaps(option))
    return _("{key} scores {points} in {box}.", key=key, **_option_gaps(option))


def made_hand(option: Option, five_alike: bool) -> str:
    """Announce five alike or five in a row, and the box to score it in."""
    if five_alike:
        return _("Five alike! Score {points} in {box}.", **_option_gaps(option))
    return _("Five in a row! Score {points} in {box}.", **_option_gaps(option))


def would_score(option: Option) -> str:
    return _("These dice would score {points} in {box}.", points=option.gain, box=box_name(option.box))


def to_roll(player: Player) -> str:
    """Say that it is a player's turn to roll."""
    return (
        _("Your roll.")
        if is_you(player)
        else _("{name} to roll.", name=player_name(player, _SHORT_NAME_LENGTH))
    )


def rival_playing(player: Player, held_faces: Iterable[int]) -> str:
    """Say which dice a rival holds or, if it holds none, that it is playing."""
    name = player_name(player, _SHORT_NAME_LENGTH)
    faces = numbers.faces(sorted(held_faces))
    return _("{name} holds {faces}.", name=name, faces=faces) if faces else _("{name} is playing…", name=name)


def rivals_turn(player: Player, skip_key: str) -> str:
    """Say that it is a rival's turn, and how to skip it."""
    name = player_name(player, _NAME_LENGTH)
    if skip_key:
        return _("It is {name}’s turn. {key} skips it.", name=name, key=skip_key)
    return _("It is {name}’s turn. A tap skips it.", name=name)


def whose_turn(player: Player) -> str:
    return (
        _("Your turn") if is_you(player) else _("{name}’s turn", name=player_name(player, _FULL_NAME_LENGTH))
    )


def whose_game(player: Player) -> str:
    return _("Your game") if is_you(player) else _("{name}’s game", name=player_name(player, _NAME_LENGTH))


def who_had_hints(record: Record) -> str:
    """Return a note on who used hints. It has a name or a count only if some people used none."""
    if len(record.hinted_seats) == 1:
        return _(
            "hints for {name}", name=player_name(record.players[min(record.hinted_seats)], _SHORT_NAME_LENGTH)
        )
    if record.hinted_seats:
        return ngettext("hints for {count}", "hints for {count}", len(record.hinted_seats))
    return _("hinted") if record.hinted else ""


def headline(record: Record) -> str:
    """Return the headline for a finished game: the winner, a tie, or a solo game's points."""
    players = record.players
    first, *tied = winners(record)
    if len(players) == 1:
        return ngettext("{count} point", "{count} points", record.state.sheet.total)
    if tied:
        return _("A draw!") if len(players) == 2 else _("A tie for first!")
    return (
        _("You win!")
        if is_you(players[first])
        else _("{name} wins!", name=player_name(players[first], _NAME_LENGTH))
    )


def _option_gaps(option: Option) -> dict[str, object]:
    return {"points": option.points, "box": box_name(option.box), "bonus": option.gain - option.points}
