"""The game's messages, gathered from its source.

``python -m build_scripts.messages FILE.pot`` writes the template that a translation starts from.
"""

import re
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import write_po

import game
from game.text import DOMAIN

MADE_UP = "qps"
_KEYWORDS = DEFAULT_KEYWORDS | {"NC_": ((1, "c"), 2)}
_MARKED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áþçðéƒğĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁÞÇÐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)


def template() -> Catalog:
    catalogue, source = Catalog(project="Yacht", version=game.__version__), Path(game.__file__).parent
    for path, line, message, _comments, context in extract_from_dir(source, keywords=_KEYWORDS):
        catalogue.add(message, locations=[(path, line)], context=context)
    return catalogue


def made_up(english: str) -> str:
    """Put an accent on every letter outside the gaps, and make the message a fifth longer."""
    parts = re.split(r"(\{\w+\})", english)
    padding = "·" * (len("".join(parts[::2])) // 5)
    marked = "".join(part if index % 2 else part.translate(_MARKED) for index, part in enumerate(parts))
    return f"«{marked}{padding}»"


def write_made_up_catalogue(folder: Path) -> None:
    """In this language, any plain letter on the screen is a word that did not go through gettext."""
    catalogue = template()
    catalogue.fuzzy = False
    for message in catalogue:
        if message.id:
            message.string = (
                made_up(message.id) if isinstance(message.id, str) else tuple(map(made_up, message.id))
            )
    path = folder / MADE_UP / "LC_MESSAGES" / f"{DOMAIN}.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with Path(sys.argv[1]).open("wb") as file:
        write_po(file, template())


if __name__ == "__main__":
    main()
