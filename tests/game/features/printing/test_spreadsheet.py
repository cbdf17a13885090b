"""``yacht history --csv``."""

import csv
import re
import sys
from dataclasses import replace
from datetime import timedelta
from io import StringIO

import pytest

from build_scripts.gallery.games import play, store_games
from engine import YACHT, YACHT_DICE, Mode, Player
from game.app.cli import main
from game.features.printing.text.cells import as_text
from game.session.computer import par
from game.session.house_rules import renamed
from game.session.modes import VERSUS_PIP
from tests.game.features.printing.games import EVENING, on_paper, won_in_one_roll


def rows_in(text):
    return list(csv.DictReader(StringIO(text.removeprefix("\ufeff"), newline="")))


def columns(text, *names):
    return [tuple(row[name] for name in names) for row in rows_in(text)]


def test_each_seat_has_a_row_with_its_head_start_and_place(yacht, store):
    store_games(store, [on_paper(["Ana", "Жук", "美咲"], leaving=[2], head_starts=[0, 200, 900])])
    assert yacht("history", "--csv").split("\r\n") == [
        "\ufeffgame,finished,time,rules,player,total,head_start,final,place,players,"
        "yachts,accuracy,par,mode,seat,rival,left_early,real_dice,hinted,served_win",
        "1,2026-12-25,20:05,Yacht Dice,Ana,375,0,375,2,3,1,,,friends,1,0,0,1,0,0",
        "1,2026-12-25,20:05,Yacht Dice,Жук,206,200,406,1,3,0,,,friends,2,0,0,1,0,0",
        "1,2026-12-25,20:05,Yacht Dice,美咲,9,900,909,3,3,0,,,friends,3,0,1,1,0,0",
        "",
    ]


def test_a_served_win_is_first_with_the_lower_total(yacht, store):
    store_games(store, [won_in_one_roll()])
    assert columns(yacht("history", "--csv"), "player", "total", "place", "yachts", "served_win") == [
        ("Ana", "35", "2", "0", "0"),
        ("Ben", "0", "1", "1", "1"),
    ]


def test_a_rival_has_a_row_and_the_person_their_accuracy_and_hints(yacht, store):
    record = play(YACHT_DICE, "harbour", VERSUS_PIP.players).with_hints([0])
    store_games(store, [record])
    accuracy = yacht("history", "--json")["games"][0]["accuracy"]
    assert columns(yacht("history", "--csv"), "player", "total", "rival", "accuracy", "hinted") == [
        ("You", str(record.outcome.totals[0]), "0", str(round(accuracy)), "1"),
        ("Pip", str(record.outcome.totals[1]), "1", "", "0"),
    ]


def test_an_undated_daily_has_its_par_and_no_date_or_place(yacht, store):
    store_games(store, [replace(play(YACHT, "2026-12-01", [Player("Ana")]), mode=Mode.DAILY, finished=None)])
    found = columns(yacht("history", "--csv"), "finished", "time", "place", "mode", "par")
    assert found == [("", "", "", "daily", str(par("2026-12-01")))]


def test_the_games_and_their_numbers_are_those_of_the_history(yacht, store):
    tables = ["Ana", "Ben"], ["Cy", "Ben"], ["Ana", "Cy"], ["Cy", "Ana"]
    games = [on_paper(names, finished=EVENING - timedelta(back)) for back, names in enumerate(tables)]
    games[2] = replace(games[2], set_aside=EVENING)
    store_games(store, [*games, play(YACHT_DICE, "unfinished", [Player("Ana")], turns=2)])
    store.people.change(store.people.household.named("Ben")._replace(name="Benno"))
    everyone = [("1", "Ana"), ("1", "Benno"), ("2", "Cy"), ("2", "Benno"), ("3", "Cy"), ("3", "Ana")]
    assert columns(yacht("history", "--csv"), "game", "player") == everyone
    own = columns(yacht("history", "--csv", "--player", "ana"), "game", "player")
    assert own == everyone[:2] + everyone[4:]
    assert re.findall(r"^ +(\d) ", yacht("history", "--player", "ana"), re.M)[:2] == ["1", "3"]


def test_with_no_games_there_is_only_the_header(yacht):
    assert yacht("history", "--csv").count("\n") == 1


def test_a_terminal_gets_no_byte_order_mark(yacht, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert yacht("history", "--csv").startswith("game,")


def test_a_damaged_game_is_named_and_the_others_keep_their_numbers(store, capsys):
    store_games(store, [on_paper(["Ana"], id="new"), on_paper(["Ben"], finished=EVENING - timedelta(1))])
    store.database.write(lambda sql: sql.execute("UPDATE games SET record = '{' WHERE id = 'new'"))
    assert main(["history", "--csv"]) == 0
    out, err = capsys.readouterr()
    assert columns(out, "game", "player") == [("2", "Ben")]
    assert "new cannot be read" in err


def test_bad_flags_are_refused(refusal):
    assert "not both" in refusal("history", "--csv", "--json")
    assert "no player called" in refusal("history", "--csv", "--player", "Nobody")


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "＋1", "－1", "＠A1", " =1", "\u3000=1", "\u200b=1"),  # noqa: RUF001
        *("007", "1/2", "1e5", "$5", "(5)", "５", "٣", "12:30", "#N/A", "<b>", "'quoted"),  # noqa: RUF001
        *("TRUE", "false", "Wahr", "ИСТИНА", "Jan 2", "April 2", "Sept1", "März 3", "R$ 5", "R6.1.2"),
    ],
)
def test_a_name_that_could_be_a_formula_or_a_value_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    "name", ["Ana 2", "Maria 2", "May", "Zoë", "Жук", "美咲", "مريم", "🐱", "Jo-Jo", "O'Neil", "Lee, Sumi"]
)
def test_other_names_are_left_alone(name):
    assert as_text(name) == name


@pytest.mark.parametrize("separator", ",;\t")
def test_no_piece_of_a_name_is_a_formula_wherever_the_row_is_split(yacht, store, separator):
    names = ["a;=1+1", "b,=1+1", "c\t=1+1", "d\r=1+1", 'e;"=1+1', "\t=1+1"]
    store_games(store, [on_paper(names, renamed(YACHT_DICE, "=A1; @A1"))])
    text = yacht("history", "--csv")
    assert len(text.splitlines()) == 7
    assert text.count("=1+1") == 6
    pieces = [piece.lstrip(' "') for line in text.splitlines() for piece in line.split(separator)]
    assert [piece for piece in pieces if piece.startswith(("=", "@"))] == []


def test_a_name_with_either_separator_is_in_quotes(yacht, store):
    store_games(store, [on_paper(["Ana; Ben", "Cy, Di"])])
    text = yacht("history", "--csv")
    assert ',"Ana; Ben",' in text
    assert ',"Cy, Di",' in text
