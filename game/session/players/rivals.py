"""The computer rivals. Their text is in `game.session.text.rivals`, under the same ids."""

from typing import Literal, NamedTuple

from engine import Player


class Rival(NamedTuple):
    """A computer opponent: its name, its strategy and its appearance."""

    id: str
    """The rival's permanent id, which records save as a player's ``kind``."""
    name: str
    strategy: str
    """The name of the rival's strategy, which is one of `ai.PLAYERS`."""
    hat: Literal["bobble", "sailor", "captain"]
    dark: tuple[int, int, int]
    """The rival's colour on paper."""
    light: tuple[int, int, int]
    """The rival's colour on the night sky."""
    wide_eyed: bool = False
    weighs_chances: bool = False
    """Whether the rival plays for the best chance to win, which must be worked out before its turn."""

    @property
    def player(self) -> Player:
        return Player(self.name, self.id)


RIVALS = {
    rival.id: rival
    for rival in (
        Rival("gentle", "Minnow", "gentle", "bobble", (11, 104, 94), (110, 224, 192), wide_eyed=True),
        Rival("pip", "Pip", "pip", "sailor", (176, 52, 36), (255, 128, 106)),
        Rival("champion", "Orca", "champion", "captain", (88, 58, 168), (176, 152, 255), weighs_chances=True),
    )
}
"""The rivals by id, the weakest first."""

MINNOW = RIVALS["gentle"]
PIP = RIVALS["pip"]


def rival_for(player: Player) -> Rival:
    """Return the rival that plays a computer's seat, or Pip for one that this release does not know."""
    return RIVALS.get(player.kind, PIP)
