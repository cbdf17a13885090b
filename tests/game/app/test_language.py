"""Every word in the window goes through gettext, as a message that a translator would be given."""

import re
from random import Random

import pytest

from build_scripts import messages
from build_scripts.gallery.fit import lettering
from build_scripts.gallery.games import FAMILY, FOUR, FRIENDS, LONG_NAMES, LONG_PATH, SIX, set_help
from build_scripts.gallery.tours import party
from game import TITLE
from game.app import preferences
from game.platform import language as text
from game.platform.language.languages import LANGUAGES
from game.session.players.people import Help
from tests.game.helpers import every_screen, screen_name, sit_with_pip

NAMES = [
    *(player.name for player in (*SIX, *FAMILY, *FOUR, *FRIENDS)),
    *party.SIX,
    TITLE,
    *(language.name for language in (*LANGUAGES.values(), messages.MADE_UP)),
]
KEYS = re.compile(r"\b(?:[A-Z]|F1|F2|F11|[LR][BS13])\b|“run”")
"""Of the keyboard and the gamepad, and the key of a rule file that the gallery gets wrong."""
CODES = re.compile(r"YACHT-VS|\b[A-Z2-7]{2,5}\b|\S*yacht-\S*|(?<=šééð )\w+")
"""A challenge's or a table's code, the name of a backup, and a voyage's seed."""


@pytest.fixture(scope="module")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    messages.write_made_up_catalogue(folder)
    return folder


@pytest.fixture
def made_up(catalogues, monkeypatch):
    monkeypatch.setattr(
        preferences, "use_language", lambda *_: text.use_language(messages.MADE_UP, folder=catalogues)
    )


def is_a_name(piece):
    """A name may be cut short or lose its middle, and one that is wider than a line is broken."""
    pattern = ".*".join(map(re.escape, piece.split("…")))
    whole = any(re.search(rf"(?<!\w){pattern}(?!\w)", name) for name in NAMES)
    return whole or piece in str(LONG_PATH) or piece in LONG_NAMES[0]


def unmarked(game, drawn):
    """List what is drawn or labelled with a plain letter that is not part of a name or a key's own."""
    lines = [line.asked if line.style.raised else KEYS.sub("", line.asked) for line in drawn]
    lines += [KEYS.sub("", control.label) for control in game.screen.tree.pressable]
    return [
        line
        for line in (CODES.sub("", line) for line in lines)
        for piece in re.findall(r"(?:[^\W\d]|[…/.](?=\w)|…)+", line)
        if re.search("[A-Za-z]", piece) and not is_a_name(piece) and not is_a_name(piece.rstrip("’…"))
    ]


def test_no_screen_shows_unmarked_text(made_up, open_game, tour):
    game, faults = open_game(fps=10), []
    for name in every_screen(game, tour):
        faults += [
            (name, line)
            for line in unmarked(game, lettering(game))
            if not name.startswith("dialog-name") or len(line) > 1
        ]
    assert faults == []


def test_nothing_said_in_the_course_of_play_is_unmarked(made_up, game):
    rng, faults, seen = Random(5), [], set()
    set_help(game.store, Help.COACH)
    game.app.display.minimised = True
    for number in range(600):
        if number % 200 == 0 or screen_name(game) == "MenuScreen":
            sit_with_pip(game, str(number))
        game.key(rng.choice([*"rrr12345hupmv", *["tab", "return", "space", "right"] * 2]))
        game.app.step(rng.choice([0.1, 0.8]))
        faults += unmarked(game, drawn := lettering(game))
        seen |= {line.asked for line in drawn}
    assert faults == []
    assert len(seen) > 200


def test_the_check_sees_a_word_that_goes_round_the_catalogue(made_up, game):
    game.app.go.say("Sound off")
    assert set(unmarked(game, lettering(game))) == {"Sound off"}


def test_a_players_text_is_never_read_as_a_pattern():
    assert text._("{name} wins!", name="{name} {0} %s {") == "{name} {0} %s { wins!"
