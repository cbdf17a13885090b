"""The rules of five-dice games: frozen values and pure functions, in the standard library alone."""

from engine.box import Box, Family
from engine.built_in import RULES, YACHT, YACHT_DICE, rules_named
from engine.charms import Charm, Tally
from engine.dice import FACES, PLACES, ROLLS_PER_TURN, Dice, face
from engine.errors import IllegalMoveError, MalformedMoveError, RecordError, RulesError, YachtError
from engine.moves import Join, Leave, Move, RealDice, Roll, Score, TakeTurn, Write, parse_move
from engine.record import PERSON, Mode, Player, Record, Step
from engine.record_json import daily_date, record_from_json, record_to_json
from engine.rules import BonusStep, Joker, Order, Rules
from engine.rules_json import rules_from_json, rules_to_json
from engine.scoring import Pattern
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
    "BonusStep",
    "Box",
    "Charm",
    "Dice",
    "Family",
    "IllegalMoveError",
    "Join",
    "Joker",
    "Leave",
    "MalformedMoveError",
    "Mode",
    "Move",
    "Option",
    "Order",
    "Pattern",
    "Player",
    "Position",
    "RealDice",
    "Record",
    "RecordError",
    "Roll",
    "Rules",
    "RulesError",
    "Score",
    "Sheet",
    "State",
    "Step",
    "TakeTurn",
    "Tally",
    "Write",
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
    "rules_from_json",
    "rules_named",
    "rules_to_json",
]
