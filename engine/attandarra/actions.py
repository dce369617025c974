"""What the player whose turn it is may do, and at what price.

| move | does |
| (BUILD, cube, size, cell) | builds a cube drawn from the bag |
| (BUY, cube, size, cell) | buys a cube from the market, and builds it |
| (LAY, MEADOW or POND or GATE, cell) | lays a tile |
| (CHIP, CITIZEN or COIN, cell) | buys a chip from the shared board |
| (EMBLEM, line) | puts an emblem on one of `grid.LINES` |
| (LAST_DRAW,) and (PASS,) | end the player's round |

`size` is that of a new building, or ON_SITE. A move without its last item, the place, is an
*offer*: `places` says where it can go, and `check` why it cannot go elsewhere.
"""

from engine.attandarra import STADTGESCHICHTE
from engine.attandarra.building import CUBES, GLASS, SIZES, STONE, refusal
from engine.attandarra.events import FIRST_EVENT_ROUND
from engine.attandarra.grid import CELLS, EDGE, LINES, cells_in, column_of, row_of, size_of
from engine.attandarra.town import (
    CITIZEN,
    COIN,
    EMPTY,
    GATE,
    MEADOW,
    POND,
    chip_on,
    cubes_on,
    kind_of,
    with_cube,
)
from engine.moves import IllegalMove, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.attandarra.game import Game
    from engine.attandarra.town import Town
    from engine.face import Move

BUILD, BUY, LAY, CHIP, EMBLEM, LAST_DRAW, PASS = 0, 1, 2, 3, 4, 5, 6
ON_SITE = 0
WAYS = (ON_SITE, 2, 3, 4)  # to build a cube

TILE_PRICE, GATE_PRICE, EMBLEM_PRICE = 1, 2, 1
EMBLEMS = 2

_ALL_LINES = 0x1FF
_CELL = range(CELLS)
# For each action, what its details can be.
_DETAILS = (
    (CUBES, WAYS, _CELL),
    (CUBES, WAYS, _CELL),
    ((MEADOW, POND, GATE), _CELL),
    ((CITIZEN, COIN), _CELL),
    (range(len(LINES)),),
    (),
    (),
)


def offers(game: "Game") -> "list[Move]":
    """All that take a place, legal or not."""
    if game.hand:
        return [(BUILD, cube, way) for cube in CUBES if cube in list(game.hand) for way in WAYS]
    others: list[Move] = [(LAY, MEADOW), (LAY, POND), (LAY, GATE), (CHIP, CITIZEN), (CHIP, COIN)]
    cubes: list[Move] = [(BUY, cube, way) for cube in CUBES for way in WAYS]
    return cubes + others + [(EMBLEM,)]


def endings(game: "Game") -> "list[Move]":
    if game.hand:
        return []
    return [(LAST_DRAW,), (PASS,)] if sum(game.stock.bag) else [(PASS,)]


def price(game: "Game", move: "Move") -> int:
    """An offer will do, but for a chip."""
    action = move[0]
    if action == BUY:
        return game.stock.price(move[1])
    if action == LAY:
        return GATE_PRICE + game.stock.price(STONE) if move[1] == GATE else TILE_PRICE
    if action == CHIP:
        line = row_of(move[2]) if move[1] == CITIZEN else column_of(move[2])
        return size_of(game.shared[move[1]] & line)
    if action == EMBLEM:
        return EMBLEM_PRICE
    return game.gold[game.turn] if action == LAST_DRAW else 0


def obstacle(game: "Game", offer: "Move") -> str:
    """Why an offer is illegal wherever it goes, if it is."""
    action = offer[0]
    if action == BUILD:
        return "" if offer[1] in list(game.hand) else "NOT_DRAWN"
    if game.hand:
        return "BUILD_FIRST"
    is_gate = action == LAY and offer[1] == GATE
    if (is_gate or action == EMBLEM) and game.variant != STADTGESCHICHTE:
        return "NOT_BASIC"
    if action == EMBLEM:
        if game.round < FIRST_EVENT_ROUND:
            return "EMBLEM_EARLY"
        return "NO_EMBLEM" if game.emblems_used[game.turn] == EMBLEMS else ""
    if action == LAST_DRAW and not sum(game.stock.bag):
        return "BAG_EMPTY"
    if action == LAY and not game.town.supply[offer[1]]:
        return "NO_TILE"
    if is_gate or action == BUY:
        if not game.stock.market[STONE if is_gate else offer[1]]:
            return "SOLD_OUT"
        if price(game, offer) > game.gold[game.turn]:
            return "NO_GOLD"
    return ""


def places(game: "Game", offer: "Move") -> int:
    """The area in which the offer is legal; for an emblem, a bit for each such line."""
    if obstacle(game, offer):
        return 0
    action, town = offer[0], game.town
    if action == EMBLEM:
        return _ALL_LINES & ~game.emblems
    if action == LAY:
        return town.room_for(offer[1])
    if action == CHIP:
        area = chip_room(game, offer[1])
        for cell in cells_in(area):
            if price(game, offer + (cell,)) > game.gold[game.turn]:
                area ^= 1 << cell
        return area
    area = _cube_room(town, offer[1], offer[2])
    if len(game.hand) == 2:
        stranding = _stranding(game, offer[1], offer[2], area)
        if stranding and _both_fit(game):
            area ^= stranding
    return area


def chip_room(game: "Game", chip: int) -> int:
    """Where the player could put such a chip, whatever it costs."""
    town = game.town
    return game.shared[chip] & town.carriers(chip) & ~(town.chips[CITIZEN] | town.chips[COIN])


def check(game: "Game", move: "Move") -> None:
    require(not game.over, "GAME_OVER")
    require(move and 0 <= move[0] <= PASS, "NO_SUCH_MOVE")
    details = _DETAILS[move[0]]
    require(len(move) == 1 + len(details), "NO_SUCH_MOVE")
    for detail, allowed in zip(move[1:], details):
        require(detail in allowed, "NO_SUCH_MOVE")
    if reason := obstacle(game, move):
        raise IllegalMove(reason)
    if details and not places(game, move[:-1]) >> move[-1] & 1:
        raise IllegalMove(_misplaced(game, move))


def _misplaced(game: "Game", move: "Move") -> str:
    """The rule that keeps an offer from a place."""
    action, cell, town = move[0], move[-1], game.town
    if action == EMBLEM:
        return "LINE_TAKEN"
    thing, tile, here = move[1], town.tiles[cell], 1 << cell
    if action == CHIP:
        if not game.shared[thing] & here:
            return "CHIP_GONE"
        if not town.carriers(thing) & here:
            return "CHIP_PLACE"
        return "CHIP_THERE" if chip_on(tile) else "NO_GOLD"
    kind = thing if action == LAY else move[2]
    if action != LAY:
        if _cube_room(town, thing, kind) & here:
            return "BOTH_CUBES"
        if kind == ON_SITE:
            return refusal(cubes_on(tile), thing, kind_of(tile)) if town.sites & here else "NO_SITE"
        if reason := refusal(b"", thing, kind):
            return reason
    if tile != EMPTY:
        return "CELL_TAKEN"
    if not town.supply[kind]:
        return "NO_TILE"
    if kind == GATE and not EDGE & here:
        return "GATE_PLACE"
    if not town.reach() & here:
        return "TILE_APART"
    return "GATE_BESIDE" if kind == GATE else "SAME_NUMBER"


def _cube_room(town: "Town", cube: int, way: int) -> int:
    if way == ON_SITE:
        return town.sites_for(cube)
    return 0 if cube == GLASS else town.room_for(way)


def _stranding(game: "Game", cube: int, way: int, area: int) -> int:
    """The cells of the area that would leave the opening's other cube with no place."""
    if not area:
        return 0
    town, other = game.town, sum(game.hand) - cube
    spare = 0  # places for the other that this cube can only take away by going there itself
    for size in SIZES:
        spare |= 0 if size == way else _cube_room(town, other, size)
    if size_of(spare) < 2:
        spare |= town.sites_for(other)
    if size_of(spare) > 1:
        return 0
    stranding = 0
    for cell in cells_in(area & spare if spare else area):
        tile = town.tiles[cell]
        if way != ON_SITE and not refusal(bytes((cube,)), other, way):
            break  # it fits on top, wherever that is
        town.put(cell, with_cube(tile, cube, way))
        stranding |= 0 if town.fits(other) else 1 << cell
        town.put(cell, tile)
    return stranding


def _both_fit(game: "Game") -> bool:
    for _, cube, way in offers(game):
        area = _cube_room(game.town, cube, way)
        if area != _stranding(game, cube, way, area):
            return True
    return False
