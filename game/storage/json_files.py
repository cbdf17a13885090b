"""Reading JSON however an editor has saved it. Records, exports and rule files all come through here."""

import json
import os
from contextlib import suppress
from pathlib import Path

from engine import YachtError

MEGABYTE = 2**20
MAX_NESTING = 16


def read_json(path: Path, limit: int) -> object:
    """Raises `YachtError`, whose message names the file."""
    try:
        return parse_json(_read(path, limit))
    except OSError as error:
        message = f"cannot read {path}: {error.strerror}"
        raise YachtError(message, code="cannot-read", cause=error.strerror) from None
    except YachtError as error:
        raise YachtError.caused_by(error, path) from None


def too_large(limit: int) -> YachtError:
    message = f"the file is larger than the limit of {limit // MEGABYTE} MB"
    return YachtError(message, code="too-large", limit=limit // MEGABYTE)


def _read(path: Path, limit: int) -> str:
    with path.open("rb") as file:
        data = b"" if (too_big := os.fstat(file.fileno()).st_size > limit) else file.read(limit + 1)
    if too_big or len(data) > limit:
        raise too_large(limit)
    encoding = json.detect_encoding(data)
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        with suppress(UnicodeDecodeError):
            return data.decode(attempt).lstrip("\ufeff").rstrip("\x00\x1a")
    raise YachtError("the file is not text; save it as UTF-8", code="not-text")


def parse_json(text: str) -> object:
    too_deep = YachtError(
        f"the JSON is nested deeper than the limit of {MAX_NESTING} levels", code="too-deep"
    )
    if not text.strip():
        raise YachtError("the file is empty", code="empty-file")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        message = f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        raise YachtError(message, code="not-json", line=error.lineno, column=error.colno) from None
    except ValueError:
        raise YachtError("a number in the file is too long", code="long-number") from None
    except RecursionError:
        raise too_deep from None
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_NESTING):
        inside = (item.values() if isinstance(item, dict) else item for item in level)
        level = [child for children in inside for child in children if isinstance(child, dict | list)]
    if level:
        raise too_deep
    return data
