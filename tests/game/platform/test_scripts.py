"""Choosing the language, and drawing and typing text in any script."""

import json
from pathlib import Path

import pygame
import pytest
from pygame import Event

from build_scripts.gallery.fit import lettering
from engine import record_to_json
from game.features.rules_editor.routes import RulesEditor
from game.platform import language as text
from game.platform.database import settings
from game.platform.drawing import faces, fonts
from game.platform.drawing.styles import BODY, FREDOKA, HEADING, NUNITO_BOLD
from game.platform.drawing.theme import WHITE
from game.platform.language.languages import LANGUAGES
from game.ui.routes import TextPrompt
from tests.game.helpers import screen, screen_name, sit_with_pip
from tests.support import needs


def fonts_of(words, style=BODY):
    return [run.font for run in faces.runs(words, faces.face_for(style, words))]


def test_the_menu_names_each_language_in_its_own_script_and_changes_at_once(open_game):
    game = open_game()
    game.key("g")
    assert all(language.name in screen(game) for language in LANGUAGES.values())
    assert "model-translated" in screen(game)
    game.pause()
    game.click("language ru")
    assert (screen_name(game), "Настройки" in screen(game), "Settings" in screen(game)) == (
        "MenuScreen",
        True,
        False,
    )
    assert text._("Settings") in screen(open_game()) != "Settings"


def test_the_game_follows_the_system_until_a_language_is_chosen(open_game, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "sv_SE")
    game = open_game()
    assert "Inställningar" in screen(game)
    game.app.settings[settings.LANGUAGE] = "en"
    assert "Settings" in screen(game)
    game.app.settings[settings.LANGUAGE] = "a later release's"
    assert "Inställningar" in screen(game)


def test_the_flags_hold_for_one_run_and_a_choice_made_in_it_is_kept(open_game, monkeypatch, yacht):
    seen = []

    def run(app):
        app.draw()
        seen.append((text.language().code, app.canvas.viewport.zoom, app.speech.on))
        app.settings[settings.TEXT_SIZE] = "large"
        app.draw()

    monkeypatch.setattr("game.app.loop.run", run)
    yacht("--language", "PT-br", "--text-size", "Largest", "--speech")
    yacht("play", "--language=zh_CN.UTF-8")
    yacht()
    assert seen == [("pt_BR", 1.5, True), ("zh_Hans", 1.25, False), ("en", 1.25, False)]


def test_an_unknown_language_or_size_is_refused_with_the_choices(refusal):
    assert "'tlh'; choose from en, de, es" in refusal("--language", "tlh")
    assert "largest" in refusal("play", "--text-size", "huge")


def test_commands_and_records_do_not_change_with_the_language(open_game, yacht, monkeypatch):
    records = []
    for code in ("en", "ja"):
        game = open_game(language=code)
        table = sit_with_pip(game)
        game.key("r", "space", "tab", "return")
        records.append({k: v for k, v in record_to_json(table.session.game).items() if k != "id"})
        game.app.lobby.discard(table.session.game)
    assert records[0] == records[1] and json.dumps(records[1], ensure_ascii=False).isascii()
    text.use_language(LANGUAGES["en"])  # as in a new process
    game.app.settings[settings.LANGUAGE] = "ja"
    monkeypatch.setenv("LANGUAGE", "ja")
    assert "Full house" in yacht("hint", "--dice", "2,2,3,3,3", "--rolls-left", 0)


def test_a_usual_name_that_is_left_as_it_was_shown_stays_the_usual_one(open_game):
    game = open_game(language="de")
    game.open(RulesEditor())
    editor, before = game.screen, game.screen.rules
    for control in ("box 0", "name"):
        game.pause()
        game.click(control)
    assert game.screen.editor.text == "Einser"
    for _dialog in range(2):
        game.pause()
        game.click("done")
    assert (game.screen, editor.rules) == (editor, before)


def test_each_run_of_text_has_the_first_font_that_can_draw_it(open_game):
    open_game(language="ja")
    assert fonts_of("Ana Νίκος ヨット") == [BODY.face, "NotoSans-Medium", BODY.face, "NotoSansJP-Medium"]
    assert fonts_of("25点", HEADING) == [FREDOKA, "NotoSansJP-Bold"]
    assert (fonts_of("简体中文"), fonts_of("한국어")) == (["NotoSansSC-Medium"], ["NotoSansKR-Medium"])
    open_game(language="zh_Hans")
    assert fonts_of("点") == fonts_of("“点”…") == ["NotoSansSC-Medium"]


def test_russian_headings_have_one_face_even_where_they_have_only_figures(open_game):
    game = open_game(language="ru")
    sit_with_pip(game)
    used = {font for line in lettering(game) for font in fonts_of(line.asked, line.style)}
    assert NUNITO_BOLD in used and FREDOKA not in used
    open_game(language="en")
    assert fonts_of("Anna и Ben", HEADING) == [NUNITO_BOLD]


@pytest.mark.parametrize("name", ["美咲", "שרה כהן"])
def test_a_name_that_no_shipped_font_has_is_drawn_by_the_systems(game, name):
    needs(
        all(pygame.font.match_font(each) for each in ("Droid Sans Fallback", "DejaVu Sans")),
        "those system fonts",
    )
    runs = faces.runs(name, face := faces.face_for(BODY, name))
    assert all(faces.has(run.font, letter) for run in runs for letter in run.text)
    assert "".join(run.text for run in runs) == name and Path(runs[-1].font).is_file()
    assert fonts.render(name, face, 18, WHITE, None).get_bounding_rect().width > 30


def test_with_no_font_at_all_a_character_is_a_box_and_nothing_fails(game, monkeypatch):
    monkeypatch.setattr(faces, "_system_font", lambda family: "")
    assert fonts_of("\U00013000") == [BODY.face]
    assert fonts.width_of("\U00013000", BODY) > 0


@pytest.mark.parametrize(
    ("code", "wanted"), [("en", set()), ("de", set()), ("ru", set()), ("ko", {"NotoSansKR"})]
)
def test_a_font_is_read_only_when_it_is_needed(open_game, monkeypatch, code, wanted):
    read, file = set(), faces._file
    monkeypatch.setattr(faces, "_file", lambda name: read.add(name) or file(name))
    monkeypatch.setattr(faces, "_system_font", None)
    for cached in (faces.font, faces.has, faces.runs, fonts.fit, fonts.wrap):
        cached.cache_clear()
    open_game(language=code).frame()
    assert {name.partition("-")[0] for name in read if "Noto" in name} == wanted


def test_japanese_wraps_without_spaces_and_starts_no_line_with_a_stop(open_game):
    game = open_game(language="ja")
    words = text._("Fill every box. The higher total wins, and equal totals are a draw.")
    for room in range(80, 200, 9):
        lines = game.app.canvas.lines(words, BODY, room)
        assert "".join(lines) == words and not any(line[0] in "、。" for line in lines)
        assert max(game.app.canvas.measure(line, BODY) for line in lines) <= room + 2


def test_a_name_can_be_typed_through_an_input_method(game):
    names = []
    game.open(TextPrompt("Name", "", names.append))
    game.frame(Event(pygame.TEXTEDITING, text="みさき", start=3, length=0))
    assert "みさき" in screen(game) and game.screen.editor.text == ""
    game.key("backspace", "escape", "return")  # these are the input method's
    assert screen_name(game) == "TextPromptDialog"
    game.type("美咲")
    assert "美咲" in screen(game) and "みさき" not in screen(game)
    game.key("return")
    assert names == ["美咲"]


def test_a_russian_name_can_be_written_on_the_keys_drawn_on_the_screen(open_game):
    game, names = open_game(language="ru"), []
    game.open(TextPrompt("Имя", "", names.append))
    game.click(*(f"letter {letter}" for letter in "юля"), "done")
    assert names == ["Юля"]
