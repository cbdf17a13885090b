"""The colour themes (a harbour at night, and high contrast), and the colours of felts, dice and players."""

from functools import cache
from typing import NamedTuple

Colour = tuple[int, ...]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """Return the opaque colour that lies a share of the way from one colour to another."""
    return tuple(round(a + (b - a) * share) for a, b in zip(start[:3], end[:3], strict=True))


def faded(colour: Colour, opacity: float) -> Colour:
    """Return a colour as RGBA, with its alpha set from an opacity between 0 and 1."""
    return (*colour[:3], round(255 * opacity))


class DieStyle(NamedTuple):
    """The colours of a die."""

    pip: Colour = (16, 26, 52)
    ace: Colour = (214, 58, 42)
    """The colour of the single pip of a 1."""
    body: tuple[Colour, Colour] | None = None
    """The body's colours in shadow and in light, or None to keep the ivory of the sprites."""
    has_colours: bool = False
    """Whether each pair of opposite faces has pips of its own colour and shape, in place of those above."""


class Theme(NamedTuple):
    """The colours of the interface, by role. The defaults are those of the harbour theme."""

    sky_glow: Colour = (30, 62, 106)
    sky: Colour = (8, 18, 38)
    sea: Colour = (21, 50, 94)
    text: Colour = (251, 245, 227)
    muted: Colour = (176, 196, 226)
    gold: Colour = (255, 216, 112)
    gold_deep: Colour = (244, 180, 60)
    gold_edge: Colour = (168, 114, 20)
    on_gold: Colour = (50, 34, 6)
    coral: Colour = (255, 160, 138)
    mint: Colour = (104, 222, 204)
    button: Colour = (36, 68, 114)
    button_edge: Colour = (17, 36, 68)
    panel: Colour = (27, 44, 74)
    outline: Colour = (60, 80, 114)
    paper: Colour = (252, 246, 229)
    paper_deep: Colour = (243, 233, 208)
    rule: Colour = (222, 213, 190)
    ink: Colour = (27, 42, 72)
    ink_soft: Colour = (84, 95, 116)
    teal: Colour = (11, 107, 99)
    red: Colour = (176, 52, 36)
    felt: Colour = (16, 108, 102)
    felt_deep: Colour = (8, 66, 68)
    die: DieStyle = DieStyle()


HARBOUR = Theme()
HIGH_CONTRAST = Theme(
    sky_glow=(6, 12, 26),
    sky=BLACK,
    sea=(8, 20, 44),
    text=WHITE,
    muted=(236, 241, 250),
    gold=(255, 226, 96),
    gold_deep=(255, 214, 64),
    on_gold=BLACK,
    coral=(255, 190, 174),
    mint=(140, 255, 236),
    button=(12, 30, 66),
    button_edge=BLACK,
    panel=(4, 8, 18),
    outline=(214, 224, 240),
    paper=WHITE,
    paper_deep=WHITE,
    rule=(150, 150, 150),
    ink=BLACK,
    ink_soft=(44, 48, 58),
    teal=(0, 72, 64),
    red=(140, 16, 4),
    felt=(2, 50, 48),
    felt_deep=(0, 22, 24),
)

FELTS: dict[str, tuple[Colour, Colour]] = {
    "harbour": (HARBOUR.felt, HARBOUR.felt_deep),
    "ocean": ((28, 92, 172), (12, 46, 108)),
    "claret": ((142, 36, 62), (78, 16, 40)),
    "kelp": ((58, 106, 44), (26, 60, 30)),
    "dusk": ((102, 70, 156), (52, 32, 100)),
}
"""The colours of each felt, in the light and at the edges, by an id that is saved and must not change."""
DICE = {
    "ivory": HARBOUR.die,
    "sea-glass": DieStyle((6, 44, 70), (6, 44, 70), ((30, 112, 140), (176, 244, 240))),
    "coral": DieStyle((44, 14, 34), (44, 14, 34), ((160, 52, 52), (255, 168, 146))),
    "jet": DieStyle((250, 246, 232), (255, 150, 124), ((6, 8, 14), (40, 44, 58))),
}
"""The styles of dice, by an id that is saved and must not change."""


@cache
def harbour_theme_with(felt: str, dice: str) -> Theme:
    """Return the harbour theme with the felt and the dice that have these ids."""
    return HARBOUR._replace(felt=FELTS[felt][0], felt_deep=FELTS[felt][1], die=DICE[dice])


class Tint(NamedTuple):
    """A player's colour in two shades: ``dark`` for light backgrounds, and ``light`` for dark ones."""

    dark: Colour
    light: Colour


PEOPLE_TINTS = (
    Tint((27, 42, 72), (255, 216, 112)),
    Tint((22, 84, 172), (142, 196, 255)),
    Tint((156, 36, 112), (255, 166, 214)),
    Tint((44, 100, 24), (176, 228, 128)),
    Tint((130, 74, 0), (255, 188, 120)),
    Tint((62, 76, 88), (216, 226, 236)),
    Tint((0, 96, 116), (116, 226, 240)),
    Tint((104, 52, 150), (214, 178, 255)),
)
"""The tint for each colour that a person can choose, in the order in which the colours are offered."""
