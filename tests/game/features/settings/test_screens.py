"""The settings screen."""

from game.features.settings.screens.settings import _COLUMNS, _HELP
from game.session.players.people import Help


def test_every_setting_changes_and_is_remembered(open_game):
    rows = [row for column in _COLUMNS for group in column for row in group.rows]
    first = open_game()
    first.click("settings")
    first.pause()
    first.key("return", "right")
    first.pause()
    first.key("return")
    first.pause()
    for _ in rows[1:]:
        first.key("tab", "return")
    kept = open_game().store
    assert [row.setting for row in rows if kept.settings[row.setting] == row.setting.default] == [_HELP]
    assert kept.people.current.help is Help.COACH
