"""What each idea's card says. The words hold in any rule set that has the idea."""

from ai import Idea
from game.platform.language import N_

_LESSONS = {
    Idea.FOUR_ALIKE: N_("With four dice alike, keep them all and roll the last one. It might match too!"),
    Idea.THREE_ALIKE: N_("Three dice alike are a strong start. Keep them, and roll the other two for more."),
    Idea.PAIR: N_("A pair is a good start. Keep it, and roll the other three to find more of that number."),
    Idea.BIGGER_PAIR: N_("With two pairs, usually keep just the bigger one. Big numbers score more."),
    Idea.OPEN_NUMBER: N_("Look at your sheet before you keep. Collect dice for a box that is still open."),
    Idea.MOST_ALIKE: N_("Collect the number that you have most of, even if it is a small one."),
    Idea.TWO_PAIRS: N_("Need a full house? Keep both pairs, and either number will finish it."),
    Idea.ONE_DIE: N_("When nothing fits, keep one die that an open box needs, and roll the other four."),
    Idea.STRAIGHT_START: N_("Different numbers close together can grow into a straight. Keep one of each."),
    Idea.FOUR_IN_A_ROW: N_("Four in a row is nearly five in a row. Keep them, and roll the last die."),
    Idea.STRAIGHT_GAP: N_("When a straight has one number missing in the middle, roll to fill the gap."),
    Idea.LONG_SHOT: N_("A straight that needs lots of luck seldom comes. Collect matching dice instead."),
    Idea.HIGH_DICE: N_("High dice score more than low ones. When the total counts, roll the low ones again."),
    Idea.FRESH_START: N_("You don’t have to keep anything. If no die helps an open box, roll all five."),
    Idea.SPARE_DICE: N_("Keep only the dice that help. Every die that you roll is one more try."),
    Idea.NEEDED_DICE: N_("Choose a box to go for, and keep every die that helps you get there."),
    Idea.FREE_ROLL: N_("Keep the dice that already score, and roll the rest. You have nothing to lose!"),
    Idea.ROLL_ON: N_("Don’t settle for a small score while you have rolls left. Try for a better one."),
    Idea.BREAK_UP: N_("Sometimes it pays to break up a good hand. Its box can wait while you try for more."),
    Idea.SAVE_CHANCE: N_("One box takes any dice at all. Save it to rescue a turn that goes wrong."),
    Idea.USE_CHANCE: N_("When your dice are high but fit nowhere else, use the box that takes anything."),
    Idea.MADE_PATTERN: N_("Some patterns hardly ever come. When you roll one, take it while you can."),
    Idea.STOP_NOW: N_("You don’t have to use every roll. Stop when rolling again could spoil a good score."),
    Idea.BONUS_PACE: N_("The bonus is a big prize. Go for it, even if another box scores more now."),
    Idea.PROTECT_BONUS: N_("A poor score in a number box can cost you the bonus. Put bad rolls elsewhere."),
    Idea.GOOD_UPPER: N_("Three or more of a number is a good score for its box. It may not come again."),
    Idea.CHEAP_BOX: N_("Ones and Twos never score much. Use them up on bad turns, and save the big boxes."),
    Idea.RARE_ZERO: N_("Sometimes a zero is the best move. Put it in a box that you would hardly ever fill."),
    Idea.SAVE_BOX: N_("Each box can be used only once. Save it if another turn is likely to fill it better."),
    Idea.MOST_POINTS: N_("Often the simple move is right. Check every box, and take the most points."),
    Idea.JOKER: N_(
        "Once the box for five alike is filled, another five alike is a joker. Spend it on a hard box."
    ),
}


def idea_lesson(idea: Idea) -> str:
    """Return the sentence or two that teach one of `ai.ideas.LESSONS`."""
    return _LESSONS[idea]()
