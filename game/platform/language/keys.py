"""The names shown for keys and gamepad buttons. One that is not listed, such as ``R``, is shown as its id."""

from collections.abc import Sequence

from game.platform.language import N_, NC_, _

_NAMES = {
    "tab": NC_("key", "Tab"),
    "arrows": NC_("key", "Arrows"),
    "up": NC_("key", "Up"),
    "down": NC_("key", "Down"),
    "left": NC_("key", "Left"),
    "right": NC_("key", "Right"),
    "home": NC_("key", "Home"),
    "end": NC_("key", "End"),
    "page-up": NC_("key", "PgUp"),
    "page-down": NC_("key", "PgDn"),
    "enter": NC_("key", "Enter"),
    "escape": NC_("key", "Esc"),
    "backspace": NC_("key", "Bksp"),
    "space": NC_("key", "Space"),
    "alt-enter": NC_("key", "Alt+Enter"),
    "pad": NC_("gamepad", "Pad"),
    "right-stick": NC_("gamepad", "Right stick"),
    "view": NC_("gamepad", "View"),
    "start": NC_("gamepad", "Start"),
    "share": NC_("gamepad", "Share"),
    "options": NC_("gamepad", "Options"),
    "cross": NC_("gamepad", "Cross"),
    "circle": NC_("gamepad", "Circle"),
    "square": NC_("gamepad", "Square"),
    "triangle": NC_("gamepad", "Triangle"),
    "places": N_("1–5"),
    "faces": N_("1–6"),
}
TOGETHER = "\t"
"""The separator between the ids of several keys that are shown as one."""
_WITH_MODIFIER = {"ctrl": NC_("key", "Ctrl+{key}"), "cmd": NC_("key", "Cmd+{key}")}


def key_name(key: str) -> str:
    """Return the translated name of a key or button, given its id."""
    if TOGETHER in key:
        return " ".join(map(key_name, key.split(TOGETHER)))
    modifier, _hyphen, other = key.partition("-")
    if modifier in _WITH_MODIFIER:
        return _WITH_MODIFIER[modifier](key=other.upper())
    return _NAMES[key]() if key in _NAMES else key


def either(keys: Sequence[str]) -> str:
    """Return the names of the first two keys in a list, as in "Space or R", or the name of the only one."""
    first, *rest = map(key_name, keys)
    return _("{one} or {other}", one=first, other=rest[0]) if rest else first
