"""The door of Together on the menu."""

from game.context import Context
from game.features.menu.routes import DoorFace
from game.features.party.routes import has_unfinished_game
from game.features.together.routes import Together
from game.features.together.store import load_plan
from game.features.together.widgets import Company
from game.platform.language import _
from game.session.text.standings import group_name


def describe(context: Context) -> DoorFace:
    """Return the door, which names last evening's table if there was one."""
    plan = load_plan(context.store)
    is_a_group = len(plan.people) > 1
    detail = group_name(plan.players) if is_a_group else _("Family and friends, with phones or real dice too")
    if has_unfinished_game(context.store.database.path):
        detail = _("Your game with phones is waiting")
    return DoorFace(Company(plan.people if is_a_group else ()), _("Together"), detail, Together())
