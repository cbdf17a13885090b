"""Strategy: hints, rivals, reviews and winning chances. It is shown positions, and never a seed."""

from ai.advice import Choice, best_move, most_points, rank
from ai.comparison import Cause, Comparison, Part, Side, Way, compare
from ai.english import explain
from ai.odds import rank_to_win, win_chance
from ai.parts import Parts, parts_of
from ai.players import PLAYERS, choose_move
from ai.reasons import BoxReason, Fact, Goal, KeepReason, goals, reason_for
from ai.review import Decision, Grade, Review, Slip, accuracy, grade, review_game
from ai.solver import solve
from ai.table import expected_total, perfect_average
from ai.target import chance_to_reach, rank_to_reach

__all__ = [
    "PLAYERS",
    "BoxReason",
    "Cause",
    "Choice",
    "Comparison",
    "Decision",
    "Fact",
    "Goal",
    "Grade",
    "KeepReason",
    "Part",
    "Parts",
    "Review",
    "Side",
    "Slip",
    "Way",
    "accuracy",
    "best_move",
    "chance_to_reach",
    "choose_move",
    "compare",
    "expected_total",
    "explain",
    "goals",
    "grade",
    "most_points",
    "parts_of",
    "perfect_average",
    "rank",
    "rank_to_reach",
    "rank_to_win",
    "reason_for",
    "review_game",
    "solve",
    "win_chance",
]
