"""Finding Chromium, and loading Playwright only where there is one to drive."""

import shutil
import sys
from importlib import import_module

from tests.support import needs


def needs_chromium():
    needs(sys.platform == "linux" and shutil.which("chromium"), "Chromium, on Linux")


def browsers():
    return import_module("build_scripts.browsers")
