"""The prompts for players' names."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from game.context import Context
from game.features.players.routes import AddPlayers, NamePlayer
from game.platform.language import _
from game.session.players.people import Person, name_key
from game.session.text.names import player_name
from game.session.text.players import name_of
from game.ui.routes import Route, TextPrompt


def ask_for_name(context: Context, route: NamePlayer) -> TextPrompt:
    """Return a prompt that renames a player or adds one, and refuses a name that another player has."""
    people = context.store.people
    person = route.person
    fault = partial(_fault, [each for each in people.household.present if each != person])

    def done(name: str) -> None:
        if not person:
            route.then(people.add(name))
        else:
            route.then(person if name == shown else people.change(person._replace(name=name)))

    numbered = (_("Player {number}", number=number) for number in count(len(people.household.present) + 1))
    shown = player_name(person.player) if person else next(name for name in numbered if not fault(name))
    return TextPrompt(route.title, shown, done, fault=fault)


def ask_for_names(context: Context, route: AddPlayers) -> Route:
    """Return a prompt that adds a player for each name typed.

    The first name goes to a player who is still called "You". If they have played, it is asked for apart.
    """
    people = context.store.people
    known = list(people.household.present)

    def add(name: str) -> None:
        me = people.current
        known.append(people.change(me._replace(name=name)) if people.is_blank(me) else people.add(name))
        route.then(known[-1])

    def go_on(named: Person) -> None:
        known.append(named)
        context.go.open(names)

    names = TextPrompt(_("Who is here?"), "", add, fault=partial(_fault, known), repeats=True)
    if people.current.unnamed and not people.is_blank(people.current):
        return NamePlayer(_("First, your own name?"), people.current, go_on)
    return names


def _fault(others: Sequence[Person], name: str) -> str:
    """Say why a name cannot be given, or return an empty string."""
    for person in others:
        if name_key(person.name) == name_key(name):
            return _("There is a player called “{name}” already.", name=name_of(person))
    return ""
