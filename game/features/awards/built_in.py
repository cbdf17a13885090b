"""The built-in awards for wins, scores and skill, and the statistics (feats) that they are judged by."""

from game.features.awards.routes import Award, AwardGroup, Feat
from game.platform.language import N_
from game.session.puzzles import FIRST_RATING, POINTS, SET_SIZE

GOOD_SET = 80
"""The score in a set of puzzles with which its kind counts towards an award."""

_IN_A_FAIR_GAME = N_("Games with hints, house rules, real dice or a chosen seed don’t count.")
_IN_A_DAILY = N_("Practice runs and games with hints don’t count.")

BEAT_MINNOW = Feat("beat-minnow", terms=_IN_A_FAIR_GAME)
BEAT_PIP = Feat("beat-pip", terms=_IN_A_FAIR_GAME)
BEAT_ORCA = Feat("beat-orca", terms=_IN_A_FAIR_GAME)
BEAT_FRIENDS = Feat("beat-friends", follows_results=True)
RULES_WON = Feat("rules-won", N_("{best} of {goal} games"), terms=_IN_A_FAIR_GAME)
YACHT_DICE_SCORE = Feat(
    "yacht-dice-score", N_("Best score {best} of {goal}"), terms=_IN_A_FAIR_GAME, follows_results=True
)
YACHT_SCORE = Feat(
    "yacht-score", N_("Best score {best} of {goal}"), terms=_IN_A_FAIR_GAME, follows_results=True
)
ANY_YACHT = Feat("any-yacht", follows_results=True)
YACHTS = Feat("yachts", N_("{best} of {goal} in one game"), terms=_IN_A_FAIR_GAME, follows_results=True)
BEAT_PAR = Feat("beat-par", terms=_IN_A_DAILY)
DAYS_AT_PAR = Feat("days-at-par", N_("{best} of {goal} days in a row"), terms=_IN_A_DAILY)
ACCURACY = Feat(
    "accuracy", N_("Best accuracy {best}% of {goal}%"), terms=_IN_A_FAIR_GAME, follows_results=True
)
PUT_RIGHT = Feat("put-right")
SET_SCORE = Feat("set-score", N_("Best set {best} of {goal}"))
RATING = Feat("rating", N_("Best rating {best} of {goal}"))
THEMES = Feat("themes", N_("{best} of {goal} kinds"))
CHANGED_RESULT = Feat("changed-result")
"""It is 1 for a player with a game that has been corrected or set aside. No award is judged by it."""

WINS = AwardGroup(
    enamel=(26, 80, 160),
    awards=(
        Award(
            "beat-minnow",
            N_("Small fry"),
            N_("Beat Minnow, one against one."),
            "gentle",
            BEAT_MINNOW,
            unlocks="sea-glass",
        ),
        Award("beat-pip", N_("Pipped"), N_("Beat Pip, one against one."), "pip", BEAT_PIP, unlocks="ocean"),
        Award(
            "beat-orca",
            N_("The big catch"),
            N_("Beat Orca, one against one."),
            "champion",
            BEAT_ORCA,
            unlocks="jet",
        ),
        Award(
            "every-game",
            N_("All-rounder"),
            N_("Beat Pip or Orca in {goal} different built-in games."),
            "crown",
            RULES_WON,
            goal=5,
        ),
        Award(
            "beat-friends",
            N_("Captain’s table"),
            N_("Come first against people, not counting head starts."),
            "cup",
            BEAT_FRIENDS,
        ),
        Award(
            "beat-par",
            N_("Above par"),
            N_("Beat par in a daily: score more than perfect play does on those dice."),
            "flag",
            BEAT_PAR,
            unlocks="claret",
        ),
    ),
)
SCORES = AwardGroup(
    enamel=(156, 44, 58),
    awards=(
        Award("yacht", N_("Five alike"), N_("Score with a yacht."), "die", ANY_YACHT),
        Award("three-yachts", N_("Regatta"), N_("Score {goal} yachts in one game."), "sail", YACHTS, goal=3),
        Award(
            "score-250",
            N_("Full sail"),
            N_("Score {goal} in Yacht Dice."),
            "star",
            YACHT_DICE_SCORE,
            goal=250,
        ),
        Award(
            "score-350",
            N_("Blazing a trail"),
            N_("Score {goal} in Yacht Dice."),
            "flame",
            YACHT_DICE_SCORE,
            goal=350,
        ),
        Award(
            "classic-200",
            N_("Old salt"),
            N_("Score {goal} in classic Yacht or in a daily."),
            "shell",
            YACHT_SCORE,
            goal=200,
        ),
        Award(
            "days-at-par",
            N_("Steady course"),
            N_("Match or beat perfect play in the dailies of {goal} days in a row."),
            "moon",
            DAYS_AT_PAR,
            goal=3,
        ),
    ),
)
SKILL = AwardGroup(
    enamel=(92, 62, 160),
    awards=(
        Award(
            "accuracy-95",
            N_("Sharp eye"),
            N_("Play a game with {goal}% accuracy."),
            "target",
            ACCURACY,
            goal=95,
            floor=50,
            unlocks="kelp",
        ),
        Award(
            "no-mistake",
            N_("Shipshape"),
            N_("Play a whole game without a mistake."),
            "medal",
            ACCURACY,
            goal=100,
            floor=50,
        ),
        Award(
            "put-right",
            N_("Lesson learned"),
            N_("Put a mistake of your own right in Practice, at the first try."),
            "tick",
            PUT_RIGHT,
        ),
        Award(
            "perfect-set",
            N_("Ten out of ten"),
            N_("Score {goal} in a set of puzzles."),
            "bulb",
            SET_SCORE,
            goal=POINTS[0] * SET_SIZE,
            unlocks="coral",
        ),
        Award(
            "every-theme",
            N_("Well charted"),
            N_("Score {good} in {goal} different kinds of puzzle."),
            "pencil",
            THEMES,
            goal=6,
        ),
        Award(
            "rating-1200",
            N_("Navigator"),
            N_("Reach a puzzle rating of {goal}."),
            "compass",
            RATING,
            goal=1200,
            floor=FIRST_RATING,
        ),
    ),
)
