"""Announcing new awards over the scene that asks for it.

An award is stored as its card comes up. So one that is not shown, because the player has moved on, is still
new the next time.
"""

from collections.abc import Iterator, Sequence
from math import inf

from game.features.awards.model import AwardProgress
from game.features.awards.store.awards import Awards
from game.features.awards.widgets.news import SECONDS, News
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.audio import Audio, Sound
from game.platform.devices.speech import Speech
from game.session.players.people import Person
from game.session.store.store import Store
from game.session.text.names import player_name
from game.ui.context import Timer
from game.ui.old.scene import Scene

PAUSE = 1.4
"""Seconds that are left to the scene's own fanfare."""
_LONGEST_NAME = 16


class AwardNotifier:
    def __init__(self, store: Store, audio: Audio, timer: Timer, speech: Speech) -> None:
        self._store, self._audio, self._timer, self._speech = store, audio, timer, speech
        self._asked: Sequence[Person] = ()
        self._people: Sequence[Person] = ()
        self._found: dict[Person, AwardProgress] = {}
        self._scene: Scene | None = None
        self._news: News | None = None
        self._free_at, self._on_top = inf, False

    def call(self, people: Sequence[Person]) -> None:
        self._asked = people or [self._store.people.current]

    def news_over(self, scene: Scene) -> News | None:
        return self._news if scene is self._scene else None

    @property
    def busy(self) -> bool:
        """Whether a card is up or due. One that waits under another scene lets the loop sleep."""
        return bool(self._asked or self._news or (self._found and self._on_top))

    def work(self) -> Iterator[None]:
        """It may be dropped and begun again at any pause."""
        for person in self._people:
            cabinet = yield from self._store.part(Awards).survey(person)
            if cabinet.new:
                self._found[person] = cabinet

    def update(self, scenes: Sequence[Scene]) -> bool:
        """Return True if there is new `work` to do."""
        now, top = self._timer.now, scenes[-1]
        self._on_top = top is self._scene
        if self._asked:
            self._scene, self._people, self._asked = top, self._asked, ()
            self._found, self._news, self._free_at = {}, None, now + PAUSE
            return True
        if self._scene not in scenes:
            self._scene, self._people, self._found, self._news = None, (), {}, None
        elif now >= self._free_at:
            self._news = None
            if self._found and self._on_top:
                person = next(iter(self._found))
                self._announce(person, self._found.pop(person))
        return False

    def _announce(self, person: Person, cabinet: AwardProgress) -> None:
        store, now = self._store, self._timer.now
        if awards := store.part(Awards).keep(person, cabinet):
            is_named = len(store.people.household.present) > 1 and not person.unnamed
            name = player_name(person.player, _LONGEST_NAME) if is_named else ""
            self._news = News(tuple(awards), name, now, store.settings[REDUCED_MOTION])
            self._free_at = now + SECONDS
            self._audio.play(Sound.AWARD)
            self._speech.say(*self._news.words)
