"""Awards are announced once and shown in Stats, where the felt and the dice are chosen."""

import re
from dataclasses import replace

import pygame
import pytest

from build_scripts.gallery.fit import Reader, lettering
from build_scripts.gallery.games import LONG_NAMES, store_games
from engine import Mode
from game.features.awards.model import (
    AwardProgress,
    Kind,
    all_awards,
    all_prizes,
    award_groups,
    prizes_of,
    unlocked_by,
)
from game.features.awards.screens.notifier import PAUSE
from game.features.awards.store.awards import Awards
from game.features.awards.text import award_line, award_name, prize_name
from game.features.awards.widgets.news import SECONDS, News, draw_news
from game.features.results.routes import GameOver
from game.features.stats.routes import Stats
from game.platform.database import settings
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.compositor import Compositor
from game.platform.drawing.dice import draw_sample_die
from game.platform.drawing.theme import DICE, FELTS, HARBOUR, HIGH_CONTRAST, harbour_with
from game.session.puzzles import SET_SIZE, Theme
from tests.game.app.test_look import contrast
from tests.game.features.awards.test_earning import ANA, BEN, NO_YACHT, WON, answer, duel, solo
from tests.game.helpers import screen, sit, unpainted
from tests.support import ROOT, played


@pytest.fixture
def game(open_game):
    return open_game(fps=10)


@pytest.fixture
def fanfares(game, monkeypatch):
    heard = []
    monkeypatch.setattr(game.app.audio, "play", lambda sound, *_, **__: heard.append(sound))
    return lambda: heard.count(Sound.AWARD)


def wait(game, seconds):
    with unpainted(game):
        game.wait(seconds)


def finish(game, record):
    store_games(game.store, [record])
    game.open(GameOver(game.store.games.get(record.id)))


def news_lines(game, news):
    reader = Reader(game.app.canvas, game.app.timer.now)
    draw_news(reader, news._replace(calm=True))
    return reader.lettering


def card(game):
    """Wait until a card is due, and read it."""
    wait(game, PAUSE + 0.3)
    news = game.app.go.herald.news_over(game.screen)
    return [line.asked for line in news_lines(game, news)] if news else []


def open_awards(game):
    game.open(Stats())
    game.click("awards")
    wait(game, 0.6)


def earn_all(game):
    store = game.store
    store.part(Awards).keep(
        store.people.current, AwardProgress(feats={award.feat: 9999 for award in all_awards().values()})
    )


def test_an_award_is_announced_once_with_what_it_unlocks(game, fanfares):
    finish(game, duel(WON))
    assert card(game) == ["New award", "Pipped", "Beat Pip, one against one.", "Find Ocean felt in Stats"]
    wait(game, SECONDS)
    assert (card(game), game.app.go.herald.busy) == ([], False)
    finish(game, replace(duel(WON), id="again"))
    assert (card(game), fanfares()) == ([], 1)
    open_awards(game)
    assert ("New" in screen(game), fanfares()) == (False, 1)


def test_an_award_that_the_player_does_not_wait_for_is_announced_the_next_time(game):
    finish(game, duel(WON))
    game.frame()
    game.home()
    assert card(game) == []
    finish(game, solo(NO_YACHT, "gentle"))
    assert "Pipped" in card(game)


def test_a_card_waits_under_another_scene_and_lets_the_loop_sleep(game):
    finish(game, duel(WON))
    game.frame()
    game.key("f1")
    assert (card(game), game.app.go.herald.busy) == ([], False)
    game.key("escape")
    assert "Pipped" in card(game)


def test_each_person_at_the_table_hears_of_their_own(game):
    finish(game, played(seed=NO_YACHT, by="perfect", players=(ANA, BEN), mode=Mode.FRIENDS, id="both"))
    first = card(game)
    wait(game, SECONDS - PAUSE)
    assert [first[0], card(game)[0]] == ["Well played, Ana!", "Well played, Ben!"]
    assert game.store.part(Awards).cabinet(game.store.people.current).earned == []


def test_earlier_games_are_marked_new_on_the_first_visit(game, fanfares):
    store_games(game.store, [duel(WON)])
    for marks in (1, 0):
        open_awards(game)
        assert ("1 of 24 awards" in screen(game), screen(game).split(" | ").count("New")) == (True, marks)
        game.key("escape")
    assert fanfares() == 1


def test_progress_is_shown_and_is_measured_again_on_coming_back(game):
    store_games(game.store, [solo("a166", "perfect")])
    open_awards(game)
    game.click("award score-250")
    assert "Best score 249 of 250" in screen(game)
    game.key("f1")
    answer(game.store, Theme.BONUS, [5] * SET_SIZE)
    game.key("escape")
    game.pause()
    game.click("award perfect-set")
    assert "Best set 50 of 100" in screen(game)


@pytest.mark.parametrize(
    "choose",
    [
        lambda game: game.key("down", "return", "down", "right", "return"),
        lambda game: game.pad("dpad_down", "a", "dpad_down", "dpad_right", "a"),
        lambda game: game.click("felt kelp", "dice jet"),
    ],
    ids=["keys", "gamepad", "pointer"],
)
def test_a_felt_and_dice_are_chosen_and_reach_the_table(game, open_game, choose):
    earn_all(game)
    open_awards(game)
    choose(game)
    for window in (game, open_game()):
        sit(window)
        window.frame()
        assert window.app.canvas.theme == harbour_with("kelp", "jet")


def test_a_locked_felt_can_be_seen_but_not_chosen(game):
    open_awards(game)
    game.click("felt ocean")
    assert {"Locked", "Earn “Pipped” to unlock", "How it would look"} <= set(screen(game).split(" | "))
    assert game.app.canvas.theme == HARBOUR


def test_an_award_leads_by_key_to_what_it_unlocks(game):
    open_awards(game)
    game.click("award beat-pip")
    game.pause()
    game.key("return")
    assert game.screen.focus == "felt ocean"


def test_the_table_follows_the_player_unless_contrast_is_high(game):
    earn_all(game)
    open_awards(game)
    game.click("felt claret")
    game.store.people.add("Ana")
    themes = []
    for player in ("player 1", "player 0"):
        game.home()
        game.pause()
        game.key("p")
        game.pause()
        game.click(player)
        game.frame()
        themes.append(game.app.canvas.theme)
    game.app.settings[settings.HIGH_CONTRAST] = True
    game.frame()
    assert [*themes, game.app.canvas.theme] == [HARBOUR, harbour_with("claret", "ivory"), HIGH_CONTRAST]


@pytest.mark.parametrize("earned", [False, True])
def test_the_words_of_every_award_and_prize_fit(open_game, earned):
    game, lines = open_game((960, 540), fps=10), []
    if earned:
        earn_all(game)
    open_awards(game)
    with unpainted(game):
        for control in game.screen.controls()[-len(all_awards()) - len(all_prizes()) :]:
            game.screen.focus = control.id
            lines += (shown := lettering(game))
            assert [line.asked for line in shown if line.area.x > 860].count(control.label) == 1
    groups = [group.awards for group in award_groups()]
    for awards in (
        *zip(all_awards().values()),
        *groups,
        groups[0][:2],
        groups[0][:5],
        tuple(all_awards().values()),
    ):
        lines += news_lines(game, News(awards, LONG_NAMES[2], 0))
    assert {line.asked for line in lines if line.shown != line.asked or line.size < 12} == set()


def test_every_prize_has_its_colours():
    assert [[prize.id for prize in prizes_of(kind)] for kind in Kind] == [[*FELTS], [*DICE]]


@pytest.mark.parametrize("felt", FELTS)
def test_text_can_be_read_on_every_felt(felt):
    assert min(contrast(ink, shade) for ink in (HARBOUR.gold, HARBOUR.text) for shade in FELTS[felt]) >= 4.5


@pytest.mark.parametrize("dice", DICE)
@pytest.mark.parametrize("face", [1, 5])
def test_pips_stand_out_from_every_die(game, dice, face):
    def picture(face):
        canvas, surface = Canvas((1280, 720), HARBOUR), pygame.Surface((1280, 720))
        draw_sample_die(canvas, (100, 100), 104, face, DICE[dice])
        Compositor().paint(canvas, surface)
        return pygame.transform.average_color(surface, (97, 88, 6, 6))[:3]

    assert contrast(picture(face), picture(4)) >= (3 if face == 1 else 4.5)


def test_the_manual_lists_the_awards_as_they_are():
    page = (ROOT / "docs/awards.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| \*\*(.+?)\*\*.*? \| (.+?) \| (.*?) ?\|$", page, re.M)
    assert listed == [
        (award_name(award), award_line(award), ", ".join(map(prize_name, unlocked_by([award]))))
        for award in all_awards().values()
    ]
