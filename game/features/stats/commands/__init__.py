"""The ``yacht history`` command and its parts."""
