"""The widgets of the big screen: the way in, the players' cards, and the podium."""
