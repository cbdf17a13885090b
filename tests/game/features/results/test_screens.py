"""The results of a finished game, and how it is counted afterwards."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import combinations

import pytest

import ai
from ai.ideas import LESSONS
from build_scripts.driver import NOON
from build_scripts.gallery.fit import lettering, misfits
from build_scripts.gallery.games import FOUR, SIX, history, play, store_games, with_huge_scores
from engine import YACHT, YACHT_DICE, Mode, Player, record_from_json, record_to_json
from game.board.news import News
from game.board.routes import NewsSource
from game.board.score_sheet import ScoreSheet
from game.features.results.model import best_moment
from game.features.results.routes import GameOver, Results
from game.features.results.text import moment_text
from game.session.analysis import analysis_of, costliest_idea
from game.session.modes import SOLO, VERSUS_PIP
from game.session.players.rivals import MINNOW
from game.session.players.seats import YOU
from game.session.text.coach import idea_title, plain
from game.session.text.reviews import describe
from game.ui.panels import Paper
from game.ui.text import Text
from tests.game.helpers import play_to_results, screen, screen_name, sit


def test_a_first_score_that_is_a_loss_is_not_celebrated(game):
    game.open(GameOver(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    assert "Pip wins!" in screen(game)
    assert not game.screen.tag.celebrated


def test_a_game_whose_results_were_shown_is_in_the_history_once(open_game):
    first = open_game()
    sit(first, rules=YACHT)
    play_to_results(first)
    second = open_game()
    assert "Continue" not in screen(second)
    assert second.store.stats.count() == 1


def test_bests_are_celebrated_and_hinted_ones_are_marked(game):
    sit(game, seed="c")
    low = play_to_results(game, choose=lambda at: ai.choose_move("gentle", at, (), None)).state.sheet.total
    sit(game, seed="c")
    game.key("r", "h")
    high = play_to_results(game).state.sheet.total
    assert "New best! · hints used" in screen(game)
    game.key("escape")
    game.click("change")
    assert f"Best {high} (hinted) · unaided {low}" in screen(game)


def test_a_chosen_seed_sets_no_best(game):
    sit(game, mode=Mode.SEEDED)
    play_to_results(game)
    assert game.store.stats.best(SOLO.id).score is None


def prose(game):
    return screen(game).replace(" | ", " ")


def worked_out(work):
    """Run a generator to its end, and return its result and how often it yielded."""
    pauses = 0
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value, pauses
        pauses += 1


def idea_of(record, seat=0):
    return worked_out(costliest_idea(analysis_of(record).reviews()[seat]))[0]


def test_the_idea_is_the_one_that_cost_most_in_all_and_not_that_of_the_worst_move():
    unlike_the_worst_move = 0
    for seed in range(12):
        (review,) = analysis_of(play(YACHT_DICE, f"ideas-{seed}", [YOU])).reviews()
        slips = [each for each in review.decisions if each.grade.lost]
        by_idea = defaultdict(list)
        for each in slips:
            by_idea[ai.reason_for(each.step.before, each.grade.played).idea].append(each.grade.lost)
        idea, pauses = worked_out(costliest_idea(review))
        losses = by_idea[idea.reason.idea]
        assert idea.reason.idea in LESSONS
        assert sum(losses) == max(sum(by_idea[each]) for each in LESSONS)
        assert idea.example.grade.lost == max(losses)
        assert pauses == len(slips)
        unlike_the_worst_move += max(losses) < max(each.grade.lost for each in slips)
    assert unlike_the_worst_move


def test_a_win_leads_with_the_best_moment_then_one_idea_and_has_no_decimal(game):
    record = play(YACHT_DICE, "you", (YOU, MINNOW.player), "pip")
    game.open(GameOver(record))
    idea = idea_of(record)
    best = max(
        (step for step in record.steps() if not step.seat),
        key=lambda step: step.after.sheet.total - step.before.sheet.total,
    )
    in_order = [
        "You win!",
        f"Your best moment turn {best.after.sheet.turns_played} ",
        f"One thing to learn {idea_title(idea.reason.idea)}",
        f"On turn {idea.example.turn} you chose “{describe(idea.example.grade.played)}”.",
        plain(idea.reason),
    ]
    assert re.search(".*".join(map(re.escape, in_order)), prose(game))
    assert not re.search(r"\d\.\d|%|accuracy", prose(game))
    game.click("onward")
    assert game.board.session.game.players == VERSUS_PIP.players


@pytest.mark.parametrize("key", ["h", "v"])
def test_the_figures_and_the_analysis_are_one_press_away(game, key):
    results = game.open(Results(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    game.frame()
    assert game.controls()["review"].label == "Analysis"
    game.key(key)
    assert type(game.screen).__module__.startswith("game.features.review.")
    game.key("escape")
    assert game.screen is results


def test_a_perfect_game_has_nothing_to_learn(game):
    game.open(Results(play(YACHT_DICE, "perfect", [YOU], "perfect")))
    assert "Nothing to put right" in screen(game)
    assert "figures" not in game.controls()


def test_a_family_sees_each_ones_best_moment_and_advice_only_for_who_asks(game):
    record = replace(play(YACHT_DICE, "family", (*FOUR[:3], MINNOW.player)), mode=Mode.FRIENDS)
    results = game.open(GameOver(record))
    sentences = [plain(idea_of(record, seat).reason) for seat in range(3)]
    for seat in range(len(record.players)):
        assert moment_text(best_moment(record, seat)) in prose(game)
    assert "advice 3" not in game.controls()
    for seat, sentence in enumerate(sentences):
        told = prose(game) + " ".join(game.read_aloud())
        assert not any(words in told for words in (*sentences, "you chose", "accuracy"))
        game.click(f"advice {seat}")
        assert FOUR[seat].name in prose(game)
        assert f"On turn {idea_of(record, seat).example.turn} you chose" in prose(game)
        assert sentence in prose(game)
        game.key("escape")
        assert game.screen is results


def test_a_name_is_picked_by_gamepad(game):
    game.open(Results(replace(play(YACHT_DICE, "family", FOUR), mode=Mode.FRIENDS)))
    game.frame()
    game.pad("dpad_up", "a")
    assert screen_name(game) == "AdviceDialog"


def test_ties_share_a_place(game):
    record = play(YACHT, "tie", SIX[:3])
    sheets = record.state.sheets
    best = max(sheets, key=lambda sheet: sheet.total)
    last = replace(record.state, sheets=(best, min(sheets, key=lambda sheet: sheet.total), best))
    record.__dict__["states"] = (*record.states[:-1], last)
    game.open(Results(record))
    assert "A tie for first!" in screen(game)
    assert screen(game).split(" | ").count("=1") == 2


def test_stats_count_the_games(game):
    records = history()
    store_games(game.store, records)
    totals = [record.state.sheets[0].total for record in records if record.mode is Mode.FREE]
    wins = sum(record.state.ranks == (1, 2) for record in records)
    game.click("stats")
    assert f"{len(totals)} | games | {sum(totals) / len(totals):.1f} | average | {max(totals)}" in screen(
        game
    )
    assert f"won {wins} · drew 0 · lost {len(totals) - wins}" in screen(game)
    assert "6 | daily streak" in screen(game)


def test_the_games_list_rounds_accuracy_and_opens_the_results(game):
    store_games(game.store, [play(YACHT_DICE, "solo", [YOU], "pip")])
    game.click("stats", "games")
    assert "92% accuracy" in screen(game)
    game.click("game 0")
    assert screen_name(game) == "ResultsScreen"


def test_a_person_called_you_wins_in_good_grammar(game):
    record = record_to_json(play(YACHT_DICE, "you", (YOU, Player("Minnow", "gentle")), "perfect"))
    record["players"][0]["kind"] = "human"
    game.open(Results(record_from_json(record)))
    assert "You win!" in screen(game)
    assert "Your best moment" in screen(game)


@pytest.mark.parametrize(("mode", "dialog"), [(Mode.FREE, "SendDialog"), (Mode.DAILY, "ShareDialog")])
def test_c_sends_or_shares_the_game(game, mode, dialog):
    game.open(Results(replace(play(YACHT, NOON.date().isoformat(), [YOU], "pip"), mode=mode)))
    game.frame()
    game.key("c")
    assert screen_name(game) == dialog


class StubNews(News):
    """News with a card of the greatest height, which a test can take down."""

    def __init__(self, people):
        self.people = people
        self.is_shown = True

    def card(self):
        return Paper([Text("An award")], min_width=420, min_height=148) if self.is_shown else None


@pytest.fixture
def news(monkeypatch):
    """Make a stub the only source of news. Return the list of all the news that it has made."""
    made = []

    def make(context, screen, people):
        made.append(StubNews(people))
        return made[-1]

    monkeypatch.setattr("game.board.news.registered", lambda kind: [NewsSource(make)])
    return made


def fixed_places(game):
    """Return where the sheet, the headline and the main buttons are."""
    (sheet,) = (each for each in game.screen.tree.widgets if isinstance(each, ScoreSheet))
    (headline,) = (line for line in lettering(game) if line.asked.endswith("wins!"))
    return [sheet.area, headline.area, *(game.controls()[id].area for id in ("again", "review"))]


@pytest.mark.parametrize("text_size", ["normal", "largest"])
@pytest.mark.parametrize("players", [VERSUS_PIP.players, SIX], ids=["two", "six"])
def test_news_covers_nothing_and_moves_no_sheet_headline_or_button(open_game, news, players, text_size):
    game = open_game((1280, 720), text_size=text_size)
    results = game.open(GameOver(play(YACHT_DICE, "review", players)))
    game.frame()
    places = fixed_places(game)
    (card,) = (each.area for each in results.tree.widgets if isinstance(each, Paper))
    lines = lettering(game)
    assert card.w >= 420 and card.h >= 148
    assert results.inputs.viewport.area.contains(card)
    assert bool(results.scroll.reach) == (text_size == "largest")
    assert card.collidelist([*places, *(control.area for control in results.tree.controls)]) == -1
    assert [line.asked for line in lines if line.scrolls and card.colliderect(line.area)] == ["An award"]
    assert list(misfits(game, lines)) == []
    news[0].is_shown = False
    results.refresh()
    assert "An award" not in screen(game)
    assert fixed_places(game) == places


def test_only_a_game_that_has_just_ended_has_news(game, news):
    record = play(YACHT_DICE, "review", VERSUS_PIP.players)
    game.open(Results(record))
    assert news == []
    game.open(GameOver(record))
    assert [each.people for each in news] == [[game.store.people.current]]


def test_totals_do_not_touch_in_the_largest_russian_text(open_game):
    game = open_game((1280, 720), language="ru", text_size="largest")
    record = with_huge_scores(replace(play(YACHT_DICE, "crew", SIX, "pip"), mode=Mode.FRIENDS))
    game.open(Results(record))
    game.frame()
    reviews = analysis_of(record).reviews()
    totals = {str(each.total) for each in (*record.state.sheets, *reviews)}
    lines = [line for line in lettering(game) if line.scrolls]
    assert sum(line.asked in totals for line in lines) == 2 * len(SIX)
    touching = [
        (one.asked, other.asked)
        for one, other in combinations(lines, 2)
        if {one.asked, other.asked} & totals and one.area.inflate(16, 16).colliderect(other.area)
    ]
    assert touching == []
