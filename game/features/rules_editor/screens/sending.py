"""Passing rules on to a friend: by the clipboard, or as a file."""

import re
from functools import partial

from engine import Rules
from game.platform.devices import clipboard
from game.platform.folders import documents_folder
from game.platform.language import _
from game.platform.language.player_text import printable
from game.session.store.files import write_note
from game.session.store.rule_files import rules_code, rules_text
from game.session.text.names import rules_name
from game.ui.context import Router
from game.ui.routes import Answer, Question

_LONGEST_STEM = 40


def send(go: Router, rules: Rules) -> None:
    """Copy a rule set's name and shareable code to the clipboard, and offer to save it as a file too."""
    if clipboard.copy(f"{rules_name(rules)}\n{rules_code(rules)}"):
        title = _("Copied")
        text = _("Paste it into a message. Your friend copies that, and presses Paste here.")
    else:
        title = _("No clipboard here")
        text = _("Nothing could be copied, but you can send a file.")
    answers = Answer("ok", _("OK")), Answer("file", _("Save as a file"), partial(_save_file, go, rules))
    go.open(Question(title, text, answers))


def _save_file(go: Router, rules: Rules) -> None:
    """Write a rule file in the Documents folder, and say where it is."""
    folder = documents_folder()
    path = folder / "-".join(["yacht-rules", *re.findall(r"\w+", rules.name.lower()[:_LONGEST_STEM])])
    try:
        where = printable(str(write_note(path.with_suffix(".json"), rules_text(rules))))
        title = _("Saved")
        text = _("Your friend can drop this file on the game’s window:\n{path}", path=where)
    except OSError:
        title = _("Not saved")
        text = _("Yacht cannot write to {path}", path=printable(str(folder)))
    go.open(Question(title, text))
