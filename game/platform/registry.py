"""The list of entries that the features add to the game: screens, commands, menu buttons, and so on.

An entry is a value of any class. The code that uses one kind of entry defines its class, and asks
`registered` for all the entries of that class. So a new kind of entry needs no change here.
"""

from collections.abc import Iterable
from importlib import import_module
from typing import Any, TypeVar

T = TypeVar("T")

_entries: list[object] = []


class Lazy:
    """A function or class that is imported when it is first called, so that registering it costs nothing."""

    def __init__(self, module: str, name: str) -> None:
        self.module = module
        self.name = name

    def load(self) -> Any:
        """Import the module, and return the function or class."""
        return getattr(import_module(self.module), self.name)

    def __call__(self, *args: Any, **named: Any) -> Any:
        return self.load()(*args, **named)


class LazyImports:
    """Makes a `Lazy` from a name within one package, such as ``"screens.harbour:HarbourScreen"``."""

    def __init__(self, package: str | None) -> None:
        self._package = package

    def __call__(self, path: str) -> Lazy:
        module, name = path.split(":")
        return Lazy(f"{self._package}.{module}", name)


def register(entries: Iterable[object]) -> None:
    """Set the list of all the features' entries, which `registered` searches. Called once, at start-up."""
    _entries[:] = entries


def registered(kind: type[T]) -> list[T]:
    """Return the entries of one class, in the order of the list of features."""
    assert _entries, "call game.app.features.register_features first"
    return [entry for entry in _entries if isinstance(entry, kind)]
