"""A game record for the tests of the commands that read one, and its JSON."""

import json

from engine import Player, record_to_json
from tests.support import played

RECORD = played(players=(Player("Zoë"), Player("Pip", "pip")), id="one")
TEXT = json.dumps(record_to_json(RECORD), ensure_ascii=False, indent=1)
