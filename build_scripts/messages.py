"""The game's messages, gathered from its source, and their catalogues.

``python -m build_scripts.messages [CODE...]`` brings each language's ``.po`` file up to date with the source,
starting one if there is none, compiles it for the game, and lists what is wrong with it.
"""

import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import ai
import game
from game.platform.language import CATALOGUES, catalogue_path
from game.platform.language.languages import ENGLISH, LANGUAGES, Language

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH.code]
MADE_UP = Language("qps", "Made up")
_KEYWORDS = DEFAULT_KEYWORDS | {"NC_": ((1, "c"), 2)}
_COACH_KEYWORDS = {"say": (2,)}
_WINDOW_ONLY = [("**/commands.py", "ignore"), ("**/commands/**", "ignore"), ("**.py", "python")]
_HEADING = "# Yacht in {language}. Model-translated; docs/languages.md says how to correct it."
_UNUSED_HEADERS = re.compile(
    rb'^"(Project-Id|POT-Creation|PO-Revision|Last-Tr|Language-Team|Report-Msgid|Generated-By).*\n', re.M
)
_MARKED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áþçðéƒğĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁÞÇÐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)


@cache
def template() -> Catalog:
    catalogue = Catalog(project="Yacht", version=game.__version__)
    for package, keywords in ((game, _KEYWORDS), (ai, _COACH_KEYWORDS)):
        source = Path(*package.__path__)
        for path, line, message, _comments, context in extract_from_dir(
            source, _WINDOW_ONLY, keywords=keywords
        ):
            catalogue.add(message, locations=[(Path(path).as_posix(), line)], context=context)
    return catalogue


def source_path(code: str) -> Path:
    return catalogue_path(CATALOGUES, code).with_suffix(".po")


def read(code: str) -> Catalog:
    with source_path(code).open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """List a message's singular and plurals, or its one text."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def compiled(catalogue: Catalog) -> bytes:
    """Its header has a fixed date, so the same messages always give the same bytes."""
    catalogue.creation_date = catalogue.revision_date = datetime(2026, 1, 1, tzinfo=UTC)
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def update(code: str) -> Catalog:
    """A message whose English has changed keeps its old translation, marked as fuzzy."""
    path = source_path(code)
    catalogue = read(code) if path.exists() else Catalog(code, project="Yacht", fuzzy=False)
    catalogue.update(template())
    catalogue.header_comment = _HEADING.format(language=LANGUAGES[code].name)
    for message in catalogue:
        message.flags.discard("python-format")  # a per cent sign is no gap here
    write_po(text := BytesIO(), catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_UNUSED_HEADERS.sub(b"", text.getvalue()).rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(read(code)))
    return catalogue


def faults(catalogue: Catalog) -> Iterator[str]:
    """Name each message that is missing or fuzzy, or whose gaps are not those of the English."""
    for english in template():
        if english.id and (
            fault := _fault(english, catalogue.get(english.id, english.context), catalogue.num_plurals)
        ):
            yield f"{fault}: {forms(english.id)[0]!r}" + (f" ({english.context})" if english.context else "")


def _fault(english: Message, own: Message | None, plurals: int) -> str:
    texts = forms(own.string if own else None)
    if not own or not all(texts) or len(texts) != (plurals if english.pluralizable else 1):
        return "missing"
    if own.fuzzy:
        return "fuzzy"
    wanted = _gaps(forms(english.id)[-1])
    return "" if all(_gaps(text) == wanted for text in texts) else "its gaps differ"


def _gaps(text: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {field[1:] for field in Formatter().parse(text) if field[1] is not None}
    except ValueError:
        return None


def made_up(english: str) -> str:
    """Put an accent on every letter outside the gaps, and make the message a fifth longer."""
    parts = re.split(r"(\{\w+\})", english)
    padding = "·" * (len("".join(parts[::2])) // 5)
    marked = "".join(part if index % 2 else part.translate(_MARKED) for index, part in enumerate(parts))
    return f"«{marked}{padding}»"


def write_made_up_catalogue(folder: Path) -> None:
    """In this language, any plain letter on the screen is a word that did not go through gettext."""
    catalogue = Catalog(fuzzy=False)
    for message in template():
        if message.id:
            words = made_up(message.id) if isinstance(message.id, str) else tuple(map(made_up, message.id))
            catalogue.add(message.id, words, context=message.context)
    path = catalogue_path(folder, MADE_UP.code)
    path.parent.mkdir(parents=True)
    path.write_bytes(compiled(catalogue))


def main() -> None:
    if not set(codes := sys.argv[1:] or TRANSLATED) <= set(TRANSLATED):
        sys.exit(f"{__doc__}\nThe codes are {' '.join(TRANSLATED)}")
    found = [f"{code}: {fault}" for code in codes for fault in faults(update(code))]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
