"""Reading JSON for records, exports and rule files, with errors that name the cause."""

import gc
import json
import os
from functools import partial
from itertools import islice
from pathlib import Path

from engine import YachtError

MEGABYTE = 2**20
MAX_NESTING = 16


def read_json(path: Path, limit: int) -> object:
    """Parse a JSON file of at most `limit` bytes. Raises `YachtError`, whose message names the file."""
    try:
        return parse_json(_read(path, limit))
    except OSError as error:
        message = f"cannot read {path}: {error.strerror}"
        raise YachtError(message, code="cannot-read", cause=error.strerror) from None
    except YachtError as error:
        raise YachtError.caused_by(error, path) from None


def parse_json(data: bytes) -> object:
    """Parse JSON in UTF-8, UTF-16 or UTF-32. Raises `YachtError`."""
    try:
        value = json.loads(data)
    except UnicodeDecodeError:
        raise YachtError("the file is not Unicode text; save it as UTF-8", code="not-text") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise YachtError("the file is empty", code="empty-file") from None
        message = f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        raise YachtError(message, code="not-json", line=error.lineno, column=error.colno) from None
    except ValueError:
        raise YachtError("a number in the file is too long", code="long-number") from None
    except RecursionError:
        raise _too_deep() from None
    _check_nesting(value)
    return value


def too_large(limit: int) -> YachtError:
    """Return the error for a file that is larger than a limit in bytes."""
    message = f"the file is larger than the limit of {limit // MEGABYTE} MB"
    return YachtError(message, code="too-large", limit=limit // MEGABYTE)


def _too_deep() -> YachtError:
    return YachtError(f"the JSON is nested deeper than the limit of {MAX_NESTING} levels", code="too-deep")


def _read(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        if os.fstat(file.fileno()).st_size > limit:
            raise too_large(limit)
        # One read of the whole limit would claim that much memory, however small the file.
        data = b"".join(islice(iter(partial(file.read, MEGABYTE), b""), limit // MEGABYTE + 1))
    if len(data) > limit:  # A pipe has no size until it is read.
        raise too_large(limit)
    return data


def _check_nesting(value: object) -> None:
    """Raise `YachtError` if parsed JSON is nested more than `MAX_NESTING` levels deep.

    Printing or storing a deeper value could overflow the stack.
    """
    level = [value]
    for _ in range(MAX_NESTING):
        # This lists the items of every list and dict in C, many times faster than a loop would.
        level = gc.get_referents(*level)
    if any(isinstance(item, dict | list) for item in level):
        raise _too_deep()
