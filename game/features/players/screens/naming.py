"""The prompt for a player's name."""

from itertools import count

from game.context import Context
from game.features.players.routes import NamePlayer
from game.platform.language import _
from game.session.players.people import name_key
from game.session.text.names import player_name
from game.session.text.players import name_of
from game.ui.routes import TextPrompt


def ask_for_name(context: Context, route: NamePlayer) -> TextPrompt:
    """Return a prompt that renames a player or adds one, and refuses a name that another player has."""
    people = context.store.people
    person = route.person
    others = {name_key(each.name): each for each in people.household.present if each != person}

    def fault(name: str) -> str:
        if namesake := others.get(name_key(name)):
            return _("There is a player called “{name}” already.", name=name_of(namesake))
        return ""

    def done(name: str) -> None:
        if not person:
            route.then(people.add(name))
        else:
            route.then(person if name == shown else people.change(person._replace(name=name)))

    numbered = (_("Player {number}", number=number) for number in count(len(others) + 1))
    shown = player_name(person.player) if person else next(name for name in numbered if not fault(name))
    return TextPrompt(route.title, shown, done, fault=fault)
