"""What the commands print."""

import io
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from meisterbauer.errors import BadInputError

if TYPE_CHECKING:
    from rich.console import Console


def use_utf8() -> None:
    """Windows encodes a pipe or a redirection in a code page that lacks most of what we draw."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def printable(text: str) -> str:
    """Spells out control characters, so that a name cannot steer the terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def say(text: str) -> None:
    print(*map(printable, text.split("\n")), sep="\n", flush=True)


def complain(problem: object) -> None:
    sys.stdout.flush()
    lines = f"meisterbauer: {problem}".split("\n")
    print(*map(printable, lines), sep="\n", file=sys.stderr)


def print_json(value: object) -> None:
    """One line of ASCII, which every shell passes on unharmed."""
    print(json.dumps(value))


def counted(count: int, what: str) -> str:
    return f"{count} {what}{'' if count == 1 else 's'}"


def write_file(path: Path, content: bytes, make_folder: bool = False) -> None:
    """Whole or not at all: a file of that name stays until the new one is on the disk."""
    if os.path.isdir(path):
        raise BadInputError("this is a folder, not a file", path)
    target = Path(os.path.realpath(path))
    part = target.with_name(f".meisterbauer-{os.getpid()}.part")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must stay what it is
            path.write_bytes(content)
            return
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        with open(part, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        part.replace(target)
    except OSError as error:
        raise BadInputError.from_os(error, "write", path) from error
    finally:
        with suppress(OSError):
            part.unlink()


def console() -> "Console":
    """Colours on a terminal; text such as `[red]` or `:smile:` is printed as it is."""
    from rich.console import Console

    # A pipe has no width, and nothing in it should be folded or cut.
    width = None if sys.stdout.isatty() else 1000
    return Console(markup=False, emoji=False, highlight=False, width=width)
