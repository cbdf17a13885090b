"""Moves and reviews in plain words, shared by the window and the commands."""

from ai import Choice, Review, Slip

SLIP_NAMES = {
    Slip.KEEP: "Keeping the wrong dice",
    Slip.STRAIGHT_CHASED: "Chasing long-shot straights",
    Slip.STRAIGHT_MISSED: "Passing up straights",
    Slip.STOPPED_EARLY: "Stopping too early",
    Slip.ROLLED_ON: "Rolling away a good score",
    Slip.FREE_BOX: "Spending Chance or Choice",
    Slip.ZERO: "Zeroing the wrong box",
    Slip.BOX: "Picking the wrong box",
}
SLIP_ADVICE = {
    Slip.KEEP: "Hold for the boxes that are still open, and for the bigger scores.",
    Slip.STRAIGHT_CHASED: "A straight is a long shot; matching dice often pay more.",
    Slip.STRAIGHT_MISSED: "While a straight is open, dice in a row can beat a pair.",
    Slip.STOPPED_EARLY: "Spare rolls are free: hold what scores and throw the rest.",
    Slip.ROLLED_ON: "When a hard box is made, take it.",
    Slip.FREE_BOX: "That box rescues a bad turn later, so spend a cheap one first.",
    Slip.ZERO: "Give up the box that you were least likely to fill well.",
    Slip.BOX: "Weigh the points now against what each box could score later.",
}


def faces(dice: tuple[int, ...]) -> str:
    return " ".join(map(str, dice))


def describe(choice: Choice) -> str:
    if choice.option:
        return f"Score {choice.option.points} in {choice.option.box.name}"
    return f"Keep {faces(choice.keep)}" if choice.keep else "Roll all five"


def instruct(choice: Choice) -> str:
    """Describe a move as a full instruction."""
    if choice.option or not choice.keep:
        return f"{describe(choice)}."
    rest = ("one die", "two dice", "three dice", "four dice")[len(choice.dice) - len(choice.keep) - 1]
    return f"{describe(choice)} and roll {rest}."


def signed(points: float) -> str:
    return f"{points:+.1f}".replace("-", "−") if abs(points) >= 0.05 else "0.0"


def points(lost: float) -> str:
    """Round a cost for display, never to nothing."""
    return f"{lost:.1f}" if lost >= 0.05 else "under 0.1"


def account(review: Review) -> tuple[str, str, str, str]:
    """Give the perfect average, luck, choices and total, rounded so that they still add up."""
    start, lost = round(review.start, 1), round(review.lost, 1)
    return f"{start:.1f}", signed(review.total - start + lost), signed(-lost), str(review.total)


def chance(share: float) -> str:
    """Round a chance to win, never to a certainty that it isn't."""
    return f"{round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))}%"


def accuracy(percent: float) -> str:
    """Round for display, keeping 100% for a game with no mistake."""
    return f"{min(round(percent), 99 if percent < 100 else 100)}%"


def verdict(review: Review) -> str:
    """Sum up a game's luck and skill in a few words."""
    luck = review.luck / review.start
    dice = "Lucky dice" if luck > 0.06 else "Unlucky dice" if luck < -0.06 else "Average luck"
    if not review.lost:
        return f"{dice}, perfectly played"
    grades = (
        (97, "superbly played"),
        (90, "well played"),
        (80, "with a few costly choices"),
        (0, "with room to improve"),
    )
    return f"{dice}, {next(words for least, words in grades if round(review.accuracy) >= least)}"
