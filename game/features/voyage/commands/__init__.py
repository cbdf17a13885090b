"""The ``yacht voyage`` command, and the parts of other commands that deal with voyages."""
