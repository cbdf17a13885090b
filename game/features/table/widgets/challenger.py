"""The column of a challenge's sender, which fills a turn at a time beside the player's."""

from engine import Record, Score
from game.board.effects.effect import Effect
from game.board.sheet import SheetView
from game.session.challenges import sheets_by_turn
from game.session.text.challenges import sender_of


class Challenger(Effect):
    """Adds the column of a challenge's sender to the sheet."""

    def __init__(self, sent: Record) -> None:
        self._player = sender_of(sent)
        self._boxes = [move.box for move in sent.moves if isinstance(move, Score)]
        self._sheets = sheets_by_turn(sent)

    def adjust_sheet(self, view: SheetView, time: float) -> SheetView:
        """Add the sender's scores for only the turns that the player has finished, to give no dice away."""
        turns = view.sheets[0].turns_played
        theirs = self._sheets[turns]
        return view._replace(
            players=(*view.players, self._player),
            sheets=(*view.sheets, theirs),
            totals=(*view.totals, theirs.total) if view.totals else (),
            fresh=(*view.fresh, (1, self._boxes[turns - 1])) if view.fresh and turns else view.fresh,
        )
