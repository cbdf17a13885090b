"""``python -m game``, and the entry point of the frozen build."""

import sys

from game.cli import main

sys.exit(main())
