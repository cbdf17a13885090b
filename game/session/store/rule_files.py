"""A rule set as a file, and as a code to send to a friend."""

import json
from pathlib import Path

from engine import Rules, RulesError, rules_from_json, rules_to_json
from game.platform import codes
from game.platform.json_files import MEGABYTE, parse_json, read_json, too_large

MAX_RULE_FILE = 1 * MEGABYTE


def read_rules(path: Path) -> Rules:
    """Read a rule file. Raises `YachtError`, whose message names the file."""
    data = read_json(path, MAX_RULE_FILE)
    try:
        return rules_from_json(data)
    except RulesError as error:
        raise RulesError.caused_by(error, path) from None


def rules_code(rules: Rules) -> str:
    """Encode a rule set as a short text code that a player can paste into a message to a friend."""
    return codes.encode(codes.RULES_PREFIX, codes.pack_rules(rules))


def rules_in(message: str) -> Rules:
    """Return the rule set in pasted text, which holds a rules code or JSON. Raises `YachtError`."""
    if codes.quotes_rule_file(message) and not codes.find(codes.RULES_PREFIX, message):
        return _quoted_rules(message)
    missing = RulesError("there are no rules in the text", code="no-rules")
    return codes.unpack_rules(codes.decode(codes.RULES_PREFIX, message, missing))


def _quoted_rules(message: str) -> Rules:
    """Read the rule file that runs from a message's first brace to its last."""
    if len(message) > MAX_RULE_FILE:
        raise too_large(MAX_RULE_FILE)
    text = message[message.find("{") : message.rfind("}") + 1 or None]
    data = text.replace("\N{NO-BREAK SPACE}", " ").encode(errors="surrogatepass")
    return rules_from_json(parse_json(data))


def rules_text(rules: Rules) -> str:
    """Return the text of a rule file, with a line for each box."""
    data = rules_to_json(rules, every_id=True)
    boxes = ",\n".join(f"  {json.dumps(box, ensure_ascii=False)}" for box in data.pop("boxes"))
    return f'{json.dumps(data, ensure_ascii=False)[:-1]}, "boxes": [\n{boxes}\n]}}'
