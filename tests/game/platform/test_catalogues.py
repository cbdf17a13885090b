"""Every catalogue is whole, compiled and drawable, and each language has its own marks and dates."""

from copy import deepcopy
from datetime import date

import pytest

from build_scripts import fonts, messages
from game.platform import language as text
from game.platform.devices.locales import preferred_locales
from game.platform.language import dates, numbers
from game.platform.language.breaks import pieces
from game.platform.language.keys import key_name
from game.platform.language.languages import ENGLISH, LANGUAGES, first_supported_language
from game.session.text.modes import turn_and_rolls
from game.session.text.rule_words import summary
from tests.support import played

each_catalogue = pytest.mark.parametrize("code", messages.TRANSLATED)


@pytest.fixture
def speak():
    yield lambda code: text.use_language(LANGUAGES[code])
    text.use_language(ENGLISH)


@each_catalogue
def test_no_message_is_missing_or_fuzzy_or_has_other_gaps(code):
    assert list(messages.faults(messages.read(code))) == []


@each_catalogue
def test_the_game_has_what_the_catalogue_says_and_nothing_is_left_over(code):
    catalogue = messages.read(code)
    stale = f"run python -m build_scripts.messages {code}"
    assert text.catalogue_path(text.CATALOGUES, code).read_bytes() == messages.compiled(catalogue), stale
    assert len(catalogue) == len(messages.template()), stale
    assert "Model-translated" in catalogue.header_comment


def test_every_catalogue_is_of_a_language_in_the_list():
    assert sorted(folder.name for folder in text.CATALOGUES.iterdir()) == sorted(messages.TRANSLATED)


@pytest.mark.parametrize(
    ("english", "change", "fault"),
    [
        ("Turn {turn} of {turns}", {"string": ""}, "missing"),
        ("Turn {turn} of {turns}", {"flags": {"fuzzy"}}, "fuzzy"),
        ("Turn {turn} of {turns}", {"string": "Ход {ход} из {turns}"}, "its gaps differ"),
        ("Turn {turn} of {turns}", {"string": "Ход {turn}"}, "its gaps differ"),
        ("Turn {turn} of {turns}", {"string": "{turn.real} {turns}"}, "its gaps differ"),
        ("Turn {turn} of {turns}", {"string": "{turn} {turns"}, "its gaps differ"),
        ("{count} point", {"string": ("{count} очко", "", "{count} очков")}, "missing"),
        ("{count} point", {"string": ("{count} очко", "{count} очка")}, "missing"),
        ("{count} point", {"string": ("очко", "{count} очка", "{count} очков")}, "its gaps differ"),
    ],
)
def test_the_check_finds_each_kind_of_fault(english, change, fault):
    catalogue = deepcopy(messages.read("ru"))
    vars(catalogue[english]).update(change)
    assert list(messages.faults(catalogue)) == [f"{fault}: {english!r}"]


def test_the_check_finds_a_message_that_is_not_there_at_all():
    catalogue = messages.read("de")
    del catalogue["Settings"]
    assert list(messages.faults(catalogue)) == ["missing: 'Settings'"]


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_shipped_font_has_every_character(language):
    shown = fonts.characters_of(language)
    assert len(shown) > 60
    assert fonts.lacking(shown, language) == set(), "run python -m build_scripts.fonts"


def test_the_check_finds_a_character_that_no_font_has():
    assert fonts.lacking("aЖΩ語あ鬱ש", LANGUAGES["ja"]) == {"鬱", "ש"}


def test_figures_take_the_languages_marks(speak):
    speak("de")
    figures = numbers.decimal(1254.56), numbers.whole(12345), numbers.signed(-2.45, 2), numbers.signed(-0.01)
    assert figures == ("1254,6", "12.345", "−2,45", "0,0")
    assert text.ngettext("{count} point", "{count} points", 1200) == "1.200 Punkte"


def test_russian_has_three_plurals_and_another_form_of_the_month_after_a_day(speak):
    speak("ru")
    assert [text.ngettext("{count} point", "{count} points", n).split() for n in (21, 22, 11)] == [
        ["21", "очко"],
        ["22", "очка"],
        ["11", "очков"],
    ]
    assert "25 декабря" in dates.weekday_and_date(date(2026, 12, 25))
    assert dates.month_and_year(date(2026, 12, 25)) == "Декабрь 2026"


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [("ru", "диктор"), ("ru", "Вернуть"), ("ru", "Ты и "), ("de", "Bonus dank"), ("de", "auf oder ab")],
)
def test_no_message_has_wording_that_is_known_to_mislead(code, unwanted):
    """The first is Narrator's name in Russian, and the game does not notice Narrator. The second is Redo."""
    texts = (form for message in messages.read(code) for form in messages.forms(message.string))
    assert [form for form in texts if unwanted in form] == []


def test_german_keys_are_shown_by_the_names_that_they_are_spoken_by(speak):
    speak("de")
    assert [key_name("space"), key_name("backspace")] == ["Leertaste", "Rücktaste"]


def test_the_russian_menu_inflects_the_rivals_name(open_game):
    labels = [control.label for control in open_game(language="ru").screen.tree.pressable]
    assert any(label.startswith(("Против Малька", "Против Пипа", "Против Косатки")) for label in labels)


def test_japanese_weeks_begin_on_sunday_and_its_dates_with_the_year(speak):
    speak("ja")
    assert "".join(dates.short_weekdays()) == "日月火水木金土"
    assert (dates.place_in_week(date(2026, 12, 27)), dates.month_and_year(date(2026, 12, 1))) == (
        0,
        "2026年12月",
    )


@each_catalogue
def test_sentences_that_are_built_from_data_are_in_the_language(speak, code):
    state = played(moves=1).state
    english = summary(state.rules), turn_and_rolls(state)
    speak(code)
    assert not {summary(state.rules), turn_and_rolls(state)} & set(english)


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_PT@euro"}, "pt_BR"),
        ({"LANG": "zh_CN.UTF-8"}, "zh_Hans"),
        ({"LANG": "zh_TW.UTF-8"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA"}, "fr"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_CA", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "fi:sv:en"}, "sv"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "zh_TW.UTF-8", "LANGUAGE": "zh_TW:zh"}, "en"),
        ({"LANG": "zh_HK.UTF-8", "LANGUAGE": "zh_HK:zh:ja"}, "ja"),
        ({"LANG": "zh_TW.UTF-8", "LANGUAGE": "zh"}, "en"),
        ({"LANG": "zh_TW.UTF-8", "LANGUAGE": "zh_TW:zh_CN"}, "zh_Hans"),
        ({"LANG": "zh_CN.UTF-8", "LANGUAGE": "zh"}, "zh_Hans"),
        ({"LANGUAGE": "de", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "de", "LANG": "de_DE", "LC_MESSAGES": "POSIX"}, "en"),
        ({"LANGUAGE": "de", "LANG": "C"}, "en"),
        ({"LANGUAGE": "de", "LANG": "C", "LC_ALL": "fr_FR"}, "de"),
        ({"LANGUAGE": "de", "LANG": "C.UTF-8"}, "de"),
        ({"LANGUAGE": "fi:C:de", "LANG": "de_DE"}, "en"),
        ({"LANGUAGE": "de"}, "de"),
        ({}, "ko"),
    ],
)
def test_the_systems_language_is_the_first_that_the_game_has(monkeypatch, environment, code):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(variable, environment.get(variable, ""))
    asked_of_sdl = [
        {"language": "zh", "country": "HK"},
        {"language": "zh", "country": None},
        {"language": "ko", "country": None},
    ]
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: asked_of_sdl)
    assert first_supported_language(preferred_locales()).code == code


@pytest.mark.parametrize(
    ("paragraph", "expected"),
    [
        ("Two words · more", "Two |words · |more"),
        ("「ヨット」で25点。ok", "「ヨッ|ト」|で|25点。|ok"),
        ("你得了25分，很好！", "你|得|了|25分，|很好！"),  # noqa: RUF001
        ("Keep 2 3 5, not 25 30", "Keep |2 3 5, |not |25 |30"),
        ("주사위를 굴려요", "주사위를 |굴려요"),
        ("Bravo\N{NO-BREAK SPACE}! Oui", "Bravo\N{NO-BREAK SPACE}! |Oui"),
    ],
)
def test_lines_break_at_spaces_and_between_chinese_and_japanese_characters(paragraph, expected):
    assert "|".join(pieces(paragraph)) == expected
