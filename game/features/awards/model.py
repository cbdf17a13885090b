"""The awards, and the felts and dice that they unlock. Their words are in `game.features.awards.text`."""

from collections.abc import Iterable, Mapping
from datetime import date
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.session.puzzles import FIRST_RATING, POINTS, SET_SIZE, Theme

GOOD_SET = 80
"""The score that counts as having mastered a theme of puzzles."""


class Feat(Enum):
    """What is measured of a player: each is their best so far, or a count of different things."""

    BEAT_MINNOW = auto()
    BEAT_PIP = auto()
    BEAT_ORCA = auto()
    BEAT_FRIENDS = auto()
    RULES_WON = auto()
    YACHT_DICE_SCORE = auto()
    YACHT_SCORE = auto()
    ANY_YACHT = auto()
    YACHTS = auto()
    BEAT_PAR = auto()
    DAYS_AT_PAR = auto()
    ACCURACY = auto()
    PUT_RIGHT = auto()
    SET_SCORE = auto()
    RATING = auto()
    THEMES = auto()
    PORTS = auto()
    LIFEBUOYS = auto()
    SEA = auto()
    BOATS = auto()
    BOX = auto()


class Award(NamedTuple):
    id: str
    """Permanent: an earned award is stored under it."""
    emblem: str
    """A picture of `game.features.awards.widgets.medal`, or the id of a rival."""
    feat: Feat
    goal: int = 1
    floor: int = 0
    """Where its bar of progress begins."""


GROUPS = (
    (
        Award("beat-minnow", "gentle", Feat.BEAT_MINNOW),
        Award("beat-pip", "pip", Feat.BEAT_PIP),
        Award("beat-orca", "champion", Feat.BEAT_ORCA),
        Award("every-game", "crown", Feat.RULES_WON, 5),
        Award("beat-friends", "cup", Feat.BEAT_FRIENDS),
        Award("beat-par", "flag", Feat.BEAT_PAR),
    ),
    (
        Award("yacht", "die", Feat.ANY_YACHT),
        Award("three-yachts", "sail", Feat.YACHTS, 3),
        Award("score-250", "star", Feat.YACHT_DICE_SCORE, 250),
        Award("score-350", "flame", Feat.YACHT_DICE_SCORE, 350),
        Award("classic-200", "shell", Feat.YACHT_SCORE, 200),
        Award("days-at-par", "moon", Feat.DAYS_AT_PAR, 3),
    ),
    (
        Award("accuracy-95", "target", Feat.ACCURACY, 95, 50),
        Award("no-mistake", "medal", Feat.ACCURACY, 100, 50),
        Award("put-right", "tick", Feat.PUT_RIGHT),
        Award("perfect-set", "bulb", Feat.SET_SCORE, POINTS[0] * SET_SIZE),
        Award("every-theme", "pencil", Feat.THEMES, len(Theme)),
        Award("rating-1200", "compass", Feat.RATING, 1200, FIRST_RATING),
    ),
    (
        Award("voyage", "anchor", Feat.PORTS, 7),
        Award("every-lifebuoy", "lifebuoy", Feat.LIFEBUOYS, 3),
        Award("second-sea", "wave", Feat.SEA, 2),
        Award("third-sea", "whale", Feat.SEA, 3),
        Award("every-boat", "wheel", Feat.BOATS, 3),
        Award("box-200", "fish", Feat.BOX, 200),
    ),
)
"""Wins, scores, skill and voyages."""
AWARDS = {award.id: award for group in GROUPS for award in group}


class Kind(StrEnum):
    """What a player can choose for the table. The values are permanent."""

    FELT = "felt"
    DICE = "dice"


class Prize(NamedTuple):
    kind: Kind
    id: str
    """Permanent: a choice is stored as this."""
    award: Award | None = None
    """What unlocks it. The first of each kind is free."""


PRIZES = (
    Prize(Kind.FELT, "harbour"),
    Prize(Kind.FELT, "ocean", AWARDS["beat-pip"]),
    Prize(Kind.FELT, "claret", AWARDS["beat-par"]),
    Prize(Kind.FELT, "kelp", AWARDS["accuracy-95"]),
    Prize(Kind.FELT, "dusk", AWARDS["voyage"]),
    Prize(Kind.DICE, "ivory"),
    Prize(Kind.DICE, "sea-glass", AWARDS["beat-minnow"]),
    Prize(Kind.DICE, "coral", AWARDS["perfect-set"]),
    Prize(Kind.DICE, "jet", AWARDS["beat-orca"]),
)


def prizes_of(kind: Kind) -> list[Prize]:
    return [prize for prize in PRIZES if prize.kind is kind]


def unlocked_by(awards: Iterable[Award]) -> list[Prize]:
    keys = set(awards)
    return [prize for prize in PRIZES if prize.award in keys]


class Outfit(NamedTuple):
    """The felt and the dice on a player's table."""

    felt: Prize = prizes_of(Kind.FELT)[0]
    dice: Prize = prizes_of(Kind.DICE)[0]

    def with_prize(self, prize: Prize) -> "Outfit":
        return self._replace(felt=prize) if prize.kind is Kind.FELT else self._replace(dice=prize)


class AwardProgress(NamedTuple):
    """What one player has won, and how near they are to the rest."""

    kept: frozenset[str] = frozenset()
    """The ids of the awards that have been announced. They stay earned, whatever becomes of the games."""
    feats: Mapping[Feat, int] = {}

    def best(self, award: Award) -> int:
        return self.feats.get(award.feat, 0)

    def has(self, award: Award) -> bool:
        return award.id in self.kept or self.best(award) >= award.goal

    def share(self, award: Award) -> float:
        """How far along its bar an award is, from 0 to 1."""
        return 1 if self.has(award) else max(0, self.best(award) - award.floor) / (award.goal - award.floor)

    def offers(self, prize: Prize) -> bool:
        return prize.award is None or self.has(prize.award)

    @property
    def earned(self) -> list[Award]:
        return [award for award in AWARDS.values() if self.has(award)]

    @property
    def new(self) -> list[Award]:
        return [award for award in self.earned if award.id not in self.kept]

    @property
    def nearest(self) -> Award:
        """Of those still to be earned, the one that is furthest along."""
        return max(AWARDS.values(), key=lambda award: (not self.has(award), self.share(award)))


def longest_run(days: Iterable[date]) -> int:
    """Count the most days that follow each other."""
    runs: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in days):
        runs[day] = runs.get(day - 1, 0) + 1
    return max(runs.values(), default=0)
