"""Passing rules on to a friend: by the clipboard, or as a file."""

import re
from functools import partial
from pathlib import Path

from engine import Rules
from game.platform.devices import clipboard
from game.platform.language import _
from game.platform.language.player_text import printable
from game.session.store.files import write_note
from game.session.store.rule_files import rules_code, rules_text
from game.session.text.names import rules_name
from game.ui.context import Router
from game.ui.routes import Answer, Question

_LONGEST_STEM = 40


def send(go: Router, rules: Rules, folder: Path) -> None:
    """Copy the rules' name and code, and offer to save their file in ``folder``."""
    if clipboard.copy(f"{rules_name(rules)}\n{rules_code(rules)}"):
        title, text = (
            _("Copied"),
            _("Paste it into a message. Your friend copies that, and presses Paste here."),
        )
    else:
        title, text = _("No clipboard here"), _("Nothing could be copied, but you can send a file.")
    answers = Answer("ok", _("OK")), Answer("file", _("Save as a file"), partial(_write, go, rules, folder))
    go.open(Question(title, text, answers))


def _write(go: Router, rules: Rules, folder: Path) -> None:
    path = folder / "-".join(["yacht-rules", *re.findall(r"\w+", rules.name.lower()[:_LONGEST_STEM])])
    try:
        where = printable(str(write_note(path.with_suffix(".json"), rules_text(rules))))
        title, text = (
            _("Saved"),
            _("Your friend can drop this file on the game’s window:\n{path}", path=where),
        )
    except OSError:
        title, text = _("Not saved"), _("Yacht cannot write to {path}", path=printable(str(folder)))
    go.open(Question(title, text, (Answer("ok", _("OK")),)))
