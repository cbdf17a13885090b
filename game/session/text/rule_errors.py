"""The messages that explain why a rule file or a rules code was rejected, chosen by error code."""

from engine import YachtError
from game.platform.language import N_, _, sentences
from game.platform.language.player_text import shortened
from game.session.text.challenges import CODE_FAULTS

_FILE_CAUSES = {
    "cannot-read": N_("The file cannot be read: {cause}."),
    "too-large": N_("It is larger than the limit of {limit} MB."),
    "not-text": N_("The file is not Unicode text. Save it as UTF-8."),
    "empty-file": N_("The file is empty."),
    "not-json": N_("It is not valid JSON at line {line}, column {column}."),
    "long-number": N_("A number in it is too long."),
    "too-deep": N_("Its brackets are nested too deeply."),
}
_CAUSES = {
    "no-rules": N_("There are no rules in the clipboard. Copy all of your friend’s text first."),
    **CODE_FAULTS,
    **_FILE_CAUSES,
    "wrong-type": N_("“{key}” holds the wrong kind of value."),
    "missing-key": N_("“{key}” is missing."),
    "too-long": N_("“{key}” is longer than the limit of {limit} characters."),
    "not-unicode": N_("“{key}” is not valid Unicode text."),
    "unknown-key": N_("“{key}” is not a key that rules can have."),
    "key-alone": N_("“{key}” needs “{other}” beside it."),
    "keys-clash": N_("It cannot have both “{key}” and “{other}”."),
    "out-of-range": N_("“{key}” takes only whole numbers from {low} to {high}."),
    "unknown-word": N_("“{key}” holds a word that it does not take."),
    "empty-text": N_("“{key}” is empty."),
    "box-count": N_("“{key}” must list from 1 to {high} boxes."),
    "twin-boxes": N_("Its “{key}” makes it a twin of box {other}."),
    "upper-first": N_("“{key}” makes it an upper box, and the upper boxes must come first."),
    "no-dice-fit": N_("“{key}” asks for more than five dice."),
    "no-yacht-box": N_("“{key}” needs a box for five alike."),
    "first-yacht": N_("“{key}” cannot be on the first box for five alike."),
    "colour-faces": N_("“{key}” allows two faces, and “{other}” asks for more."),
    "pattern-count": N_("“{key}” must list from {low} to {high} patterns."),
    "empty-pattern": N_("A pattern in “{key}” asks for no dice."),
    "bad-steps": N_(
        "“{key}” takes up to {high} pairs of a target and a bonus. Each must be above the last in both, up to"
        " {target} and {bonus}."
    ),
    "charm-count": N_("“{key}” can list at most {high} charms."),
    "idle-charm": N_("It has no key that changes the game."),
    "six-faces": N_("“{key}” must list six faces: what 1 to 6 become."),
    "roll-count": N_("With “{key}”, a turn must still have from 1 to 5 rolls."),
}
_LOCATIONS = {
    "box": (N_("Box {number} has a fault."), N_("Box {number}, “{box}”, has a fault.")),
    "charm": (N_("Charm {number} has a fault."), N_("Charm {number}, “{charm}”, has a fault.")),
    "weather": (N_("The weather has a fault."), N_("The weather, “{weather}”, has a fault.")),
}
"""The messages that say which box, charm or weather has the error: without its name, and with it."""
_LONGEST_FACT = 60


def file_fault(error: YachtError) -> str:
    """Return a message that says why a file could not be read as JSON, or "" for any other kind of error."""
    return rules_fault(error) if error.code in _FILE_CAUSES else ""


def rules_fault(error: YachtError) -> str:
    """Return the message for rejected rules, such as "Box 3 has a fault. “name” is missing."

    The first sentence appears only if the error is in a box, a charm or the weather.
    """
    facts = {name: shortened(str(fact), _LONGEST_FACT) for name, fact in error.facts.items()}
    if error.code in _CAUSES and (error.code != "wrong-type" or "key" in facts):
        cause = _CAUSES[error.code](**facts)
    else:
        cause = _("It is not a JSON object.")
    where = (
        _LOCATIONS[what][bool(facts[what])](**facts)
        for what in _LOCATIONS
        if {what, "number"} <= facts.keys()
    )
    return sentences(*where, cause)
