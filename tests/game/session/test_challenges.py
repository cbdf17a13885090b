"""The code of a challenge."""

from dataclasses import replace
from random import Random
from textwrap import wrap

import pytest

from build_scripts.gallery.games import play, with_real_dice
from engine import RULES, YACHT, YACHT_DICE, Mode, Player, YachtError
from game.platform.codes import CHALLENGE_PREFIX, LONGEST_MESSAGE
from game.session import challenges
from game.session.challenges import can_be_challenge, challenge_in, code_for
from game.session.modes import VERSUS_PIP
from tests.rule_sets import ODD, odd
from tests.support import played

ANA = (Player("Ana"),)
SENT = play(YACHT_DICE, "0123456789abcdef", ANA, "pip")
CODE = code_for(SENT)


def refusal(text):
    with pytest.raises(YachtError) as caught:
        challenge_in(text)
    return caught.value.code


def test_a_code_of_the_first_release_to_have_them_still_reads():
    sent = challenge_in("YACHT-VS-AARBCCABENCWPCNLZXXQGQLOMEIOEARCRPRFLVISDMV5R3NCAWBKRUSPRRPBS3CW")
    assert (sent.players, sent.seed, sent.state.sheet.total) == (ANA, "0123456789abcdef", 193)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_built_in_rules_take_about_80_characters(rules):
    rng = Random(1)
    for _ in range(20):
        record = played(rules, rng.randbytes(8).hex(), players=ANA)
        assert challenge_in(code := code_for(record)) == record
        assert len(code) <= 85


@pytest.mark.parametrize("name", ODD)
@pytest.mark.parametrize("seed", ["", "Zoë’s seed", "ABCD", "abc", "é" * 200], ids=lambda seed: seed[:4])
def test_any_rules_and_any_seed_go_in_whole(name, seed):
    record = played(odd(name), seed, players=(Player("Νίκος"),), hinted=True)
    assert challenge_in(code_for(record)) == record


def test_a_game_against_a_rival_is_sent_without_the_rival():
    record = play(YACHT_DICE, "aa", VERSUS_PIP.players)
    assert challenge_in(code_for(record)).state.sheets == record.state.sheets[:1]


def test_dailies_real_dice_and_games_among_friends_are_not_sent():
    daily = replace(play(YACHT, "2026-12-01", ANA), mode=Mode.DAILY)
    others = with_real_dice(SENT), play(YACHT, "s", ANA * 2), replace(SENT, moves=SENT.moves[:9])
    assert [can_be_challenge(each) for each in (SENT, daily, *others)] == [True, False, False, False, False]


@pytest.mark.parametrize(
    "mangle",
    [
        str.lower,
        lambda code: "\r\n".join(wrap(code, 17)),
        lambda code: "\n".join(f"> {line}" for line in wrap(code, 30)),
        lambda code: f"Yacht vs you! Try “{code}”and tell me how it went 🎲",
        lambda code: f"*{code.replace('-', '–')}*",
        lambda code: "\u200b".join(code),
        lambda code: (
            CHALLENGE_PREFIX + code.removeprefix(CHALLENGE_PREFIX).replace("O", "0").replace("I", "1")
        ),
        lambda code: f"{code[:40]}… sorry, again: {code}",
    ],
)
def test_a_code_survives_a_chat_program(mangle):
    assert challenge_in(mangle(CODE)).moves == SENT.moves


def test_every_slip_of_one_letter_is_refused_by_the_checksum():
    places = range(len(CHALLENGE_PREFIX), len(CODE))
    slips = {
        CODE[:at] + letter + CODE[at + 1 :]
        for at in places
        for letter in ["", *"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"]
    }
    slips |= {CODE[:at] + CODE[at + 1] + CODE[at] + CODE[at + 2 :] for at in places[:-1]}
    assert set(map(refusal, slips - {CODE})) == {"bad-checksum"}


def test_other_faults_are_told_apart(monkeypatch):
    assert (refusal("hello"), refusal(CODE + " " * LONGEST_MESSAGE)) == ("no-challenge", "long-message")
    with monkeypatch.context() as later:
        later.setattr(challenges, "_VERSION", 1)
        newer = code_for(SENT)
    assert refusal(newer) == "newer-challenge"


def test_a_released_code_with_house_rules_still_reads():
    sent = challenge_in(
        "YACHT-VS-ABKB6ANLANAW4YKMPDNKWVWKJPGE2VNSKKFMVDZJGUYEQTMKFE2TEMFUFRLNEUJKZLH4SKKWWIZNIUKKZ"
        "KXUQBNSUKVWDCU5GMJPHESTQFVIVE7TRNAFESUJHE4UVNNRWUANTBYZBKTLKK2Z"
    )
    assert (sent.rules.name, sent.state.sheet.total) == ("Zoë’s", 11)
