"""The computer rivals. Their words are in `game.session.text.rivals`, under the same ids."""

from typing import Literal, NamedTuple

from engine import Player


class Rival(NamedTuple):
    id: str
    """Permanent: it is a player's ``kind`` in records."""
    name: str
    strategy: str
    """One of `ai.PLAYERS`."""
    hat: Literal["bobble", "sailor", "captain"]
    dark: tuple[int, int, int]
    """Its colour on paper."""
    light: tuple[int, int, int]
    """Its colour on the night sky."""
    wide_eyed: bool = False
    weighs_chances: bool = False
    """Whether it plays by the chance to win, which is worked out ahead of its turn."""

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
MINNOW = RIVALS["gentle"]
PIP = RIVALS["pip"]


def rival_for(player: Player) -> Rival:
    """Return who plays a computer's seat. Pip stands in for a rival that this release doesn't know."""
    return RIVALS.get(player.kind, PIP)
