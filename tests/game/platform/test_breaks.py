"""Line breaks and lists of dice in Chinese, Japanese and Korean."""

# ruff: noqa: RUF001

from itertools import groupby

import pygame
import pytest

from game.platform.drawing import fonts
from game.platform.drawing.faces import Face
from game.platform.drawing.styles import FREDOKA, NUNITO, NUNITO_BOLD
from game.platform.drawing.theme import WHITE
from game.platform.language.breaks import piece_groups, pieces

SIZE = 40
JAPANESE = Face(NUNITO, "Jpan")


def width(text, face=JAPANESE):
    return fonts.fit(text, face, SIZE, 10_000).width


def gaps_between_letters(text, face):
    """Return the width in pixels of each blank stretch between the drawn letters."""
    sprite = fonts.render(text, face, SIZE, WHITE, None)
    ink = pygame.mask.from_surface(sprite.subsurface(sprite.get_bounding_rect()))
    across, down = ink.get_size()
    inked = (any(ink.get_at((x, y)) for y in range(down)) for x in range(across))
    return [len(list(columns)) for has_ink, columns in groupby(inked) if not has_ink]


@pytest.mark.parametrize("font", [NUNITO, NUNITO_BOLD, FREDOKA])
@pytest.mark.parametrize(
    ("script", "hint"), [("Jpan", "4 6 6を残す"), ("Hans", "保留4 6 6"), ("Kore", "4 6 6만 남기고")]
)
def test_the_dice_of_a_hint_stand_half_a_character_apart(font, script, hint):
    assert sum(gap >= SIZE / 2 for gap in gaps_between_letters(hint, Face(font, script))) == 2


def test_other_spaces_and_other_languages_keep_their_width():
    assert width("Ana 25 30") == width("Ana 25 30", Face(NUNITO, "Latn"))
    assert width("4 6 6", Face(NUNITO, "Latn")) == width("7 8 9")


@pytest.mark.parametrize("hint", ["ピップは4 6 6をキープ。", "保留4 6 6再掷", "4 6 6만 남기고"])
def test_no_line_breaks_among_the_dice_of_a_hint(hint):
    assert any("4 6 6" in piece for piece in pieces(hint))


@pytest.mark.parametrize(
    ("paragraph", "expected"),
    [
        ("ターン13（全15） · ヒント使用", "ターン13|（全15） · |ヒント|使|用"),
        ("第13回合，共15回合", "第13回合，|共15回合"),
        ("Sストレートで13ターン", "Sストレート|で|13ターン"),
        ("3点/5点と13／15と1〜5", "3点/5点|と|13／15と|1〜5"),
        ("Turn 13 / 15", "Turn |13 / 15"),
        ("スクリーンリーダー", "ス|ク|リー|ン|リー|ダー"),
        ("", ""),
    ],
)
def test_numbers_and_short_katakana_words_are_grouped(paragraph, expected):
    assert "|".join(map("".join, piece_groups(paragraph))) == expected


def test_the_header_of_turn_13_breaks_in_no_number_or_word_at_any_width():
    header = "ターン13（全15） · ヒント使用"
    for room in range(width("（全15） ·"), width(header), 5):
        for lines in (
            fonts.wrap(header, JAPANESE, SIZE, room),
            fonts.balance(header, JAPANESE, SIZE, room, 4),
        ):
            assert all(any(whole in line for line in lines) for whole in ("ターン13", "（全15）", "ヒント"))
            assert max(map(width, lines)) <= room


def test_a_katakana_word_breaks_where_there_is_no_better_place():
    assert fonts.wrap("ジョーカー", JAPANESE, SIZE, 4 * SIZE) == ("ジョー", "カー")
    label = "次のフルハウスの得点"
    assert fonts.balance(label, JAPANESE, SIZE, 5 * SIZE, 3) == ("次の", "フルハウス", "の得点")
    assert fonts.balance(label, JAPANESE, SIZE, 5 * SIZE, 2) == ("次のフルハ", "ウスの得点")
