"""A base class for small values that are declared by their fields."""

from dataclasses import dataclass, field
from typing import dataclass_transform


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Fields:
    """Makes each subclass a dataclass with a constructor only, since making more slows the launch."""

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        if cls.__annotations__:
            dataclass(cls, eq=False, repr=False, kw_only=kw_only, match_args=False)
