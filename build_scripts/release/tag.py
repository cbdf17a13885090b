"""``python -m build_scripts.release.tag TAG``: fail unless the tag is that of the game's version.

It imports only the standard library, so that the workflow can run it before anything is installed.
"""

import sys
from argparse import ArgumentParser

from game import __version__


def main() -> None:
    parser = ArgumentParser(prog="python -m build_scripts.release.tag", description=__doc__)
    parser.add_argument("tag", help=f"such as v{__version__}")
    tag = parser.parse_args().tag
    if tag != f"v{__version__}":
        sys.exit(f"The tag is {tag}, but game/__init__.py says {__version__}: change one to match the other")


if __name__ == "__main__":
    main()
