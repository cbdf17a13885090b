"""The big screen: the lobby, the game as a show or on a board, and the podium."""
