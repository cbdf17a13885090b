"""What a compiled file asks of the system that loads it, and what a build may ask."""

import io
import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

import pefile
from elftools.elf.dynamic import DynamicSection
from elftools.elf.elffile import ELFFile
from elftools.elf.gnuversions import GNUVerNeedSection

ELF, PE = b"\x7fELF", b"MZ"
NEWEST = {"GLIBC": (2, 28), "GLIBCXX": (3, 4, 25), "CXXABI": (1, 3, 11), "GCC": (7, 0, 0)}
"""What Debian 10 and Red Hat Enterprise Linux 8 have: glibc 2.28, and the C++ libraries of GCC 8."""
ON_DEMAND = ("prism/", "prismatoid.libs/")
"""How the names start of files that may need more: the game loads them late, and can do without them."""

_EVERY_SYSTEM_HAS = re.compile(
    r"(ld-linux.*|lib(c|dl|gcc_s|m|pthread|rt|stdc\+\+|util))\.so\.\d"
    r"|(api-ms-win-.*|advapi32|bcrypt|comctl32|comdlg32|crypt32|dwmapi|dwrite|gdi32|imm32|iphlpapi|kernel32"
    r"|msvcrt|ntdll|ole32|oleaut32|rpcrt4|setupapi|shell32|shlwapi|uiautomationcore|user32|usp10|version|winmm"
    r"|ws2_32|xmllite)\.dll"
)
"""What glibc and GCC give every Linux, and what is part of Windows 10."""


class Needs(NamedTuple):
    libraries: tuple[str, ...] = ()
    versions: tuple[str, ...] = ()
    """Of symbols on Linux, such as ``GLIBC_2.27``."""


def needs_of(data: bytes) -> Needs:
    if data.startswith(PE):
        file = pefile.PE(data=data, fast_load=True)
        file.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
        return Needs(tuple(entry.dll.decode() for entry in getattr(file, "DIRECTORY_ENTRY_IMPORT", ())))
    libraries, versions = [], []
    for section in ELFFile(io.BytesIO(data)).iter_sections():
        if isinstance(section, DynamicSection):
            libraries += [tag.needed for tag in section.iter_tags("DT_NEEDED")]  # type: ignore[attr-defined]
        elif isinstance(section, GNUVerNeedSection):
            versions += [version.name for _, wanted in section.iter_versions() for version in wanted]
    return Needs(tuple(libraries), tuple(versions))


def missing(files: Mapping[str, Needs]) -> Iterator[str]:
    """Name each library that is asked for and not there. This machine may have it, and a friend's not."""
    shipped = {_base(name): name for name in files}
    for name, needs in files.items():
        for library in needs.libraries:
            found = shipped.get(_base(library))
            if not found and not _EVERY_SYSTEM_HAS.fullmatch(_base(library)):
                yield f"{name} needs {library}, which is not in the build"
            elif found and found.startswith(ON_DEMAND) and not name.startswith(ON_DEMAND):
                yield f"{name} needs {library}, so that is not loaded on demand"


def missing_at_launch(name: str, needs: Needs) -> Iterator[str]:
    """PyInstaller's launcher runs before anything is unpacked. On Linux it takes the system's zlib."""
    return missing({name: needs, "libz.so.1": Needs()})


def too_new(files: Mapping[str, Needs]) -> Iterator[str]:
    for name, version, family, number in _versions(files):
        if not number or number > NEWEST[family]:  # GLIBC_ABI_DT_RELR has no number, and came with 2.36
            yield f"{name} needs {version}, and the limit is {'.'.join(map(str, NEWEST[family]))}"


def glibc_floor(files: Mapping[str, Needs]) -> str:
    return ".".join(map(str, max(number for *_, family, number in _versions(files) if family == "GLIBC")))


def _versions(files: Mapping[str, Needs]) -> Iterator[tuple[str, str, str, tuple[int, ...]]]:
    for name, needs in files.items():
        for version in needs.versions:
            family, _, rest = version.partition("_")
            if family in NEWEST and not name.startswith(ON_DEMAND):
                yield name, version, family, tuple(map(int, re.findall(r"\d+", rest)))


def _base(name: str) -> str:
    return PurePosixPath(name).name.lower()
