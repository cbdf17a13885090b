"""What the engine raises: one line of English for callers, and a code for those who word it themselves."""

from typing import Self

QUOTE_LIMIT = 40


class YachtError(ValueError):
    """Input that the game refuses.

    ``code`` is a permanent id for the cause, such as ``"box-filled"``, and ``facts`` holds the values that
    a sentence about it would need.
    """

    def __init__(self, *args: object, code: str = "bad-input", **facts: object) -> None:
        super().__init__(*args)
        self.code, self.facts = code, facts

    @classmethod
    def caused_by(cls, error: "YachtError", where: object = "") -> Self:
        """Repeat an error, with its code and facts, after the place where it was found."""
        return cls(f"{where}: {error}" if where else str(error), code=error.code, **error.facts)


class MalformedMoveError(YachtError):
    """Text that is no move at all."""


class IllegalMoveError(YachtError):
    """A well-formed move that the rules forbid in this state."""


class RecordError(YachtError):
    """A game record that cannot be read or replayed."""


class RulesError(YachtError):
    """A rule set that cannot be read or written. Its facts are the ``key``, ``box`` and ``number``."""


def bad_argument(name: str, wanted: str, value: object) -> YachtError:
    return YachtError(f"{name} must be {wanted}, not {quote(value)}", code="bad-argument", argument=name)


def quote(value: object) -> str:
    """Show a piece of bad input in a message: on one line, and cut if it is long."""
    text = repr(value)
    return text if len(text) <= QUOTE_LIMIT else text[:QUOTE_LIMIT] + "..."
