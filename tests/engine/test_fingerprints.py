"""Released fingerprints stay the same: bests, saved games and tables are kept under them."""

from hashlib import sha256
from random import Random

import pytest

from engine import RULES, rules_from_json
from game.session.house_rules import preset_rules
from tests.rule_sets import ODD, odd, random_charmed_file, random_hindered_file, random_rule_file


def test_the_built_in_rules_keep_their_fingerprints():
    assert {name: rules.fingerprint for name, rules in RULES.items()} == {
        "yacht": "d4d052557a0b9b79",
        "yacht-dice": "efa8720cb972f93d",
        "yatzy": "703af5b3808ab678",
        "club-yacht": "80564ed901c5f607",
        "plain-thirteen": "ca5eba13a37a86e2",
        "generala": "11765124e4d372e1",
        "colours": "c3c9efb1aa5c9f7e",
        "forced-yatzy": "69e34b681a05a4e4",
    }


def test_the_ready_starts_keep_their_fingerprints():
    assert {rules.id: rules.fingerprint for rules in preset_rules()} == {
        "five-minutes": "f508c7ab27daffa9",
        "free-joker": "b7daa2c513ae602c",
        "four-rolls": "52e419d6c428fcac",
        "ones-to-sixes": "e8576979e088b324",
    }


def test_odd_rules_keep_their_fingerprints():
    assert {name: odd(name).fingerprint for name in ODD} == {
        "one-box": "8706903cf3318e13",
        "no-upper-boxes": "3bd4e05ffd1307e4",
        "only-upper-boxes": "c3815503f3c25da7",
        "awkward-names": "4bc9ed5fffb633d4",
        "fifteen-boxes": "1ea968c39bb80f37",
    }


@pytest.mark.parametrize(
    ("make", "digest"),
    [
        (random_rule_file, "96e23de3e742e5e3"),
        (random_charmed_file, "cc66e907f7f5f053"),
        (random_hindered_file, "423c3c9fa2d3f164"),
    ],
)
def test_a_hundred_random_rule_sets_keep_the_fingerprints_that_commit_c6b0c70_gave_them(make, digest):
    fingerprints = " ".join(rules_from_json(make(Random(seed))).fingerprint for seed in range(100))
    assert sha256(fingerprints.encode()).hexdigest()[:16] == digest
