"""The words of the phones' page. The page fills the gaps itself."""

from engine import RULES
from engine.fields import Fields
from game.features.party.model.games import Pace
from game.features.party.text.play import about_pace, pace_name
from game.platform.language import N_, NC_, language
from game.session.players.rivals import RIVALS
from game.session.short_list import main_rules
from game.session.text.names import rival_name, rules_name
from game.session.text.players import HELP_NAMES
from game.session.text.rule_differences import rules_line

WORDS = {
    "title": NC_("game", "Yacht"),
    "connecting": N_("Connecting…"),
    "offline": N_("The table is out of reach. Trying again…"),
    "joinTable": N_("Join a table"),
    "code": N_("The table’s code"),
    "join": N_("Join"),
    "whoAreYou": N_("Who are you?"),
    "yourName": N_("Your name"),
    "otherName": N_("Or type your name"),
    "openTable": N_("Open a table"),
    "key": N_("The key that “yacht serve” printed"),
    "rules": N_("Rules"),
    "moreRules": N_("More rules"),
    "ruleFile": N_("Or use a rule file of your own"),
    "badFile": N_("That is not a rule file, or it is too large."),
    "pace": N_("How you play"),
    "rivals": N_("A rival can play too"),
    "help": N_("Help for everyone"),
    "link": N_("The link to this table"),
    "localLink": N_("This link works only on this computer. The manual says how to host a table for others."),
    "copy": N_("Copy"),
    "copied": N_("Copied"),
    "atTable": N_("Who is here?"),
    "watching": N_("Watching: {names}"),
    "start": N_("Start the game"),
    "again": N_("Play again"),
    "leave": N_("Leave the table"),
    "sendAway": N_("Send {name} away"),
    "goOn": N_("Go on without them"),
    "goOnAsk": N_("Minnow, the computer, will play for them until they are back."),
    "back": N_("I’m back"),
    "place": N_("Place {place} of {players}"),
    "sheet": N_("Your score sheet"),
    "dice": N_("Dice"),
    "die": N_("Die {place}"),
    "held": N_("HELD"),
    "bonus": N_("Bonus"),
    "yachtBonus": N_("Yacht bonus"),
    "best": N_("best"),
    "roll": N_("Roll"),
    "rollAll": N_("Roll all five"),
    "keep": N_("Keep {faces} and roll"),
    "chooseBox": N_("Choose a box"),
    "score": N_("Score {points} in {box}"),
    "ready": N_("Ready!"),
    "hint": N_("Hint"),
    "hintComing": N_("The hint is on its way."),
    "secondLook": N_("A second look?"),
    "thinkAgain": N_("Think again"),
    "playIt": N_("Play it"),
    "rollAnyway": N_("Roll anyway"),
    "yacht": N_("YACHT!"),
    "keys": N_("Keys: 1 to 5 hold, Space rolls, Tab and Enter score, H gives a hint."),
    "playedBest": N_("Played best"),
    "oneThing": N_("One thing to learn"),
    "nothingToLearn": N_("Nothing to put right: no move cost more than half a point."),
    "workingOut": N_("The highlights are on their way."),
    "download": N_("Download this game"),
}


_GAPS = {name: f"{{{name}}}" for name in ("name", "names", "place", "players", "faces", "points", "box")}
"""The values that leave each gap of a message as it is."""


def page_words(opens_tables: bool) -> Fields:
    """Return the page's words, and if the host opens tables for browsers, the choices for one."""
    main = main_rules()
    offered = dict.fromkeys((*main, *RULES.values()))
    choices = {
        "rules": [[each.id, rules_name(each), rules_line(each)] for each in offered],
        "main_rules": len(main),
        "paces": [[pace, pace_name(pace), about_pace(pace)] for pace in Pace],
        "rivals": [[rival.id, rival_name(rival), ""] for rival in RIVALS.values()],
        "help": [[level, name(), ""] for level, name in HELP_NAMES.items()],
    }
    return {
        "language": language().code.replace("_", "-"),
        "words": {key: message(**_GAPS) for key, message in WORDS.items()},
        "choices": choices if opens_tables else None,
    }
