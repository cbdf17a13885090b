"""Games and rules that are hard to put on paper."""

from dataclasses import replace
from datetime import datetime

from engine import RULES, YACHT_DICE, Leave, Mode, Player, Record, Write, rules_from_json

EVENING = datetime(2026, 12, 25, 20, 5).astimezone()


def largest(letter="W"):
    """The rules with the most rows and notes, the longest names and the wordiest boxes."""
    wordy = {"alike": [2, 1, 1], "or_five": True, "scores": "matched", "times": 10}
    rich = {"alike": [3, 2], "or_five": True, "scores": 1000, "times": 10}
    boxes = [{"face": 6, "times": 10}, {"alike": [5], "scores": 1000, "times": 10}, *[wordy] * 7, *[rich] * 5]
    ways = [{"alike": [2, 1, 1]}, {"alike": [3, 2], "colour": True}, {"run": 4}]
    ways += [{"faces": [1, 1, 2, 2, face]} for face in (3, 4, 5)]
    boxes.append({"any": ways, "scores": "all", "plus": 1000, "served": 1000})
    charm = {"name": letter * 200, "alike": [2, 1, 1], "adds": 100}
    return rules_from_json(
        {
            "name": letter * 200,
            **{"rolls": 5, "upper_target": 100, "upper_bonus": 1000, "yacht_bonus": 1000, "joker": "forced"},
            "served_wins": True,
            "boxes": [box | {"name": letter * 200, "id": f"box-{line}"} for line, box in enumerate(boxes)],
            "charms": [charm | {"id": f"charm-{number}"} for number in range(3)],
            "weather": {"name": letter * 200, "loaded": [2, 3, 4, 5, 6, 1]},
        }
    )


def won_in_one_roll():
    """A Generala pad on which Ana has a first roll's full house, and then Ben its five alike."""
    record = Record(
        RULES["generala"], "", (Player("Ana"), Player("Ben")), mode=Mode.FRIENDS, finished=EVENING
    )
    return record.play("dice 33355 first").play("score full-house").play("dice 22222 first")


def on_paper(names, rules=YACHT_DICE, leaving=(), head_starts=(), **extra):
    """A score pad's game. The first seat writes the most in each box, the next one step less, and so on.

    Those who leave do so after two turns.
    """
    record = Record(rules, "", tuple(map(Player, names)), mode=Mode.FRIENDS, finished=EVENING)
    for turn, box in enumerate(rules.boxes):
        for seat in leaving if turn == 2 else ():
            record = record.play(Leave(seat))
        points = record.state.sheet.writable_points(box)
        for seat in record.state.present:
            record = record.play(Write(box.id, points[max(0, len(points) - 1 - seat)]))
    return replace(record.with_head_starts(head_starts), **extra)
