import pytest

from firmware.storage.folder import Folder
from meisterbauer.virtual.volumes import ENOSPC, MemoryVolume
from tests.firmware.storage.power import moments_of


class Crowded(MemoryVolume):
    """On a full littlefs, even a rename can fail."""

    def rename(self, old, new):
        if self.full:
            raise OSError(ENOSPC, "the flash is full")
        super().rename(old, new)


@pytest.fixture
def stuck():
    """A volume, and its folder with a file that there was no room to set aside."""
    volume = Crowded()
    folder = Folder(volume, "/data")
    folder.write("file", b"damaged")
    volume.full = True
    folder.set_aside("file")
    return volume, folder


def test_looking_at_an_empty_flash_writes_nothing(folder, volume):
    assert (folder.size("saves/x"), folder.read("saves/x")) == (None, None)
    assert folder.names() == folder.names("saves") == []
    folder.remove("saves/x")
    assert volume.listdir("/") == []


def test_files_are_written_listed_and_removed(folder):
    for name in ("saves/b", "saves/a", "settings"):
        folder.write(name, name.encode())
    assert (folder.names(), folder.names("saves")) == (["saves", "settings"], ["a", "b"])
    assert (folder.read("saves/a"), folder.size("saves/a")) == (b"saves/a", 7)
    folder.remove("saves/a")
    assert folder.names("saves") == ["b"]


@pytest.mark.parametrize("old", [None, b"old"])
def test_a_power_cut_leaves_the_old_content_or_the_new(folder, volume, old):
    if old:
        folder.write("saves/x", old)
    found = set()
    for moment in moments_of(lambda on: Folder(on, "/data").write("saves/x", b"new"), volume):
        after = Folder(moment, "/data")
        found.add(after.read("saves/x"))
        assert after.names("saves") in ([], ["x"])
        after.write("saves/x", b"next")
        assert moment.files == {"/data/saves/x": b"next"}
    assert found == {old, b"new"}


def test_an_existing_file_is_rewritten_in_place(folder, volume):
    folder.write("file", b"old")
    paths = []
    volume.on_write = lambda path, _: paths.append(path)
    folder.write("file", b"new")
    assert paths == ["/data/file"]


def test_a_full_flash_keeps_what_it_has(folder, volume):
    folder.write("old", b"kept")
    volume.full = True
    for name in ("old", "other", "saves/other"):
        with pytest.raises(OSError, match="full"):
            folder.write(name, b"lost")
    assert (folder.names(), folder.read("old")) == (["old"], b"kept")


def test_setting_aside_overwrites_nothing(folder, volume):
    for content in (b"first", b"second"):
        folder.write("file", content)
        folder.set_aside("file")
    assert volume.files == {"/data/file.aside1": b"first", "/data/file.aside2": b"second"}


def test_a_file_that_could_not_be_set_aside_is_neither_overwritten_nor_removed(stuck):
    volume, folder = stuck
    with pytest.raises(OSError, match="full"):
        folder.write("file", b"new")
    folder.remove("file")
    assert volume.files == {"/data/file": b"damaged"}


@pytest.mark.parametrize("asked_again", [False, True])
def test_it_is_set_aside_once_there_is_room(stuck, asked_again):
    volume, folder = stuck
    folder.set_aside("file")
    volume.full = False
    if asked_again:
        folder.set_aside("file")
    folder.write("file", b"new")
    folder.write("file", b"newer")
    assert volume.files == {"/data/file.aside1": b"damaged", "/data/file": b"newer"}
