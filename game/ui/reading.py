"""A scene as it is heard: the lines of its page, and what each control says."""

from collections.abc import Iterator

from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.transcript import Line, Transcript
from game.platform.language import _, spoken
from game.ui.controls import Control, Look
from game.ui.layout import SLIM
from game.ui.scene import Scene

_DRAWN_BY_THE_SCENE = (Look.CUSTOM, Look.ON_PAPER)


class Reading:
    def __init__(self, scene: Scene, like: Canvas) -> None:
        transcript = Transcript(like, scene.now)
        scene.draw(transcript)
        self._scene, self.controls = scene, {control.id: control for control in scene.controls()}
        self._within: dict[str, list[str]] = {}
        self.page: list[Line] = []
        """All that is written outside the controls."""
        custom = [
            c for c in reversed(self.controls.values()) if c.look in _DRAWN_BY_THE_SCENE and c.focusable
        ]
        for line in transcript.written:
            owners = (c for c in custom if line.area and c.area.inflate(SLIM, 2 * SLIM).contains(line.area))
            if line.said is Said.LIVE and (owner := next(owners, None)):
                self._within.setdefault(owner.id, []).append(line.text)
            else:
                self.page.append(line)

    def lines(self, *kinds: Said) -> list[str]:
        return [line.text for line in self.page if line.said in kinds]

    def words_for(self, control: Control) -> list[str]:
        """Its name comes first, then what it shows, its state, and its key."""
        shown = self._scene.tell(control) or [control.label, *self._within.get(control.id, [control.note])]
        is_chosen = control.chosen or control.look is Look.CHOSEN
        states = _("chosen") if is_chosen else "", "" if control.enabled else _("unavailable")
        key = self._scene.keys.key_for(control.command) if control.enabled else ""
        how = _("left or right to change") if control.adjust and not self._scene.text_field else ""
        return [*dict.fromkeys(filter(None, (*shown, *states, spoken.its_key(key), how)))]

    def key_lines(self, unfocusable_only: bool = False) -> Iterator[str]:
        """Tell of the buttons that have a key, and of the prompts."""
        key_for = self._scene.keys.key_for
        for control in self.controls.values():
            is_told_of = control.focusable if unfocusable_only else control.id == self._scene.focus
            if control.look not in _DRAWN_BY_THE_SCENE and not is_told_of:
                yield spoken.key_does(key_for(control.command), control.label)
        for prompt in (*self._scene.prompts(), *self._scene.spoken_prompts()):
            if prompt.command is not Command.BACK or prompt.press:
                yield spoken.key_does(key_for(prompt.command), prompt.label)

    def everything(self) -> list[str]:
        controls = [spoken.clause(self.words_for(c)) for c in self.controls.values() if c.focusable]
        return [
            *self.lines(Said.LIVE, Said.ONCE),
            *self.lines(Said.ASKED),
            *controls,
            *self.key_lines(unfocusable_only=True),
        ]
