"""Collecting the text of a screen and its controls, for speech to read aloud."""

from collections.abc import Iterator

from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.transcript import Line, Transcript, texts_of
from game.platform.language import _, spoken
from game.ui.control import Control
from game.ui.screen import Screen
from game.ui.widget import Widget


class Reading:
    """Extracts the text to speak from a screen, by having its widgets paint on a canvas that records text."""

    def __init__(self, screen: Screen, like: Canvas) -> None:
        self._screen = screen
        self._tree = screen.tree
        self._transcript = Transcript(like, screen.now)
        self.controls = {control.id: control for control in self._tree.controls}

    def lines(self, *kinds: Said) -> list[str]:
        """Return the screen's text as a list of lines to speak, without the controls' labels and values.

        ``kinds`` picks lines by when they are spoken: on each change, on opening, or on request.
        """
        lines = self._read(self._tree.root, Said.LIVE, max(kinds))
        return [line.text for line in lines if line.said in kinds]

    def words_for(self, control: Control) -> list[str]:
        """Return the phrases to speak for a control: its label, value, state and shortcut key.

        The state is "chosen" or "unavailable". A chooser also gets "left or right to change".
        """
        if control.spoken is None:
            shown = control.words([line.text for line in self._within(control, Said.LIVE, Said.LIVE)])
        else:
            shown = texts_of(control.spoken)
        states = _("chosen") if control.chosen else "", "" if control.enabled else _("unavailable")
        key = spoken.spoken_key_hint(control.key if control.enabled else "")
        how = _("left or right to change") if control.adjust and not self._tree.text_input else ""
        return [*dict.fromkeys(filter(None, (*shown, *states, key, how)))]

    def key_lines(self, unfocusable_only: bool = False) -> Iterator[str]:
        """Yield a phrase to speak for each button's shortcut and each prompt, naming the key and its use."""
        screen = self._screen
        for control in self._tree.controls:
            is_told_of = control.focusable if unfocusable_only else control.id == screen.focus
            if control.shows_key and not is_told_of:
                yield spoken.spoken_key_action(control.key, control.label)
        for prompt in (*screen.prompts(), *screen.spoken_prompts()):
            if prompt.command is not Command.BACK or prompt.press:
                yield spoken.spoken_key_action(screen.keys.key_for(prompt.command), prompt.label)

    def everything(self) -> list[str]:
        """Return the lines for "Read the whole screen": all the text, then the controls, then the keys."""
        return [
            *self.lines(Said.LIVE, Said.ONCE),
            *self.lines(Said.ASKED),
            *(spoken.clause(self.words_for(each)) for each in self._tree.controls if each.focusable),
            *self.key_lines(unfocusable_only=True),
        ]

    def _read(self, widget: Widget, said: Said, wanted: Said) -> list[Line]:
        """Return the lines to speak for a widget and its children, up to the `Said` level ``wanted``.

        The levels rise from `LIVE` (spoken on each change) to `ONCE` (on opening) and `ASKED` (on request).
        """
        said = max(said, widget.said)
        if said > wanted:
            return []
        if isinstance(widget, Control):  # its own words are said when it has the focus
            lines = self._within(widget, said, wanted) if wanted > Said.LIVE else []
            return [line for line in lines if line.said > Said.LIVE]
        if widget.spoken is not None:
            return [Line(text, said) for text in texts_of(widget.spoken)]
        return self._within(widget, said, wanted)

    def _within(self, widget: Widget, said: Said, wanted: Said) -> list[Line]:
        """Return the text that a widget paints, and then its children's lines."""
        transcript = self._transcript
        transcript.written = []
        widget.paint_back(transcript)
        widget.paint(transcript)
        widget.paint_over(transcript)
        lines = [
            line._replace(said=max(said, line.said)) for line in transcript.written if line.said <= wanted
        ]
        return lines + [line for child in widget.in_order() for line in self._read(child, said, wanted)]
