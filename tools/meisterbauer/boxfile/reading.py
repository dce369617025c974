"""Reads a box file into the values that the engines take."""

import os
import re
import tomllib
from dataclasses import dataclass
from typing import Any

from firmware.games import GAMES
from meisterbauer.boxfile.entry import Document, Entry, Route
from meisterbauer.boxfile.locating import DEEPEST, Locator, TooDeepError
from meisterbauer.errors import BadInputError, quoted
from meisterbauer.gameparts import GameParts
from meisterbauer.textfile import name_of, plain, read_lines

FORMAT = 1
MOST_BYTES = 100_000

_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_BARE_TEXT = re.compile(r"\s*([\w.-]+)\s*[=:]\s*([^\W\d][\w ]*?)\s*(?:#.*)?")


@dataclass(frozen=True)
class BoxFile:
    boxes: dict[str, Any]
    """The value for each game that the file names."""
    warnings: list[BadInputError]


def read_box_file(path: str | os.PathLike[str]) -> BoxFile:
    return parse_box_file(read_lines(path, MOST_BYTES), name_of(path))


def read_box(path: str | os.PathLike[str], game: GameParts) -> Any:
    """The box of one game, which the file must name."""
    return box_of(read_box_file(path), game, name_of(path))


def box_of(box_file: BoxFile, game: GameParts, file: str | None) -> Any:
    if game.name not in box_file.boxes:
        raise BadInputError(f"this file has no box for {game.title}", file)
    return box_file.boxes[game.name]


def parse_box_file(lines: list[str], file: str | None = None) -> BoxFile:
    root = parse_toml(lines, file)
    version = root.get("format")
    if version and version.integer(1, 999) > FORMAT:
        raise version.error(f"format {version.value} is from a newer release: update meisterbauer")
    parts = [part for part in map(root.get, GAMES) if part]
    boxes = {part.key: _read_part(part) for part in parts}
    root.refuse_unknown_keys()
    if not boxes:
        raise BadInputError(
            "no box here: `meisterbauer box default GAME` prints one to start from", file
        )
    return BoxFile(boxes, root.document.warnings)


def _read_part(part: Entry) -> Any:
    game = GameParts(part.key)
    ours = _lower_keys(tomllib.loads(game.box_format.write(game.default_box)))[game.name]
    box = game.box_format.read(Entry(part.document, part.route, part.value, ours))
    part.refuse_unknown_keys()
    try:
        return game.checked_box(box)
    except ValueError as error:
        raise part.error(str(error) or f"{game.title} cannot be played with this box") from None


def parse_toml(lines: list[str], file: str | None = None) -> Entry:
    lines = [plain(line) for line in lines]
    text = "\n".join(lines)
    try:
        located = Locator(text)
    except TooDeepError as error:
        raise BadInputError(f"nested more than {DEEPEST} deep", file, error.line) from None
    try:
        values, fault = tomllib.loads(text), None
    except (ValueError, RecursionError) as error:
        values, fault = {}, _syntax_fault(str(error), lines, file)
    for route, first_line, line in located.repeats[:1]:
        if not fault or line <= (fault.line or 0):
            cause = f"{_name(route)} is repeated: line {first_line} has it already"
            raise BadInputError(cause, file, line)
    if fault:
        raise fault
    return Entry(Document(file, located.lines), (), _lower_keys(values))


def _name(route: Route) -> str:
    return quoted(".".join(step for step in route if isinstance(step, str)), 40)[1:-1]


def _syntax_fault(message: str, lines: list[str], file: str | None) -> BadInputError:
    position = _POSITION.search(message)
    if not position:
        return BadInputError("not TOML: a value is too long", file)
    line = int(position[1] or len(lines))
    bare = _BARE_TEXT.fullmatch(lines[line - 1][:80])
    if bare:
        return BadInputError(f'text needs = and quotes: write {bare[1]} = "{bare[2]}"', file, line)
    cause = message[: position.start()][:100]
    shown = quoted(lines[line - 1].strip())
    return BadInputError(f"not TOML: {cause[0].lower()}{cause[1:]}, at {shown}", file, line)


def _lower_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_lower_keys(item) for item in value]
    if not isinstance(value, dict):
        return value
    table: dict[str, Any] = {}
    for key, item in value.items():
        _merge(table, {key.strip().lower(): _lower_keys(item)})
    return table


def _merge(table: dict[str, Any], more: dict[str, Any]) -> None:
    """[Masons.board] and [masons.cards] are two parts of one table."""
    for key, item in more.items():
        if isinstance(item, dict) and isinstance(table.get(key), dict):
            _merge(table[key], item)
        else:
            table[key] = item
