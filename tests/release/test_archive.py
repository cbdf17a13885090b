import shutil
import sys
import tarfile

import pytest

from build_scripts.release.archive import pack
from build_scripts.release.systems import LINUX, WINDOWS
from game import __version__


@pytest.fixture
def licences(tmp_path):
    (folder := tmp_path / "texts").mkdir()
    (folder / "yacht.txt").write_text("MIT")
    return folder


def unpacked(archive):
    options = {"filter": "data"} if archive.suffix == ".gz" else {}
    shutil.unpack_archive(archive, folder := archive.with_name("unpacked"), **options)
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder / "Yacht").as_posix(): file.read_bytes() for file in files}


def test_the_windows_archive(tmp_path, licences):
    (program := tmp_path / "yacht.exe").write_bytes(b"MZ")
    archive = pack(WINDOWS, program, licences, tmp_path)
    files = unpacked(archive)
    assert (archive.name, set(files)) == (
        "yacht-windows.zip",
        {"yacht.exe", "README.txt", "licences/yacht.txt"},
    )
    assert files["README.txt"].startswith(f"Yacht {__version__}: a game of five dice\r\n".encode())
    assert b"double-click yacht.exe" in files["README.txt"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission to run a file")
def test_the_linux_archive_keeps_the_program_runnable_and_names_no_owner(tmp_path, licences):
    (program := tmp_path / "yacht").touch(0o755)
    archive = pack(LINUX, program, licences, tmp_path)
    files = unpacked(archive)
    assert set(files) == {"yacht", "yacht.desktop", "yacht.png", "README.txt", "licences/yacht.txt"}
    assert b"glibc 2.28 or later" in files["README.txt"]
    with tarfile.open(archive) as tar:
        assert tar.getmember("Yacht/yacht").mode & 0o100
        assert {member.uname for member in tar} == {""}


def test_a_folder_build_has_its_program_beside_the_readme(tmp_path, licences):
    (built := tmp_path / "yacht/_internal").mkdir(parents=True)
    for file in (built / "python313.dll", built.with_name("yacht.exe")):
        file.touch()
    files = unpacked(pack(WINDOWS, built.parent, licences, tmp_path))
    assert {"yacht.exe", "_internal/python313.dll", "README.txt"} < set(files)
