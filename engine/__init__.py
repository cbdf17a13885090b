"""The rules of Yacht and Yacht Dice: frozen values and pure functions, in the standard library alone."""

from engine.dice import FACES, PLACES, ROLLS_PER_TURN, Dice, face
from engine.errors import IllegalMoveError, MalformedMoveError, RecordError, YachtError
from engine.moves import Move, Roll, Score, parse_move
from engine.record import PERSON, Mode, Player, Record, Step
from engine.record_json import daily_date, record_from_json, record_to_json
from engine.rules import RULES, YACHT, YACHT_DICE, Box, Family, Rules, rules_named
from engine.sheet import Option, Sheet
from engine.state import Position, State, apply, new_game
from engine.typed import parse_card, parse_dice

__all__ = [
    "FACES",
    "PERSON",
    "PLACES",
    "ROLLS_PER_TURN",
    "RULES",
    "YACHT",
    "YACHT_DICE",
    "Box",
    "Dice",
    "Family",
    "IllegalMoveError",
    "MalformedMoveError",
    "Mode",
    "Move",
    "Option",
    "Player",
    "Position",
    "Record",
    "RecordError",
    "Roll",
    "Rules",
    "Score",
    "Sheet",
    "State",
    "Step",
    "YachtError",
    "apply",
    "daily_date",
    "face",
    "new_game",
    "parse_card",
    "parse_dice",
    "parse_move",
    "record_from_json",
    "record_to_json",
    "rules_named",
]
