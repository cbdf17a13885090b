"""Making chance repeatable, for the tests and the gallery."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any
from unittest.mock import patch


@contextmanager
def same_luck(name: str) -> Iterator[None]:
    """Seed all that is left to chance, such as a new game's dice or a rival's remark, from a name."""
    tokens = Random(name)
    seed = Random.seed

    def seed_from_name(rng: Random, given: Any = None) -> None:
        seed(rng, name if given is None else given)

    with (
        patch("secrets.token_hex", lambda size: tokens.randbytes(size).hex()),
        patch.object(Random, "seed", seed_from_name),
    ):
        yield
