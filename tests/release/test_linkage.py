import sys
from pathlib import Path

import pygame
import pytest

from build_scripts.release import linkage
from build_scripts.release.linkage import Needs, glibc_floor, missing, needs_of, too_new


@pytest.mark.skipif(sys.platform == "darwin", reason="a macOS build is not looked into")
def test_a_real_library_names_what_it_needs():
    needs = needs_of(Path(pygame.mixer.__file__).read_bytes())
    assert any("SDL2_mixer" in library for library in needs.libraries)
    assert any(version.startswith("GLIBC_2.") for version in needs.versions) == (sys.platform == "linux")


@pytest.mark.parametrize(
    ("module", "library", "system"),
    [
        ("_sqlite3.pyd", "sqlite3.dll", "KERNEL32.dll"),
        ("SDL2_ttf.dll", "VCRUNTIME140.dll", "USP10.dll"),
        ("_sqlite3.so", "libsqlite3.so.0", "libc.so.6"),
    ],
)
def test_a_library_that_only_this_machine_may_have_is_missing(module, library, system):
    files = {module: Needs((library, system))}
    assert list(missing(files)) == [f"{module} needs {library}, which is not in the build"]
    assert list(missing(files | {f"folder/{library.upper()}": Needs()})) == []


def test_the_launcher_may_ask_the_system_for_zlib_and_no_more():
    faults = linkage.missing_at_launch("yacht", Needs(("libc.so.6", "libz.so.1", "libzstd.so.1")))
    assert list(faults) == ["yacht needs libzstd.so.1, which is not in the build"]


@pytest.mark.parametrize(
    ("version", "passes"),
    [
        ("GLIBC_2.3.4", True),
        ("GLIBC_2.28", True),
        ("GLIBC_2.29", False),
        ("GLIBC_ABI_DT_RELR", False),
        ("GLIBCXX_3.4.25", True),
        ("GLIBCXX_3.4.26", False),
        ("ZLIB_1.2.9", True),
    ],
)
def test_the_newest_versions_that_a_build_may_need(version, passes):
    assert len(list(too_new({"library.so": Needs(versions=(version,))}))) == (not passes)


def test_the_floor_is_the_newest_glibc_by_number():
    files = {"a": Needs(versions=("GLIBC_2.3", "GLIBCXX_3.4")), "b": Needs(versions=("GLIBC_2.27",))}
    assert glibc_floor(files) == "2.27"


def test_a_library_is_exempt_only_while_nothing_else_is_linked_to_it(monkeypatch):
    monkeypatch.setattr(linkage, "ON_DEMAND", ("speech/",))
    files = {"game": Needs(versions=("GLIBC_2.17",)), "speech/libsay.so": Needs(versions=("GLIBC_2.34",))}
    assert (glibc_floor(files), [*too_new(files), *missing(files)]) == ("2.17", [])
    files["game"] = Needs(("libsay.so",))
    assert list(missing(files)) == ["game needs libsay.so, so that is not loaded on demand"]
