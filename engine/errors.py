"""What the engine raises. Every message is one line that can be shown to a player."""

QUOTE_LIMIT = 40


class YachtError(ValueError):
    """Input that the game refuses."""


class MalformedMoveError(YachtError):
    """Text that is no move at all."""


class IllegalMoveError(YachtError):
    """A well-formed move that the rules forbid in this state."""


class RecordError(YachtError):
    """A game record that cannot be read or replayed."""


def quote(value: object) -> str:
    """Show a piece of bad input in a message: on one line, and cut if it is long."""
    text = repr(value)
    return text if len(text) <= QUOTE_LIMIT else text[:QUOTE_LIMIT] + "..."
