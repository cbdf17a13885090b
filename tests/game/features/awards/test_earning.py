"""Awards are earned by what is stored, and they stay with their player, as the felt and the dice do."""

from contextlib import closing
from dataclasses import replace
from datetime import date
from functools import cache

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import store_games, with_real_dice
from engine import RULES, YACHT, YACHT_DICE, Mode, Player
from game.features.awards.built_in import ACCURACY, BEAT_PAR, DAYS_AT_PAR, GOOD_SET
from game.features.awards.model import AwardProgress, Outfit, all_awards, all_prizes, longest_run
from game.features.awards.store.awards import Awards
from game.features.backup.model.backups import Merging
from game.features.learn.store import Answer, Answers
from game.session.players.rivals import PIP, RIVALS
from game.session.players.seats import YOU
from game.session.puzzles import SET_SIZE
from game.session.store.backup import Backup
from game.session.store.store import Store
from tests.game.platform.database.old_saves import FORMATS, install
from tests.game.session.store.household import backup_of, called, restore
from tests.support import played

# Seeds, by how they end for the first of two seats that move at random.
WON = "a0"
LOST = "a1"
DRAWN = "a38"
# Seeds, by what best play makes of them.
THREE_YACHTS = "a0"
NO_YACHT = "a1"
ANA = Player("Ana")
BEN = Player("Ben")
PRIZE = {prize.id: prize for prize in all_prizes()}


@cache
def solo(seed, by="perfect", rules=YACHT_DICE, player=YOU):
    return played(rules, seed, by, (player,), id=f"{player.name} {by} {seed}", finished=NOON)


def duel(seed, other=PIP.player, rules=YACHT_DICE, me=YOU):
    mode = Mode.FRIENDS if other.is_person else Mode.FREE
    return played(rules, seed, players=(me, other), id=f"{rules.id} {other.name} {seed}", mode=mode)


def daily(day, by="perfect"):
    return replace(solo(f"2026-12-{day:02}", by, YACHT), mode=Mode.DAILY)


def add(store, *records):
    """Store games without grading them, which would take a solve for most rules."""
    store.database.write(Merging(store, Backup(records)).restore.apply)


def survey_of(store, name="You"):
    survey = store.part(Awards).survey(called(store, name))
    while True:
        try:
            next(survey)
        except StopIteration as end:
            return end.value


def earned(store, name="You"):
    return {award.id for award in survey_of(store, name).earned}


def progress(store, award_id):
    surveyed = survey_of(store)
    return surveyed.best(all_awards()[award_id]), surveyed.has(all_awards()[award_id])


def keep(store, name="You"):
    return {award.id for award in store.part(Awards).keep(called(store, name), survey_of(store, name))}


def answer(store, theme, points, rating=900):
    for number, each in enumerate(points):
        store.part(Answers).put(
            Answer(f"{theme} {points}", number, theme, "puzzle", each, rating, NOON.timestamp())
        )


def outfit_of(store, name):
    store.people.switch_to(called(store, name))
    store.part(Awards).reload()
    return [prize.id for prize in store.part(Awards).outfit]


def choose(store, name, *ids):
    outfit_of(store, name)
    for each in ids:
        store.part(Awards).choose(PRIZE[each])


def test_a_new_player_has_nothing_but_the_usual_felt_and_dice(store):
    surveyed = survey_of(store)
    assert (surveyed.earned, {surveyed.share(award) for award in all_awards().values()}) == ([], {0})
    assert tuple(filter(surveyed.offers, all_prizes())) == store.part(Awards).outfit == Outfit()


@pytest.mark.parametrize(
    ("rival", "award"), [("gentle", "beat-minnow"), ("pip", "beat-pip"), ("champion", "beat-orca")]
)
def test_a_rival_must_be_beaten_and_a_draw_will_not_do(store, rival, award):
    wins = {"beat-minnow", "beat-pip", "beat-orca", "beat-friends"}
    add(store, duel(LOST, RIVALS[rival].player), duel(DRAWN, RIVALS[rival].player))
    assert earned(store) & wins == set()
    add(store, duel(WON, RIVALS[rival].player))
    assert earned(store) & wins == {award}


def test_five_built_in_games_must_be_won_and_not_from_minnow(store):
    *most, last = list(RULES.values())[:5]
    add(store, *(duel(WON, rules=rules) for rules in most), duel(WON, RIVALS["gentle"].player, last))
    add(store, duel(WON, RIVALS["champion"].player, most[0]))
    assert progress(store, "every-game") == (4, False)
    add(store, duel(WON, RIVALS["champion"].player, last))
    assert progress(store, "every-game") == (5, True)


def test_a_win_among_people_is_the_winners_even_with_real_dice(store):
    add(store, with_real_dice(duel(LOST, BEN, me=ANA)))
    assert ["beat-friends" in earned(store, name) for name in ("Ana", "Ben", "You")] == [False, True, False]


@pytest.mark.parametrize(
    ("award", "short", "enough", "figures"),
    [
        ("yacht", (NO_YACHT,), ("a2",), (0, 1)),
        ("three-yachts", ("a5",), (THREE_YACHTS,), (2, 3)),
        ("score-250", ("a166",), ("a33",), (249, 250)),
        ("score-350", ("a33",), ("a1453",), (250, 350)),
        ("classic-200", ("a537", "perfect", YACHT), ("a201", "perfect", YACHT), (199, 200)),
        ("accuracy-95", ("a17", "pip"), ("a85", "pip"), (94, 95)),
        ("no-mistake", ("a85", "pip"), ("a85",), (95, 100)),
    ],
)
def test_one_game_falls_short_and_the_next_is_enough(store, award, short, enough, figures):
    store_games(store, [solo(*short)])
    assert progress(store, award) == (figures[0], False)
    store_games(store, [solo(*enough)])
    assert progress(store, award) == (figures[1], True)


def test_one_small_mistake_is_not_rounded_away(store):
    store_games(store, [game := solo(NO_YACHT)])
    store.database.write(lambda db: db.execute("UPDATE seats SET accuracy = 99.9"))
    sql = "INSERT INTO mistakes (game, ply, slip, lost) VALUES (?, 1, '', 0.25)"
    store.database.write(lambda db: db.execute(sql, (game.id,)))
    assert progress(store, "no-mistake") == (99, False)


def test_a_game_has_no_accuracy_until_it_is_graded(store):
    add(store, solo(NO_YACHT))
    assert progress(store, "no-mistake") == (0, False)


def test_a_score_counts_only_for_its_own_rules(store):
    add(store, solo("a1453"))
    assert progress(store, "classic-200") == (0, False)


@pytest.mark.parametrize(
    "change",
    [
        lambda game: game.with_hints([0]),
        lambda game: replace(game, mode=Mode.SEEDED),
        lambda game: replace(game, challenge=solo(THREE_YACHTS, "pip", player=BEN)),
        lambda game: replace(game, rules=replace(YACHT_DICE, upper_bonus=99)),
        with_real_dice,
    ],
    ids=["hints", "seed", "challenge", "house rules", "real dice"],
)
def test_a_game_that_is_not_fair_counts_only_for_its_yacht(store, change):
    add(store, change(solo(THREE_YACHTS)))
    assert earned(store) == {"yacht"}


def test_pass_and_play_counts_for_each_seat_that_had_no_hint(store):
    game = played(seed=NO_YACHT, by="perfect", players=(ANA, BEN), mode=Mode.FRIENDS, id="both")
    store_games(store, [game.with_hints([0])])
    assert ["no-mistake" in earned(store, name) for name in ("Ana", "Ben")] == [False, True]


def test_par_must_be_beaten_in_the_daily_itself(store):
    store_games(store, [daily(1), daily(2, "pip"), replace(daily(20, "pip"), mode=Mode.PRACTICE)])
    assert progress(store, "beat-par") == (0, False)
    store_games(store, [one_above := daily(21, "pip")])
    assert one_above.state.sheet.total == daily(21).state.sheet.total + 1
    assert progress(store, "beat-par") == (1, True)


def test_days_at_par_must_follow_each_other(store):
    store_games(store, [daily(1), daily(2), daily(3, "pip"), daily(4), daily(6)])
    assert progress(store, "days-at-par") == (2, False)
    store_games(store, [daily(5)])
    assert progress(store, "days-at-par") == (3, True)


def test_a_run_of_days_crosses_the_new_year():
    assert longest_run([date(2027, 1, 1), date(2026, 12, 31), date(2026, 12, 29)]) == 2


def test_a_mistake_must_be_put_right(store):
    store_games(store, [solo("a17", "pip")])
    mistake = store.puzzles.hand()[0]
    store.puzzles.answer(mistake, right=False)
    assert progress(store, "put-right") == (0, False)
    store.puzzles.answer(mistake, right=True)
    assert progress(store, "put-right") == (1, True)


def test_a_perfect_set_is_whole_and_has_no_second_try(store):
    answer(store, "pair", [10] * (SET_SIZE - 1))
    assert progress(store, "perfect-set") == (0, False)
    answer(store, "pair", [10] * (SET_SIZE - 1) + [5])
    assert progress(store, "perfect-set") == (95, False)
    answer(store, "pair", [10] * SET_SIZE)
    assert progress(store, "perfect-set") == (100, True)


def test_six_themes_of_any_release_need_a_good_set_each(store):
    good = [10] * 8 + [0, 0]
    *most, last = "mixed", "bonus", "last-turns", "pair", "yatzy/pair", "joker"
    assert sum(good) == GOOD_SET
    for theme in (*most, most[0]):
        answer(store, theme, good)
    answer(store, last, [5, *good[1:]])
    assert progress(store, "every-theme") == (len(most), False)
    answer(store, last, good)
    assert progress(store, "every-theme") == (6, True)


def test_a_rating_counts_at_its_highest(store):
    answer(store, "mixed", [10], rating=1199)
    assert progress(store, "rating-1200") == (1199, False)
    answer(store, "pair", [10], rating=1200)
    answer(store, "joker", [0], rating=1180)
    assert progress(store, "rating-1200") == (1200, True)


def test_slicing_the_tables_changes_nothing(store, monkeypatch):
    store_games(store, [daily(1), duel(WON), daily(2), solo(THREE_YACHTS), daily(3)])
    answer(store, "pair", [10] * SET_SIZE)
    whole = survey_of(store)
    monkeypatch.setattr("game.features.awards.store.feats.SLICE", 2)
    assert (survey_of(store), len(whole.earned) > 6) == (whole, True)


def test_the_nearest_award_is_the_one_furthest_along(store):
    add(store, solo("a166"))
    assert survey_of(store).nearest.id == "score-250"


def test_an_award_is_new_once_even_to_two_windows(store, home):
    add(store, duel(WON))
    with closing(Store(home)) as other:
        seen_there = survey_of(other)
        assert "beat-pip" in keep(store)
        assert (other.part(Awards).keep(other.people.current, seen_there), keep(store)) == ([], set())


def test_an_award_outlasts_its_game(store):
    add(store, game := duel(WON))
    keep(store)
    add(store, game.with_hints([0]))
    assert progress(store, "beat-pip") == (0, True)


@pytest.mark.parametrize("number", FORMATS)
def test_the_games_of_earlier_releases_earn_what_they_would_today(home, tmp_path, number):
    install(home, number)
    with closing(Store(home)) as old, closing(Store(tmp_path / "new")) as new:
        Merging(new, backup_of(old)).carry_out()
        for person in old.people.household.present:
            kept, ungraded = (survey_of(each, person.name).feats for each in (old, new))
            assert kept >= ungraded
            assert set(kept - ungraded) <= {ACCURACY, BEAT_PAR, DAYS_AT_PAR}
        assert earned(old)
        assert old.database.read("SELECT game FROM seats WHERE yachts ISNULL") == []


def test_a_damaged_game_of_an_earlier_release_is_passed_over(home):
    install(home, 4, "UPDATE games SET record = '{'")
    with closing(Store(home)) as store:
        assert progress(store, "yacht") == (0, False)


def test_each_player_has_their_own_and_keeps_it_under_a_new_name(store):
    add(store, duel(WON, me=ANA), duel(LOST, me=BEN))
    keep(store, "Ana")
    choose(store, "Ana", "ocean", "jet")
    assert ("beat-pip" in earned(store, "Ben"), outfit_of(store, "Ben")) == (False, ["harbour", "ivory"])
    store.people.change(called(store, "Ana")._replace(name="Anna"))
    assert ("beat-pip" in earned(store, "Anna"), keep(store, "Anna")) == (True, set())
    assert outfit_of(store, "Anna") == ["ocean", "jet"]


def test_a_merge_adds_up_the_awards_and_keeps_the_choices_of_the_player_who_stays(store):
    add(store, duel(WON, me=ANA), duel(WON, RIVALS["champion"].player, me=BEN))
    told = keep(store, "Ana") | keep(store, "Ben")
    choose(store, "Ana", "ocean")
    choose(store, "Ben", "claret", "jet")
    store.people.merge(called(store, "Ben"), into=called(store, "Ana"))
    assert (earned(store, "Ana"), keep(store, "Ana")) == (told, set())
    assert outfit_of(store, "Ana") == ["ocean", "jet"]
    choose(store, "Ana", "ivory")
    assert outfit_of(store, "Ana") == ["ocean", "ivory"]


def test_they_come_back_with_a_player_who_was_removed(store):
    add(store, duel(WON, me=ANA))
    told = keep(store, "Ana")
    choose(store, "Ana", "ocean")
    store.people.remove(ana := called(store, "Ana"))
    store.people.bring_back(ana)
    assert (survey_of(store, "Ana").kept, outfit_of(store, "Ana")) == (told, ["ocean", "ivory"])


@pytest.mark.parametrize("me", [YOU, ANA], ids=["first player", "namesake"])
def test_a_backup_carries_them_to_another_computer(store, tmp_path, me):
    with closing(Store(tmp_path / "other")) as other:
        for each in (store, other) if me is ANA else ():
            each.people.add(me.name)
        add(store, duel(WON, me=me))
        told = keep(store, me.name)
        choose(store, me.name, "ocean")
        restore(other, backup_of(store), same=True)
        assert (survey_of(other, me.name).kept, outfit_of(other, me.name)) == (told, ["ocean", "ivory"])
        choose(other, me.name, "harbour")
        restore(store, backup_of(other))
        assert outfit_of(store, me.name) == ["harbour", "ivory"]


def test_a_choice_or_an_award_of_a_later_release_is_passed_over(store):
    store.part(Awards).choose(PRIZE["ocean"]._replace(id="velvet"))
    assert (store.part(Awards).outfit, AwardProgress(frozenset({"moon-landing"})).earned) == (Outfit(), [])
