"""``python -m game``, and the entry point of the frozen build."""

import sys

from game.app.cli import main

sys.exit(main())
