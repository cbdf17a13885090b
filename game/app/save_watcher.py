"""Looking after the save file while the window is open."""

from functools import partial

from game.context import Context
from game.platform.language import N_, _
from game.session.text.errors import notice_words
from game.ui.routes import Progress, Question
from game.ui.stack import Stack

CHECK_EVERY = 0.5
"""Seconds between two checks of whether the save file is still the one that was opened."""
TRY_SAVING_AGAIN = 5.0
"""Seconds between two tries at saving, while the save file has a fault."""


class SaveWatcher:
    """Notices a save file that has been replaced or damaged, repairs it, and tells the player of faults."""

    def __init__(self, context: Context, stack: Stack) -> None:
        self._context = context
        self._database = context.store.database
        self._stack = stack
        self._next_check = 0.0
        self._is_paused = False

    def update(self) -> None:
        """Periodically check the save file and retry failed saves, then start any repair or show a notice."""
        database = self._database
        top = self._stack.top
        now = self._context.timer.now
        if top.pauses_database:
            return
        if now >= self._next_check:
            database.catch_up()
            self._next_check = now + (TRY_SAVING_AGAIN if database.problem else CHECK_EVERY)
        if database.needs_repair:
            self._repair()
        elif database.notices and not top.veil:
            self._context.go.interrupt(Question(*notice_words(*database.notices.pop(0))))

    def has_unsaved_moves(self) -> bool:
        """Try once more to save, and return whether some moves are neither on the disk nor in a backup."""
        if not self._stack.top.pauses_database:
            self._database.catch_up()
        return self._database.last_unsaved not in (None, self._context.store.backed_up)

    def _repair(self) -> None:
        """Repair the save file in a background job behind a progress dialog, then reload the screens."""
        from game.platform.jobs.job import FileJob
        from game.session.store.repair import repair

        def finish() -> None:
            settings.resume_writing()
            self._database.repair(job.result)
            settings.reload()
            self._stack.show(self._stack.screens)

        settings = self._context.settings
        self._database.needs_repair = False
        job = FileJob("repairing", partial(repair, self._database.path))
        job.start()
        settings.put_off_writing()
        stages = {"repairing": N_("Reading the games…")}
        self._context.go.open(Progress(_("Repairing your saved games"), job, stages, finish))
