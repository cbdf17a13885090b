"""What the score pad says under its title, under its tray and of its cells."""

from engine import PLACES, Box, IllegalMoveError, Joker, Player, Record, Rules, Sheet, State
from game.features.score_pad.model import ScorePad
from game.platform.devices.actions import Device
from game.platform.language import N_, _, ngettext, notes, sentences
from game.platform.language.keys import key_name
from game.session.players.seats import is_you
from game.session.real_dice import Turn
from game.session.text import narration
from game.session.text.errors import refusal
from game.session.text.modes import turn_of_game
from game.session.text.names import box_name, short_name

_ENTER_PROMPTS = {
    Device.KEYBOARD: N_("Type the five dice. Or take the arrows to any box, to write or correct its points."),
    Device.MOUSE: N_("Click the five numbers you threw. Or click any box, to write or correct its points."),
    Device.TOUCH: N_("Tap the five numbers you threw. Or tap any box, to write or correct its points."),
    Device.GAMEPAD: N_("Enter the five dice. Or go down to any box, to write or correct its points."),
}


def about(pad: ScorePad) -> str:
    """Return the score pad's subtitle: the turn number, "real dice", and which players have used hints."""
    return notes(turn_of_game(pad.state), _("real dice"), narration.who_had_hints(pad.record))


def next_step(pad: ScorePad, focus: str | None, device: Device, select_key: str) -> tuple[str, str]:
    """Return the status panel's instruction, such as "2 more dice.", and a longer note or ""."""
    state = pad.state
    key = key_name(select_key)
    box = next((box for box in state.rules.boxes if box.id == focus), None)
    if box and box.id in state.sheets[pad.column].card:
        return _("{key} corrects this score.", key=key), _("The arrows go to any other box.")
    news = _corrected(pad.record, pad.last_correction) if pad.last_correction else ""
    if pad.is_won:
        return news or narration.served_win(pad.record.players[state.seat]), _("Undo takes it back.")
    if state.finished:
        return news or _("Choose the score that is wrong."), ""
    if pad.column in state.away:
        return has_left(pad.record.players[pad.column]), ""
    if box and (reason := why_not_due(state.sheets[pad.column], box)):
        return reason, _("The arrows go to any other box.")
    if pad.has_five_dice:
        options = (option for option in state.sheet.options(state.dice, pad.rolls_paid) if option.box is box)
        line = next((narration.key_scores(key, option) for option in options), _("Choose a box."))
        return line, _joker_note(state)
    if box:
        return _("{key} writes points in this box.", key=key), _("The arrows go to any other box.")
    if pad.faces:
        return ngettext("{count} more die.", "{count} more dice.", len(PLACES) - len(pad.faces)), ""
    if due := narration.box_due(state.sheet):
        prompt = sentences(due, _("Enter the five dice, or choose that box to write its points."))
    else:
        prompt = _ENTER_PROMPTS[device]()
    news = news or narration.last_score(pad.record)
    return (news, prompt) if news else (prompt, "")


def cell_title(record: Record, box: Box, seat: int) -> str:
    """Name a cell of the sheet, as in "Ana · Sixes"."""
    return notes(short_name(record.players[seat]), box_name(box))


def has_left(player: Player) -> str:
    name = short_name(player)
    return sentences(_("{name} has left.", name=name), _("Choose Players to bring them back."))


def out_of_turn(player: Player) -> str:
    return _("That went to {name}, out of turn.", name=short_name(player))


def _corrected(record: Record, turn: Turn) -> str:
    name = short_name(record.players[turn.seat])
    box = box_name(record.rules.boxes[record.rules.index(turn.box)])
    return _("Corrected: {name}, {points} in {box}.", name=name, points=turn.points, box=box)


def if_first_roll(pad: ScorePad) -> str:
    """Say what the dice bring if they came on the first roll, as in "Then Full house scores 35."."""
    if pad.could_win:
        return would_win(pad.record.players[pad.state.seat])
    best = max(pad.served_options, key=lambda option: option.points)
    return _("Then {box} scores {points}.", box=box_name(best.box), points=best.points)


def would_win(player: Player) -> str:
    if is_you(player):
        return _("Then you win, and the game is over.")
    return _("Then {name} wins, and the game is over.", name=short_name(player))


def why_not_due(sheet: Sheet, box: Box) -> str:
    """Say why an open box cannot be written in this turn, or return "" if it can."""
    try:
        sheet.option_without_dice(box.id, 0)
    except IllegalMoveError as error:
        return refusal(error, sheet.rules)
    return ""


def points_question(sheet: Sheet, box: Box) -> str:
    """Ask for a box's points, or say why it scores nothing for now."""
    if sheet.is_locked(box):
        return refusal(sheet.locked_error(box), sheet.rules)
    if box.served and sheet.rules.rolls > 1:
        return _("How many points? A first roll earns {points} more.", points=box.served)
    return _("How many points?")


def would_spoil(error: IllegalMoveError, rules: Rules) -> str:
    """Say why an earlier turn cannot be changed, given the error of `real_dice.corrected`."""
    if error.code == "out-of-order":
        return _("The boxes are filled from the top, so only the latest can be emptied.")
    box = box_name(rules.boxes[rules.index(str(error.facts["spoilt"]))])
    if error.code == "needs-a-yacht":
        return _("The points in {box} depend on this score. Empty that box first.", box=box)
    return _("The joker in {box} depends on this score. Empty that box first.", box=box)


def _joker_note(state: State) -> str:
    """Return a sentence on which boxes the dice may fill as a joker, or "" if they are not a joker."""
    if not state.sheet.is_joker(state.dice):
        return ""
    if state.rules.joker is Joker.FREE:
        return _("A joker! Choose any box: a lower one scores in full.")
    return refusal(state.sheet.joker_error(state.dice), state.rules)
