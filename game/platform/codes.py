"""Encoding bytes as a code of letters and digits, so that challenges and rules can be sent in a chat.

A code is a prefix and then, in base 32, the body's length, the body and a checksum. Reading ignores case,
spaces, punctuation and any text around the code.
"""

import json
import re
import unicodedata
import zlib
from base64 import b32decode, b32encode
from contextlib import suppress
from itertools import islice

from engine import Rules, YachtError, rules_from_json, rules_to_json

CHALLENGE_PREFIX = "YACHT-VS-"
RULES_PREFIX = "YACHT-RULES-"
LONGEST_MESSAGE = 100_000

_LENGTH_BYTES = 2
_CHECKSUM_BYTES = 4
_MOST_RULE_BYTES = 2**16
_MOST_TRIES = 20
_LOOKALIKES = str.maketrans("018", "OIB")


def encode(prefix: str, body: bytes) -> str:
    """Return bytes as a code to share: a prefix such as "YACHT-RULES-", and then base 32 text."""
    data = len(body).to_bytes(_LENGTH_BYTES) + body
    return prefix + _letters(data + _checksum(data))


def decode(prefix: str, message: str, missing: YachtError) -> bytes:
    """Find the code with a given prefix in pasted text, and return the bytes that it encodes.

    Raises `YachtError` if the text is too long or the code is damaged, and the caller's error ``missing`` if
    the prefix is not in the text.
    """
    if len(message) > LONGEST_MESSAGE:
        raise YachtError(f"the text is longer than the limit of {LONGEST_MESSAGE:,}", code="long-message")
    if body := find(prefix, message):
        return body
    if has_prefix(prefix, message):
        raise YachtError("the code is mistyped or cut short", code="bad-checksum")
    raise missing


def find(prefix: str, message: str) -> bytes | None:
    """Return the decoded bytes of the first undamaged code with a given prefix in a text, or None."""
    letters = _bare(message)
    for found in islice(re.finditer(_bare(prefix), letters), _MOST_TRIES):
        if body := _checked(letters[found.end() :].translate(_LOOKALIKES)):
            return body
    return None


def has_prefix(prefix: str, message: str) -> bool:
    """Say whether a message has a code's prefix, even if the code itself is damaged."""
    return _bare(prefix) in _bare(message)


def quotes_rule_file(message: str) -> bool:
    """Say whether a message seems to hold the JSON of a rule file."""
    return "{" in message and '"boxes"' in message.lower()


def pack_rules(rules: Rules) -> bytes:
    """Compress a rule set's JSON for the body of a code."""
    text = json.dumps(rules_to_json(rules), ensure_ascii=False, separators=(",", ":"))
    return zlib.compress(text.encode(), 9)


def unpack_rules(packed: bytes) -> Rules:
    """Decompress the bytes from `pack_rules` into a rule set. Raises `YachtError` if they are invalid."""
    try:
        data = json.loads(zlib.decompressobj().decompress(packed, _MOST_RULE_BYTES))
    except (ValueError, RecursionError, zlib.error):
        raise YachtError("the code holds no rules", code="no-rules") from None
    return rules_from_json(data)


def _bare(message: str) -> str:
    """Return a message in upper case, with every character removed except A to Z and 0 to 9."""
    return re.sub(r"[^A-Z0-9]", "", unicodedata.normalize("NFKC", message[:LONGEST_MESSAGE]).upper())


def _letters(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=")


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)


def _checked(letters: str) -> bytes | None:
    """Decode the base 32 code at the start of a string, and return its body, or None if it is damaged."""
    with suppress(ValueError):
        body_size = int.from_bytes(b32decode(letters[:8])[:_LENGTH_BYTES])
        size = _LENGTH_BYTES + body_size + _CHECKSUM_BYTES
        code = letters[: -(-size * 8 // 5)]
        data = b32decode(code.ljust(len(code) + -len(code) % 8, "="))
        framed = data[:-_CHECKSUM_BYTES]
        if len(data) == size and _letters(data) == code and _checksum(framed) == data[-_CHECKSUM_BYTES:]:
            return framed[_LENGTH_BYTES:]
    return None
