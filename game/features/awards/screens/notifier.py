"""The part of a screen that checks for newly earned awards, and announces them on a card."""

from collections.abc import Iterator, Sequence

from game.board.news import News
from game.context import Context
from game.features.awards.model import AwardProgress
from game.features.awards.store.awards import Awards
from game.features.awards.widgets.news import SECONDS, Announcement, award_card
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.audio import Sound
from game.session.players.people import Person
from game.session.text.names import player_name
from game.ui.control import Control
from game.ui.screen import Screen
from game.ui.widget import Widget

PAUSE = 1.4
"""The seconds before the first card, which are left to the screen's own fanfare."""
_LONGEST_NAME = 16


class AwardNotifier(News):
    """The part of a screen that finds people's new awards, and shows a card for each person in turn.

    An award is stored only when its card appears. If the player leaves the screen before that, the award is
    announced the next time.
    """

    def __init__(self, context: Context, screen: Screen, people: Sequence[Person]) -> None:
        self._context = context
        self._screen = screen
        self._people = people
        self._awards = context.store.part(Awards)
        self._waiting: dict[Person, AwardProgress] = {}
        self._shown: Announcement | None = None
        self._next_at = screen.now + PAUSE
        """When the card on show goes, and the next may come up."""
        screen.has_new_work = True

    def work(self) -> Iterator[None]:
        yield from self._context.grader.work()  # some awards are for accuracy and par
        for person in self._people:
            progress = yield from self._awards.survey(person)
            if progress.new:
                self._waiting[person] = progress

    @property
    def busy(self) -> bool:
        return bool(self._shown or self._waiting)

    def update(self, seconds: float) -> None:
        if self._screen.now >= self._next_at:
            self._dismiss()
            if person := next(iter(self._waiting), None):
                self._announce(person, self._waiting.pop(person))

    def card(self) -> Widget | None:
        fades = not self._context.settings[REDUCED_MOTION]
        return award_card(self._shown, fades) if self._shown else None

    def skip_animation(self, control: Control | None) -> bool:
        # The card stays until a click has landed, so that no control moves under the pointer meanwhile.
        if self._shown and not control:
            self._next_at = self._screen.now
        return False

    def before_press(self) -> None:
        self._dismiss()

    def _dismiss(self) -> None:
        if self._shown:
            self._shown = None
            self._next_at = self._screen.now
            self._screen.refresh()

    def _announce(self, person: Person, progress: AwardProgress) -> None:
        """Store a person's new awards, and announce them with a card, a sound and speech.

        Awards that another window of the game has stored meanwhile are left out.
        """
        context = self._context
        if awards := self._awards.keep(person, progress):
            is_named = len(context.store.people.household.present) > 1 and not person.unnamed
            name = player_name(person.player, _LONGEST_NAME) if is_named else ""
            self._shown = Announcement(tuple(awards), name, self._screen.now)
            self._next_at = self._screen.now + SECONDS
            context.audio.play(Sound.AWARD)
            context.speech.say(*self._shown.words)
            self._screen.refresh()
