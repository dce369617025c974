"""The Pico's file system as a littlefs image."""

from pathlib import PurePosixPath

from littlefs import LittleFS, UserContext

from meisterbauer import bytecode

OFFSET = 0xA0000  # in the flash of a Pico without wireless
SIZE = 352 * 4096
_GEOMETRY = {
    "block_size": 4096,
    "block_count": SIZE // 4096,
    "prog_size": 256,
    "read_size": 32,
    "cache_size": 1024,
    "lookahead_size": 32,
}


def program_files() -> dict[str, bytes]:
    """The program by its paths on the Pico, which starts a main.py but never a main.mpy."""
    built = bytecode.build(bytecode.device_files().items())
    files = {f"/lib/{name}": content for name, content in built.items()}
    return files | {"/main.py": b"from firmware.main import main\nmain()\n"}


def pack(files: dict[str, bytes]) -> bytes:
    volume = LittleFS(**_GEOMETRY)  # type: ignore[arg-type]
    for path, content in files.items():
        volume.makedirs(str(PurePosixPath(path).parent), exist_ok=True)
        with volume.open(path, "wb") as file:
            file.write(content)
    return bytes(volume.context.buffer)


def read(file_system: bytes, path: str) -> bytes | None:
    context = UserContext(buffer=bytearray(file_system))
    try:
        with LittleFS(context, **_GEOMETRY).open(path, "rb") as file:  # type: ignore[arg-type]
            return bytes(file.read())
    except FileNotFoundError:
        return None
