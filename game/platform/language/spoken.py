"""Text for speech: joining its parts, naming keys, and explaining why speech has failed."""

import re
from collections.abc import Iterable

from game.platform.language import N_, NC_, _, language, pgettext, sentences, series
from game.platform.language.keys import key_name
from game.platform.language.numbers import NOTHING

_SENTENCE_ENDS = ".!?…:。！？："  # noqa: RUF001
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
_FAULT_MESSAGES = {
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
    """Join texts for speech, ending each with a full stop so that the voice pauses, as in "Roll. Hint."

    A " · " becomes a comma, since a voice would read it out. "<1%" becomes "under 1%", since a voice would
    skip the sign.
    """
    stop = "." if language().has_spaces else "。"
    plain = (series(_BOUND.sub(_bound_in_words, part).split(" · ")) for part in parts)
    return sentences(*(part if part[-1] in _SENTENCE_ENDS else part + stop for part in plain if part))


def _bound_in_words(bound: re.Match[str]) -> str:
    """Turn a matched bound such as "<1%" into words, such as "under 1%"."""
    sign, number = bound.groups()
    return _("under {number}", number=number) if sign == "<" else _("over {number}", number=number)


def clause(parts: Iterable[str]) -> str:
    """Join texts with commas for speech, as in "Roll, key R", but with no comma after a sentence's end."""
    said = ""
    for part in filter(None, parts):
        said = sentences(said, part) if said[-1:] in _SENTENCE_ENDS else series((said, part))
    return said


def named(name: str, value: object) -> str:
    """Return "name: value" for speech, with a missing value spoken as "none"."""
    value = pgettext("spoken", "none") if value == NOTHING else value
    return pgettext("spoken", "{name}: {value}", name=name, value=value)


def spoken_key_name(key: str) -> str:
    """Return a key's name for speech, given its id: "Page Up" where the screen shows "PgUp"."""
    return _KEYS[key]() if key in _KEYS else key_name(key)


def spoken_key_hint(key: str) -> str:
    """Return the words that speech uses for a shortcut key, such as "key H", or "" for an empty key id."""
    return pgettext("spoken", "key {key}", key=spoken_key_name(key)) if key else ""


def spoken_key_action(key: str, action: str) -> str:
    """Return an action and its key for speech, such as "Say it again: A", or nothing if it has no key."""
    return named(action, spoken_key_name(key)) if key else ""


def welcome(whole: str, again: str, switch: str) -> str:
    """Return spoken help on the speech keys, as in "Read the whole screen: W. Say it again: A. …".

    The arguments are the ids of the keys that read the screen, repeat, and switch speech on or off. The
    sentence for an empty id is left out.
    """
    return as_sentences(
        (
            spoken_key_action(whole, _("Read the whole screen")),
            spoken_key_action(again, _("Say it again")),
            spoken_key_action(switch, _("Speech on or off")),
        )
    )


def speech_fault_notice(fault: str, key: str) -> tuple[str, str]:
    """Return the title and the text of the notice that speech has failed.

    ``fault`` is the name of a `game.platform.devices.voice.Fault`, and ``key`` is the key that tries again.
    """
    may_be_temporary = fault in ("NO_VOICE", "LOST", "NO_JAPANESE")
    again = _("{key} tries again.", key=key_name(key)) if may_be_temporary and key else ""
    return _("Yacht cannot speak"), sentences(_FAULT_MESSAGES[fault](), again)
