"""The coach: the idea behind a best move, in one plain sentence.

`keeps`, `boxes` and `answers` hold the ideas, each as a condition beside its sentences. The first that fits
is the one that is said.
"""

from ai.ideas.aims import Aim
from ai.ideas.idea import LESSONS, Idea
from ai.ideas.reason import Reason, explain, reason_for

__all__ = ["LESSONS", "Aim", "Idea", "Reason", "explain", "reason_for"]
