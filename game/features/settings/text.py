"""The labels for the keys that can be remapped."""

from collections.abc import Callable
from functools import partial

from game.platform.language import N_, NC_

KEY_LABELS: dict[str, Callable[[], str]] = {
    "space": N_("Roll"),
    "R": N_("Roll, second key"),
    **{str(place): partial(N_("Die {place}"), place=place) for place in range(1, 6)},
    "6": N_("Enter a six"),
    "H": N_("Hint"),
    "U": N_("Undo"),
    "I": N_("Use an item"),
    "tab": NC_("key's work", "Next choice"),
    "enter": NC_("key's work", "Select"),
    "up": NC_("key's work", "Move up"),
    "down": NC_("key's work", "Move down"),
    "left": NC_("key's work", "Move left"),
    "right": NC_("key's work", "Move right"),
    "page-up": N_("Earlier page"),
    "page-down": N_("Next page"),
    "home": NC_("key's work", "Scroll up"),
    "end": NC_("key's work", "Scroll down"),
    "F2": N_("Speech on or off"),
    "D": N_("Say the dice"),
    "B": N_("Say the open boxes"),
    "S": N_("Say the totals"),
    "A": N_("Say it again"),
    "W": N_("Read the whole screen"),
    "F1": N_("Help"),
    "M": N_("Mute"),
    "F11": N_("Fullscreen"),
    "G": N_("Language"),
    "P": N_("Play"),
    "N": N_("New game"),
    "V": N_("Analysis"),
    "T": N_("Try again"),
    "C": N_("Share or correct"),
    "F": N_("A friend’s challenge"),
    "L": N_("First lesson"),
    "O": N_("Our rules"),
}
"""The label for what each key does, by the default key's id, in the order in which Settings lists them."""
