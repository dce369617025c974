"""Masons on the device: the whole game, for people and rivals."""

from engine.masons import MASONS
from engine.masons.game import Game
from engine.masons.moves import DISCARD, DRAW, HOUSES, JOIN, PICK, PLAY, SWAP, TOWERS, WALL
from engine.match import Match
from firmware.screens import FIRST_OF_MODE, MATCH_MENU

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.face import Move
    from firmware.session import Session

WELCOME = FIRST_OF_MODE
HANDOVER = 66
WALLING = 67
PLACING = 68
CITY_CHOICE = 69
FIRST_CARD = 70
SECOND_CARD = 71
SWAPPING = 72
HAND = 73
CARD = 74
RIVALS = 75
BUILT = 76
NEW_CITY = 77
SCORED = 78
SWAPPED = 79
STANDINGS = 80
SURVEY = 81
SUPPLY = 82
RESULT = 83

SCREENS = {
    WELCOME: "welcome.Welcome",
    MATCH_MENU: "menu.Menu",
    HANDOVER: "welcome.Handover",
    WALLING: "walling.Walling",
    PLACING: "placing.Placing",
    CITY_CHOICE: "cities.CityChoice",
    FIRST_CARD: "hand.FirstCard",
    SECOND_CARD: "hand.SecondCard",
    SWAPPING: "hand.Swapping",
    HAND: "hand.Hand",
    CARD: "card.Card",
    RIVALS: "rivals.Rivals",
    BUILT: "rivals.Built",
    NEW_CITY: "cities.NewCity",
    SCORED: "standings.Scored",
    SWAPPED: "standings.Swapped",
    STANDINGS: "standings.Standings",
    SURVEY: "walling.Survey",
    SUPPLY: "menu.Supply",
    RESULT: "result.Result",
}

# Where a person makes each kind of move. Only these screens lead to a hand.
OWN_SCREENS = {
    WALL: WALLING,
    TOWERS: PLACING,
    HOUSES: PLACING,
    JOIN: CITY_CHOICE,
    PICK: CITY_CHOICE,
    PLAY: FIRST_CARD,
    SWAP: SWAPPING,
}


def new_match(session: "Session", code: int) -> Match:
    from firmware.seating import seat_players  # needed once a game, so not kept on the heap

    return seat_players(session, Game, code, session.option("edition"))


def restore_match(snapshot: "list[Any]") -> Match:
    return Match.restore(Game, snapshot)


def show(session: "Session", step: int, *kept: int) -> None:
    """Puts a screen in the place of all that are open. A doubled A does not reach it."""
    session.back_to(0)
    session.go(step, *kept)
    session.holds_off = True


def go_on(session: "Session", match: Match, has_device: bool = False) -> None:
    """Shows whatever the game waits for. Among several people, a hand waits for its owner."""
    if match.game.over:
        show(session, RESULT)
    elif match.rival_to_move():
        show(session, RIVALS)
    elif has_device or len(match.people()) == 1:
        show(session, OWN_SCREENS[match.game.phase])
    else:
        show(session, HANDOVER)


def play(session: "Session", match: Match, move: "Move") -> None:
    """Plays a move, and shows what all should learn of it."""
    game, kind = match.game, move[0]
    player, by_rival, swapped = game.turn, match.rival_to_move(), len(game.aside)
    game.play(move)
    if kind == HOUSES and by_rival:
        show(session, BUILT, player)
    elif kind in (HOUSES, JOIN):
        after_building(session, match, kind == JOIN and move[1] > 0)
    elif kind in (PLAY, DISCARD) and game.variant == MASONS:
        show(session, SCORED, player, player)
    elif kind in (PLAY, DISCARD) and all(game.laid):
        show(session, SCORED, (player + 1) % game.players, player)
    elif kind == DRAW and swapped and by_rival:
        show(session, SWAPPED, player, swapped)
    elif not by_rival or game.turn != player or game.phase == WALL:
        go_on(session, match, kind in (WALL, PICK))


def after_building(session: "Session", match: Match, joined: bool = False) -> None:
    if match.game.phase in (PICK, PLAY):
        show(session, NEW_CITY, joined)
    else:
        go_on(session, match, match.game.phase == JOIN)


def name_of(session: "Session", match: Match, player: int) -> str:
    return session.name(match.seats[player])
