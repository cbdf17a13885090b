"""The printed score sheet, and ``yacht sheet``."""

import re
from datetime import timedelta
from html import unescape

import pytest

from build_scripts.gallery.games import play, store_games
from engine import RULES, YACHT, YACHT_DICE, Player
from game.features.printing.text.markup import NOTE_HEIGHT, size_for
from game.features.printing.text.sheet import sheet_page
from game.platform.folders import SAVE_NAME
from game.session.house_rules import renamed, with_box
from game.session.text.rule_words import box_rule
from tests.game.features.printing.games import EVENING, largest, on_paper, won_in_one_roll


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def part(page, tag):
    return words(re.search(rf"<{tag}>(.*?)</{tag}>", page, re.S)[1])


def names(page):
    return list(map(words, re.findall(r'<th scope="col".*?</th>', page)))


def lines(page):
    """Give the cells of each row, by the words of its label."""
    rows = re.findall(r'(<th scope="row">.*?</th>)(.*?)</tr>', page)
    return {words(label): list(map(words, re.findall("<td>.*?</td>", cells))) for label, cells in rows}


def ringed(page):
    return re.findall(r'class="won">(.*?)<', page)


def test_a_blank_sheet_has_six_empty_columns_and_each_boxs_rule():
    page = sheet_page(YACHT_DICE)
    labels = list(lines(page))
    assert names(page) == [""] * 6
    assert list(lines(page).values()) == [[""] * 6] * 17
    assert labels[5:8] == [
        "Sixes The dice that show 6: added up",
        "Upper total",
        "Bonus 35 points when the upper boxes add up to 63",
    ]
    assert "Full house Three of one face, two of another: 25 points" in labels
    assert labels[-2:] == ["Yacht bonus 100 for each extra yacht", "Total"]
    assert part(page, "header") == "Yacht Dice Score sheet · 3 rolls a turn Date"
    assert part(page, "footer").startswith("Joker: ")


def test_rules_with_no_bonus_or_joker_have_no_line_for_one():
    page = sheet_page(YACHT)
    assert (len(lines(page)), part(page, "footer")) == (13, "")


def test_a_finished_sheet_has_the_scores_the_head_starts_and_the_winner():
    record = on_paper(["Ana", "Maximilian Alexander", "Cy"], leaving=[2], head_starts=[0, 200, 900])
    page = sheet_page(YACHT_DICE, record)
    scores = list(lines(page).values())
    assert names(page) == ["Ana", "Maximilian Alexander", "Cy left early"]
    assert scores[1:3] == [["10", "8", "6"], ["15", "12", "–"]]
    assert scores[6:8] == [["105", "84", "9"], ["35", "35", "0"]]
    assert scores[-3:] == [["375", "206", "9"], ["0", "200", "900"], ["375", "406", "909"]]
    assert ringed(page) == ["406"]
    assert part(page, "header").endswith("real dice Maximilian Alexander wins! 25 Dec 2026, 20:05")


def test_a_served_win_rings_the_lower_total_and_says_why():
    page = sheet_page(YACHT, won_in_one_roll())
    rows = lines(page)
    assert rows["Full house Three of one face, two of another: 30 points · 5 more on the first roll"] == [
        "35",
        "–",
    ]
    assert any(label.endswith("only once Generala has points") for label in rows)
    assert (rows["Total"], ringed(page)) == (["35", "0"], ["0"])
    assert "Ben wins! Five alike on the first roll!" in part(page, "header")
    assert "first roll wins a game for two or more" in part(page, "footer")


def test_a_sheet_has_the_steps_the_colours_and_the_order_of_its_rules():
    colours = sheet_page(RULES["colours"])
    assert "Bonus 35 points when the upper boxes add up to 63 · 55 at 71 · 75 at 78" in lines(colours)
    assert len(set(re.findall(r'fill="(#\w+)"', colours))) == 3 and "red diamonds" in part(colours, "footer")
    assert 'fill="' not in sheet_page(YACHT)
    assert "filled from the top" in part(sheet_page(RULES["forced-yatzy"]), "footer")


def test_a_draw_rings_both_and_a_solo_game_nobody():
    draw = sheet_page(YACHT_DICE, on_paper(["Ana", "Ben"], head_starts=[0, 169]))
    solo = sheet_page(YACHT_DICE, on_paper(["Ana"], finished=None))
    assert (ringed(draw), ringed(solo)) == (["375", "375"], [])
    assert "A draw!" in part(draw, "header")
    assert part(solo, "header").endswith("375 points undated")


def test_an_unfinished_game_leaves_its_open_boxes_to_be_filled_in():
    page = sheet_page(YACHT, play(YACHT, "harbour", [Player("Ana"), Player("Ben")], turns=2))
    assert [cell for row in lines(page).values() for cell in row].count("") == 20
    assert (ringed(page), part(page, "header").endswith("Date")) == ([], True)


def test_a_seventh_player_is_on_a_second_page():
    page = sheet_page(YACHT, on_paper(list("ABCDEFG"), YACHT))
    assert [names(each) for each in page.split("<section")[1:]] == [list("ABCDEF"), ["G"]]


def test_names_stay_text_and_the_page_needs_nothing_else():
    name = "</title><script>&amp;\"'"
    rules = renamed(YACHT, name)
    box = rules.boxes[0]
    rules = with_box(rules, box.of(name, box.pattern, "ones"), box)
    page = sheet_page(rules, on_paper([name, "Ben"], rules))
    assert words(page).count(name) == 5  # the window's title, the heading, the winner, a column and a box
    assert re.findall(r"<script|<link|<img|src=|href=|url\(|@import|http", page) == []


@pytest.mark.parametrize("rules", [*RULES.values(), largest()], ids=lambda rules: rules.id[:16])
def test_the_rows_and_notes_fit_the_height_of_letter(rules):
    page = sheet_page(rules, on_paper(list("ABCDEF"), rules, head_starts=[9999] * 6))
    row = float(re.search(r"--row:([\d.]+)mm", page)[1])
    notes = page.partition("<footer>")[2].count("<p ")
    title_and_names = 19 + 15 + 3
    assert row >= 8.5
    assert title_and_names + row * page.count('<th scope="row">') + NOTE_HEIGHT * notes <= 279.4 - 2 * 12


def test_a_rule_too_long_for_its_row_is_given_whole_on_a_page_of_its_own():
    rules = largest()
    page = sheet_page(rules)
    assert page.count("Its rule is on the last page.") == page.count("<dd>") == 1
    assert part(page, "dd") == box_rule(rules.boxes[-1], rules=rules)
    assert not any("<dd>" in sheet_page(each) for each in RULES.values())


def test_long_text_shrinks_to_keep_its_words_whole_but_stays_readable():
    sizes = [size_for(name, 4, 16.5, lines=2) for name in ("Ana", "Ana Lee", "Christopher", "W" * 24)]
    assert sizes == [4, 4, 2.32, 2]


def test_the_command_writes_a_blank_sheet_by_any_rules(yacht, tmp_path):
    file = tmp_path / "sheet.html"
    assert str(file) in yacht("sheet", file)
    assert file.read_text("utf-8") == sheet_page(YACHT_DICE) + "\n"
    result = yacht("sheet", "--rules", "Yatzy", file, "--json")
    assert result == {"file": str(file), "rules": "yatzy", "kept": None}
    assert file.read_text("utf-8") == sheet_page(RULES["yatzy"]) + "\n"
    assert list(tmp_path.iterdir()) == [file]


def test_the_command_takes_a_game_by_its_line_of_the_history(yacht, refusal, store, tmp_path):
    store_games(store, [on_paper(["Жук"], finished=EVENING - timedelta(1)), on_paper(["Ana"])])
    yacht("sheet", "--game", 2, file := tmp_path / "sheet.html")
    assert names(file.read_text("utf-8")) == ["Жук"]
    assert "no game 3: it lists 2 games" in refusal("sheet", "--game", 3, file)


def test_a_file_that_is_no_sheet_is_kept(yacht, write, tmp_path):
    file = write(b"<!DOCTYPE html>\n<p>My letter", "page.html")
    kept = tmp_path / "page.old-1.html"
    assert str(kept) in yacht("sheet", file)
    assert kept.read_bytes() == b"<!DOCTYPE html>\n<p>My letter"
    assert "Full house" in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "name", "cause"),
    [
        (["--rules", "chess"], "a.html", "unknown rules"),
        (["--rules", ""], "a.html", "unknown rules"),
        (["--game", "1"], "a.html", "no game 1"),
        (["--game", "0"], "a.html", "not a whole number"),
        (["--rules", "yacht-dice", "--game", "1"], "a.html", "not allowed with"),
        ([], "missing/a.html", "cannot write"),
        ([], ".", "cannot write"),
        ([], f"home/{SAVE_NAME}", "the save file itself"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(refusal, tmp_path, flags, name, cause):
    assert cause in refusal("sheet", *flags, tmp_path / name)
    assert list(tmp_path.rglob("*.html")) == []
