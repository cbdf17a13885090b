"""The page of Stats that shows the player's awards, and offers the felts and dice."""

from collections.abc import Iterator
from functools import partial

from game.context import Context
from game.features.awards.model import Kind, Prize, all_awards, all_prizes, prizes_of, unlocked_by
from game.features.awards.routes import Award
from game.features.awards.store.awards import Awards
from game.features.awards.text import award_line, award_name, prize_name, progress, terms, unlocks
from game.features.awards.widgets.medal import draw_medal
from game.features.awards.widgets.page import AwardCell, Pinned, PrizeCell, SampleTray, draw_swatch
from game.features.stats.routes import Page
from game.platform.database.settings import HIGH_CONTRAST
from game.platform.devices.audio import Sound
from game.platform.drawing.styles import BODY, LABEL, NOTE, STRONG, SUBHEADING, TAG
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.ui.containers import BestFit, Column, Grid, Row
from game.ui.layout import FILL, FIT, GAP, PAD, SLIM, TAG_HEIGHT, TIGHT
from game.ui.panels import Panel
from game.ui.pictures import Bar, Picture
from game.ui.screen import Controller, Screen
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_SIDE_WIDTH = 388
_DETAILS_HEIGHT = 236
_PICTURE = 74


class AwardsPage(Controller, Page):
    """The page of Stats with a medal for each award, and the felts and dice to choose from.

    A side panel describes the award, felt or dice under the pointer or in focus.
    """

    def __init__(self, context: Context, screen: Screen) -> None:
        self._context = context
        self._screen = screen
        self._awards = context.store.part(Awards)
        self._me = context.store.people.current
        self._progress = self._awards.kept_by(self._me)
        self._new: set[Award] = set()
        """The awards that the player is first told of here."""
        items: list[Award | Prize] = [*all_awards().values(), *all_prizes()]
        self._items = {_control_id(item): item for item in items}

    def enter(self) -> None:
        self._awards.reload()

    def work(self) -> Iterator[None]:
        self._progress = yield from self._awards.survey(self._me)

    def update(self, seconds: float) -> None:
        if not self._progress.new:
            return
        if new := self._awards.keep(self._me, self._progress):
            self._new.update(new)
            self._context.audio.play(Sound.AWARD)
            self._screen.refresh()
        self._progress = self._progress._replace(kept=self._awards.kept_by(self._me).kept)

    def build(self) -> Widget:
        inputs = self._screen.inputs
        shown = (
            self._items.get(inputs.attention or "")
            or self._items.get(inputs.focus or "")
            or self._progress.nearest
        )
        medals = self._medals(shown.award if isinstance(shown, Prize) else shown)
        details = self._prize_details(shown) if isinstance(shown, Prize) else self._award_details(shown)
        outfit = self._outfit(shown if isinstance(shown, Prize) else None)
        side = Column([Column([details], height=_DETAILS_HEIGHT), outfit], gap=GAP, width=_SIDE_WIDTH)
        pinned = Pinned(
            [Column([details], min_height=_DETAILS_HEIGHT)], scroll=self._screen.scroll, width=_SIDE_WIDTH
        )
        wide = Row([medals, side], gap=GAP, min_width=1150)
        narrow = Row([Column([medals, outfit], gap=GAP), pinned], gap=GAP)
        return BestFit([wide, narrow])

    def _medals(self, lit: Award | None) -> Widget:
        """Return the panel of all the medals, under a count of those that are earned."""
        earned = len(self._progress.earned)
        total = len(all_awards())
        tally = Text(_("{earned} of {total} awards", earned=earned, total=total), LABEL, width=FIT)
        heading = Row(
            [tally, Bar(earned / total, Tone.BEST, TIGHT)], gap=PAD, padding=(GAP, 0), min_height=44
        )
        cells = [
            AwardCell(
                _control_id(award),
                award_name(award),
                partial(self._lead_to_prize, award),
                quiet=True,
                award=award,
                progress=self._progress,
                is_new=award in self._new,
                is_lit=award == lit,
            )
            for award in all_awards().values()
        ]
        grid = Grid(cells, columns=6, cell_width=118, gap=SLIM, height=FILL)
        return Panel([heading, grid], padding=(TIGHT, SLIM, TIGHT, TIGHT))

    def _outfit(self, tried: Prize | None) -> Widget:
        """Return the panel for choosing a felt and dice, with a sample tray that shows the current choice.

        ``tried`` is a felt or style of dice to preview in the tray, even a locked one, or None for no
        preview.
        """
        outfit = self._awards.outfit
        sample = outfit.with_prize(tried) if tried else outfit
        if self._context.settings[HIGH_CONTRAST]:
            caption = _("High contrast keeps its own felt and dice")
        else:
            caption = _("Your felt and dice") if sample == outfit else _("How it would look")
        choices = [
            Row(
                [self._prize_cell(prize, prize == tried) for prize in prizes_of(kind)],
                gap=TIGHT + 2,
                height=54,
            )
            for kind in Kind
        ]
        parts = [Text(caption, BODY, Tone.MUTED, min_height=28), SampleTray(sample, height=FILL), *choices]
        return Panel(parts, gap=TIGHT + 2, height=FILL)

    def _prize_cell(self, prize: Prize, is_lit: bool) -> Widget:
        outfit = self._awards.outfit
        return PrizeCell(
            _control_id(prize),
            prize_name(prize),
            partial(self._choose, prize),
            chosen=prize in outfit,
            quiet=True,
            prize=prize,
            outfit=outfit,
            is_locked=not self._progress.offers(prize),
            is_lit=is_lit,
        )

    def _award_details(self, award: Award) -> Widget:
        is_earned = self._progress.has(award)
        medal = Picture(lambda canvas, area: draw_medal(canvas, award, area, is_earned), width=_PICTURE)
        name = Text(award_name(award), SUBHEADING, Tone.BEST if is_earned else Tone.PLAIN, lines=2)
        state = Text(progress(award, self._progress), NOTE, Tone.GOOD if is_earned else Tone.MUTED)
        return self._details(award, medal, name, state, Text(unlocks(unlocked_by([award])), TAG, Tone.GOOD))

    def _prize_details(self, prize: Prize) -> Widget:
        outfit = self._awards.outfit
        is_offered = self._progress.offers(prize)
        swatch = Picture(lambda canvas, area: draw_swatch(canvas, prize, outfit, area), width=_PICTURE)
        name = Text(prize_name(prize), SUBHEADING, lines=2, spoken="")
        standing = (
            _("On your table") if prize in outfit else _("Yours to choose") if is_offered else _("Locked")
        )
        state = Text(standing, NOTE, Tone.GOOD if is_offered else Tone.MUTED)
        source = Text(_source(prize, is_offered), TAG, Tone.MUTED if is_offered else Tone.GOOD)
        return self._details(prize.award, swatch, name, state, source)

    def _details(self, award: Award | None, picture: Widget, name: Text, state: Text, foot: Text) -> Widget:
        """Return the side panel for an award or a prize: its picture, name, status and how to earn it."""
        about = award_line(award) if award else _("Everyone has this from the start.")
        small_print = terms(award) if award and not self._progress.has(award) else ""
        parts = [
            Row([picture, Column([name, state], gap=2, align=CENTRE)], gap=GAP),
            Paragraph(about, (STRONG if award else BODY).tight_leading(), down=CENTRE, height=FILL, order=1),
            Paragraph(small_print, NOTE.tight_leading(), Tone.MUTED, min_height=2 * NOTE.line, order=1),
            Row([foot], min_height=TAG_HEIGHT),
        ]
        return Panel(parts, gap=SLIM, height=FILL)

    def _lead_to_prize(self, award: Award) -> None:
        """Handle a press on an award's medal by moving the focus to the felt or dice that the award unlocks.

        Nothing happens if the award unlocks nothing, or if the player is using the mouse.
        """
        if self._screen.inputs.shows_focus and (prizes := unlocked_by([award])):
            self._screen.focus_on(_control_id(prizes[0]))

    def _choose(self, prize: Prize) -> None:
        if self._progress.offers(prize):
            self._awards.choose(prize)
            self._context.audio.play(Sound.HOLD)
        else:
            self._context.audio.play(Sound.REFUSE)


def _control_id(item: Award | Prize) -> str:
    return f"{item.kind if isinstance(item, Prize) else 'award'} {item.id}"


def _source(prize: Prize, is_offered: bool) -> str:
    """Return a line such as "Earn “Pipped” to unlock" for a felt or dice, or "" if it is free."""
    if not prize.award:
        return ""
    name = award_name(prize.award)
    return _("Unlocked by “{award}”", award=name) if is_offered else _("Earn “{award}” to unlock", award=name)
