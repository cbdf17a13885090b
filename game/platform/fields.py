"""`Fields`, a base class that makes its subclasses dataclasses lazily, to keep the launch quick."""

from dataclasses import dataclass, field
from threading import RLock
from typing import Any, Self, dataclass_transform

_waiting: dict[type, bool] = {}
"""The subclasses that are not yet dataclasses, and whether each one's fields are keyword-only."""
_lock = RLock()


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class Fields:
    """A base class that gives each subclass a dataclass ``__init__``, but no ``__eq__`` or ``__repr__``.

    A subclass is converted when its first instance is made, since converting them all on import would slow
    the launch.
    """

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        _waiting[cls] = kw_only

    def __new__(cls, *args: Any, **named: Any) -> Self:
        if cls in _waiting:
            make_dataclass_of(cls)
        return super().__new__(cls)


def make_dataclass_of(cls: type) -> None:
    """Turn a subclass of `Fields` and its bases into dataclasses, if that has not been done."""
    with _lock:
        for each in reversed(cls.__mro__):
            if each in _waiting:
                if each.__annotations__:
                    dataclass(each, eq=False, repr=False, kw_only=_waiting[each], match_args=False)
                del _waiting[each]
