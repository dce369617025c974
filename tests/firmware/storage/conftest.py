import pytest

from firmware.storage.folder import Folder
from meisterbauer.virtual.volumes import MemoryVolume


@pytest.fixture
def volume():
    return MemoryVolume()


@pytest.fixture
def folder(volume):
    return Folder(volume, "/data")


@pytest.fixture
def writes(volume):
    """The names written from now on; a new file counts under the name that it ends up with."""
    names = []
    volume.on_write = lambda path, _: names.append(path[len("/data/") :].removesuffix(".new"))
    return names
