"""Remake assets/tables/puzzles.json from positions that came up in Pip's games."""

import json
from collections import defaultdict
from collections.abc import Iterator
from math import log2

import ai
import assets
from ai.gentle import gentle_move
from ai.review import goes_for_a_straight
from engine import YACHT_DICE, Family, Position, apply, new_game
from engine.scoring import YACHTS
from game.features.learn.model.puzzle_bank import BANK, code_of
from game.platform.terminal.progress import progress
from game.session.computer import computer_move
from game.session.puzzles import GOOD_MOVE_MAX_LOSS, Theme

GAMES, EACH = 20_000, 300
JOKERS = {"to place": 230, "to break up": 10, "to go for": 60}
JOKER_GAMES = 4000
"""Jokers are rare, so each sheet of this many games is also tried with each five alike."""
_CLEAR = GOOD_MOVE_MAX_LOSS + 0.05
_LAST_TURNS, _CLOSE, _POOR = 3, 3, 5


def theme_of(position: Position, choices: list[ai.Choice]) -> Theme | None:
    """Return None if the answer is not clear, or is the most points, or is what a beginner would play."""
    (sheet, dice, rolls_left), (best, *others) = position, choices
    if not others or best.expected - others[0].expected < _CLEAR:
        return None
    if best.option and best.option.gain == max(option.gain for option in sheet.options(dice)):
        return None
    if not (tempting := next((other for other in others if other.matches(gentle_move(position))), None)):
        return None
    if sheet.is_joker(dice) or _risks_a_score_for_a_joker(position, best, tempting):
        return Theme.JOKERS
    if best.option and not rolls_left and best.option.points <= _POOR:
        return Theme.GIVING_UP
    if sheet.turns_left <= _LAST_TURNS:
        return Theme.LAST_TURNS
    if all(ai.compare(position, best, other).decider is ai.Part.BONUS for other in (tempting, others[0])):
        return Theme.BONUS
    chasing = [goes_for_a_straight(sheet, choice.keep) for choice in (best, others[0])]
    return Theme.STRAIGHTS if any(chasing) else None


def _risks_a_score_for_a_joker(position: Position, best: ai.Choice, tempting: ai.Choice) -> bool:
    chases = len(best.keep) == 3 and position.sheet.is_joker(best.keep[:1] * 5) and len(set(best.keep)) == 1
    return chases and tempting.option is not None and tempting.option.box.family is Family.HOUSE


def _joker_kind(position: Position, best: ai.Choice) -> str:
    if not position.sheet.is_joker(position.dice):
        return "to go for"
    return "to place" if best.option else "to break up"


def difficulty_of(position: Position, choices: list[ai.Choice]) -> int:
    """It is harder if the lead is small, if many moves come close, and if the answer gives up points now."""
    best, *others = choices
    close = sum(best.expected - other.expected < _CLOSE for other in others)
    patient = any(ai.parts_of(position, other).now > ai.parts_of(position, best).now for other in others[:4])
    return round(
        1000 - 160 * log2((best.expected - others[0].expected) / 2) + 25 * min(close, 4) + 100 * patient
    )


def _positions() -> Iterator[Position]:
    for game in progress(range(GAMES), "playing"):
        state = new_game(YACHT_DICE, f"puzzles-{game}")
        while not state.finished:
            if state.dice:
                yield state.position
            elif game < JOKER_GAMES:
                yield from (Position(state.sheet, dice, 0) for dice in YACHTS if state.sheet.is_joker(dice))
            state = apply(state, computer_move("pip", state))


def _spread_out(found: list[tuple[int, str]], count: int) -> list[tuple[int, str]]:
    """Take puzzles evenly over the range of difficulty, where most are hard."""
    left, chosen = sorted(found), []
    low, high = left[len(left) // 200][0], left[-1][0]
    for step in range(min(count, len(left))):
        target = low + (high - low) * step / count
        chosen.append(left.pop(min(range(len(left)), key=lambda index: abs(left[index][0] - target))))
    return sorted(chosen)


def main() -> None:
    found: dict[tuple[Theme, int], dict[object, tuple[int, str]]] = defaultdict(dict)
    for position in _positions():
        if theme := theme_of(position, choices := ai.rank(position)):
            kind = found[theme, JOKERS[_joker_kind(position, choices[0])] if theme is Theme.JOKERS else EACH]
            alike = position.sheet.filled, tuple(sorted(position.dice))
            if alike not in kind and len(kind) < 20 * EACH:
                kind[alike] = difficulty_of(position, choices), code_of(position)
    bank: dict[Theme, dict[str, int]] = defaultdict(dict)
    for (theme, count), kind in sorted(found.items()):
        bank[theme] |= {code: difficulty for difficulty, code in _spread_out(list(kind.values()), count)}
    assets.path(BANK).write_text(json.dumps(bank, indent=0) + "\n", encoding="utf-8")
    print({str(theme): len(puzzles) for theme, puzzles in bank.items()})


if __name__ == "__main__":
    main()
