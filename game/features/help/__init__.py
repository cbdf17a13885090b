"""The "How to play" screen, with its pages on the rules, strategy and keys."""
