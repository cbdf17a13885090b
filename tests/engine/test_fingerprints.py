"""The fingerprints of release 1.0.0 stay the same: bests, saved games and tables are kept under them."""

from engine import RULES
from game.session.house_rules import preset_rules
from tests.rule_sets import ODD, odd


def test_the_built_in_rules_keep_their_fingerprints():
    assert {name: rules.fingerprint for name, rules in RULES.items()} == {
        "yacht": "d4d052557a0b9b79",
        "yacht-dice": "efa8720cb972f93d",
        "yatzy": "703af5b3808ab678",
        "club-yacht": "80564ed901c5f607",
        "plain-thirteen": "ca5eba13a37a86e2",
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
