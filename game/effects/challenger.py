"""The sender of a challenge, whose column fills a turn at a time beside the player's."""

from engine import Record, Score
from game.play.challenges import sheets_by_turn
from game.text.challenges import sender_of
from game.widgets.effect import Effect
from game.widgets.sheet import SheetView


class Challenger(Effect):
    def __init__(self, sent: Record) -> None:
        self._player = sender_of(sent)
        self._boxes = [move.box for move in sent.moves if isinstance(move, Score)]
        self._sheets = sheets_by_turn(sent)

    def dress(self, view: SheetView, time: float) -> SheetView:
        """Only the turns that the player has finished are shown, so that no dice are given away."""
        turns = view.sheets[0].turns_played
        theirs = self._sheets[turns]
        return view._replace(
            players=(*view.players, self._player),
            sheets=(*view.sheets, theirs),
            totals=(*view.totals, theirs.total) if view.totals else (),
            fresh=(*view.fresh, (1, self._boxes[turns - 1])) if view.fresh and turns else view.fresh,
        )
