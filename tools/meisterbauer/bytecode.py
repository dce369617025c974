"""Compiles the device's code to .mpy, which loads faster and in far less memory than source."""

import hashlib
import os
import subprocess
import tempfile
from collections.abc import Iterable
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import mpy_cross
import platformdirs

DEVICE_PACKAGES = ("engine", "firmware", "hw")
TYPES_ONLY = ("engine/face.py", "firmware/ports.py")
NOT_ON_THE_PICO = (*TYPES_ONLY, "firmware/transcript.py")

_COMPILER = version("mpy-cross")


class CompileError(Exception):
    """mpy-cross refused a file."""


def package_files(package: str) -> dict[str, Path]:
    """A package's modules and data, by their path below /lib."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"there is no package {package}")
    folder = Path(next(iter(spec.submodule_search_locations)))
    return {
        f"{package.replace('.', '/')}/{path.relative_to(folder).as_posix()}": path
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".py", ".bin")
    }


def device_files() -> dict[str, Path]:
    """All that belongs on a Pico."""
    return {
        name: path
        for package in DEVICE_PACKAGES
        for name, path in package_files(package).items()
        if name not in NOT_ON_THE_PICO
    }


def build(files: Iterable[tuple[str, Path]]) -> dict[str, bytes]:
    """The files as they are installed: modules compiled and renamed, data as it is."""
    built = {}
    for name, path in files:
        if name.endswith(".py"):
            built[name.removesuffix(".py") + ".mpy"] = compile_module(name, path.read_bytes())
        else:
            built[name] = path.read_bytes()
    return built


def compile_module(name: str, source: bytes) -> bytes:
    """Bytecode for `source`, called `name` in tracebacks; from the user's cache if it is there."""
    digest = hashlib.sha256(f"{_COMPILER}\0{name}\0".encode() + source).hexdigest()
    cached = platformdirs.user_cache_path("meisterbauer") / "mpy" / f"{digest}.mpy"
    try:
        return cached.read_bytes()
    except OSError:
        bytecode = _run_compiler(name, source)
    try:
        cached.parent.mkdir(parents=True, exist_ok=True)
        partial = cached.with_suffix(f".{os.getpid()}")
        partial.write_bytes(bytecode)
        partial.replace(cached)
    except OSError:
        pass  # without a cache it is only slower
    return bytecode


def _run_compiler(name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
        given.write_bytes(source)
        process = mpy_cross.run(
            "-s",
            name,
            "-o",
            str(made),
            str(given),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        complaint = process.communicate()[0].decode(errors="replace")
        if process.returncode:
            raise CompileError(f"{name}: {complaint.replace(str(given), name).strip()}")
        return made.read_bytes()
