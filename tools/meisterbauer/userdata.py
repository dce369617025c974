"""Finds a handheld's user data. Commands get a `Folder`, and need not know what is behind it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Protocol

from platformdirs import user_data_path

from firmware.storage.folder import Folder
from meisterbauer.errors import BadInputError
from meisterbauer.virtual.volumes import FolderVolume

DATA = "data"


class Source(Protocol):
    """Somewhere that a handheld keeps its files."""

    @property
    def name(self) -> str:
        """What messages call it."""

    def open(self) -> AbstractContextManager[Folder]:
        """The user data, for as long as the block lasts."""


def find_source(flash: Path | None) -> Source:
    if flash is None:
        raise BadInputError(f'give --flash DIR; `run` keeps its files in "{default_flash()}"')
    return FlashFolder(flash)


def default_flash() -> Path:
    """Where the handheld in the terminal keeps its files."""
    return user_data_path("meisterbauer", appauthor=False)


class FlashFolder:
    """The folder of `--flash DIR`."""

    def __init__(self, path: Path) -> None:
        for folder in (path, path / DATA):
            if os.path.isfile(folder):
                raise BadInputError("this is a file, not a folder", folder)
        self.path = path
        self.name = str(path / DATA)

    def prepare(self) -> None:
        """Makes the folder. The firmware would take one it cannot write to for a full flash."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.path).close()
        except OSError as error:
            raise BadInputError.from_os(error, "write to", self.path) from error

    @contextmanager
    def open(self) -> Iterator[Folder]:
        try:
            self.path.stat()
            yield Folder(FolderVolume(str(self.path.resolve())), f"/{DATA}")
        except OSError as error:
            raise BadInputError.from_os(error, "use", error.filename or self.path) from error
