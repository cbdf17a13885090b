"""The licences of all that the executable ships."""

import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

import assets

ROOT = Path(__file__).parents[2]
TEXTS = Path(__file__).with_name("licences")
PACKAGES = ("numpy", "platformdirs", "pyinstaller", "tqdm")
LIBRARIES = {
    "lgpl-2.1": ("asound", "fluidsynth", "mpg123", "sndfile"),
    "numpy": ("scipy_openblas", "gfortran", "quadmath", "gcc_s"),
    "ogg-vorbis": ("ogg", "vorbis"),
    "webp": ("webp", "sharpyuv"),
    "zlib": ("z.",),
    "libffi": ("ffi",),
    "README": ("sqlite3",),
}
"""The Linux libraries, by the start of their names, whose licence is not in a file named for them."""


def gather(folder: Path) -> Path:
    shutil.copytree(TEXTS, folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "LICENSE", folder / "yacht.txt")
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    shutil.copy(next(text for home in homes for text in home.glob("LICENSE*")), folder / "python.txt")
    for text in assets.path("fonts").glob("*.txt"):
        shutil.copy(text, folder)
    for package in PACKAGES:
        files = [file for file in distribution(package).files or () if "licenses" in file.parts]
        if not files:
            raise FileNotFoundError(f"{package} was installed without its licence")
        (folder / f"{package}.txt").write_bytes(b"\n\n".join(file.read_binary() for file in files))
    return folder


def unlicensed(libraries: Iterable[str], folder: Path) -> list[str]:
    """List the Linux libraries, such as ``libpng16.so``, that no file in the folder covers."""
    covered = tuple(
        f"lib{start}" for text in folder.iterdir() for start in LIBRARIES.get(text.stem, (text.stem,))
    )
    return [name for name in libraries if name.startswith("lib") and not name.lower().startswith(covered)]
