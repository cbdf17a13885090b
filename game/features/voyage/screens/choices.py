"""The cards on offer between two ports, and the step that the player has come to among them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from engine.charms_json import MOST_CHARMS
from game.features.voyage.model.build import Find, Kind, Thing
from game.features.voyage.model.chart import Port
from game.features.voyage.model.moves import Plain, Steer, Take, VoyageMove
from game.features.voyage.model.odds import moves_to_weigh
from game.features.voyage.model.stage import Phase, Stage
from game.features.voyage.text import shore as text
from game.features.voyage.text.finds import (
    find_line,
    has_catch,
    heading_of,
    name_of,
    plain_name,
    terms_of,
    whole_line,
)
from game.features.voyage.text.port import odds_line
from game.features.voyage.text.voyage import coins_text, port_name
from game.features.voyage.widgets.berths import SwapButton
from game.features.voyage.widgets.cards import Card, CardButton, CardFace, Odds, SoldOut
from game.platform.devices.actions import FACES_TYPED, Command
from game.platform.devices.audio import Sound
from game.platform.language import _, ngettext, notes
from game.platform.language.spoken import clause, spoken_key_hint
from game.ui.containers import Column, Grid, Row
from game.ui.layout import FILL, GAP, SLIM, TIGHT, Share
from game.ui.screen import Screen
from game.ui.widget import Widget


class _Option(NamedTuple):
    """Something to choose, and the moves that could follow from it."""

    id: str
    name: str
    about: Sequence[str]
    moves: Sequence[VoyageMove]


class _Choice(NamedTuple):
    """One numbered option: a find, a ware, a way to sail, or something to give up to make room."""

    id: str
    name: str
    about: Sequence[str]
    """What speech says after the name."""
    command: Command
    odds: Odds | None


class Choices:
    """Makes the cards of the shore's screen, and passes on the move that the player picks."""

    def __init__(self, screen: Screen, stage: Stage, play: Callable[[VoyageMove], None]) -> None:
        self._screen = screen
        self._play = play
        self.shows_odds = False
        self.begin(stage)

    def begin(self, stage: Stage) -> None:
        """Offer the finds or the wares of a stage."""
        self.stage = stage
        self.chances: dict[VoyageMove, float] = {}
        """The next port's chance after each move, as far as it is known."""
        self._to_weigh = set(moves_to_weigh(stage))
        self.needs_room: Find | None = None
        """The find that the player has picked, but must still give something up for."""
        self.is_steering = False
        self._settled: VoyageMove | None = None

    @property
    def can_pass(self) -> bool:
        """Whether the player may now take no card, by turning the finds down or leaving the market."""
        return bool(self.stage.chart.market) and not (self.needs_room or self.is_steering or self._settled)

    @property
    def odds_of_passing(self) -> Odds | None:
        """The next port's chance with no card taken, if that is allowed and the odds are on show."""
        chance = self._best_chance(self._passing_moves()) if self.can_pass else None
        if chance is None:
            return None
        return Odds(chance, all(chance >= each.odds.chance for each in self._choices() if each.odds))

    def settle(self, move: VoyageMove) -> None:
        """Close the choice with the move that has set sail."""
        self.needs_room = None
        self._settled = move

    def step_back(self) -> bool:
        """Go back from making room or from a fork. Return False if the player is at neither."""
        if not (self.needs_room or self.is_steering):
            return False
        self._screen.focus = self.needs_room.id if self.needs_room else None
        self.needs_room = None
        self.is_steering = False
        return True

    def cards(self, sailed_at: float | None) -> list[Widget]:
        """Return the cards. Once the boat sails, those that were not picked fade."""
        if move := self._settled:
            picked = move.find if isinstance(move, Take) else move.port if isinstance(move, Steer) else ""
            return [
                CardFace(self._card(each), None if each.id == picked else sailed_at, spoken="")
                for each in self._subjects()
            ]
        choices = {choice.id: choice for choice in self._choices()}
        if find := self.needs_room:
            olds = self.stage.build.in_the_way_of(find)
            swaps = [
                SwapButton(
                    old.id,
                    self._giving_up(old),
                    partial(self._play, Take(find.id, old.id)),
                    old,
                    choices[old.id].odds,
                    command=choices[old.id].command,
                    spoken=_words(choices[old.id]),
                    height=FILL,
                )
                for old in olds
            ]
            gap = GAP if len(olds) <= MOST_CHARMS else SLIM
            return [CardFace(self._card(find)), Column(swaps, gap=gap, width=Share(2.087))]
        return [
            CardButton(
                each.id,
                choice.name,
                partial(self._pick, each),
                self._card(each)._replace(odds=choice.odds),
                command=choice.command,
                spoken=_words(choice),
            )
            if (choice := choices.get(each.id))
            else SoldOut(spoken="")
            for each in self._subjects()
        ]

    def stacked(self, cards: Sequence[Widget]) -> Widget:
        """Lay the cards out for a narrow page: the market's four go two by two."""
        if len(cards) > 3:
            return Grid(cards, columns=2, gap=GAP, padding=(0, 0, 0, TIGHT), order=2)
        return Row(cards, gap=GAP, padding=(0, 0, 0, TIGHT), min_height=256, order=2)

    def spoken(self) -> list[str]:
        """Return lines for speech: each option's name, description and key, then any odds on show."""
        choices = (
            clause((each.name, *each.about, spoken_key_hint(self._screen.keys.key_for(each.command))))
            for each in self._choices()
        )
        return [*choices, *self.spoken_odds()]

    def spoken_odds(self) -> list[str]:
        """Return the name and chance of each option that shows one, and last of taking none of them."""
        said = [_with_odds(each.name, each.odds) for each in self._choices() if each.odds]
        passing = self.odds_of_passing
        return [*said, _with_odds(text.passing_label(self.stage), passing)] if passing else said

    def _pick(self, subject: Find | Port) -> None:
        if isinstance(subject, Port):
            self._play(Steer(subject.id))
        elif self.stage.build.in_the_way_of(subject) and self.stage.takes(subject):
            self.needs_room = subject
            self._screen.focus = None
            self._screen.ui.audio.play(Sound.PRESS)
        else:
            self._play(Take(subject.id))

    def _giving_up(self, old: Thing) -> str:
        """Return the name of something that could make room, with the coins that it would sell for."""
        coins = self.stage.market.resale(old) if self.stage.chart.market else 0
        return notes(name_of(old), ngettext("+{count} coin", "+{count} coins", coins) if coins else "")

    def _subjects(self) -> Sequence[Find | Port]:
        stage = self.stage
        if self.is_steering:
            return stage.next_leg
        return stage.wares if stage.phase is Phase.SHOPPING else stage.offer

    def _card(self, subject: Find | Port) -> Card:
        stage = self.stage
        if isinstance(subject, Port):
            line = text.way_line(subject, stage.build.raised(subject.goal))
            reward = text.way_reward(subject, stage.market)
            return Card(subject, text.way_heading(subject), port_name(subject), line, reward)
        adds_a_turn = subject.kind is Kind.BOX and not stage.build.in_the_way_of(subject)
        note = _("One more turn at each port") if adds_a_turn else terms_of(subject.what)
        name = plain_name(subject.what)
        card = Card(subject, heading_of(subject), name, find_line(subject), note, has_catch(subject.what))
        if stage.phase is not Phase.SHOPPING:
            return card
        is_too_dear = subject in stage.offer and not stage.takes(subject)
        return card._replace(price=stage.market.price(subject), is_too_dear=is_too_dear)

    def _choices(self) -> list[_Choice]:
        """List the options of the present step. A ware that is sold keeps its number unused."""
        stage = self.stage
        options: list[_Option | None] = []
        if self._settled:
            return []
        if find := self.needs_room:
            for old in stage.build.in_the_way_of(find):
                options.append(_Option(old.id, name_of(old), [whole_line(old)], [Take(find.id, old.id)]))
        else:
            options += map(self._option, self._subjects())
        chances = {each.id: self._best_chance(each.moves) for each in options if each}
        rivals = *chances.values(), self._best_chance(self._passing_moves())
        best = max((chance for chance in rivals if chance is not None), default=None)
        return [
            _Choice(
                each.id,
                each.name,
                each.about,
                key,
                None if (chance := chances[each.id]) is None else Odds(chance, chance == best),
            )
            for each, key in zip(options, FACES_TYPED.values(), strict=False)
            if each
        ]

    def _option(self, subject: Find | Port) -> _Option | None:
        if isinstance(subject, Find) and subject not in self.stage.offer:
            return None
        card = self._card(subject)
        about = [
            card.heading.lower(),
            card.line,
            card.note,
            "" if card.price is None else coins_text(card.price),
        ]
        if isinstance(subject, Port):
            return _Option(subject.id, card.name, about, [Steer(subject.id)])
        changes_odds = subject.kind not in (Kind.ITEM, Kind.LIFEBUOY)
        return _Option(
            subject.id, name_of(subject.what), about, self.stage.takes(subject) if changes_odds else []
        )

    def _passing_moves(self) -> list[VoyageMove]:
        """List the move that takes no card, if the chart has one. At a fork it takes the safe way."""
        moves = Plain.DECLINE, Steer(self.stage.next_leg[0].id)
        return [move for move in moves if move in self._to_weigh]

    def _best_chance(self, moves: Sequence[VoyageMove]) -> float | None:
        """Return the highest chance after any of some moves, or None until all are known and on show."""
        if not (self.shows_odds and moves and self.chances.keys() >= self._to_weigh):
            return None
        return max(self.chances[move] for move in moves)


def _words(choice: _Choice) -> list[str]:
    return [_with_odds(choice.name, choice.odds), *choice.about]


def _with_odds(name: str, odds: Odds | None) -> str:
    return clause((name, _("best") if odds.is_best else "", odds_line(odds.chance))) if odds else name
