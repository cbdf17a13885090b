"""Looking inside a finished Linux or Windows build, for faults that running it here would not show."""

from collections.abc import Iterator
from pathlib import Path

import pefile
from PyInstaller.archive.readers import CArchiveReader

import assets
from build_scripts.release import linkage
from build_scripts.release.at_launch import SPEECH_PACK, open_pack
from build_scripts.release.notices import INDEX
from build_scripts.release.stranger import expect, is_in_a_folder
from game import __version__
from game.platform.language import catalogue_path
from game.platform.language.languages import ENGLISH, LANGUAGES


def files_of(program: Path) -> dict[str, bytes]:
    if is_in_a_folder(program):
        inside = program.with_name("_internal")
        files = (file for file in inside.rglob("*") if file.is_file() and not file.is_symlink())
        return {file.relative_to(inside).as_posix(): file.read_bytes() for file in files}
    archive = CArchiveReader(str(program))
    names = (name for name, (*_, kind) in archive.toc.items() if kind in "bx")
    found = {name.replace("\\", "/"): archive.extract(name) for name in names}
    if SPEECH_PACK in found:
        pack = open_pack(found[SPEECH_PACK])
        found |= {name: pack.read(name) for name in pack.namelist()}
    return found


def listed_libraries(files: dict[str, bytes]) -> dict[str, str]:
    """Give each library that was put in the build, with the name of its licence."""
    return dict(line.rsplit(maxsplit=1) for line in files[f"licences/{INDEX}"].decode().splitlines())


def inspect(program: Path) -> str:
    """Say what was found, or fail with all that is wrong."""
    files, launcher = files_of(program), program.read_bytes()
    kind = linkage.PE if launcher.startswith(linkage.PE) else linkage.ELF
    needs = {name: linkage.needs_of(data) for name, data in files.items() if data.startswith(kind)}
    listed, at_launch = listed_libraries(files), linkage.needs_of(launcher)
    faults = [
        *linkage.missing_at_launch(program.name, at_launch),
        *linkage.missing(needs),
        *(f"{name} has been taken out" for name in listed if name not in needs),
        *(f"{name} has no licence" for name in needs if f"licences/{listed.get(name)}" not in files),
        *_faults_in_assets(files),
    ]
    found = f"{len(needs)} libraries, each with its licence and all that it needs"
    if kind == linkage.PE:
        faults += _missing_details(launcher)
    else:
        needs[program.name] = at_launch
        faults += linkage.too_new(needs)
        found += f"; the oldest glibc that will do is {linkage.glibc_floor(needs)}"
    expect(not faults, "; ".join(faults))
    return found


def _faults_in_assets(files: dict[str, bytes]) -> Iterator[str]:
    wanted = [catalogue_path(Path("assets/locale"), code) for code in LANGUAGES if code != ENGLISH.code]
    for folder in ("fonts", "formats", "page"):
        wanted += [Path("assets", folder, file.name) for file in assets.path(folder).iterdir()]
    yield from (f"it lacks {file.as_posix()}" for file in wanted if file.as_posix() not in files)
    yield from (f"{name} is only for translators" for name in files if name.endswith(".po"))


def _missing_details(launcher: bytes) -> Iterator[str]:
    file = pefile.PE(data=launcher)
    kinds = {entry.id for entry in file.DIRECTORY_ENTRY_RESOURCE.entries}
    if pefile.RESOURCE_TYPE["RT_GROUP_ICON"] not in kinds:
        yield "it has no icon"
    blocks = (block for info in getattr(file, "FileInfo", ()) for block in info)
    tables = (table.entries for block in blocks for table in getattr(block, "StringTable", ()))
    if not any(table.get(b"ProductVersion") == __version__.encode() for table in tables):
        yield f"its details do not say version {__version__}"
