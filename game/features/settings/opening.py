"""The constructors of the screens that are not yet trees of widgets."""
# mypy: ignore-errors


def settings(ui, route):
    from game.features.settings.screens.settings import SettingsScene

    return SettingsScene(ui, ui.store.settings, ui.store.people, ui.display)


def keys(ui, route):
    from game.features.settings.screens.keys import KeysScene

    return KeysScene(ui, ui.store.settings)


def languages(ui, route):
    from game.features.settings.screens.languages import LanguageDialog

    return LanguageDialog(ui, ui.store.settings)


def any_key(ui, route):
    work = route.work
    then = route.then
    from game.features.settings.screens.keys import KeyDialog

    return KeyDialog(ui, work, then)
