import json
from collections import Counter

import pytest

from engine.cities.deal import deal
from tests.engine import reference

CODES = 20_000
TILES = range(1, 25)


@pytest.fixture(scope="module")
def deals():
    return [deal(code) for code in range(CODES)]


def chi_square(values, kinds):
    counts = Counter(values)
    expected = counts.total() / len(kinds)
    return sum((counts[kind] - expected) ** 2 / expected for kind in kinds)


def test_golden_vectors(on_either):
    """Players keep codes, so these never change."""
    output = on_either("""
        from engine.cities.deal import deal
        print([list(deal(code)) for code in (0, 7, 999_999_999)])
    """)
    assert json.loads(output) == [
        [5, 19, 18, 17, 16, 21, 8, 24, 13, 11, 6, 20, 12, 4, 7, 15],
        [5, 19, 16, 21, 10, 7, 12, 24, 15, 3, 6, 14, 17, 8, 13, 18],
        [12, 22, 19, 6, 17, 3, 15, 9, 21, 7, 23, 10, 1, 11, 13, 18],
    ]


def test_deals_are_those_of_the_description(on_either):
    codes = range(0, 1_000_000_000, 1_999_993)
    output = on_either(f"""
        from engine.cities.deal import deal
        print([list(deal(code)) for code in {codes}])
    """)
    assert json.loads(output) == [
        reference.shuffled(reference.stream(code, b"cities"), TILES)[:16] for code in codes
    ]


def test_a_deal_is_16_different_tiles_of_24(deals):
    assert all(len(tiles) == len(set(tiles)) == 16 for tiles in deals)
    assert set().union(*deals) == set(TILES)
    assert len(set(deals)) == CODES


def test_every_tile_is_as_likely_at_every_position(deals):
    by_position = [chi_square(column, TILES) for column in zip(*deals)]
    # 23 degrees of freedom each: a fair deal passes 57.1 once in 10,000 times.
    assert max(by_position) < 57.1
    # The sum has a mean of 368 and a deviation of about 27.5. Too even is wrong as well.
    assert 280 < sum(by_position) < 460


def test_a_deal_says_nothing_of_the_next_code(deals):
    pairs = [(deals[code][0], deals[code + 1][0]) for code in range(0, CODES, 2)]
    # 575 degrees of freedom: the deviation is 34.
    assert 470 < chi_square(pairs, [(one, other) for one in TILES for other in TILES]) < 690
