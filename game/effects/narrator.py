"""Speaking a game as it is played. Of a rival's turn, only how it came out is said."""

from collections.abc import Callable, Sequence

from engine import Player, State
from game.devices.speech import Speech
from game.matches.computer import most_points
from game.matches.events import Event, Held, Revealed, Rolled, Scored, Undone
from game.text import _, narration, spoken_play
from game.widgets.effect import Effect
from game.widgets.next_step import about_dice


class Narrator(Effect):
    def __init__(
        self,
        speech: Speech,
        players: Sequence[Player],
        state: State,
        standing: Callable[[State], str] | None = None,
    ) -> None:
        """``standing`` is what to say after a score, if not the totals."""
        self._say, self._players, self._dice = speech.say, players, state.dice
        self._standing = standing or (lambda after: spoken_play.totals(players, after.sheets))
        self._held: frozenset[int] | None = None
        """What was held for the roll that is in the air."""

    def hear(self, event: Event) -> None:
        match event:
            case Rolled(after=state, by_rival=by_rival):
                self._dice, self._held = state.dice, None if by_rival else event.held
            case Revealed(state) if self._held is not None:
                special = about_dice(state.position, most_points(state.position))
                self._say(*spoken_play.dice_in_play(state.position, self._held), special)
                self._held = None
            case Held(held=held, by_rival=False):
                self._say(spoken_play.holding(self._dice, held))
            case Scored(before, after, option):
                player, next_up = self._players[before.seat], self._players[after.seat]
                call_on = narration.to_roll if next_up.is_person else narration.whose_turn
                call = call_on(next_up) if len(self._players) > 1 and not after.finished else ""
                bonus = _("Bonus!") if option.upper_bonus else ""
                shown = "" if player.is_person else spoken_play.dice_shown(before.dice)
                self._say(narration.scored(player, option), bonus, shown, self._standing(after), call)
            case Undone(state, held):
                self._dice = state.dice
                self._say(*spoken_play.dice_in_play(state.position, held) if state.dice else ())
