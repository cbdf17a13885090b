"""Strategy: hints, rivals, reviews and winning chances. It is shown positions, and never a seed."""

from ai.advice import Choice, best_move, most_points, rank
from ai.comparison import Cause, Comparison, Part, Side, Way, compare
from ai.ideas import Aim, Idea, Reason, explain, reason_for
from ai.odds import rank_to_win, win_chance
from ai.parts import Parts, parts_of
from ai.players import PLAYERS, choose_move
from ai.review import Decision, Grade, Review, Severity, accuracy, grade, review_game
from ai.solver import solve
from ai.table import expected_total, perfect_average
from ai.target import chance_to_reach, rank_to_reach

__all__ = [
    "PLAYERS",
    "Aim",
    "Cause",
    "Choice",
    "Comparison",
    "Decision",
    "Grade",
    "Idea",
    "Part",
    "Parts",
    "Reason",
    "Review",
    "Severity",
    "Side",
    "Way",
    "accuracy",
    "best_move",
    "chance_to_reach",
    "choose_move",
    "compare",
    "expected_total",
    "explain",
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
