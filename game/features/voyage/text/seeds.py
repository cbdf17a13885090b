"""Reading a seed as a friend passes it on."""

from unicodedata import normalize

from game.platform.language import _, notes, speaking
from game.platform.language.languages import LANGUAGES


def seed_line(seed: str) -> str:
    return _("seed {seed}", seed=seed)


def seed_in(text: str) -> str:
    """Return the seed in typed or pasted text, in lower case.

    The text may be the seed alone, or a share text's last line or all of it, in any language.
    """
    separator = notes("-", "-").strip("- ")
    last = _plain(text.strip().rpartition("\n")[2].rpartition(separator)[2])
    for language in LANGUAGES.values():
        with speaking(language):
            before = _plain(seed_line(""))
        rest = last.removeprefix(before)
        if rest != last and (rest[:1] in (" ", ":") or not before[-1].isascii() or not before[-1].isalpha()):
            return rest.lstrip(" :") or last
    return last or text


def _plain(text: str) -> str:
    return " ".join(normalize("NFKC", text).lower().split())
