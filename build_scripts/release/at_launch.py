"""Runs in the Linux build before the game does. It may import only the standard library."""

import os
import sys
from collections.abc import MutableMapping
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zipfile import ZipFile

SPEECH_PACK = "speech.zip.xz"
"""Holds the 14 MB of prism's libraries in the one-file build, so that no launch waits for them."""


def open_pack(data: bytes) -> "ZipFile":
    import lzma
    from zipfile import ZipFile

    return ZipFile(BytesIO(lzma.decompress(data)))


class Unpacker:
    """A finder of modules that finds none, but unpacks prism's libraries just before they are needed."""

    def __init__(self, folder: Path) -> None:
        self._pack = folder / SPEECH_PACK

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name == "prism" and self._pack.exists():
            open_pack(self._pack.read_bytes()).extractall(self._pack.parent)
            self._pack.unlink()  # a second try must not write over a library that is loaded


def restore_library_path(environment: MutableMapping[str, str]) -> None:
    """Keep our libraries from the system's programs, such as fc-list and Speech Dispatcher.

    This process has read the launcher's path already. The game's others find each library by its RPATH.
    """
    environment.pop("LD_LIBRARY_PATH", None)
    if original := environment.get("LD_LIBRARY_PATH_ORIG"):
        environment["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    restore_library_path(os.environ)
    sys.meta_path.insert(0, Unpacker(Path(vars(sys)["_MEIPASS"])))
