"""The text of the lesson: Minnow's explanations and remarks, and the instruction for each step."""

from engine import Dice, Move, Roll, Rules, Score
from game.features.learn.model.lesson import ScriptedGame
from game.platform.language import N_, _, numbers
from game.session.text.names import box_name

_EXPLANATIONS = {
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
    "small straight": N_(
        "Here is another game, with six boxes left. These dice have 1, 2, 3 and 4. Any four in a row make a"
        " Small straight."
    ),
    "alike": N_("Three of a kind needs three dice alike. It adds up all five dice, so big numbers are best."),
    "three of a kind": N_("Three 5s make 15, and the 6 and the 4 count too. That’s 25."),
    "four alike": N_("Four of a kind works the same way, but it needs four dice alike."),
    "four of a kind": N_("Four 6s make 24, and the 5 counts too. That’s 29."),
    "bad turn": N_("Chance takes any dice, and adds them up. Save it for a turn that goes wrong."),
    "chance": N_("Nothing else fits, so Chance saves you from a zero."),
    "lucky turn": N_("A Yacht is five dice alike. It is worth 50, even with five 1s."),
    "yacht bonus": N_("Now that you have 50 in Yacht, every new yacht wins a bonus of 100."),
    "joker": N_(
        "An extra yacht is a joker. Five 2s must go in Twos, but that is full, so they can count as a"
        " Full house."
    ),
}
"""The explanations, by the id of the step at which each appears. One stays until the next."""
REMARKS = {
    "roll": N_("Hi, I’m Minnow! I’ll show you."),
    "score": N_("Ooh, look at that!"),
    "stop early": N_("First go! Lucky you."),
    "zero": N_("It happens to everyone."),
    "win bonus": N_("Here it comes…"),
    "small straight": N_("First go! Lucky you."),
    "chance": N_("It happens to everyone."),
    "hold fours": N_("Here it comes…"),
    "joker": N_("Ooh, look at that!"),
}
"""Minnow's remarks at some steps of the lesson, by the step's id."""


def explanation(game: ScriptedGame) -> str:
    """Return Minnow's explanation of the current step, or else of the latest step that has one."""
    so_far = game.steps[: game.steps_done + 1]
    return next(_EXPLANATIONS[step.id] for step in reversed(so_far) if step.id in _EXPLANATIONS)()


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
