"""What is handed over: one archive for each system, with the program, how to start it, and the licences."""

import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import assets
from build_scripts.release.linkage import NEWEST
from build_scripts.release.systems import LINUX, MACOS, OLDEST_MACOS, WINDOWS, System
from game import __version__

_HERE = Path(__file__).parent


def pack(system: System, built: Path, licences: Path, folder: Path) -> Path:
    """``built`` is the one file, the folder or the app. The archive unpacks into one folder, Yacht."""
    with TemporaryDirectory() as temporary:
        top = Path(temporary, "Yacht")
        shutil.copytree(licences, top / "licences")
        if built.is_file():
            shutil.copy(built, top)
        else:
            into = top / built.name if system == MACOS else top
            shutil.copytree(built, into, symlinks=True, dirs_exist_ok=True)
        newline = "\r\n" if system == WINDOWS else "\n"
        (top / "README.txt").write_text(_how_to_start(system), encoding="utf-8", newline=newline)
        archive = folder / f"yacht-{system.name}.{'tar.gz' if system == LINUX else 'zip'}"
        archive.unlink(missing_ok=True)
        if system == LINUX:
            shutil.copy(_HERE / "yacht.desktop", top)
            shutil.copy(assets.path("sprites/icon-512.png"), top / "yacht.png")
            with tarfile.open(archive, "w:gz") as tar:
                tar.add(top, top.name, filter=_without_owner)
        elif system == MACOS:  # zipfile would turn the app's links into copies, and break its signature
            subprocess.run(["ditto", "-c", "-k", "--keepParent", top, archive], check=True)
        else:
            shutil.make_archive(str(archive.with_suffix("")), "zip", temporary, top.name)
    return archive


def _how_to_start(system: System) -> str:
    start, rest = (
        (_HERE / "readme" / f"{name}.txt").read_text(encoding="utf-8") for name in (system.name, "all")
    )
    steps = start.format(glibc=".".join(map(str, NEWEST["GLIBC"])), macos=OLDEST_MACOS.removesuffix(".0"))
    return rest.format(version=__version__, steps=steps.strip())


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Keep the builder's name out of the archive."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
