"""The results of a finished game, and how it is counted afterwards."""

from dataclasses import replace
from itertools import combinations

import pytest

import ai
from build_scripts.driver import NOON
from build_scripts.gallery.fit import lettering, misfits
from build_scripts.gallery.games import SIX, history, play, store_games, with_huge_scores
from engine import YACHT, YACHT_DICE, Mode, Player, record_from_json, record_to_json
from game.board.news import News
from game.board.routes import NewsSource
from game.board.score_sheet import ScoreSheet
from game.features.results.routes import GameOver, Results
from game.session.analysis import analysis_of
from game.session.modes import SOLO, VERSUS_PIP
from game.session.players.seats import YOU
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
    game.click("more-games", "remove 1")
    assert f"Best {high} (hinted) · unaided {low}" in screen(game)


def test_a_chosen_seed_sets_no_best(game):
    sit(game, mode=Mode.SEEDED)
    play_to_results(game)
    assert game.store.stats.best(SOLO.id).score is None


def test_the_results_account_for_both_sides(game):
    record = play(YACHT_DICE, "review", VERSUS_PIP.players)
    game.open(Results(record))
    game.key("d")
    words = screen(game).replace("−", "-").split(" | ")
    start, luck, choices, total = (
        float(words[words.index(caption) - 1])
        for caption in ("perfect play", "your luck", "your choices", "your score")
    )
    assert start + luck + choices == pytest.approx(total) == record.state.sheets[0].total
    assert "Pip wins!" in words
    assert f"Pip {record.state.sheets[1].total}" in words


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


def test_the_games_list_and_the_results_round_accuracy_alike(game):
    store_games(game.store, [play(YACHT_DICE, "solo", [YOU], "pip")])
    game.click("stats", "games")
    assert "92% accuracy" in screen(game)
    game.click("game 0")
    game.key("d")
    assert "92% accuracy" in screen(game)


def test_a_person_called_you_wins_in_good_grammar(game):
    record = record_to_json(play(YACHT_DICE, "you", (YOU, Player("Minnow", "gentle")), "perfect"))
    record["players"][0]["kind"] = "human"
    game.open(Results(record_from_json(record)))
    assert "You win!" in screen(game)
    assert "Your best moment" in screen(game)


def test_escape_turns_back_to_the_first_page_before_it_leaves(game):
    results = game.open(Results(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    game.key("d")
    assert "your luck" in screen(game)
    assert game.controls()["link back"].label == "back"
    game.key("escape")
    assert game.screen is results
    assert "Your best moment" in screen(game)
    assert "your luck" not in screen(game)
    game.key("escape")
    assert screen_name(game) == "MenuScreen"


@pytest.mark.parametrize("turns", [(), ("d",)], ids=["highlights", "luck and skill"])
@pytest.mark.parametrize(("mode", "dialog"), [(Mode.FREE, "SendDialog"), (Mode.DAILY, "ShareDialog")])
def test_c_sends_or_shares_the_game_from_either_page(game, turns, mode, dialog):
    game.open(Results(replace(play(YACHT, NOON.date().isoformat(), [YOU], "pip"), mode=mode)))
    game.frame()
    game.key(*turns, "c")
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
    return [sheet.area, headline.area, *(game.controls()[id].area for id in ("again", "review", "details"))]


@pytest.mark.parametrize("text_size", ["normal", "largest"])
@pytest.mark.parametrize("turns", [(), ("d",)], ids=["highlights", "luck and skill"])
@pytest.mark.parametrize("players", [VERSUS_PIP.players, SIX], ids=["two", "six"])
def test_news_covers_nothing_and_moves_no_sheet_headline_or_button(
    open_game, news, players, turns, text_size
):
    game = open_game((1280, 720), text_size=text_size)
    results = game.open(GameOver(play(YACHT_DICE, "review", players)))
    game.frame()
    game.key(*turns)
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


@pytest.mark.parametrize("turns", [(), ("d",)], ids=["highlights", "luck and skill"])
def test_totals_do_not_touch_in_the_largest_russian_text(open_game, turns):
    game = open_game((1280, 720), language="ru", text_size="largest")
    record = with_huge_scores(replace(play(YACHT_DICE, "crew", SIX, "pip"), mode=Mode.FRIENDS))
    game.open(Results(record))
    game.frame()
    game.key(*turns)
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
