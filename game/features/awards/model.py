"""The list of awards, the felts and dice that they unlock, and a player's progress."""

from collections.abc import Iterable, Mapping
from datetime import date
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.features.awards.built_in import CHANGED_RESULT, SCORES, SKILL, WINS
from game.features.awards.routes import Award, AwardGroup, Feat
from game.platform.registry import registered


@cache
def award_groups() -> tuple[AwardGroup, ...]:
    """Return every group of awards in order on screen: the built-in ones, then those of other features."""
    groups = (WINS, SCORES, SKILL, *registered(AwardGroup))
    lines = {award_id: line for group in groups for award_id, line in group.reworded.items()}

    def reworded(award: Award) -> Award:
        return award._replace(line=lines.get(award.id, award.line))

    return tuple(group._replace(awards=tuple(map(reworded, group.awards))) for group in groups)


@cache
def all_awards() -> Mapping[str, Award]:
    """Return every award by its id, in the order on screen."""
    return {award.id: award for group in award_groups() for award in group.awards}


class Kind(StrEnum):
    """The kinds of prize that a player can choose for the table. The values are permanent."""

    FELT = "felt"
    DICE = "dice"


class Prize(NamedTuple):
    """A look for the table that a player can choose: a colour of felt, or a style of dice."""

    kind: Kind
    id: str
    """The permanent id under which the choice is stored."""
    award: Award | None = None
    """The award that unlocks the prize, or None if it is free."""


_PRIZE_IDS = {
    Kind.FELT: ("harbour", "ocean", "claret", "kelp", "dusk"),
    Kind.DICE: ("ivory", "sea-glass", "coral", "jet"),
}
"""The ids of the felts and dice in their order on screen. The first of each kind is free."""


@cache
def all_prizes() -> tuple[Prize, ...]:
    """Return the free felt and dice, and those that an award unlocks, in the order on screen."""
    awards = {award.unlocks: award for award in all_awards().values()}
    return tuple(
        Prize(kind, prize_id, awards.get(prize_id))
        for kind, ids in _PRIZE_IDS.items()
        for prize_id in ids
        if prize_id == ids[0] or prize_id in awards
    )


def prizes_of(kind: Kind) -> list[Prize]:
    return [prize for prize in all_prizes() if prize.kind is kind]


def unlocked_by(awards: Iterable[Award]) -> list[Prize]:
    ids = {award.unlocks for award in awards}
    return [prize for prize in all_prizes() if prize.id in ids]


class Outfit(NamedTuple):
    """The felt and the style of dice that a player has chosen for the table."""

    felt: Prize = Prize(Kind.FELT, _PRIZE_IDS[Kind.FELT][0])
    dice: Prize = Prize(Kind.DICE, _PRIZE_IDS[Kind.DICE][0])

    def with_prize(self, prize: Prize) -> "Outfit":
        return self._replace(felt=prize) if prize.kind is Kind.FELT else self._replace(dice=prize)


class AwardProgress(NamedTuple):
    """The awards that one player has won, and how near they are to the rest."""

    kept: frozenset[str] = frozenset()
    """The ids of the stored awards. They stay earned even if the games that earned them are lost."""
    feats: Mapping[Feat, int] = {}

    def best(self, award: Award) -> int:
        """Return the player's value of the statistic that an award is judged by, such as their best score."""
        return self.feats.get(award.feat, 0)

    def has(self, award: Award) -> bool:
        """Return whether an award is earned. Once a result has changed, the games must still bear it out."""
        is_in_doubt = award.feat.follows_results and self.feats.get(CHANGED_RESULT)
        return self.best(award) >= award.goal or (award.id in self.kept and not is_in_doubt)

    def share(self, award: Award) -> float:
        """Return how far along its progress bar an award is, from 0 to 1."""
        return 1 if self.has(award) else max(0, self.best(award) - award.floor) / (award.goal - award.floor)

    def offers(self, prize: Prize) -> bool:
        """Return whether a felt or style of dice is unlocked: it needs no award, or its award is earned."""
        return prize.award is None or self.has(prize.award)

    @property
    def earned(self) -> list[Award]:
        return [award for award in all_awards().values() if self.has(award)]

    @property
    def new(self) -> list[Award]:
        """The awards that have been earned but not yet announced."""
        return [award for award in self.earned if award.id not in self.kept]

    @property
    def lost(self) -> list[Award]:
        """The stored awards that a correction, or a game set aside, has taken away."""
        return [award for award in all_awards().values() if award.id in self.kept and not self.has(award)]

    @property
    def nearest(self) -> Award:
        """The unearned award with the fullest progress bar, or the first award if all are earned."""
        return max(all_awards().values(), key=lambda award: (not self.has(award), self.share(award)))


def longest_run(days: Iterable[date]) -> int:
    """Return the length of the longest run of consecutive days."""
    runs: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in days):
        runs[day] = runs.get(day - 1, 0) + 1
    return max(runs.values(), default=0)
