"""Sentences that tell what is happening in a game."""

from collections.abc import Iterable

from engine import Box, Option, Order, Player, Record, Score, Sheet, Write
from engine.state import option_of
from game.platform.language import N_, _, ngettext, numbers
from game.session.players.seats import is_you, winners
from game.session.text.names import box_name, player_name, short_name

_FULL_NAME_LENGTH = 24


def last_score(record: Record) -> str:
    """Return a sentence such as "Ana scored 25 in Full house.", or "" if the last move filled no box."""
    if not record.moves or not isinstance(move := record.moves[-1], Score | Write):
        return ""
    before = record.states[-2]
    return scored(record.players[before.seat], option_of(before.position, move))


def scored(player: Player, option: Option) -> str:
    """Return a sentence such as "Ana scored 18 in Sixes, plus 35.", where "plus" gives any bonus earned."""
    if is_you(player):
        plain = N_("You scored {points} in {box}.")
        with_bonus = N_("You scored {points} in {box}, plus {bonus}.")
    else:
        plain = N_("{name} scored {points} in {box}.")
        with_bonus = N_("{name} scored {points} in {box}, plus {bonus}.")
    message = with_bonus if option.gain > option.points else plain
    return message(name=short_name(player), **_option_gaps(option))


def key_scores(key: str, option: Option) -> str:
    """Return a prompt that says what a key would score, such as "Enter scores 25 in Full house."

    If the key's name is empty, as on a touch screen, the prompt begins "A tap scores".
    """
    key = key or _("A tap")
    if option.gain > option.points:
        return _("{key} scores {points} in {box}, plus {bonus}.", key=key, **_option_gaps(option))
    return _("{key} scores {points} in {box}.", key=key, **_option_gaps(option))


def made_hand(option: Option, five_alike: bool) -> str:
    """Return the prompt to score a roll of five alike or five in a row.

    For example: "Five alike! Score 50 in Yacht.", or "Five in a row! Score 30 in Big straight."
    """
    if five_alike:
        return _("Five alike! Score {points} in {box}.", **_option_gaps(option))
    return _("Five in a row! Score {points} in {box}.", **_option_gaps(option))


def first_roll_note(box: Box) -> str:
    """Return a tag for a box whose points include the extra for a first roll, such as "first roll +5"."""
    return _("first roll +{points}", points=box.served)


def served_hand(option: Option) -> str:
    """Return the prompt to take the extra points of a first roll."""
    message = N_("In one roll! {box} pays {extra} extra right now: {points} in all.")
    return message(box=box_name(option.box), extra=option.box.served, points=option.points)


def box_due(sheet: Sheet) -> str:
    """Return a sentence that names the box that a forced order has come to, or else ""."""
    if sheet.rules.order is Order.ANY or not sheet.turns_left:
        return ""
    return _("This turn is for {box}.", box=box_name(sheet.next_boxes[0]))


def served_win(player: Player) -> str:
    """Return the sentence for a game that five alike on a turn's first roll has ended."""
    if is_you(player):
        return _("Five alike on the first roll: you win!")
    return _("Five alike on the first roll: {name} wins!", name=short_name(player))


def would_score(option: Option) -> str:
    return _("These dice would score {points} in {box}.", points=option.gain, box=box_name(option.box))


def to_roll(player: Player) -> str:
    """Return "Your roll." for the default player, and otherwise a sentence such as "Ana to roll."."""
    return _("Your roll.") if is_you(player) else _("{name} to roll.", name=short_name(player))


def rival_playing(player: Player, held_faces: Iterable[int]) -> str:
    """Return a status line such as "Pip holds 4 6 6.", or "Pip is playing…" if no dice are held."""
    name = short_name(player)
    faces = numbers.faces(sorted(held_faces))
    return _("{name} holds {faces}.", name=name, faces=faces) if faces else _("{name} is playing…", name=name)


def rivals_turn(player: Player, skip_key: str) -> str:
    """Return a status line such as "It is Pip’s turn. Space skips it."

    If the name of the key that skips is empty, the line ends "A tap skips it."
    """
    name = short_name(player)
    if skip_key:
        return _("It is {name}’s turn. {key} skips it.", name=name, key=skip_key)
    return _("It is {name}’s turn. A tap skips it.", name=name)


def whose_turn(player: Player) -> str:
    return (
        _("Your turn") if is_you(player) else _("{name}’s turn", name=player_name(player, _FULL_NAME_LENGTH))
    )


def whose_game(player: Player) -> str:
    return _("Your game") if is_you(player) else _("{name}’s game", name=short_name(player))


def who_had_hints(record: Record) -> str:
    """Return a short note on who used hints in a game, or "" if nobody did.

    It is "hinted" if every person did, and otherwise names or counts them: "hints for Ana", "hints for 2".
    """
    if len(record.hinted_seats) == 1:
        return _("hints for {name}", name=short_name(record.players[min(record.hinted_seats)]))
    if record.hinted_seats:
        return ngettext("hints for {count}", "hints for {count}", len(record.hinted_seats))
    return _("hinted") if record.hinted else ""


def headline(record: Record) -> str:
    """Return the headline for a finished game, such as "Ana wins!", "A draw!" or, if solo, "212 points"."""
    players = record.players
    first, *tied = winners(record)
    if len(players) == 1:
        return ngettext("{count} point", "{count} points", record.state.sheet.total)
    if tied:
        return _("A draw!") if len(players) == 2 else _("A tie for first!")
    return _("You win!") if is_you(players[first]) else _("{name} wins!", name=short_name(players[first]))


def _option_gaps(option: Option) -> dict[str, object]:
    return {"points": option.points, "box": box_name(option.box), "bonus": option.gain - option.points}
