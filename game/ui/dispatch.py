"""Turning the player's input on a screen into presses of controls, shortcuts and moves of the focus."""

from math import inf

from game.platform.devices.actions import Action, Command, Pointer, Press
from game.platform.devices.audio import Sound
from game.platform.language import _, pgettext
from game.platform.language.spoken import clause
from game.ui.control import Control, neighbour
from game.ui.screen import Screen
from game.ui.scroll import NUDGE

LONG_PRESS = 0.5
"""The seconds for which the pointer must stay down to make a long press."""


def control_for(screen: Screen, action: Press | Pointer) -> Control | None:
    """Return the control that a click or a key would press, or None.

    For a click it is the control under the pointer. For a key it is the control with that shortcut, or else
    for Select (Enter) the focused control.
    """
    tree = screen.tree_as_seen if isinstance(action, Pointer) else screen.tree
    if isinstance(action, Pointer):
        x, y = action.at
        found: list[Control] = [link for link in tree.links if link.enabled and link.area.collidepoint(x, y)]
        if screen.scroll.is_on_the_page(y):
            found += [
                each
                for each in reversed(tree.controls)
                if each.area.collidepoint(x, y + screen.scroll.offset)
            ]
    else:
        found = [control for control in tree.pressable if control.command in action.commands]
        if Command.SELECT in action.commands:
            found += [control for control in tree.controls if control.id == screen.focus]
    return found[0] if found else None


def handle(screen: Screen, action: Action) -> Control | None:
    """Carry out an action on a screen. Return the control that it pressed, if any."""
    screen.inputs.last_used = screen.now
    if isinstance(action, Pointer):
        control = _point(screen, action)
    elif isinstance(action, Press):
        control = control_for(screen, action)
        if not control:
            _press_key(screen, action)
    else:
        control = None
        field = screen.tree.text_input
        if field and field.take_text(action):
            screen.focus = field.id
        _offer(screen, action)
    if control:
        _activate(screen, control)
    if control or not isinstance(action, Pointer):
        screen.refresh()
    return control


def check_long_press(screen: Screen) -> None:
    """Call a control's ``long_press`` once the pointer has been held down on it for half a second."""
    inputs = screen.inputs
    if inputs.gripped and screen.now >= inputs.gripped_at + LONG_PRESS:
        inputs.gripped_at = inf
        under = screen.tree.control(inputs.gripped) if inputs.hovered == inputs.gripped else None
        if under and under.long_press:
            if under.long_press():
                inputs.gripped = None
            screen.refresh()


def move_focus(screen: Screen, press: Press) -> None:
    """Move the focus for Tab or an arrow key, or scroll the page if there is no control that way.

    On a control with ``adjust``, such as a chooser, Left and Right change its value instead.
    """
    tree = screen.tree
    controls = [
        each for each in tree.controls if each.focusable and (each.enabled or each.id == screen.focus)
    ]
    focused = next((control for control in controls if control.id == screen.focus), None)
    if not focused:
        target = controls[0] if controls else None
    elif not press.direction:
        target = controls[(controls.index(focused) + press.step) % len(controls)]
    elif focused.adjust and press.direction[0]:
        focused.adjust(press.direction[0])
        target = focused
    elif press.direction[1] and screen.ui.speech.on and not tree.text_input:
        # A listener would take the foot of a column for the end. Only letter keys keep their rows.
        index = controls.index(focused) + press.direction[1]
        target = controls[index] if index in range(len(controls)) else None
    else:
        target = neighbour(controls, focused, press.direction)
    if target:
        screen.focus_on(target.id)
    elif press.direction:
        screen.scroll.pan(press.direction[1] * NUDGE)


def _press_key(screen: Screen, press: Press) -> None:
    """Handle a key that presses no control, by calling the function of the shortcut that it matches.

    With no such shortcut, offer the key to each controller's `take`. If none handles it, Tab or an arrow
    moves the focus, and for any other key speech says that it does nothing.
    """
    _before_press(screen)
    shortcuts = {Command.BACK: screen.back, Command.HELP: screen.help} | screen.tree.shortcuts()
    for controller in reversed(screen.controllers):
        shortcuts |= controller.shortcuts()
    shortcuts |= screen.scroll.shortcuts()
    if shortcut := next((shortcuts[command] for command in press.commands if command in shortcuts), None):
        shortcut()
    elif _offer(screen, press):
        pass
    elif press.step or press.direction:
        move_focus(screen, press)
    else:
        screen.ui.speech.say(pgettext("spoken", "That key does nothing here."))


def _offer(screen: Screen, action: Action) -> bool:
    """Call `take` on the screen, then its parts, until one handles the action. Return whether one did."""
    return any(controller.take(action) for controller in screen.controllers)


def _before_press(screen: Screen) -> None:
    for controller in screen.controllers:
        controller.before_press()


def _activate(screen: Screen, control: Control) -> None:
    _before_press(screen)
    if control.enabled:
        screen.inputs.flash(control.id)
        if not control.quiet:
            screen.ui.audio.play(Sound.PRESS)
    if control.enabled or control.explains:
        control.activate()
    else:
        screen.ui.speech.say(clause((control.label, _("unavailable"))))


def _point(screen: Screen, pointer: Pointer) -> Control | None:
    """Update hovering, pressing and drag-scrolling for a pointer action. Return the clicked control or None.

    A control is clicked when the pointer goes down on it and is then released on it.
    """
    inputs = screen.inputs
    if screen.scroll.is_dragged(pointer, may_be_a_click=inputs.gripped is not None):
        inputs.gripped = None
        screen.refresh()
    under = control_for(screen, pointer)
    inputs.pointer = pointer.at[0], pointer.at[1] + screen.scroll.offset
    screen.point_at(under.id if under else None)
    if pointer.down is None:
        return None
    gripped = inputs.gripped
    inputs.gripped = inputs.hovered if pointer.down else None
    inputs.gripped_at = screen.now
    if pointer.down or not under or under.id != gripped:
        return None
    if under.focusable and under.enabled:
        screen.focus = under.id
    return under
