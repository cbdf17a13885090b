"""The drama of a port: the sound of its weather, the slow die that decides it, and an unlikely win."""

from engine import Roll
from game.board.board import Board
from game.board.effects.celebration import Banner, Celebration
from game.features.voyage.model.odds import UNLIKELY, chance_of, deciding_die
from game.features.voyage.model.stage import Stage
from game.features.voyage.screens.advice import PortAdvisor
from game.features.voyage.text.port import winning_line
from game.platform.devices.audio import Sound
from game.platform.drawing.styles import HEADLINE
from game.platform.language import N_
from game.session.events import Event, Jumped, Revealed, Rolled, Scored

_AGAINST_THE_ODDS = Banner(N_("Against the odds!"), HEADLINE, 2.0, 70, 560)
_SAVED = Banner(N_("Saved from sinking!"), HEADLINE, 2.6, 110, 640)
_SOUNDS = {
    "fog": Sound.FOG,
    "gale": Sound.GALE,
    "whirlpool": Sound.WHIRLPOOL,
    "frost": Sound.FROST,
    "leviathan": Sound.LEVIATHAN,
    "siren": Sound.SIREN,
    "sea-serpent": Sound.SEA_SERPENT,
    "giant-crab": Sound.GIANT_CRAB,
    "shark": Sound.SHARK,
}


class Suspense:
    """Slows a die that decides the port, and points out and celebrates dice that win it."""

    def __init__(self, board: Board, advisor: PortAdvisor, celebration: Celebration) -> None:
        self._board = board
        self._advisor = advisor
        self._celebration = celebration
        self._audio = board.context.audio
        self.long_shot: float | None = None
        """The chance that the last roll had once the dice were held, if it was against the odds."""
        board.session.subscribe(self._hear)
        weather = self._stage.port.weather
        if weather and weather.id in _SOUNDS:
            self._audio.play(_SOUNDS[weather.id])

    @property
    def _stage(self) -> Stage:
        stage: Stage = self._board.session.game.stage
        return stage

    def slow_die(self, roll: Rolled) -> int | None:
        """Return the place of the die that decides the port in a roll, if one does, and start a drum roll."""
        goal = self._stage.goal
        place = deciding_die(roll.after.position, roll.held, goal) if self._advisor.is_ready else None
        if place:
            self._audio.play(Sound.DRUMROLL)
        return place

    def _hear(self, event: Event) -> None:
        if isinstance(event, Rolled | Scored | Jumped):
            self.long_shot = None
        if isinstance(event, Rolled) and self._advisor.is_ready:
            hoped = chance_of(event.before.position, Roll(event.held), self._stage.goal)
            self.long_shot = hoped if hoped <= UNLIKELY else None
        if isinstance(event, Revealed | Jumped) and not self._stage.made and (box := self._stage.winning_box):
            self._board.suggest(box.box.id)
            self._board.context.speech.say(winning_line(self.long_shot))
            if self.long_shot is not None:
                self._celebration.celebrate_dice(_SAVED if self._stage.lifebuoys == 1 else _AGAINST_THE_ODDS)
                self._audio.play(Sound.CHEER)
