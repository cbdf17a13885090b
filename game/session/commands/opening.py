"""Opening the save file for a command."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from engine import YachtError
from game.platform.database.notices import Notice
from game.platform.folders import data_folder
from game.platform.terminal.progress import progress
from game.platform.terminal.streams import warn
from game.session.store.store import Store
from game.session.text.errors import notice_words


@contextmanager
def open_store(writing: bool = False) -> Iterator[Store]:
    """Open the save file as a `Store` for a ``with`` block, and afterwards print any warnings about it.

    Raises `YachtError` if the file cannot be read, or with ``writing`` if it cannot be written.
    """
    with closing(Store(data_folder(), progress)) as store:
        database = store.database
        try:
            yield store
        except YachtError as error:
            if database.problem and error.code == database.problem.code:
                raise YachtError(_one_line(database.problem)) from None
            raise
        finally:
            for notice in database.notices:
                if notice is not database.problem:
                    warn(_one_line(notice))
    if database.problem and (writing or not database.readable):
        raise YachtError(_one_line(database.problem))


def _one_line(notice: Notice) -> str:
    return notice_words(*notice)[1].replace("\n", " ")
