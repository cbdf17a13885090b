"""The big screen of a game with one throw for everyone, when all are on phones."""

from collections.abc import Iterator
from random import Random

from engine import PLACES, State
from game.board.effects.celebration import Celebration
from game.board.effects.effect import BoardParts, EffectsLayer
from game.board.effects.sounds import Sounds
from game.board.felt import Dice, Felt
from game.board.tray import Tray
from game.board.tray_view import DiceView
from game.context import Context
from game.features.party.model.games import Game
from game.features.party.model.hosting import Hosting
from game.features.party.model.scoreboard import Scoreboard, throw_of
from game.features.party.screens.parts import Follower, card_notes
from game.features.party.text import play
from game.features.party.text.screens import cheer, scores, show_title, table_is_open, who_watches
from game.features.party.widgets.cards import Cards
from game.features.party.widgets.joining import corner_invitation
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing import dice
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY, HEADING, LEAD, SUBHEADING
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE
from game.platform.language import notes
from game.session.events import Revealed
from game.session.text import spoken_play
from game.ui.containers import Column, Layers, Row
from game.ui.footer import Footer, Prompt
from game.ui.layout import FILL, FIT, GAP, MARGIN, TIGHT, Share
from game.ui.page import Sea
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

BEFORE_PODIUM = 2.4
_BEFORE_FIRST_THROW = 0.7
"""The seconds in which the screen fades in, and the dice's sprites are made."""
_CHEER_SECONDS = 3.5
_LOWEST_TRAY = 150
_TALLEST_TRAY = 280
_WIDEST_TRAY = 900
_CROWD = 12
"""The number of players above which the tray is as low as it can be."""


class ShowScreen(Screen):
    """The throw, above a card for each player. Their dice all turn over once the throw has landed."""

    def __init__(self, context: Context, hosting: Hosting) -> None:
        super().__init__(context)
        self._context = context
        self.hosting = hosting
        self._tray = Tray(Random(), has_shelf=False)
        parts = BoardParts(context, self._tray)
        self._sounds = Sounds(parts)
        self._celebration = Celebration(parts)
        game = self._game
        self.scoreboard = Scoreboard(game)
        self._owes_throw = all(len(record.moves) == 1 for record in game.records) and not game.choices
        self._tray.lay(PLACES if self._owes_throw else throw_of(game) or PLACES)
        self._waited = 0.0
        if self._owes_throw:
            self.scoreboard.cover_first_throw()
        self._cheer = ""
        self._cheer_until = 0.0
        self._progress = play.progress(game)
        self._title = show_title(game)
        self._follower = Follower(self, hosting, self._follow)

    @property
    def _game(self) -> Game:
        return self.hosting.table.game_in_play()

    @property
    def busy(self) -> bool:
        return self.scoreboard.is_covered or bool(self._cheer) or self._game.finished

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from dice.prepare(canvas, self._tray.size)
        yield from self._celebration.prepare(canvas)

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self._game.rules, theme)

    def update(self, seconds: float) -> None:
        self._sounds.update()
        self._celebration.update()
        self._waited += seconds
        if self._owes_throw:
            if self._waited > _BEFORE_FIRST_THROW:
                self._throw()
        elif self.scoreboard.is_covered and (self._tray.has_landed(self.now) or not self._tray.tumbling):
            self._reveal()
        if self._cheer and self.now > self._cheer_until:
            self._cheer = ""
            if not (self._tray.tumbling or self._game.finished):
                self._tray.lay(throw_of(self._game))
            self.refresh()
        if (
            self._game.finished
            and self.now > self.scoreboard.turned_at + BEFORE_PODIUM * self._context.settings.tempo
        ):
            self._follower.show_podium()

    def build(self) -> Widget:
        hosting = self.hosting
        game = self._game
        table = hosting.table
        awaited = [] if self.scoreboard.is_covered else [game.players[seat] for seat in table.awaited()]
        about = notes(self._progress, who_watches(table), table_is_open(table) if table.is_locked else "")
        words = [
            Text(self._title, HEADING, lines=1, said=Said.ONCE),
            Text(about, LEAD, Tone.MUTED, lines=1, said=Said.ONCE),
            Text(self._cheer, SUBHEADING, Tone.BEST, lines=1)
            if self._cheer
            else Text(
                play.waiting_for(awaited),
                SUBHEADING,
                lines=1,
                said=Said.LIVE if len(awaited) < 3 else Said.ONCE,
            ),
        ]
        corner = None if table.is_locked else corner_invitation(hosting.url, hosting.code)
        is_crowded = len(game.players) > _CROWD
        felt = Felt(
            [
                Dice(
                    self._tray, DiceView(), {}, spoken=spoken_play.dice_shown(throw_of(game)), said=Said.ASKED
                )
            ],
            tray=self._tray,
            height=_LOWEST_TRAY if is_crowded else Share(0.8),
            min_height=_LOWEST_TRAY,
            max_height=_TALLEST_TRAY,
            max_width=_WIDEST_TRAY,
        )
        cards = Cards(self.scoreboard, card_notes(hosting, game, self.scoreboard), height=FILL)
        how = None if is_crowded else Text(play.about_throw(game), BODY, Tone.MUTED, CENTRE, said=Said.ONCE)
        body = [Row([Column(words), corner], gap=GAP, height=FIT), felt, how, cards, Footer()]
        sea = Sea(body, gap=TIGHT + 2, padding=(MARGIN, GAP, MARGIN, TIGHT))
        return Layers([sea, EffectsLayer([self._celebration], spoken="")])

    def prompts(self) -> list[Prompt]:
        return [*self._follower.go_on_prompts(), self._follower.players_prompt(), self.back_prompt()]

    def shortcuts(self) -> Shortcuts:
        game = self._game
        say = self.ui.speech.say
        sheets = [game.sheet_of(seat) for seat in range(len(game.players))]
        return {
            Command.SAY_DICE: lambda: say(spoken_play.dice_shown(throw_of(game))),
            Command.SAY_TOTALS: lambda: say(spoken_play.totals(game.players, sheets)),
        }

    def back(self) -> None:
        self._follower.leave_game()

    def help(self) -> None:
        self.go.open(Help(self._game.rules))

    def _follow(self) -> None:
        self._owes_throw |= self.scoreboard.follow(self._game)

    def _throw(self) -> None:
        self._owes_throw = False
        self._progress = play.progress(self._game)
        self._title = show_title(self._game)
        self._celebration.cut_short()
        if faces := throw_of(self._game):
            settings = self._context.settings
            self._tray.throw(faces, frozenset(), self.now, settings.tempo, settings[REDUCED_MOTION])
            self.ui.audio.play(Sound.RATTLE)
        self.refresh()

    def _reveal(self) -> None:
        game = self._game
        settings = self._context.settings
        self._tray.settle()
        news = self.scoreboard.reveal(game, self.now, 0.001 if settings[REDUCED_MOTION] else settings.tempo)
        standings = self.scoreboard.standings
        if words := cheer(news, standings):
            self._cheer = words
            self._cheer_until = self.now + _CHEER_SECONDS
        if news.yachts:
            yacht = Revealed(State.at(game.state_of(news.yachts[0]).position))
            self._tray.lay(yacht.state.dice)  # it is the yacht's dice that dance
            self._celebration.hear(yacht)
            self._sounds.hear(yacht)
        elif news.scored:
            self.ui.audio.play(Sound.SCORE)
        throw = throw_of(game)
        self.ui.speech.say(
            scores(news, standings), *([self._progress, spoken_play.dice_shown(throw)] if throw else ())
        )
        self.refresh()
