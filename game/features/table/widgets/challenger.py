"""The extra sheet column in a challenge, a game played on the same dice as the friend who sent it."""

from engine import Record, Score
from game.board.effects.effect import Effect
from game.board.sheet import SheetView
from game.session.challenges import sheets_by_turn
from game.session.text.challenges import sender_of


class Challenger(Effect):
    """The effect that adds a column to the sheet for the friend who sent this game as a challenge."""

    def __init__(self, sent: Record) -> None:
        self._player = sender_of(sent)
        self._boxes = [move.box for move in sent.moves if isinstance(move, Score)]
        self._sheets = sheets_by_turn(sent)

    def adjust_sheet(self, view: SheetView, time: float) -> SheetView:
        """Return the `SheetView` with an extra column for the friend who sent the challenge.

        It shows only as many turns as the player has finished, so that it reveals nothing of later dice.
        """
        turns = view.sheets[0].turns_played
        theirs = self._sheets[turns]
        return view._replace(
            players=(*view.players, self._player),
            sheets=(*view.sheets, theirs),
            totals=(*view.totals, theirs.total) if view.totals else (),
            fresh=(*view.fresh, (1, self._boxes[turns - 1])) if view.fresh and turns else view.fresh,
        )
