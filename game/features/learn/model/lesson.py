"""The lesson as a game: it announces its moves as a match does, and nothing of it is saved."""

from dataclasses import replace

from engine import YACHT_DICE, Roll, Score, apply, new_game
from game.features.learn.model.lesson_steps import STEPS, Step
from game.session.events import Announcer, Held, Revealed, Rolled, Scored, Undone


class Lesson(Announcer):
    def __init__(self) -> None:
        super().__init__()
        self.state = new_game(YACHT_DICE, "")
        self.done = 0
        self.held: frozenset[int] = frozenset()

    @property
    def step(self) -> Step | None:
        return STEPS[self.done] if self.done < len(STEPS) else None

    def hold(self, held: frozenset[int]) -> None:
        before = self.held
        self.held = held
        self._announce(Held(before, held, by_rival=False))

    def reveal(self) -> None:
        self._announce(Revealed(self.state))

    def go_on(self) -> None:
        """Make the step's move."""
        before = self.state
        _id, move, dice, then = STEPS[self.done]
        self.done += 1
        self.held = move.held if isinstance(move, Roll) else frozenset()
        if isinstance(move, Roll):
            self.state = replace(apply(before, move), dice=dice)
            self._announce(Rolled(before, self.state, move.held, by_rival=False, skipped=False))
        elif isinstance(move, Score):
            self.state = apply(before, move)
            self._announce(Scored(before, self.state, before.position.option(move.box)))
        elif then:
            self.state = replace(before, sheets=(then.sheet,), dice=then.dice, rolls_left=then.rolls_left)
            self._announce(Undone(self.state, self.held))
