"""The table screen, where a game is played, and the ``play``, ``hint`` and ``simulate`` commands."""
