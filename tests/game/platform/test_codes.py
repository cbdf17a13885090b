"""The code of a rule set."""

import zlib
from random import Random

import pytest

from engine import RULES, YachtError, rules_from_json
from game.platform import codes
from game.session.house_rules import preset_rules
from game.session.store.rule_files import rules_code, rules_in
from tests.rule_sets import ODD, odd


@pytest.mark.parametrize(
    "rules", [*RULES.values(), *map(odd, ODD), *preset_rules()], ids=lambda rules: rules.id[:16]
)
def test_a_code_gives_back_the_same_rules(rules):
    assert rules_in(rules_code(rules)) is rules


def test_the_largest_rules_fit_in_a_code():
    rng = Random(1)

    def names():
        return {
            key: "".join(chr(rng.randrange(0x20000, 0x2A000)) for _ in range(200)) for key in ("name", "id")
        }

    boxes = [names() | {"scores": "all"} for _ in range(15)]
    charms = [names() | {"adds": 1} for _ in range(3)]
    rules = rules_from_json(names() | {"boxes": boxes, "charms": charms, "weather": names() | {"adds": 2}})
    assert rules_in(rules_code(rules)) is rules


def test_a_code_of_the_first_release_to_have_them_still_reads():
    rules = rules_in(
        "YACHT-RULES-ABBXRWVLK3FEXTCNKWZFF4WPJNKURSVPKDJFCKWKZ7ESSVVS"
        "GLKFCAXSKOA2Z2DKTAROPDGEXTSFJIE24LSPYIUQSRJGETUOKJWWYLIAE7DBNREXRXZEO"
    )
    assert (rules.name, rules.fingerprint) == ("One box", "8706903cf3318e13")


def code_of(body):
    return codes.encode(codes.RULES_PREFIX, body)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Hello {name}", "no-rules"),
        (rules_code(odd("one-box"))[:-1], "bad-checksum"),
        (rules_code(odd("one-box")) + " " * codes.LONGEST_MESSAGE, "long-message"),
        (code_of(b"not zlib"), "no-rules"),
        (code_of(zlib.compress(b"[" * 50_000)), "no-rules"),
        (code_of(zlib.compress(b" " * 10**7 + b"{}")), "no-rules"),
        (code_of(zlib.compress(b'{"name": "Newer", "dice": 6}')), "unknown-key"),
    ],
    ids=["none", "cut", "long", "not-zlib", "deep", "huge", "newer"],
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(YachtError) as refusal:
        rules_in(text)
    assert refusal.value.code == cause
