"""The licences of all that a build ships. This runs in the Python that is being frozen."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Collection, Iterable, Mapping
from importlib.metadata import distribution, packages_distributions
from pathlib import Path, PurePath, PureWindowsPath

import assets
from build_scripts.release import lgpl
from build_scripts.tools import ROOT

TEXTS = Path(__file__).with_name("licences")
INDEX = "libraries.txt"
"""Has a line for each library in the build: its file, then its licence's."""

_LIBRARIES = {
    "brotli": ("brotlicommon", "brotlidec"),
    lgpl.NOTICE: tuple(lgpl.LIBRARIES),
    "libffi": ("ffi",),
    "microsoft": ("msvcp", "vcruntime"),
    "numpy": ("scipy_openblas",),
    "ogg-vorbis": ("ogg", "vorbis", "vorbisenc", "vorbisfile"),
    "prismatoid": ("prism",),
    "python": ("python",),
    "webp": ("sharpyuv", "webpdemux"),
    "zlib": ("z",),
}
"""The libraries whose licence is not a file in `TEXTS` that is named for them."""
_EXTENSION = re.compile(r"\.pyd$|\.(cpython-[^.]+|abi3)\.so$")


def copyright_line() -> str:
    lines = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    return next(line for line in lines if line.startswith("Copyright"))


def gather(folder: Path, libraries: Collection[str], modules: Iterable[str]) -> Path:
    """Fill the folder for a build with these files and Python modules. One with no licence ends the build."""
    shutil.copytree(TEXTS, folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "LICENSE", folder / "yacht.txt")
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    shutil.copy(next(text for home in homes for text in home.glob("LICENSE*")), folder / "python.txt")
    for text in (*assets.path("fonts").glob("*.txt"), *assets.path("formats").glob("*.txt")):
        shutil.copy(text, folder)
    owners = {top: names[0] for top, names in packages_distributions().items()} | {"pygame": lgpl.NOTICE}
    shipped = [*modules, *filter(_EXTENSION.search, libraries)]
    for package in {owners.get(_top_level(name)) for name in shipped} - {None, lgpl.NOTICE}:
        _copy_licence(str(package), folder)
    _copy_licence("pyinstaller", folder)  # for its launcher
    (folder / INDEX).write_text(index_of(libraries, owners), encoding="utf-8")
    (folder / f"{lgpl.NOTICE}.txt").write_text(lgpl.notice(map(short_name, libraries)), encoding="utf-8")
    return folder


def _copy_licence(package: str, folder: Path) -> None:
    files = [file for file in distribution(package).files or () if _is_a_licence(file)]
    if not files:
        sys.exit(f"{package} was installed without its licence")
    (folder / f"{package}.txt").write_bytes(b"\n\n".join(file.read_binary() for file in files))


def _is_a_licence(file: PurePath) -> bool:
    """Wheels keep licences in a folder named for them. Older wheels have one beside their metadata."""
    is_beside_metadata = file.parent.suffix == ".dist-info" and file.name.startswith("LICENSE")
    return is_beside_metadata or "licenses" in file.parts


def index_of(libraries: Iterable[str], owners: Mapping[str, str]) -> str:
    """``owners`` gives the licence of each top-level Python package."""
    found = {PureWindowsPath(library).as_posix(): _licence_of(library, owners) for library in libraries}
    if missing := [library for library, licence in found.items() if not licence]:
        sys.exit(f"there is no licence in {TEXTS} for {', '.join(missing)}")
    width = max(map(len, found))
    return "".join(f"{library:<{width}}  {licence}.txt\n" for library, licence in sorted(found.items()))


def short_name(library: str) -> str:
    """Give ``png`` for ``pygame/libpng16-16.dll``, and ``sdl2_ttf`` for ``libSDL2_ttf-2.0.so.0``."""
    stem = re.split(r"[-.]", PureWindowsPath(library).name.lower().removeprefix("lib"))[0]
    return stem if stem == "sdl2" else stem.rstrip("0123456789_")


def _top_level(name: str) -> str:
    """Give the package of a module, from its name or its file's."""
    return re.split(r"[./\\]", name)[0]


def _licence_of(library: str, owners: Mapping[str, str]) -> str | None:
    if _EXTENSION.search(library):
        return owners.get(_top_level(library), "python")
    name = short_name(library)
    if (TEXTS / f"{name}.txt").exists():
        return name
    return next((licence for licence, names in _LIBRARIES.items() if name in names), None)
