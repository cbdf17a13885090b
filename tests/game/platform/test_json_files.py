"""Reading JSON files: every encoding, and the limits on size and depth."""

import json
import tracemalloc

import pytest

from engine import YachtError
from game.platform.json_files import MAX_NESTING, MEGABYTE, parse_json, read_json


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_every_unicode_encoding_is_read(encoding):
    assert parse_json('{"name": "Мария"}'.encode(encoding)) == {"name": "Мария"}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ('"Мария"'.encode("cp1251"), "not-text"),
        ('"Мария"'.encode("utf-16")[:-1], "not-text"),
        (" \r\n".encode("utf-16"), "empty-file"),
        (b'{"name"', "not-json"),
        (b"9" * 5000, "long-number"),
    ],
    ids=["windows-1251", "cut-utf-16", "blank", "cut", "long-number"],
)
def test_bad_bytes_are_refused_with_their_cause(data, code):
    with pytest.raises(YachtError) as refusal:
        parse_json(data)
    assert refusal.value.code == code


@pytest.mark.parametrize(("opening", "closing"), [(b"[0, ", b"]"), (b'{"a": "[", "b": ', b"}")])
@pytest.mark.parametrize("innermost", [b"[]", b"{}", b'{"a": 1}'])
def test_nesting_is_allowed_up_to_the_limit(opening, closing, innermost):
    deepest = opening * (MAX_NESTING - 1) + innermost + closing * (MAX_NESTING - 1)
    assert parse_json(deepest) == json.loads(deepest)
    with pytest.raises(YachtError, match="limit of 16 levels"):
        parse_json(opening + deepest + closing)


def test_a_small_file_takes_little_memory_whatever_the_limit(write):
    path = write({"games": []})
    tracemalloc.start()
    try:
        assert read_json(path, 1024 * MEGABYTE) == {"games": []}
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 4 * MEGABYTE
