"""The awards for voyages, and the queries that measure them."""

from collections.abc import Sequence
from typing import Any

from game.features.awards.routes import Award, AwardGroup, Feat, FeatQuery, highest
from game.platform.language import N_
from game.platform.registry import LazyImports

_lazy = LazyImports(__package__)

_PORTS = Feat("ports", N_("{best} of {goal} ports"))
_LIFEBUOYS = Feat("lifebuoys", N_("{best} of {goal} lifebuoys at the end"))
_SEA = Feat("sea", N_("{best} of {goal} seas"))
_BOATS = Feat("boats", N_("{best} of {goal} boats"))
_BOX = Feat("box", N_("Best box {best} of {goal}"))

_MY_VOYAGES = "voyages WHERE rowid BETWEEN :first AND :last AND +player = :player AND NOT helped"


def _in_completed_voyages(rows: Sequence[Any]) -> dict[Feat, int]:
    return highest(_LIFEBUOYS, _SEA)(rows) | {_BOATS: len({boat for *_figures, boat in rows})}


AWARDS = AwardGroup(
    enamel=(10, 112, 106),
    awards=(
        Award(
            "voyage",
            N_("Landfall"),
            N_("Make all {goal} ports of a voyage."),
            _lazy("art.emblems:anchor"),
            _PORTS,
            goal=7,
            unlocks="dusk",
        ),
        Award(
            "every-lifebuoy",
            N_("Dry feet"),
            N_("Complete a voyage with all {goal} lifebuoys."),
            _lazy("art.emblems:lifebuoy"),
            _LIFEBUOYS,
            goal=3,
        ),
        Award(
            "second-sea",
            N_("Open water"),
            N_("Complete a voyage on the second sea."),
            _lazy("art.emblems:wave"),
            _SEA,
            goal=2,
        ),
        Award(
            "third-sea", N_("Storm rider"), N_("Complete a voyage on the third sea."), "whale", _SEA, goal=3
        ),
        Award(
            "every-boat",
            N_("Admiral"),
            N_("Complete a voyage in each of the {goal} boats."),
            _lazy("art.emblems:wheel"),
            _BOATS,
            goal=3,
        ),
        Award(
            "box-200", N_("A fine haul"), N_("Score {goal} in one box on a voyage."), "fish", _BOX, goal=200
        ),
    ),
    queries=(
        FeatQuery("voyages", f"SELECT max(ports), max(best_box) FROM {_MY_VOYAGES}", highest(_PORTS, _BOX)),
        FeatQuery(
            "voyages",
            f"SELECT max(lifebuoys), max(sea), boat FROM {_MY_VOYAGES} AND completed GROUP BY boat",
            _in_completed_voyages,
        ),
    ),
    reworded={"yacht": N_("Score with a yacht, in any game but Voyage.")},
)
