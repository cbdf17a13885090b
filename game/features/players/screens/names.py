"""Asking for a player's name."""

from collections.abc import Callable
from itertools import count

from game.platform.language import _
from game.session.players.people import Person, name_key
from game.session.store.people import People
from game.session.text.names import player_name
from game.session.text.players import name_of
from game.ui.routes import TextPrompt


def ask_for_name(
    title: str, people: People, person: Person | None, then: Callable[[Person], object]
) -> TextPrompt:
    """With no person, it is a newcomer's."""
    others = {name_key(each.name): each for each in people.household.present if each != person}

    def fault(name: str) -> str:
        if namesake := others.get(name_key(name)):
            return _("There is a player called “{name}” already.", name=name_of(namesake))
        return ""

    def done(name: str) -> None:
        if not person:
            then(people.add(name))
        else:
            then(person if name == shown else people.change(person._replace(name=name)))

    numbered = (_("Player {number}", number=number) for number in count(len(others) + 1))
    shown = player_name(person.player) if person else next(name for name in numbered if not fault(name))
    return TextPrompt(title, shown, done, fault=fault)
