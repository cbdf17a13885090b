"""The widgets of the results that can be shown before the solver is ready: the header and the sheet."""

from engine import Record
from game.board.bubble import draw_bubble
from game.board.confetti import Confetti
from game.board.figures import ConfettiLayer, Portrait
from game.board.portrait import mood_for
from game.board.score_sheet import ScoreSheet
from game.board.sheet import SheetView
from game.features.results.text import Reaction, ScoreTag
from game.platform.drawing.canvas import Canvas, Said, Words
from game.platform.drawing.styles import BODY, HEADLINE
from game.platform.drawing.units import LEFT, RIGHT
from game.session.text.challenges import outcome, sender_of
from game.session.text.modes import game_title
from game.session.text.narration import headline
from game.ui.containers import Column, Layers, Row, Space
from game.ui.layout import CARD, CHIP, FILL, FIT, GAP, TIGHT, columns, right_of
from game.ui.text import Pill, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_HEADER_HEIGHT = 122
_PORTRAIT = 98
_NARROWEST_BUBBLE = 170
_WIDEST_BUBBLE = 240


class _Headline(Widget):
    """Who won, in large gold letters, with a rival's speech bubble beside them if there is room."""

    text: str
    remark: str

    def paint(self, canvas: Canvas) -> None:
        fitting = HEADLINE.size * self.area.w / canvas.measure(self.text, HEADLINE) - 2
        style = HEADLINE._replace(size=min(HEADLINE.size, fitting))
        beside = right_of(canvas.text(self.text, self.area, style, canvas.theme.gold), self.area)
        if beside.w > _NARROWEST_BUBBLE:
            (room,) = columns(beside, min(_WIDEST_BUBBLE, beside.w), align=RIGHT)
            with canvas.unspoken():
                draw_bubble(canvas, self.remark, room)


def header(record: Record, tag: ScoreTag, reaction: Reaction | None, confetti: Confetti | None) -> Widget:
    """Return the header of the results: the game's title, who won, and any rival's face and confetti."""
    about = [
        Text(game_title(record), BODY, Tone.MUTED, lines=1, width=FIT, said=Said.ASKED),
        Pill(tag.text, tag.celebrated) if tag.text else None,
    ]
    text = outcome(record, record.challenge) if record.challenge else headline(record)
    words = [
        Row(about, gap=GAP, align=LEFT, height=CHIP, order=1),
        _Headline(text, reaction.remark if reaction else "", height=FILL),
    ]
    portrait = Portrait(reaction.rival, mood_for(reaction.cue), width=_PORTRAIT) if reaction else None
    burst = Layers([ConfettiLayer(confetti)], padding=(CARD, CHIP, CARD, 0)) if confetti else None
    return Layers([Row([Column(words, gap=TIGHT), portrait], gap=TIGHT), burst], height=_HEADER_HEIGHT)


def final_sheet(record: Record) -> ScoreSheet:
    """Return a finished game's sheet widget, with a column for any friend who sent it as a challenge."""
    players = record.players
    sheets = record.state.sheets
    if sent := record.challenge:
        return ScoreSheet(SheetView((*players, sender_of(sent)), (*sheets, sent.state.sheet)))
    return ScoreSheet(SheetView(players, sheets, away=record.state.away))


def spoken_only(words: Words, said: Said = Said.LIVE) -> Widget:
    """Return an invisible widget that only speaks, used to put words at a chosen point in the speech."""
    return Space(height=0, spoken=words, said=said)
