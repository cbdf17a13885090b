"""A rule set as a file, and as text to send to a friend."""

import json
from pathlib import Path

from engine import Rules, RulesError, rules_from_json, rules_to_json
from game.storage.json_files import MEGABYTE, parse_json, read_json, too_large

MAX_RULE_FILE = 1 * MEGABYTE


def read_rules(path: Path) -> Rules:
    """Raises `YachtError`, whose message names the file."""
    data = read_json(path, MAX_RULE_FILE)
    try:
        return rules_from_json(data)
    except RulesError as error:
        raise RulesError.caused_by(error, path) from None


def rules_in(message: str) -> Rules:
    """Read rules out of pasted text, which may have a greeting before them and after."""
    if len(message) > MAX_RULE_FILE:
        raise too_large(MAX_RULE_FILE)
    start, end = message.find("{"), message.rfind("}")
    if start < 0:
        raise RulesError("there are no rules in the text", code="no-rules")
    text = message[start : end + 1 or None].replace("\N{NO-BREAK SPACE}", " ")
    return rules_from_json(parse_json(text.encode(errors="surrogatepass")))


def rules_text(rules: Rules) -> str:
    """Write the rule file, with a line for each box."""
    data = rules_to_json(rules, every_id=True)
    boxes = ",\n".join(f"  {json.dumps(box, ensure_ascii=False)}" for box in data.pop("boxes"))
    return f'{json.dumps(data, ensure_ascii=False)[:-1]}, "boxes": [\n{boxes}\n]}}'
