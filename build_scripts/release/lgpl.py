"""The notice that the GNU LGPL asks for, with the version and the source of each library under it."""

import ctypes
import re
from collections.abc import Iterable
from importlib.metadata import version
from typing import NamedTuple

from build_scripts.release.systems import PRISM
from game.platform.devices import sdl

NOTICE = "lgpl-notice"


class Library(NamedTuple):
    title: str
    holders: str
    source: str
    version_call: str = ""
    """The C function that gives its version, if it comes with pygame-ce."""
    version: str = ""
    """If it comes with prism: as in the pyproject.toml of that one's source, or its wheel's list of parts."""


_GLIB = Library(
    "GLib {version}, with GObject, GModule and GIO",
    "Peter Mattis, Spencer Kimball, Josh MacDonald, Red Hat and others",
    "https://download.gnome.org/sources/glib/2.88/glib-{version}.tar.xz",
    version="2.88.1",
)
_GLIBMM = Library(
    "glibmm {version}, with giomm",
    "the gtkmm development team",
    "https://download.gnome.org/sources/glibmm/2.88/glibmm-{version}.tar.xz",
    version="2.88.0",
)
_UTIL_LINUX = Library(
    "libmount and libblkid, of util-linux {version}",
    "Karel Zak, Theodore Ts'o, Andreas Dilger and others",
    "AlmaLinux 9's util-linux-{version}.src.rpm, at https://vault.almalinux.org",
    version="2.37.4-25.el9",
)
LIBRARIES = {
    "fluidsynth": Library(
        "FluidSynth {version}",
        "Peter Hanappe and others",
        "https://github.com/FluidSynth/fluidsynth/tree/v{version}",
        "fluid_version_str",
    ),
    "sndfile": Library(
        "libsndfile {version}",
        "Erik de Castro Lopo and others",
        "https://github.com/libsndfile/libsndfile/tree/{version}",
        "sf_version_string",
    ),
    "mpg": Library(
        "mpg123 {version}",
        "Michael Hipp and the mpg123 project",
        "https://www.mpg123.de/download/mpg123-{version}.tar.bz2",
        "mpg123_distversion",
    ),
    **dict.fromkeys(("glib", "gobject", "gmodule", "gio"), _GLIB),
    **dict.fromkeys(("glibmm", "giomm"), _GLIBMM),
    **dict.fromkeys(("mount", "blkid"), _UTIL_LINUX),
    "sigc": Library(
        "libsigc++ {version}, under version 3 or later: see lgpl-3.0.txt and gpl-3.0.txt",
        "the libsigc++ development team",
        "https://download.gnome.org/sources/libsigc++/3.6/libsigc++-{version}.tar.xz",
        version="3.6.0",
    ),
}
"""By `notices.short_name`."""
_PYGAME = Library(
    "pygame-ce {version}",
    "Pete Shinners and the pygame and pygame-ce contributors",
    "https://github.com/pygame-community/pygame-ce/tree/{version}",
)

_OPENING = """\
Libraries under the GNU Lesser General Public License

Yacht uses the libraries below. They and their use are covered by the GNU LGPL, version 2.1 or later,
whose text is in lgpl-2.1.txt. They are shipped unchanged, and with no warranty.
"""
_CLOSING = f"""\
The scripts that build pygame-ce and the libraries that come with it are in its source, under buildconfig.
Those for any that come with prism are in its pyproject.toml: https://pypi.org/project/prismatoid/{PRISM}/

You may change these libraries, use Yacht with the changed ones, and take Yacht apart to debug that.
Yacht's own source is under the MIT licence, and is offered beside each release. From it you can run the
game on your own pygame-ce or prism, or make the folder build, in which each library is a file that you can
replace:

    uv run --group build python -m build_scripts.release --folder
"""


def notice(shipped: Iterable[str]) -> str:
    entries = [_entry(_PYGAME, version("pygame-ce"))]
    libraries = dict.fromkeys(LIBRARIES[name] for name in sorted({*shipped} & {*LIBRARIES}))
    entries += [_entry(library, library.version or _version(library)) for library in libraries]
    return "\n".join([_OPENING, *entries, _CLOSING])


def _entry(library: Library, number: str) -> str:
    text = f"{library.title}\n    Copyright {library.holders}\n    Source: {library.source}\n"
    return text.format(version=number)


def _version(library: Library) -> str:
    ask = sdl.library("SDL2_mixer")[library.version_call]
    ask.restype = ctypes.c_char_p
    return str(re.findall(r"\d+(?:\.\d+)+", ask(None, None, None).decode())[0])
