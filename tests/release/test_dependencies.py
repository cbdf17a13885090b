import tomllib

import pytest
from packaging.tags import cpython_tags, generic_tags, mac_platforms

from build_scripts.dependencies import dependencies_for
from build_scripts.tools import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
LISTED = PROJECT["tool"]["hatch"]["metadata"]["hooks"]["custom"]


def glibc(minor, chip="x86_64"):
    return [f"manylinux_2_{each}_{chip}" for each in range(minor, 16, -1)]


@pytest.mark.parametrize("python", [(3, 11), (3, 15)])
@pytest.mark.parametrize(
    ("platforms", "speaks"),
    [
        (glibc(33), False),
        (glibc(34), True),
        (glibc(41, "aarch64"), True),
        (glibc(41, "armv7l"), False),
        (["musllinux_1_2_x86_64"], True),
        (["win_amd64"], True),
        (["win_arm64"], True),
        (["win32"], False),
        ([*mac_platforms((15, 0), "arm64")], True),
        ([*mac_platforms((10, 15), "x86_64")], False),
        (["freebsd_14_1_release_amd64"], False),
    ],
)
def test_speech_is_installed_only_where_it_has_a_wheel(python, platforms, speaks):
    tags = cpython_tags(python, ["cp{}{}".format(*python)], platforms)
    assert dependencies_for(tags, LISTED) == LISTED["always"] + [LISTED["speech"]] * speaks


def test_a_python_without_the_stable_abi_does_without_speech():
    free_threaded = cpython_tags((3, 14), ["cp314t"], glibc(41))
    pypy = generic_tags("pp311", ["pypy311_pp73"], glibc(41))
    assert dependencies_for(free_threaded, LISTED) == dependencies_for(pypy, LISTED) == LISTED["always"]
