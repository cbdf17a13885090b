"""The effect that speaks a game as it is played."""

from collections.abc import Callable, Sequence

from engine import Option, Player, State
from game.board.effects.effect import Effect
from game.board.next_step import special_dice_notice
from game.platform.devices.speech import Speech
from game.platform.language import _
from game.session.computer import most_points
from game.session.events import Event, Held, Jumped, Revealed, Rolled, Scored
from game.session.text import narration, spoken_play
from game.session.text.modes import turn_of_game


class Narrator(Effect):
    """Speaks each roll, hold and score. Of a rival's turn, it says only the outcome."""

    def __init__(
        self,
        speech: Speech,
        players: Sequence[Player],
        state: State,
        standing: Callable[[], Sequence[str]] | None = None,
    ) -> None:
        """Set up the narrator. Any ``standing`` function supplies the totals to speak after each score."""
        self._say = speech.say
        self._players = players
        self._dice = state.dice
        self._standing = standing
        self._held: frozenset[int] | None = None
        """The places of the dice held for a person's roll that is in the air, or None if there is none."""

    def hear(self, event: Event) -> None:
        match event:
            case Rolled(after=state, by_rival=by_rival):
                self._dice = state.dice
                self._held = None if by_rival else event.held
            case Revealed(state) if state.served_winner is not None:
                self._say(spoken_play.dice_shown(state.dice), narration.served_win(self._players[state.seat]))
            case Revealed(state) if self._held is not None:
                position = state.position
                special = special_dice_notice(position, most_points(position)) or spoken_play.best_hand(
                    position
                )
                self._say(*spoken_play.dice_in_play(position, self._held), special)
                self._held = None
            case Held(held=held, by_rival=False):
                self._say(spoken_play.holding(self._dice, held))
            case Scored(before, after, option):
                self._say(*self._score(before, after, option))
                self._say(*self._standing() if self._standing else self._after_score(after))
            case Jumped(state, held):
                self._dice = state.dice
                self._say(*spoken_play.dice_in_play(state.position, held) if state.dice else ())

    def _score(self, before: State, after: State, option: Option) -> list[str]:
        """Return the sentences to speak when a box is scored: who scored what, and any bonus won.

        For a rival, a last sentence lists its dice. For a person who filled one of Ones to Sixes, a last
        sentence gives their progress toward the upper bonus.
        """
        player = self._players[before.seat]
        said = [narration.scored(player, option), _("Bonus!") if option.upper_bonus else ""]
        if not player.is_person:
            said.append(spoken_play.rivals_dice(player, before.dice))
        elif option.box.face:
            said.append(spoken_play.towards_bonus(before.sheet, after.sheets[before.seat]))
        return said

    def _after_score(self, after: State) -> list[str]:
        """Return the sentences to speak between turns: the totals, any last-turn notice, and who is next."""
        said = [spoken_play.totals(self._players, after.sheets)]
        next_up = self._players[after.seat]
        if next_up.is_person and after.sheet.turns_left == 1:
            said.append(turn_of_game(after))
        if len(self._players) > 1 and not after.finished:
            said.append(narration.to_roll(next_up) if next_up.is_person else narration.whose_turn(next_up))
        if next_up.is_person:
            said.append(narration.box_due(after.sheet))
        return said
