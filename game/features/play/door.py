"""The main menu's door that starts or resumes a game with the player's last rival and rules."""

from game.context import Context
from game.features.menu.routes import DoorButton, DoorFace, RivalOffer
from game.features.play.routes import ChangeGame
from game.features.play.text import character, play_label, record_line
from game.features.play.widgets import mode_picture
from game.features.table.routes import PlayMode
from game.platform.devices.actions import Command
from game.platform.language import _, notes
from game.session.last_mode import LastMode
from game.session.modes import GameMode
from game.session.next_step import change_of_rival
from game.session.store.stats import Stats
from game.session.text.modes import mode_name, turn_of_game
from game.session.text.names import rules_name
from game.session.text.next_step import next_step_text


def describe(context: Context) -> DoorFace:
    """Return the Play door: the mode's unfinished game, or else the player's record and any other rival."""
    stats = context.store.stats
    mode = context.store.part(LastMode).load()
    change = DoorButton("change", _("Change"), ChangeGame(), Command.CHANGE)
    door = DoorFace(mode_picture(mode), play_label(mode), rules_name(mode.rules), PlayMode(mode))
    if waiting := context.lobby.waiting(mode.id):
        anew = DoorButton("new game", _("New game"), PlayMode(mode, anew=True), Command.NEW)
        detail = notes(mode_name(mode), door.detail, turn_of_game(waiting.record.state))
        return door._replace(title=_("Continue"), detail=detail, buttons=[change, anew], continues=True)
    detail = notes(door.detail, record_line(mode, stats) or character(mode))
    return door._replace(detail=detail, buttons=[change], offer=_offer(mode, stats))


def _offer(mode: GameMode, stats: Stats) -> RivalOffer | None:
    step = change_of_rival(mode, stats)
    if not (step and step.rival):
        return None
    return RivalOffer(step.rival, next_step_text(step), PlayMode(mode._replace(rival=step.rival)))
