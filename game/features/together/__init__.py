"""Together: who is here, their rules, dice and head starts, and changing the table once a game is on."""
