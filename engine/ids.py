"""The ids of rule sets, boxes and charms, as their names make them."""

import re
from functools import lru_cache
from unicodedata import normalize


@lru_cache(maxsize=128)  # checking a rule set holds each box's name against all the others
def slug(text: str) -> str:
    """Turn a name as people type it (``Full House``, ``FULL_HOUSE``) into an id."""
    return re.sub(r"[\s_-]+", "-", normalize("NFC", text.strip().lower()))


def as_typed(box_id: str) -> str:
    """Return an id as it comes out of a move's text."""
    return slug(box_id.replace(",", " "))
