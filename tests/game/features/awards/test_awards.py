"""Awards are announced once and shown in Stats, where the felt and the dice are chosen."""

from dataclasses import replace
from functools import partial

import pygame
import pytest

from build_scripts.gallery.fit import lettering
from build_scripts.gallery.games import LONG_NAMES, store_games
from engine import Mode
from game.board.news import NewsDesk
from game.features.awards.model import AwardProgress, Kind, all_awards, all_prizes, award_groups, prizes_of
from game.features.awards.screens.notifier import PAUSE
from game.features.awards.store.awards import Awards
from game.features.awards.widgets.news import SECONDS, Announcement, award_card
from game.features.results.routes import GameOver
from game.features.stats.routes import Stats
from game.platform.database import settings
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.compositor import Compositor
from game.platform.drawing.dice import draw_sample_die
from game.platform.drawing.theme import DICE, FELTS, HARBOUR, HIGH_CONTRAST, harbour_theme_with
from game.session.puzzles import SET_SIZE
from game.ui.buttons import Button
from game.ui.containers import Column
from game.ui.page import page
from game.ui.routes import Question
from game.ui.screen import Screen
from tests.game.app.test_look import contrast
from tests.game.features.awards.test_earning import ANA, BEN, NO_YACHT, WON, add, answer, duel, solo
from tests.game.helpers import screen, sit, unpainted
from tests.game.session.store.household import called
from tests.support import played

PIPPED = ["New award", "Pipped", "Beat Pip, one against one.", "Find Ocean felt in Stats"]


class NewsScreen(Screen):
    """A screen with a place for a card, above a button that counts its presses."""

    def __init__(self, context, people):
        super().__init__(context)
        self.card = NewsDesk(self, context, people).card
        self.presses = []
        self.focus = "count"

    def build(self):
        button = Button("count", "Count", lambda: self.presses.append(self.now))
        return page("News", Column([Column([self.card()], width=420), button]))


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


def open_news(game, names=("You",)):
    news = NewsScreen(game.app.context, [called(game.store, name) for name in names])
    game.app.stack.show([*game.app.stack.screens, news])
    return news


def finish(game, record, names=("You",)):
    store_games(game.store, [record])
    return open_news(game, names)


def finish_together(game):
    record = played(seed=NO_YACHT, by="perfect", players=(ANA, BEN), mode=Mode.FRIENDS, id="both")
    return finish(game, record, ("Ana", "Ben"))


def card(game, after=PAUSE + 0.3):
    """Wait until a card is due, and return the words between the title and the button of a `NewsScreen`."""
    wait(game, after)
    words = [*dict.fromkeys(line.whole for line in lettering(game))]
    return words[1 : words.index("Count")]


def is_busy(game):
    return any(controller.busy for controller in game.screen.controllers)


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
    assert card(game, after=PAUSE - 0.3) == []
    assert card(game, after=0.3) == PIPPED
    wait(game, SECONDS)
    assert (card(game), is_busy(game)) == ([], False)
    finish(game, replace(duel(WON), id="again"))
    assert (card(game), fanfares()) == ([], 1)
    open_awards(game)
    assert ("New" in screen(game), fanfares()) == (False, 1)


def test_an_award_that_the_player_does_not_wait_for_is_announced_the_next_time(game):
    finish(game, duel(WON))
    game.frame()
    game.home()
    wait(game, PAUSE + 0.3)
    assert "Pipped" not in screen(game)
    finish(game, solo(NO_YACHT, "gentle"))
    assert "Pipped" in card(game)


def test_a_card_waits_under_another_screen_and_lets_the_loop_sleep(game):
    finish(game, duel(WON))
    game.frame()
    game.open(Question("Wait", "A dialog"))
    wait(game, PAUSE + SECONDS)
    assert (game.store.part(Awards).kept_by(game.store.people.current).kept, game.app.awake) == (set(), False)
    game.key("escape")
    assert "Pipped" in card(game)


def test_each_person_at_the_table_hears_of_their_own(game):
    finish_together(game)
    first = card(game)
    wait(game, SECONDS - PAUSE)
    assert [first[0], card(game)[0]] == ["Well played, Ana!", "Well played, Ben!"]
    assert game.store.part(Awards).kept_by(game.store.people.current).earned == []


@pytest.mark.parametrize(
    ("press", "presses"),
    [
        (lambda game: game.key("return"), 1),
        (lambda game: game.pad("a"), 1),
        (lambda game: game.click("count"), 1),
        (lambda game: game.key("tab"), 0),
        (lambda game: game.click_at((640, 130)), 0),
    ],
    ids=["key", "gamepad", "pointer", "a key with no control", "the card itself"],
)
def test_any_press_dismisses_a_card_and_does_its_usual_work(game, press, presses):
    news = finish_together(game)
    headings = [card(game)[:1]]
    for _ in range(2):
        press(game)
        headings.append(card(game, after=0.5)[:1])
    assert headings == [["Well played, Ana!"], ["Well played, Ben!"], []]
    assert len(news.presses) == 2 * presses


def test_a_card_is_spoken_once(game):
    said = game.listen()
    finish(game, duel(WON))
    game.wait(PAUSE + 1)
    assert " ".join(each.text for each in said).count("Pipped") == 1


def test_a_game_is_graded_before_its_awards_are_found(game):
    add(game.store, solo(NO_YACHT))
    open_news(game)
    assert "Sharp eye" in " ".join(card(game))


def test_the_results_announce_an_award(game):
    store_games(game.store, [record := duel(WON)])
    game.open(GameOver(game.store.games.get(record.id)))
    wait(game, PAUSE + 0.3)
    assert " | ".join(PIPPED) in screen(game)


def test_earlier_games_are_marked_new_on_the_first_visit(game, fanfares):
    store_games(game.store, [duel(WON)])
    for marks in (1, 0):
        open_awards(game)
        assert (
            f"1 of {len(all_awards())} awards" in screen(game),
            screen(game).split(" | ").count("New"),
        ) == (True, marks)
        game.key("escape")
    assert fanfares() == 1


def test_progress_is_shown_and_is_measured_again_on_coming_back(game):
    store_games(game.store, [solo("a166", "perfect")])
    open_awards(game)
    game.click("award score-250")
    assert "Best score 249 of 250" in screen(game)
    game.open(Question("Wait", "A dialog"))
    game.frame()
    answer(game.store, "pair", [5] * SET_SIZE)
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
        assert window.app.canvas.theme == harbour_theme_with("kelp", "jet")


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
    assert [*themes, game.app.canvas.theme] == [HARBOUR, harbour_theme_with("claret", "ivory"), HIGH_CONTRAST]


def test_the_table_follows_a_choice_in_another_window(game, open_game):
    game.frame()
    earn_all(other := open_game(fps=10))
    open_awards(other)
    other.click("felt claret")
    game.key("tab")
    assert game.app.canvas.theme == harbour_theme_with("claret", "ivory")


@pytest.mark.parametrize("earned", [False, True])
def test_the_words_of_every_award_and_prize_fit(open_game, earned):
    game = open_game((960, 540), fps=10)
    lines = []
    if earned:
        earn_all(game)
    open_awards(game)
    with unpainted(game):
        for control in game.screen.tree.controls[-len(all_awards()) - len(all_prizes()) :]:
            game.screen.focus = control.id
            lines += (shown := lettering(game))
            assert [line.asked for line in shown if line.area.x > 860].count(control.label) == 1
    news = open_news(game, names=())
    groups = [group.awards for group in award_groups()]
    for awards in (
        *zip(all_awards().values()),
        *groups,
        groups[0][:2],
        groups[0][:5],
        tuple(all_awards().values()),
    ):
        news.card = partial(award_card, Announcement(awards, LONG_NAMES[2], 0), fades=False)
        news.refresh()
        lines += lettering(game)
    assert {line.asked for line in lines if line.shown != line.asked or line.size < 12} == set()


def test_every_prize_has_its_colours():
    assert {prize.id for prize in prizes_of(Kind.FELT)} <= set(FELTS)
    assert [prize.id for prize in prizes_of(Kind.DICE)] == [*DICE]


@pytest.mark.parametrize("felt", FELTS)
def test_text_can_be_read_on_every_felt(felt):
    assert min(contrast(ink, shade) for ink in (HARBOUR.gold, HARBOUR.text) for shade in FELTS[felt]) >= 4.5


@pytest.mark.parametrize("dice", DICE)
@pytest.mark.parametrize("face", [1, 5])
def test_pips_stand_out_from_every_die(game, dice, face):
    def picture(face):
        canvas = Canvas((1280, 720), HARBOUR)
        surface = pygame.Surface((1280, 720))
        draw_sample_die(canvas, (100, 100), 104, face, DICE[dice])
        Compositor().paint(canvas, surface)
        return pygame.transform.average_color(surface, (97, 88, 6, 6))[:3]

    assert contrast(picture(face), picture(4)) >= (3 if face == 1 else 4.5)
