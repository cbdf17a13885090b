"""The end of a table's game: who scored most, beside who played best."""

from functools import partial
from random import Random

from game.board.confetti import Confetti
from game.board.figures import Badge, ConfettiLayer, FlatDice
from game.board.news import NewsDesk
from game.context import Context
from game.features.party.model.results import played_best
from game.features.party.routes import TableInPlay, TablesPodium
from game.features.party.screens.parts import Follower
from game.features.party.text import play
from game.features.party.text.screens import table_is_open
from game.features.party.widgets.podium import STEPS, Podium
from game.features.players.routes import PickPlayer
from game.features.results.routes import PlayerAdvice
from game.features.stats.routes import Standings
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Said
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY, LABEL, NOTE, SMALL_LABEL, TITLE
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE
from game.platform.language import _, notes
from game.session.players.people import Person, person_in
from game.session.text.names import short_name
from game.session.text.players import name_of
from game.ui.buttons import Button
from game.ui.containers import Column, Layers, Panes, Row
from game.ui.footer import Prompt
from game.ui.layout import BUTTON, CARD, FILL, FIT, GAP, LARGE_BUTTON, PAD, SLIM, TIGHT, Share
from game.ui.page import page
from game.ui.panels import Panel
from game.ui.screen import Screen
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_CONFETTI = 90, 620
_BEFORE_CONFETTI = 0.8
_MOST_LISTED = 9
_PODIUM_WIDTH = 420
_SIDE_WIDTH = 300


class PodiumScreen(Screen):
    """The first three on a podium, the best player, and the others. Each phone has its own tip."""

    opens_at_top = True

    def __init__(self, context: Context, route: TablesPodium) -> None:
        super().__init__(context)
        self._context = context
        self.hosting = route.hosting
        self._game = self.hosting.table.game_in_play()
        self._standings = sorted(self._game.standings(), key=lambda standing: standing.rank)
        is_calm = context.settings[REDUCED_MOTION]
        self._since = self.now - (10 if is_calm else 0)
        self._confetti = None if is_calm else Confetti(*_CONFETTI, self.now + _BEFORE_CONFETTI, Random())
        self._desk: NewsDesk | None = None
        """The awards' desk, which opens once the game is in the household's save."""
        self._guests: list[Person] = []
        self._has_standings = False
        self._follower = Follower(self, self.hosting)
        self.focus = "again"
        context.audio.play(Sound.WIN)

    @property
    def busy(self) -> bool:
        return not self._desk or (self._confetti is not None and self.now < self._confetti.until)

    def enter(self) -> None:
        if self.hosting.is_stored:
            store = self._context.store
            household = store.people.household
            found = (household.find(person.id) for person in filter(None, map(person_in, self._game.players)))
            people = list(filter(None, found))
            self._guests = [person for person in people if person.removed]
            self._has_standings = store.standings.group_of(self._game.records[0]) is not None
            self._desk = self._desk or NewsDesk(
                self, self._context, [each for each in people if not each.removed]
            )
            self.refresh()

    def update(self, seconds: float) -> None:
        if not self._desk:
            self.enter()

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self._game.rules, theme)

    def build(self) -> Widget:
        podium = Podium(self._standings[:STEPS], self._since, height=FILL)
        burst = (
            Layers([ConfettiLayer(self._confetti)], padding=(CARD, 0, CARD, CARD)) if self._confetti else None
        )
        stage = Layers([podium, burst], width=Share(1.7), min_width=_PODIUM_WIDTH)
        has_tips = set(self.hosting.results or ()).difference(self.hosting.own_seats)
        tips = Text(_("Look at your phone for a tip."), BODY, Tone.GOOD, CENTRE) if has_tips else None
        highlight = self._served_win() or self._played_best()
        side = Column([highlight, self._others(), tips], gap=TIGHT, min_width=_SIDE_WIDTH)
        card = self._desk.card() if self._desk else None
        body = [Panes([stage, side], gap=PAD, height=FILL), card, self._buttons()]
        title = Text(
            play.headline(self._standings), TITLE._replace(size=TITLE.size * 1.4), Tone.BEST, lines=1
        )
        note = Text(table_is_open(self.hosting.table), NOTE, Tone.MUTED, lines=1, width=FIT, said=Said.ASKED)
        return page(title, Column(body, gap=GAP), [note])

    def prompts(self) -> list[Prompt]:
        *moves, _back = super().prompts()
        standings = Prompt(
            Command.STANDINGS, _("standings"), partial(self.go.open, Standings(self._game.records[0]))
        )
        back = Prompt(Command.BACK, _("rules and seats"), self.back)
        return [*moves, standings, back] if self._has_standings else [*moves, back]

    def _served_win(self) -> Widget | None:
        """Return the five alike that ended the game on a first roll, if any did."""
        winner = self._standings[0]
        if not winner.is_served_winner:
            return None
        words = Text(play.served_win(self._standings), LABEL, Tone.BEST, CENTRE)
        return Panel([FlatDice(winner.dice, BUTTON, CENTRE), words], gap=GAP, align=CENTRE, height=FILL)

    def _played_best(self) -> Widget | None:
        results = self.hosting.results
        if results is None:
            return Panel(
                [Text(_("The highlights are on their way."), BODY, Tone.MUTED, CENTRE)],
                align=CENTRE,
                height=FILL,
            )
        if not (seats := played_best(results)):
            return None
        best = [(self._game.players[seat], results[seat]) for seat in seats]
        parts = [
            Text(_("Played best"), SMALL_LABEL, Tone.GOOD, CENTRE, lines=1),
            Badge(best[0][0], width=LARGE_BUTTON),
            Text(play.played_best(best), LABEL.for_names(), align=CENTRE),
            Text(_("The best choices, whatever the luck."), BODY, Tone.MUTED, CENTRE),
        ]
        return Panel(parts, gap=SLIM, align=CENTRE, height=FILL)

    def _others(self) -> Widget | None:
        """Return the next few places. Every phone lists them all."""
        others = self._standings[STEPS : STEPS + _MOST_LISTED]
        lines = notes(
            *(
                f"{each.rank}. {short_name(each.player)} {each.total}".replace(" ", "\N{NO-BREAK SPACE}")
                for each in others
            )
        )
        return Panel([Paragraph(lines, BODY, align=CENTRE)]) if others else None

    def _buttons(self) -> Widget:
        results = self.hosting.results or {}
        own = [seat for seat in self.hosting.own_seats if seat in results]
        buttons = [
            Button("again", _("Play again"), self._play_again, command=Command.PLAY, gold=True),
            Button("tip", _("One thing to learn"), partial(self._pick_tip, own)) if own else None,
            Button("guest", _("Remember a guest"), self._pick_guest) if self._guests else None,
        ]
        return Row(buttons, gap=GAP, height=LARGE_BUTTON)

    def _play_again(self) -> None:
        if self._follower.attempt(self.hosting.start):
            self.go.back()
            self.go.open(TableInPlay(self.hosting))

    def _pick_tip(self, seats: list[int]) -> None:
        by_person = {person: seat for seat in seats if (person := person_in(self._game.players[seat]))}

        def show(person: Person) -> None:
            session, own = self._game.place_of(by_person[person])
            self.go.open(PlayerAdvice(session.game, own))

        if len(by_person) == 1:
            show(*by_person)
        else:
            self.go.open(PickPlayer(_("One thing to learn"), show, editable=False, among=list(by_person)))

    def _pick_guest(self) -> None:
        def keep(guest: Person) -> None:
            player = self._context.store.people.bring_back(guest)
            self._follower.attempt(partial(self.hosting.change, lambda table: table.update_person(player)))
            self.go.say(_("“{name}” is now a player on this computer.", name=name_of(player)))
            self.enter()

        self.go.open(
            PickPlayer(_("Who joins your list of players?"), keep, editable=False, among=self._guests)
        )
