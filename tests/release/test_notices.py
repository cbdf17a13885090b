import pygame
import pytest

from build_scripts.release import notices

OWNERS = {"pygame": "lgpl-notice", "numpy": "numpy", "prism": "prismatoid", "_cffi_backend": "cffi"}


@pytest.mark.parametrize(
    ("library", "licence"),
    [
        ("VCRUNTIME140_1.dll", "microsoft"),
        ("numpy.libs\\msvcp140-a4c2229bdc2a2a630acdc095b4d86008.dll", "microsoft"),
        ("sqlite3.dll", "sqlite"),
        ("_sqlite3.pyd", "python"),
        ("pygame\\SDL2.dll", "sdl2"),
        ("pygame\\libpng16-16.dll", "png"),
        ("pygame\\mixer.cp313-win_amd64.pyd", "lgpl-notice"),
        ("pygame_ce.libs/libmpg123-8b3c3c9e.so.0.49.4", "lgpl-notice"),
        ("pygame_ce.libs/libSDL2_ttf-2-e69aa315.0.so.0.2400.0", "sdl2_ttf"),
        ("numpy/_core/_multiarray_umath.cpython-313-darwin.so", "numpy"),
        ("pygame/.dylibs/libz.1.3.1.zlib-ng.dylib", "zlib"),
        ("_cffi_backend.cp313-win_amd64.pyd", "cffi"),
        ("prism\\_native\\prism.dll", "prismatoid"),
        ("prism/_native/_prism_cffi.abi3.so", "prismatoid"),
        ("prismatoid.libs/libgiomm-2-3ae7397a.68.so.1.3.0", "lgpl-notice"),
        ("prismatoid.libs/libpcre2-8-b77f698a.so.0.11.0", "pcre"),
    ],
)
def test_each_systems_libraries_find_their_licence(library, licence):
    assert notices.index_of([library], OWNERS).split() == [library.replace("\\", "/"), f"{licence}.txt"]


@pytest.mark.parametrize("stranger", ["libcrypto-3-x64.dll", "libreadline.so.8", "libssl.3.dylib"])
def test_a_library_with_no_licence_ends_the_build(stranger):
    with pytest.raises(SystemExit, match=f"no licence .* for {stranger}$"):
        notices.index_of(["sqlite3.dll", stranger], OWNERS)


@pytest.mark.parametrize("package", ["ifaddr", "segno", "websockets"])
def test_a_packages_licence_is_found_wherever_its_wheel_keeps_it(package, tmp_path):
    notices._copy_licence(package, tmp_path)
    text = (tmp_path / f"{package}.txt").read_text(encoding="utf-8")
    assert "Copyright" in text and "Metadata-Version" not in text


def test_the_lgpl_notice_points_to_the_source_of_this_very_version():
    assert f"pygame-ce/tree/{pygame.version.ver}\n" in notices.lgpl.notice(["sdl2"])


def test_the_lgpl_notice_names_each_source_once_and_only_if_it_is_shipped():
    notice = notices.lgpl.notice(["gio", "glib", "gobject", "mount", "blkid"])
    assert [notice.count(source) for source in ("sources/glib/", ".src.rpm", "glibmm")] == [1, 1, 0]
