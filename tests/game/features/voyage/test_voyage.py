"""Voyage in the window."""

from dataclasses import replace

import pytest

import ai
from build_scripts.gallery.fit import lettering, misfits
from build_scripts.gallery.games import set_help
from build_scripts.gallery.tours.voyage import hoarding, sail, sail_out, sailed
from engine import Roll, Score
from game.board.news import NewsDesk
from game.board.routes import PositionAnalysis
from game.features.voyage.model.build import VoyageCharm
from game.features.voyage.model.moves import Plain, Take
from game.features.voyage.model.seas import chart_for
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Embark, Logs
from game.features.voyage.store import Voyages
from game.features.voyage.widgets.cards import CardButton
from game.features.voyage.widgets.ending import BigScore, LastPort
from game.features.voyage.widgets.pictures import sky_over
from game.platform.database import settings
from game.platform.devices.audio import COUNT_NOTES, Sound
from game.platform.drawing.theme import HARBOUR
from game.platform.language.numbers import chance
from game.session.players.people import Help
from game.session.text.coach import instruct, plain
from tests.game.app.test_look import contrast
from tests.game.features.voyage.charts import (
    LOW_LEGS,
    one_die_to_go,
    reaching,
    rule,
    small_voyage,
    sunk,
    with_goal,
)
from tests.game.helpers import screen, screen_name, unpainted

USUAL = with_goal(65, small_voyage("usual"))


def test_the_menu_resumes_a_voyage_with_its_held_dice_in_a_new_window(open_game):
    game = open_game()
    game.click("voyage")
    game.pause()
    game.key("return", "r", "space", "2", "4")
    dice = game.board.state.dice
    later = open_game()
    assert "Bound for port 1" in screen(later)
    later.key("return")
    assert (later.board.state.dice, later.board.session.held) == (dice, {2, 4})


def test_a_new_voyage_asks_before_it_replaces_one_but_a_seed_replaces_none(game):
    sail(game, USUAL.play(Roll()))
    game.open(Embark("friend"))
    game.key("return", "r")
    assert [each.record.seed for each in game.store.part(Voyages).unfinished()] == ["friend", "usual"]
    game.key("escape")
    game.click("new voyage")
    game.pause()
    game.key("return")
    game.click("replace")
    assert [each.record.seed for each in game.store.part(Voyages).unfinished()] == ["usual"]


def test_the_chance_is_live_and_keeps_the_dice_secret_until_they_land(game):
    sail(game, USUAL)
    before = ai.chance_to_reach(game.board.position, 65)
    assert f"{chance(before)} | to make it" in screen(game)
    game.key("r")
    game.wait(0.2)
    assert game.screen.chance == before
    game.wait(1)
    assert game.screen.chance == ai.chance_to_reach(game.board.position, 65) != before


def test_the_hint_plays_for_the_goal_and_marks_the_voyage(game):
    voyages = (with_goal(95, replace(USUAL, seed=str(seed))).play(Roll()) for seed in range(50))
    voyage = next(
        each
        for each in voyages
        if ai.rank_to_reach(position := each.stage.game.position, 95)[0].move != ai.best_move(position)
    )
    sail(game, voyage)
    game.key("h")
    assert (
        "this voyage would set no best" in screen(game) and not game.store.part(Voyages).get(voyage.id).hinted
    )
    game.click("hint")
    assert game.screen.hints.hint.best == ai.rank_to_reach(game.board.position, 95)[0]
    assert game.store.part(Voyages).get(voyage.id).hinted


def test_enter_after_a_hint_to_keep_dice_shows_the_refusal_alone(game):
    sail(game, USUAL.play(Roll()).amended(hinted=True))
    game.key("h")
    hint = game.screen.hints.hint
    assert isinstance(hint.best.move, Roll)
    assert instruct(hint.best) in screen(game) and "going for this" in screen(game)
    assert plain(hint.reason) in screen(game).replace(" | ", " ")
    game.key("return")
    shown = screen(game)
    assert "Choose a box with Tab first." in shown
    assert instruct(hint.best) not in shown and "in 10" not in shown


def test_a_second_hint_compares_the_moves_by_their_chance_of_the_goal(game, monkeypatch):
    sail(game, USUAL.play(Roll()).amended(hinted=True))
    opened = []
    monkeypatch.setattr(game.screen.go, "open", opened.append)
    game.key("h", "h")
    (route,) = opened
    assert isinstance(route, PositionAnalysis)
    assert (route.target, route.state.position) == (65, game.board.position)


def test_help_is_the_players_own(game):
    set_help(game.store, Help.NONE)
    sail(game, USUAL.play(Roll()))
    game.key("h")
    assert not game.screen.hints.hint
    set_help(game.store, Help.COACH)
    sail(game, USUAL.play(Roll()))
    game.click(ai.rank_to_reach(game.board.position, 65)[-1].move.box)
    assert "A second look? | Keep the 3 and 4. | You can still roll" in screen(game)


def test_a_port_that_is_won_early_can_be_taken_back_or_left_but_not_played_on(game):
    sail(game, with_goal(5, USUAL).play(Roll()).play(Score("chance")).amended(hinted=True))
    assert "Go ashore" in screen(game)
    game.key("u")
    assert not game.screen.is_decided
    game.click("chance")
    game.wait(1)
    game.key("p")
    assert game.screen.is_decided and "Play on" not in screen(game)
    game.key("space")
    assert (screen_name(game), game.screen.stage.payout.turns) == ("ShoreScreen", 3)


def test_a_port_out_of_reach_offers_another_try(game):
    sail(game, with_goal(100, USUAL).play(Roll()).play(Score("fives")).play(Roll()).play(Score("chance")))
    assert "Out of reach" in screen(game)
    game.key("space")
    assert (game.screen.stage.lifebuoys, game.board.state.turn) == (2, 1)


def test_a_sheet_that_cannot_make_its_port_ends_the_voyage_with_one_press(game):
    sail(game, with_goal(200, USUAL))
    assert "The voyage ends here." in screen(game)
    game.key("space")
    assert "Sunk off Herring Quay" in screen(game)


def test_a_move_that_throws_the_port_away_gets_a_second_look_and_a_line_in_the_log(game):
    voyages = (with_goal(85, replace(USUAL, seed=str(seed))).play(Roll()) for seed in range(50))
    sail(game, next(each for each in voyages if not each.stage.game.position.option("small-straight").points))
    game.click("small-straight")
    assert "“Score 0 in Small straight” leaves you a chance of <1%." in screen(game)
    game.click("play-it")
    sail(game, game.board.session.game.play(Plain.MOOR).play(Plain.MOOR).play(Plain.MOOR).amended(id="sunk"))
    game.key("l")
    assert "In turn 1, “Score 0 in Small straight” took" in screen(game)


@pytest.mark.parametrize("is_forgotten", [False, True])
def test_a_try_is_analysed_from_the_log_by_its_chance_of_the_goal(game, is_forgotten):
    voyages = (with_goal(85, replace(USUAL, seed=str(seed))).play(Roll()) for seed in range(50))
    voyage = next(each for each in voyages if not each.stage.game.position.option("small-straight").points)
    best = ai.chance_to_reach(voyage.state.position, 85)
    voyage = (
        voyage.play(Score("small-straight")).play(Plain.MOOR).play(Roll()).play(Plain.MOOR).play(Plain.MOOR)
    )
    sail(game, voyage.amended(id="sunk"))
    game.key("l")
    log = game.screen
    assert [name for name in game.controls() if name.startswith("try ")] == ["try 1"]
    if is_forgotten:
        ai.target._reaches.clear()
    game.pause()
    game.key("up", "return")
    game.wait(0.1)
    shown = screen(game).split(" | ")
    assert {"Herring Quay", "0 of 85", "blunder", f"{best:.1%}", "to make it"} <= set(shown)
    assert any(line.startswith("Chance to make the goal: ") for line in game.read_aloud())
    assert "play on" not in game.controls()
    game.key("escape")
    assert game.screen is log


def test_a_friends_seed_can_be_typed_in_the_harbour(game):
    game.open(Embark())
    game.key("s")
    game.type("usual")
    game.key("return")
    assert game.screen.chart == chart_for("usual")


def test_coins_in_place_of_a_find_that_is_needed_get_a_second_look(game):
    sail(game, with_goal(120, reaching(Phase.CHOOSING, 0), at=1))
    game.key("4")
    assert "With that, no dice can score 120 at Puffin Ledge." in screen(game)
    game.key("escape")
    assert "Take one aboard." in screen(game)
    game.pause()
    game.key("4", "right", "return")
    assert game.screen.session.game.moves[-1] is Plain.DECLINE


def test_without_a_market_a_find_that_leaves_no_chance_gets_a_second_look(game):
    charms = tuple(VoyageCharm(rule(name, flip=True)) for name in "abcdef")
    voyage = sailed(small_voyage(charms=charms, market=None), lambda stage: bool(stage.offer))
    sail(game, voyage := with_goal(120, voyage, at=1))
    game.key("3")
    assert "With that, no dice can score 120 at Puffin Ledge." in screen(game)
    game.key("right", "return")
    assert game.screen.session.game.moves[-1] == Take(voyage.stage.offer[2].id)


def charmed():
    """Return a voyage whose first port adds 4 to each score, and whose boxes are doubled."""
    start = USUAL.chart.start._replace(lines=tuple(line.times(2) for line in USUAL.chart.start.lines))
    return with_goal(150, small_voyage("usual", start=start), weather=rule("Keel", adds=4))


@pytest.mark.parametrize("calm", [False, True])
def test_points_count_up_with_rising_notes(game, monkeypatch, calm):
    heard = []
    seen = []
    game.store.settings[settings.REDUCED_MOTION] = calm
    sail(game, charmed().play(Roll()))
    monkeypatch.setattr(game.app.audio, "play", lambda sound, *_: heard.append(sound))
    total = sum(game.board.state.dice)
    game.click("chance")
    for _ in range(3):
        seen.append(screen(game))
        game.wait(0.36)
    game.wait(1)
    assert [
        f"| {points}" in text for points, text in zip((total, total + 4, 2 * total + 8), seen, strict=True)
    ] == [True] * 3
    assert f"({total} + 4) × 2 = {2 * total + 8}" in seen[2]
    assert heard == [*COUNT_NOTES[:3], Sound.MULTIPLY, Sound.SCORE]


def test_a_count_up_and_a_crossing_never_make_the_player_wait(game):
    sail(game, charmed().play(Roll()))
    game.click("chance")
    game.key("r")
    assert game.board.state.turn == 2 and game.board.state.dice
    sail(game, reaching(Phase.CHOOSING, 0).amended(id="crossing"))
    game.key("2", "space")
    assert (screen_name(game), game.screen.busy) == ("ShoreScreen", True)
    game.pause()
    game.key("space")
    assert (screen_name(game), game.board.state.dice) == ("PortScreen", ())


def test_hasty_presses_take_no_find_and_a_swap_can_be_backed_out_of(game):
    sail(game, voyage := reaching(Phase.CHOOSING, 5))
    game.key("space")
    charm = max(number for number, find in enumerate(voyage.stage.offer, 1) if find.kind == "charm")
    game.key(str(charm))
    assert "What goes overboard?" in screen(game)
    game.key("escape")
    assert "Take one aboard." in screen(game)
    assert game.store.part(Voyages).get(voyage.id).moves == voyage.moves


def test_a_finds_odds_keep_clear_of_its_kind_in_the_largest_german(open_game):
    game = open_game((1280, 720), language="de", text_size="largest")
    sail(game, reaching(Phase.CHOOSING, 2).amended(hinted=True))
    game.key("h")
    lines = lettering(game)
    assert not list(misfits(game, lines))
    cards = [each for each in game.controls().values() if isinstance(each, CardButton)]
    assert len(cards) == 3
    for card in cards:
        own = [line for line in lines if card.area.contains(line.area)]
        (figure,) = (line for line in own if line.asked == chance(card.card.odds.chance))
        pill = figure.area.inflate(26, 0)  # it reaches 13 beyond the figure
        kind = [line.area for line in own if line.whole == card.card.heading]
        assert kind and not any(pill.colliderect(area) for area in kind)


@pytest.mark.parametrize("text_size", ["normal", "largest"])
def test_a_new_award_on_the_victory_card_covers_nothing(open_game, monkeypatch, text_size):
    cards = []
    card_of = NewsDesk.card
    monkeypatch.setattr(NewsDesk, "card", lambda desk: cards.append(card_of(desk)) or cards[-1])
    game = open_game(text_size=text_size, fps=10)
    sail(game, sailed(small_voyage().play(Plain.MOOR).play(Plain.MOOR)))
    for _ in range(30):
        if not cards[-1]:
            game.frame()
    lines = lettering(game)
    card = cards[-1]
    others = [each for each in game.screen.tree.widgets if isinstance(each, BigScore | LastPort)]
    others += game.screen.tree.controls
    window = game.app.canvas.viewport.area
    assert card.area.w >= 420 and window.move_to(h=window.h + game.screen.scroll.reach).contains(card.area)
    assert not any(card.area.colliderect(each.area) for each in others)
    assert all(card.area.contains(line.area) for line in lines if card.area.colliderect(line.area))
    assert text_size == "largest" or not game.screen.scroll.reach


def test_the_logs_open_before_any_voyage_is_replayed(game, monkeypatch):
    sail(game, sailed(small_voyage()))
    read = []
    get = Voyages.get
    monkeypatch.setattr(Voyages, "get", lambda voyages, key: read.append(key) or get(voyages, key))
    game.open(Logs())
    assert not read
    assert "Aurora Bay reached!" in screen(game) and len(read) == 1


def test_the_harbour_renders_the_first_ports_sky_and_tray_ahead(game, monkeypatch):
    game.open(Embark())
    game.frame()
    while game.app.do_chore():
        pass
    skies = []
    monkeypatch.setattr("game.platform.drawing.shapes.radial_gradient", lambda *args: skies.append(args))
    game.key("return")
    game.wait(0.3)
    assert (screen_name(game), skies) == ("PortScreen", [])


def test_a_whole_voyage_can_be_sailed_with_the_largest_text(open_game):
    game = open_game(text_size="largest")
    sail(game, small_voyage(legs=LOW_LEGS))
    with unpainted(game):
        sail_out(game, hoarding)
    assert (screen_name(game), game.screen.session.game.is_over) == ("EndingScreen", True)


def test_two_windows_share_one_voyage(open_game):
    one = open_game()
    other = open_game()
    sail(one, reaching(Phase.CHOOSING, 0))
    other.open(Embark())
    one.key("1")
    other.key("2")
    assert other.screen.session.game.moves == one.screen.session.game.moves


def test_finishing_unlocks_the_next_sea_and_boat(game):
    game.open(Embark())
    game.click("trawler", "sea")
    assert (game.screen.chart.sea, game.screen.chart.boat) == (1, "sloop")
    sail(game, sailed(small_voyage()))
    game.wait(1.3)
    game.click("again")
    game.pause()
    game.click("clipper", "trawler", "sea")
    assert (game.screen.chart.sea, game.screen.chart.boat) == (2, "trawler")


def test_logs_are_kept_and_shared(game, clipboard):
    sail(game, sailed(small_voyage()))
    sail(game, USUAL.play(Plain.MOOR).play(Plain.MOOR).play(Plain.MOOR).amended(finished=game.now))
    game.key("l", "c")
    assert clipboard[-1].splitlines() == [
        "Yacht voyage · Calm sea · Sloop",
        "0 of 7 ports · Sunk off Herring Quay · Score 0",
        "🔺🔺🔺",
        "No charms",
        "No hints · seed usual",
    ]
    game.key("escape", "pagedown")
    assert "Aurora Bay reached!" in screen(game) and "…" not in screen(game)


def test_the_music_plays_only_on_a_voyage_and_at_its_own_volume(game, monkeypatch):
    asked = []
    monkeypatch.setattr(game.app.music, "step", lambda wanted, volume, _dt: asked.append((wanted, volume)))
    game.store.settings[settings.MUSIC] = 30
    for go in (game.home, lambda: game.open(Embark()), lambda: game.key("f1"), lambda: game.key("m")):
        go()
        game.frame()
        asked[:] = [*dict.fromkeys(asked)]
    assert asked == [(False, 0.3), (True, 0.3), (True, 0)]


def test_text_can_be_read_under_every_ports_sky():
    for port in {port for seed in "abc" for leg in chart_for(seed).legs for port in leg}:
        theme = sky_over(port, HARBOUR)
        inks = theme.text, theme.muted, theme.gold, theme.coral, theme.mint
        assert min(contrast(ink, ground) for ink in inks for ground in (theme.sky_glow, theme.sea)) >= 4.5


@pytest.mark.parametrize(("door", "opened"), [("voyage", "HarbourScreen"), ("daily", "QuestionDialog")])
def test_the_key_for_a_new_game_starts_a_voyage_only_at_its_door(game, door, opened):
    game.click("play-pip")
    game.key("r")
    sail(game, USUAL.play(Roll()))
    game.key("r", "escape")
    game.screen.focus = door
    game.key("n")
    assert type(game.screen).__name__ == opened


def test_dice_that_make_the_port_are_not_rolled_away_unasked(game):
    voyage = one_die_to_go(5, 6)
    won_already = with_goal(voyage.state.sheet.total + sum(voyage.state.dice), voyage)
    sail(game, won_already)
    game.key("space")
    assert "Give up a sure win?" in screen(game)
    game.key("escape")
    assert game.board.state == won_already.state


def test_a_hasty_press_does_not_skip_the_card_of_a_sinking(game):
    sail(game, sunk(USUAL))
    game.key("space")
    assert screen_name(game) == "EndingScreen"
    game.pause()
    game.key("space")
    assert screen_name(game) == "HarbourScreen"
