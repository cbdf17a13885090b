"""What PyInstaller is told."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import PyInstaller.__main__

import assets
from build_scripts.release import notices
from game import __version__

BUILD = notices.ROOT / "build"
COMMANDS = [f"game.cli.{module}" for module in ("history", "records", "saves", "solver", "window")]
UNUSED = """
    asyncio bz2 _bz2 concurrent curses _decimal doctest _hashlib http lzma _lzma multiprocessing pdb
    pydoc pyexpat readline ssl _ssl tarfile tkinter unittest _uuid xml _zstd
    charset_normalizer OpenGL PIL pkg_resources psutil setuptools threadpoolctl yaml
    numpy.f2py numpy.fft numpy.ma numpy.polynomial numpy.random numpy.testing
    pygame.camera pygame.docs pygame.examples pygame.freetype pygame._freetype pygame.midi pygame.pypm
"""
LEFT_TO_THE_SYSTEM = ("libstdc++", "libgcc_s")
"""An older copy of these in the bundle would break the system's graphics drivers, which need the newest."""


def freeze(entry: Path, name: str, into: Path, folder: bool = False) -> Path:
    """Build a program, and return the file that starts it."""
    BUILD.mkdir(exist_ok=True)
    spec = BUILD / f"{name}.spec"
    spec.write_text(
        f"import {__name__}\n{__name__}.describe({str(entry)!r}, {name!r}, {folder})\n", encoding="utf-8"
    )
    target = into / name
    shutil.rmtree(target) if target.is_dir() else target.unlink(missing_ok=True)
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={into}", f"--workpath={BUILD}"]
    PyInstaller.__main__.run([*options, str(spec)])
    if sys.platform == "darwin":
        return into / f"{name.title()}.app/Contents/MacOS/{name}"
    return (target / name if folder else target).with_suffix(".exe" if sys.platform == "win32" else "")


def describe(entry: str, name: str, folder: bool) -> None:
    """The body of the spec file. These classes work only while PyInstaller is running one."""
    from PyInstaller.building.api import COLLECT, EXE, PYZ
    from PyInstaller.building.build_main import Analysis

    is_game, data = name == "yacht", []
    licences = notices.gather(BUILD / "licences")
    if is_game:
        data = [
            (str(assets.path(part)), f"assets/{part}") for part in ("fonts", "sounds", "sprites", "tables")
        ]
        data.append((str(licences), "licences"))
    found = Analysis(
        [entry],
        [str(notices.ROOT)],
        datas=data,
        hiddenimports=COMMANDS if is_game else [],
        excludes=UNUSED.split(),
    )
    binaries = _trimmed(found.binaries, licences) if sys.platform == "linux" else found.binaries
    files = [file for file in found.datas if not file[0].endswith("freesansbold.ttf")]  # pygame's own font
    icon = str(assets.path("sprites/icon-512.png"))
    options = {"name": name, "upx": False, "console": sys.platform == "linux"}
    if sys.platform == "win32":
        options |= {"icon": icon, "version": _windows_version()}
    if not folder and sys.platform != "darwin":
        EXE(PYZ(found.pure), found.scripts, binaries, files, **options)
        return
    program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, **options)
    collected = COLLECT(program, binaries, files, name=name)
    if sys.platform == "darwin":
        from PyInstaller.building.osx import BUNDLE

        details = {
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.dice-games",
        }
        BUNDLE(collected, name=f"{name.title()}.app", icon=icon, version=__version__, info_plist=details)


def _trimmed(binaries: list[tuple[str, str, str]], licences: Path) -> list[tuple[str, str, str]]:
    """Strip Python's own files, and only those: stripping numpy's OpenBLAS breaks it."""
    kept = []
    for target, source, kind in binaries:
        if target.startswith(LEFT_TO_THE_SYSTEM):
            continue
        if kind != "SYMLINK" and (target.startswith("libpython") or "lib-dynload" in target):
            stripped = BUILD / "stripped" / Path(target).name
            stripped.parent.mkdir(exist_ok=True)
            subprocess.run(["strip", "-o", stripped, source], check=True)
            source = str(stripped)
        kept.append((target, source, kind))
    if missing := notices.unlicensed((Path(target).name for target, *_ in kept), licences):
        sys.exit(f"there is no licence in {notices.TEXTS} for {', '.join(missing)}")
    return kept


def _windows_version() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    facts = {
        "ProductName": "Yacht",
        "FileDescription": "Yacht",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])
