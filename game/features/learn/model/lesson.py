"""The lesson as a game that a session can run. Its dice come from a script."""

from dataclasses import dataclass, replace
from typing import Self

from engine import YACHT_DICE, Move, Player, Roll, State, apply, new_game
from game.features.learn.model.lesson_steps import MORE_START, MORE_STEPS, STEPS, Step
from game.session.players.seats import YOU

_START = new_game(YACHT_DICE, "")


@dataclass(frozen=True)
class ScriptedGame:
    """The immutable state of the lesson's game, whose dice are scripted, with the count of steps done."""

    state: State = _START
    steps: tuple[Step, ...] = STEPS
    steps_done: int = 0
    players: tuple[Player, ...] = (YOU,)

    @property
    def step(self) -> Step | None:
        """The step that the player is at, or None once this part of the lesson is over."""
        return self.steps[self.steps_done] if self.steps_done < len(self.steps) else None

    def play(self, move: Move) -> Self:
        """Return a copy of the game with a move played and one more step done. A roll gets scripted dice."""
        state = apply(self.state, move)
        if isinstance(move, Roll):
            state = replace(state, dice=self.steps[self.steps_done].dice)
        return replace(self, state=state, steps_done=self.steps_done + 1)

    def skip_ahead(self) -> Self:
        """Return a copy of the game with the current step done, for a step that skips turns of the lesson.

        Such a step asks for no move. It holds a ready-made position from later in the game, which replaces
        the current one.
        """
        position = self.steps[self.steps_done].then
        assert position, "the step has a move to play instead"
        return replace(self, state=State.at(position), steps_done=self.steps_done + 1)


MORE_BOXES = ScriptedGame(State.at(MORE_START), MORE_STEPS)
"""The start of the lesson's second part."""
