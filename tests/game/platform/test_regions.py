"""Numbers, dates and weeks follow the system's region, as CLDR gives them."""

import json
from datetime import date, datetime
from types import SimpleNamespace

import pytest
from babel.dates import format_time
from babel.numbers import format_decimal

from game.app.preferences import Preferences
from game.platform import language as text
from game.platform.database import settings
from game.platform.language import dates, numbers
from game.platform.language.languages import LANGUAGES

AFTERNOON = datetime(2026, 12, 25, 15, 5)
VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_NUMERIC", "LC_TIME", "LANG"
BRITISH = "1,575 2.5% | Mon | Friday 25 December | 25 Dec 2026, 15:05"
AMERICAN = "1,575 2.5% | Sun | Friday, December 25 | Dec 25, 2026, 3:05 PM"
SPANISH = "1.575 2,5 % | lun | Viernes 25 de diciembre | 25 dic 2026, 15:05"
MEXICAN = "1,575 2.5% | dom | Viernes 25 de diciembre | 25 dic 2026, 3:05 p.m."


@pytest.fixture
def set_locale(monkeypatch):
    def set_variables(line):
        given = dict(pair.split("=") for pair in line.split())
        for variable in VARIABLES:
            monkeypatch.setenv(variable, given.get(variable, ""))

    return set_variables


def plain_spaces(words):
    return " ".join(words.split())


def samples():
    figures = f"{numbers.whole(1575)} {numbers.percent(2.5, 1)}"
    days = dates.short_weekdays()[0], dates.weekday_and_date(AFTERNOON), dates.date_and_time(AFTERNOON)
    return plain_spaces(" | ".join([figures, *days]))


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ("LANG=en_US.UTF-8", AMERICAN),
        ("LANG=en_GB.UTF-8", BRITISH),
        ("LANG=C.UTF-8", BRITISH),
        ("LANG=es_MX.UTF-8", MEXICAN),
        ("LANG=es_ES@euro", SPANISH),
        ("LANGUAGE=es_MX", MEXICAN),
        ("LANGUAGE=es LANG=es_MX.UTF-8", MEXICAN),
        ("LANGUAGE=es LANG=en_US.UTF-8", SPANISH),
        ("LANG=es_ZZ", SPANISH),
        ("LC_ALL=en_US LC_TIME=en_GB LANG=en_GB", AMERICAN),
        ("LANG=en_US LC_TIME=en_GB", BRITISH),
        ("LANG=en_US LC_TIME=ru_RU", BRITISH),
        ("LANG=en_US LC_NUMERIC=de_DE", AMERICAN.replace("1,575 2.5%", "1.575 2,5 %")),
        ("LANG=fi_FI.UTF-8", "1 575 2,5 % | Mon | Friday 25 December | 25 Dec 2026, 15.05"),
        ("LANG=de_CH.UTF-8", "1'575 2.5% | Mo | Freitag, 25. Dezember | 25. Dez. 2026, 15:05"),
    ],
)
def test_the_window_writes_as_the_systems_region_does(set_locale, open_game, environment, expected):
    set_locale(environment)
    open_game()
    assert samples() == expected


def test_the_calendar_puts_sunday_in_the_first_column_in_the_united_states(set_locale, open_game):
    set_locale("LANG=en_US.UTF-8")
    open_game()
    assert dates.place_in_week(date(2026, 12, 27)) == 0


@pytest.mark.parametrize(
    ("environment", "chosen", "expected"),
    [
        ("LANG=es_MX", "es", MEXICAN),
        ("LANG=en_US", "es", SPANISH),
        ("LC_ALL=de_DE", "en", BRITISH),
        ("LANGUAGE=de_DE:en_US", "en", AMERICAN),
    ],
)
def test_a_chosen_language_takes_its_region_from_a_locale_of_its_own(
    set_locale, open_game, environment, chosen, expected
):
    set_locale(environment)
    game = open_game()
    game.app.settings[settings.LANGUAGE] = chosen
    game.frame()
    assert samples() == expected


@pytest.mark.parametrize(("platform", "expected"), [("darwin", MEXICAN), ("win32", SPANISH)])
def test_with_no_variables_the_system_is_asked(set_locale, game, monkeypatch, platform, expected):
    """The display language is Mexican Spanish, and Windows' regional format is Spain's."""

    def get_name(buffer, _size):
        buffer.value = "es-ES"

    set_locale("")
    kernel32 = SimpleNamespace(GetUserDefaultLocaleName=get_name)
    with monkeypatch.context() as system:
        system.setattr("pygame.system.get_pref_locales", lambda: [{"language": "es", "country": "MX"}])
        system.setattr("game.platform.devices.locales.sys", SimpleNamespace(platform=platform), raising=False)
        system.setattr("ctypes.WinDLL", lambda _name: kernel32, raising=False)
        Preferences(game.app.settings, game.app.input, game.app.display)
    assert samples() == expected


def test_every_region_agrees_with_babel():
    from build_scripts.formats import locales_of

    checked = 0
    for language in LANGUAGES.values():
        for locale in locales_of(language):
            text.use_language(language, locale.territory, locale.territory)
            figures = numbers.whole(12345), numbers.decimal(2.5)
            wanted = format_decimal(12345, locale=locale), format_decimal(2.5, locale=locale)
            assert [*map(plain_spaces, figures)] == [*map(plain_spaces, wanted)], locale
            assert dates.place_in_week(date(2026, 12, 21 + locale.first_week_day)) == 0, locale
            assert "25" in dates.weekday_and_date(AFTERNOON), locale
            for moment in (AFTERNOON.replace(hour=hour) for hour in (0, 9, 12, 23)):
                clock = plain_spaces(format_time(moment.time(), "short", locale=locale))
                assert plain_spaces(dates.date_and_time(moment)).endswith(clock), locale
            checked += 1
    assert checked > 200


def test_the_file_of_formats_is_current():
    from build_scripts import formats

    stored = formats.FILE.read_text(encoding="utf-8")
    assert stored == formats.generated(), "run python -m build_scripts.formats"
    assert list(json.loads(stored)) == list(LANGUAGES)
