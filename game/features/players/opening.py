"""The constructors of the screens that are not yet trees of widgets."""

# mypy: ignore-errors
from game.features.players.screens.names import ask_for_name


def name(ui, route):
    return ask_for_name(route.title, ui.store.people, route.person, route.then)


def picker(ui, route):
    pick = route
    from game.features.players.screens.picker import PickerDialog

    return PickerDialog(ui, ui.store.people, pick)


def editor(ui, route):
    person = route.person
    from game.features.players.screens.editor import PlayerDialog

    return PlayerDialog(ui, ui.store.people, person)
