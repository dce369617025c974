"""Starts, continues and resumes matches for the session. That is rare, so it loads on demand."""

import sys

from firmware.games import GAMES
from firmware.loader import MODE, SCREEN, load
from firmware.screens import FIRST_OF_MODE, HOME
from firmware.session import NO_CODE
from firmware.storage import records
from firmware.storage.saves import MODES, PLACE, match_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.ports import Match
    from firmware.session import Session


def get_ready(session: "Session", mode: str) -> bool:
    """Loads one more module of the mode. False if none was left."""
    package = "firmware.%s.%s" % (session.game, mode)
    if _is_ready(session, mode):
        load("engine.chance")  # which any start needs
        if hasattr(sys.modules[package], "get_ready"):
            sys.modules[package].get_ready(session)
        return False
    _make_room(session, mode)
    library = sys.modules.get("library")  # only it knows what the package will import
    if library:
        library.Library.in_use.load(package, only_one=True)
    else:
        load(package)
    if package in sys.modules:
        session.texts(session.game + "_" + mode)
    session.loader.claim(MODE)
    return True


def start(session: "Session", mode: str) -> None:
    code = session.option("code")
    session.choose("code", NO_CODE)
    package = _enter(session, mode)
    _begin(session, package.new_match(session, _next_code(session, code)))


def play_again(session: "Session") -> None:
    if session.match:
        _begin(session, session.match.again(_next_code(session, NO_CODE)))


def go_on(session: "Session", mode: str) -> None:
    package = _enter(session, mode)

    def restore(saved: "list[Any]") -> "tuple[int, list[Any], Match]":
        number, trail, snapshot = saved
        return int(number), _checked(trail), package.restore_match(snapshot)

    restored = _read(session, match_file(session.game, mode), restore)
    if restored:
        session.number, session.trail, session.match = restored
        session.settings.change("game", session.game)
        # The power may have failed between the match's first save and that of the count.
        session.settings.change("matches", max(session.number, _matches(session)))
    else:
        session.home()


def resume(session: "Session") -> None:
    place = _read(session, PLACE, _checked_place)
    if place:
        game, mode, trail = place
        session.enter_game(game)
        if mode:
            go_on(session, mode)
        else:
            session.trail = trail


def _is_ready(session: "Session", mode: str) -> bool:
    return session.ready_for == mode and "firmware.%s.%s" % (session.game, mode) in sys.modules


def _make_room(session: "Session", mode: str) -> None:
    """The screen's modules go too, or the mode would claim them. An open screen lives on."""
    session.loader.release(SCREEN if session.ready_for == mode else MODE)
    session.ready_for = mode


def _enter(session: "Session", mode: str) -> "Any":
    session.leave_screen()
    session.mode, session.match = mode, None
    package = "firmware.%s.%s" % (session.game, mode)
    if not _is_ready(session, mode):
        _make_room(session, mode)
        load(package)
        session.texts(session.game + "_" + mode)
        session.loader.claim(MODE)
    return load(package)


def _begin(session: "Session", match: "Match") -> None:
    session.leave_screen()
    session.match = match
    session.trail = [[FIRST_OF_MODE]]
    session.holds_off = True
    session.settings.change("game", session.game)
    saved = [session.number, session.trail, match.snapshot()]
    try:  # before anything of the deal shows; the other files can wait until it does
        session.saves.keep(match_file(session.game, session.mode), saved)
    except OSError:
        pass  # the save that follows the frame fails too, and says so


def _matches(session: "Session") -> int:
    return session.setting("matches", 0, 999_999, 0)


def _next_code(session: "Session", entered: int) -> int:
    from engine.chance import new_code

    session.number = _matches(session) + 1
    session.settings.change("matches", session.number)
    if entered != NO_CODE:
        return entered
    return new_code(session.entropy(8), session.timing, session.number)


def _read(session: "Session", name: str, build: "Any") -> "Any":
    try:
        return records.load(session.folder, name, build)
    except records.Unreadable as error:
        session.set_aside(error)
        return None


def _checked(trail: "list[Any]") -> "list[Any]":
    if not trail or min(place[0] for place in trail) < HOME:
        raise ValueError("not a trail")
    return trail


def _checked_place(place: "list[Any]") -> "tuple[str, str, list[Any]]":
    game, mode, trail = place
    if (game not in GAMES and (game or mode)) or (mode and mode not in MODES):
        raise ValueError("not a place")
    return game, mode, trail if mode else _checked(trail)
