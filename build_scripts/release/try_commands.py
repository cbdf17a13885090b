"""The part of the trial that needs no window: every command that prints."""

import json
import os

from build_scripts.gallery.games import play
from build_scripts.release.stranger import Stranger, expect
from engine import YACHT_DICE, Player, Record, record_to_json
from game import __version__

NAME = "Жук Zoë"


def try_commands(user: Stranger) -> None:
    expect(user.run("--version").split() == ["yacht", __version__], "the version is wrong")
    expect(user.ask("history")["games"] == [], "a new player has a history")
    expect("simulate" in user.run("help"), "the help lacks a command")
    hint = "hint", "--dice", "23455", "--rolls-left", "1"
    expect(user.ask(*hint)["moves"][0]["keep"] == [2, 3, 4, 5], "the hint is wrong")
    for rules in ("yacht", "yacht-dice"):
        result = user.ask(
            "simulate", "--rules", rules, "--player", "orca", "--against", "pip", "--games", "2"
        )
        expect(result["wins"] + result["draws"] + result["losses"] == 2, "no matches were simulated")
    voyages = user.ask("simulate", "--voyage", "--games", "1", "--seed", "trial")
    expect(sum(find["taken"] for find in voyages["finds"].values()) > 0, "no voyage was sailed")

    house = {"name": "Дома", "rolls": 1, "boxes": [{"name": "Шанс", "scores": "all"}]}
    (user.home / "правила.json").write_text(json.dumps(house, ensure_ascii=False), encoding="utf-16")
    expect(round(user.ask("rules", "../правила.json")["average"], 3) == 17.5, "a rule file was not solved")
    expect(round(user.ask("rules", "club-yacht")["average"], 2) == 191.77, "Club Yacht was not solved")

    record = play(YACHT_DICE, "harbour", [Player(NAME)])
    (user.home / "партия.json").write_text(json.dumps(record_to_json(record)), encoding="utf-8")
    expect(user.ask("import", "../партия.json")["added"] == 1, "a record was not imported")
    find_game(user, record)
    _try_printing(user, record)

    refusal = user.call("replay", "../нет.json")
    expect(refusal.returncode == 2 and "нет.json" in refusal.stderr.decode(), "a missing file was not named")
    reader, writer = os.pipe()
    os.close(reader)
    user.run(*hint, stdout=writer)  # as when `head` has seen enough
    os.close(writer)


def _try_printing(user: Stranger, record: Record) -> None:
    """See that the only stored game comes out as CSV and as a sheet, with names and line ends whole."""
    total = record.state.sheets[0].total
    heading, row, rest = user.run("history", "--csv").split("\r\n")
    expect(heading.startswith("\ufeffgame,"), "the CSV lacks its byte-order mark")
    expect(f",{NAME},{total}," in row and "\r" not in heading + row + rest, f"the CSV has the row {row!r}")
    user.run("sheet", "--game", "1", "../лист.html")
    sheet = user.home / "лист.html"
    page = sheet.read_text(encoding="utf-8")
    sheet.unlink()
    expect(NAME in page and f">{total}<" in page, "the sheet lacks the name or the score")


def find_game(user: Stranger, record: Record) -> None:
    """See that every command that reads games knows this one, which is the only one stored."""
    total, backup = record.state.sheets[0].total, "../копия d’été.json"
    expect([game["total"] for game in user.ask("history")["games"]] == [total], "the history is wrong")
    expect("копия d’été.json" in user.run("export", backup), "the export's name is garbled")
    expect(user.ask("import", backup)["known"] == 1, "the export did not come back")
    (user.home / backup.removeprefix("../")).unlink()
    heading, *rows, _ = user.run("replay").splitlines()
    expect(
        NAME in heading and {len(row) for row in rows} == {len(heading)}, f"the sheet slips under {heading}"
    )
    expect(str(total) in rows[-1].split(), "replay gave another score")
    player = user.ask("review")["players"][0]
    expect((player["name"], player["total"]) == (NAME, total), "review gave another name or score")
