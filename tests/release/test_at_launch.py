import lzma
from io import BytesIO
from zipfile import ZipFile

import pytest

from build_scripts.release.at_launch import SPEECH_PACK, Unpacker, restore_library_path


def test_the_speech_libraries_are_unpacked_for_prism_and_only_once(tmp_path):
    with ZipFile(whole := BytesIO(), "w") as archive:
        archive.writestr("prism/libprism.so", "packed")
    (tmp_path / SPEECH_PACK).write_bytes(lzma.compress(whole.getvalue()))
    unpacker, library = Unpacker(tmp_path), tmp_path / "prism/libprism.so"
    unpacker.find_spec("numpy")
    assert not library.exists()
    unpacker.find_spec("prism")
    assert library.read_bytes() == b"packed"
    library.write_bytes(b"in use")
    unpacker.find_spec("prism")
    assert library.read_bytes() == b"in use"


@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_other_programs_get_the_library_path_that_the_player_had(original):
    environment = {"LD_LIBRARY_PATH": "/unpacked"} | ({"LD_LIBRARY_PATH_ORIG": original} if original else {})
    for _process in ("the game", "its solver"):
        restore_library_path(environment)
        assert environment.get("LD_LIBRARY_PATH") == original
