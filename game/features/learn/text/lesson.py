"""The text of the lesson: for each step, Minnow's explanation and the instruction to the player."""

from engine import Dice, Move, Roll, Rules, Score
from game.platform.language import N_, _, numbers
from game.session.text.names import box_name

EXPLANATIONS = {
    "roll": N_(
        "Each turn you roll five dice, then score them in one box of the sheet. Fill all 13 boxes, and the"
        " highest total wins."
    ),
    "hold": N_(
        "You get up to three rolls a turn. Dice that you hold stay as they are, and the others roll again."
        " Matching dice are a good start."
    ),
    "hold more": N_("Another 2! Hold that as well, for your last roll."),
    "score": N_(
        "The sheet shows what these dice would score in each box. Three of one face and two of another make"
        " a Full house."
    ),
    "roll again": N_(
        "25 points! That box is now used for good, so each turn leaves you fewer to choose from."
    ),
    "stop early": N_(
        "Five in a row, in any order, is a Large straight. You needn’t use all your rolls: you can score"
        " after any of them."
    ),
    "leap": N_(
        "That’s how every turn goes. Let’s skip to the end of this game, for two things that surprise people."
    ),
    "zero": N_(
        "No rolls are left and nothing fits, but every turn must fill a box. So take a zero where it hurts"
        " least: a Yacht, five alike, is very rare."
    ),
    "bonus": N_(
        "Now the bonus: 35 more if Ones to Sixes add up to 63. You have 45, so you need 18 in Sixes. That is"
        " three of them."
    ),
    "hold sixes": N_("Two sixes already. Sixes adds up only the dice that show 6."),
    "one more": N_("Three sixes make sure of the bonus. A spare roll is free, so try for more."),
    "win bonus": N_("Four sixes are 24, which takes you past 63."),
}
"""The explanation shown at each step of the lesson, by the step's id."""
REMARKS = {
    "roll": N_("Hi, I’m Minnow! I’ll show you."),
    "score": N_("Ooh, look at that!"),
    "stop early": N_("First go! Lucky you."),
    "zero": N_("It happens to everyone."),
    "win bonus": N_("Here it comes…"),
}
"""Minnow's remarks at some steps of the lesson, by the step's id."""


def task(move: Move | None, rules: Rules, dice: Dice, held: frozenset[int]) -> str:
    """Return the lesson's next instruction, such as "Hold the dice marked Keep." or "Score in Sixes."

    It depends on the move that the step asks for, and on which dice the player holds so far.
    """
    if isinstance(move, Score):
        return _("Score in {box}.", box=box_name(rules.boxes[rules.index(move.box)]))
    if not isinstance(move, Roll):
        return _("Ready to go on?")
    if held - move.held:
        return _(
            "Let go of the {faces}.",
            faces=numbers.faces(dice[place - 1] for place in sorted(held - move.held)),
        )
    if move.held - held:
        return _("Hold the dice marked Keep.")
    return _("Now roll the others.") if held else _("Roll the dice.")
