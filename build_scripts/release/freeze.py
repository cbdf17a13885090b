"""What PyInstaller is told. This runs in the Python that is being frozen: see `systems`."""

import lzma
import re
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path, PurePath
from pkgutil import walk_packages
from typing import Any
from zipfile import ZipFile

from elftools.elf.elffile import ELFFile

import assets
import game
from build_scripts.release import at_launch, notices
from build_scripts.release.systems import OLDEST_MACOS, THIS
from build_scripts.tools import ROOT
from game import __version__
from game.platform.language import CATALOGUES

Entry = tuple[str, str, str]
"""PyInstaller's note of a file: its name in the build, its source and its kind."""

SCRIPTS = {"yacht": "game/__main__.py", "yacht-bare": "build_scripts/bare_window.py"}
DATA = (
    "assets/fonts",
    "assets/formats",
    "assets/page",
    "assets/sounds",
    "assets/sprites",
    "assets/tables",
    "engine/rule_files",
)
OWN = ("game", "ai", "engine", "assets")
"""These are compiled as they are tested. All else goes without its docstrings and assertions."""
UNUSED = """
    bz2 _bz2 curses _decimal doctest _hashlib http.cookiejar multiprocessing pdb
    pydoc pyexpat readline ssl _ssl tarfile tkinter unittest _uuid _wmi _zstd
    xml.dom xml.etree xml.parsers xml.sax.expatreader
    charset_normalizer OpenGL PIL pkg_resources psutil setuptools threadpoolctl yaml
    numpy.f2py numpy.fft numpy.ma numpy.polynomial numpy.random numpy.testing
    pygame.camera pygame.docs pygame.examples pygame.freetype pygame._freetype pygame.midi pygame.pypm
"""
LEFT_TO_THE_SYSTEM = ("libstdc++", "libgcc_s", "ucrtbase", "api-ms-win-")
"""Linux's graphics drivers need its own C++ libraries, and Windows 10 uses no C runtime but its own."""
UNUSED_DLLS = (
    "freetype",
    "jpeg",
    "ogg",
    "opus",
    "opusfile",
    "portmidi",
    "tiff",
    "wavpack",
    "webp",
    "webpdemux",
    "xmp",
)
"""On Windows SDL loads a codec only for a file that needs it, and the game has none of these."""
BUNDLE_ID = "game.yacht.Yacht"
APPLE_EVENTS_REASON = "Yacht controls VoiceOver to read the game aloud, and to stop it when you move on."
"""macOS shows this when it asks the player's permission. Without it, macOS refuses and does not ask."""
LOCAL_NETWORK_REASON = "Yacht lets phones on your network join a game, while you have a table open for them."


def main() -> None:
    import PyInstaller.__main__  # the tests import this module without the build tools

    parser = ArgumentParser()
    parser.add_argument("name", choices=SCRIPTS)
    parser.add_argument("--folder", action="store_true")
    args = parser.parse_args()
    spec = THIS.work / f"{args.name}.spec"
    body = f"from build_scripts.release.freeze import describe\ndescribe({args.name!r}, {args.folder})\n"
    spec.write_text(body, encoding="utf-8")
    places = [f"--distpath={THIS.work / 'frozen'}", f"--workpath={THIS.work / 'parts'}"]
    PyInstaller.__main__.run(["--noconfirm", "--clean", "--log-level=WARN", *places, str(spec)])


def describe(name: str, folder: bool) -> None:
    """The body of the spec file. These classes work only while PyInstaller is running one."""
    from PyInstaller.building.api import COLLECT, EXE, PYZ
    from PyInstaller.building.build_main import Analysis

    is_game, is_linux = name == "yacht", sys.platform == "linux"
    speech = _speech_libraries() if is_game else []
    found = Analysis(
        [str(ROOT / SCRIPTS[name])],
        [str(ROOT)],
        # Linux's wheel is whole, and following its links would bring in this machine's libraries.
        binaries=[] if is_linux else [(source, str(PurePath(target).parent)) for target, source, _ in speech],
        datas=_data() if is_game else [],
        hiddenimports=[*_game_modules(), "_cffi_backend"] if is_game else [],
        excludes=UNUSED.split() + ([] if is_linux else ["lzma", "_lzma"]),
        runtime_hooks=[at_launch.__file__] if is_game and is_linux else [],
        optimize=2,
    )
    modules = PYZ(
        [(m, source, "PYMODULE" if m.split(".")[0] in OWN else kind) for m, source, kind in found.pure]
    )
    modules.dependencies = list(_trimmed(modules.dependencies))
    binaries = list(_trimmed(found.binaries))
    files = [file for file in found.datas if not file[0].endswith("freesansbold.ttf")]  # pygame's own font
    if is_game:
        libraries = [target for target, _, kind in binaries if kind != "SYMLINK"]
        if is_linux:
            libraries += [target for target, *_ in speech]
            binaries += speech if folder else [_packed(speech)]
        licences = notices.gather(THIS.work / "licences", libraries, [module for module, *_ in found.pure])
        files += [(f"licences/{text.name}", str(text), "DATA") for text in sorted(licences.iterdir())]
    options = {"name": name, "upx": False, "console": is_linux}
    if sys.platform == "win32":
        options |= {"icon": str(assets.path("sprites/icon-512.png")), "version": _windows_version()}
    if not folder and sys.platform != "darwin":
        EXE(modules, found.scripts, binaries, files, **options)
        return
    program = EXE(modules, found.scripts, exclude_binaries=True, **options)
    collected = COLLECT(program, binaries, files, name=name)
    if sys.platform == "darwin":
        from PyInstaller.building.osx import BUNDLE

        BUNDLE(collected, name=f"{name.title()}.app", **macos_details())


def _data() -> list[tuple[str, str]]:
    catalogues = sorted(CATALOGUES.rglob("*.mo"))
    return [
        *((str(ROOT / part), part) for part in DATA),
        *((str(file), str(file.parent.relative_to(ROOT))) for file in catalogues),
    ]


def _speech_libraries() -> list[Entry]:
    """PyInstaller misses them, since prism finds its extension through a path that it adds as it starts."""
    files = distribution("prismatoid").files or ()
    compiled = (file for file in files if {".so", ".dll", ".pyd", ".dylib"}.intersection(file.suffixes))
    return sorted((str(file), str(file.locate()), "BINARY") for file in compiled)


def _packed(libraries: list[Entry]) -> Entry:
    """They are compressed as one, which takes a third less room than the launcher's way."""
    with ZipFile(whole := BytesIO(), "w") as archive:
        for target, source, _ in libraries:
            archive.write(source, target)
    pack = THIS.work / at_launch.SPEECH_PACK
    pack.write_bytes(
        lzma.compress(whole.getvalue(), filters=[{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2}])
    )
    return pack.name, str(pack), "DATA"


def _trimmed(binaries: list[Entry]) -> Iterator[Entry]:
    """On Linux they lose their symbols, but for pygame's, which are under the LGPL and go unchanged."""
    targets = {PurePath(target) for target, *_ in binaries}
    for target, source, kind in binaries:
        second_copy = PurePath("pygame", target) in targets  # two SDLs could both be loaded
        unused = target.endswith(".dll") and notices.short_name(target) in UNUSED_DLLS
        if second_copy or unused or target.lower().startswith(LEFT_TO_THE_SYSTEM):
            continue
        if sys.platform == "linux" and kind in ("BINARY", "EXTENSION") and not target.startswith("pygame"):
            stripped = THIS.work / "stripped" / PurePath(target).name
            stripped.parent.mkdir(exist_ok=True)
            if "site-packages" in source:
                stripped.write_bytes(_with_blank_symbols(Path(source).read_bytes()))
            else:
                subprocess.run(["strip", "-o", stripped, source], check=True)
            source = str(stripped)
        yield target, source, kind


def _with_blank_symbols(library: bytes) -> bytes:
    """strip moves a library's parts, which breaks OpenBLAS. Zeros move nothing, and compress to nothing."""
    blanked = bytearray(library)
    for section in ELFFile(BytesIO(library)).iter_sections():
        if section.name in (".symtab", ".strtab"):
            start, size = section["sh_offset"], section["sh_size"]
            blanked[start : start + size] = bytes(size)
    return bytes(blanked)


def macos_details() -> dict[str, object]:
    """Return the options of the app bundle, with the keys for its Info.plist."""
    return {
        "icon": str(assets.path("sprites/icon-dock.png")),
        "version": __version__,
        "bundle_identifier": BUNDLE_ID,
        "info_plist": {
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.dice-games",
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSAppleEventsUsageDescription": APPLE_EVENTS_REASON,
            "NSHumanReadableCopyright": notices.copyright_line(),
            "NSLocalNetworkUsageDescription": LOCAL_NETWORK_REASON,
        },
    }


def _windows_version() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    facts = {
        "ProductName": "Yacht",
        "FileDescription": "Yacht",
        "InternalName": "yacht",
        "OriginalFilename": "yacht.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "LegalCopyright": notices.copyright_line(),
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


if __name__ == "__main__":
    main()


def _game_modules() -> list[str]:
    """List every module of the game. PyInstaller cannot see those that the features import by name."""
    return [module.name for module in walk_packages(game.__path__, f"{game.__name__}.")]
