"""A private Speech Dispatcher whose one voice writes down what it is told. Linux only."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import NamedTuple

from build_scripts.screens import running, wait_until
from build_scripts.tools import need

TOOLS = ("speech-dispatcher",)
_LOOK = 0.01
_SERVER = """\
AudioOutputMethod "libao"
AddModule "{module}" "sd_generic" "text.conf"
DefaultModule {module}
"""
_VOICE = r"""
GenericExecuteSynth "printf '%s\\n' \'$DATA\' >>\"$TRANSCRIPT\"; while [ -e $HOLD ]; do sleep 0.1; done"
GenericDelimiters "|"
GenericMaxChunkLength 10000
GenericDefaultCharset "utf-8"
GenericLanguage "en" "en" "utf-8"
GenericLanguage "ja" "ja" "utf-8"
AddVoice "en" "MALE1" "text"
AddVoice "ja" "MALE1" "text-ja"
DefaultVoice "text"
"""
"""Left to itself, it would cut a message at each full stop, and after 300 bytes."""


class Listener(NamedTuple):
    environment: dict[str, str]
    """Sends a program's speech here."""
    pid: int
    transcript: Path

    def heard(self) -> list[str]:
        """Every message that has been begun, in order."""
        *whole_lines, _ = self.transcript.read_bytes().split(b"\n")
        return [line.decode() for line in whole_lines]

    def wait_for(self, text: str) -> None:
        """Wait for a message that has this text in it."""
        try:
            wait_until(
                lambda: any(text in message for message in self.heard()), f"{text!r} to be said", _LOOK
            )
        except TimeoutError as error:
            raise TimeoutError(f"{error}, and heard {self.heard()}") from None


def is_installed() -> bool:
    return all(map(shutil.which, TOOLS))


@contextmanager
def listening(folder: Path, endless: bool = False, module: str = "text") -> Iterator[Listener]:
    """Run the server, and leave its transcript and logs in the folder.

    An ``endless`` message has to be stopped. ``module`` is the synthesiser's name, which its voices carry.
    """
    need(*TOOLS)
    folder = folder.resolve()
    (folder / "modules").mkdir(parents=True, exist_ok=True)
    config = _SERVER.format(module=module)
    files = {"speechd.conf": config, "modules/text.conf": _VOICE, ".libao": "default_driver=null\n"}
    for name, text in (files | {"transcript": ""}).items():
        (folder / name).write_text(text, encoding="utf-8")
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LC_ALL": "C.UTF-8"}
    with TemporaryDirectory() as short:  # a socket's path can have only 107 bytes
        socket, hold = Path(short, "socket"), Path(short, "hold")
        environment |= {"TRANSCRIPT": str(folder / "transcript"), "HOLD": str(hold)}
        if endless:
            hold.touch()
        command = [*TOOLS, "--run-single", "--timeout=0", f"--pid-file={short}/pid"]
        command += [f"--config-dir={folder}", f"--log-dir={folder}"]
        command += ["--communication-method=unix_socket", f"--socket-path={socket}"]
        with running(command, env=environment, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL) as server:
            wait_until(lambda: socket.exists() or server.poll() is not None, "Speech Dispatcher", _LOOK)
            if server.returncode is not None:
                raise RuntimeError(f"Speech Dispatcher ended with status {server.returncode}: see {folder}")
            socket.chmod(0o666)  # the trial's player is another user
            socket.parent.chmod(0o711)
            address = {"SPEECHD_ADDRESS": f"unix_socket:{socket}"}
            try:
                yield Listener(address, server.pid, folder / "transcript")
            finally:
                server.kill()  # asked politely just after a stop, it sometimes never ends
