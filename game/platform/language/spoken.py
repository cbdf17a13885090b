"""Words that are only spoken: how their parts are joined, and what is said of keys and speech."""

import re
from collections.abc import Iterable

from game.platform.language import N_, NC_, _, language, pgettext, sentences, series
from game.platform.language.keys import key_name
from game.platform.language.numbers import NOTHING

_ENDS = ".!?…:。！？："  # noqa: RUF001
_BOUND = re.compile(r"([<>])(\d+\s?[%％])")  # noqa: RUF001
_KEYS = {
    "page-up": NC_("spoken key", "Page Up"),
    "page-down": NC_("spoken key", "Page Down"),
    "space": NC_("spoken key", "Space"),
    "escape": NC_("spoken key", "Escape"),
    "backspace": NC_("spoken key", "Backspace"),
    "places": NC_("spoken key", "1 to 5"),
    "faces": NC_("spoken key", "1 to 6"),
}
_SILENCES = {
    "OLD_SYSTEM": N_("This Linux is too old for the speech library, which needs glibc 2.34 or later."),
    "NO_LIBRARY": N_("The speech library, prismatoid, is not installed or could not be loaded."),
    "NO_VOICE": N_("No screen reader or system voice answered. On Linux, install Speech Dispatcher."),
    "LOST": N_("The screen reader or system voice has stopped answering."),
    # eSpeak NG reads this one aloud, so its Japanese must be in kana.
    "NO_JAPANESE": N_(
        "The voice eSpeak NG cannot read Japanese. Install one that can, such as Open JTalk,"
        " or choose another language."
    ),
}


def as_sentences(parts: Iterable[str]) -> str:
    """End each part, so that a voice pauses there. It would read out a dot between notes, or skip a sign."""
    stop = "." if language().has_spaces else "。"
    plain = (series(_BOUND.sub(_in_words, part).split(" · ")) for part in parts)
    return sentences(*(part if part[-1] in _ENDS else part + stop for part in plain if part))


def _in_words(bound: re.Match[str]) -> str:
    sign, number = bound.groups()
    return _("under {number}", number=number) if sign == "<" else _("over {number}", number=number)


def clause(parts: Iterable[str]) -> str:
    """Join parts that belong together. One that is a whole sentence stays one."""
    said = ""
    for part in filter(None, parts):
        said = sentences(said, part) if said[-1:] in _ENDS else series((said, part))
    return said


def named(name: str, value: object) -> str:
    value = pgettext("spoken", "none") if value == NOTHING else value
    return pgettext("spoken", "{name}: {value}", name=name, value=value)


def said_key(key: str) -> str:
    return _KEYS[key]() if key in _KEYS else key_name(key)


def its_key(key: str) -> str:
    return pgettext("spoken", "key {key}", key=said_key(key)) if key else ""


def key_does(key: str, action: str) -> str:
    return named(action, said_key(key)) if key else ""


def welcome(whole: str, again: str, switch: str) -> str:
    """Each is a key. A gamepad has only the first."""
    return as_sentences(
        (
            key_does(whole, _("Read the whole screen")),
            key_does(again, _("Say it again")),
            key_does(switch, _("Speech on or off")),
        )
    )


def why_silent(fault: str, key: str) -> tuple[str, str]:
    """``fault`` names a `game.platform.devices.voice.Fault`."""
    may_pass = fault in ("NO_VOICE", "LOST", "NO_JAPANESE")
    again = _("{key} tries again.", key=key_name(key)) if may_pass and key else ""
    return _("Yacht cannot speak"), sentences(_SILENCES[fault](), again)
