import json

import pytest

from engine.ranking import places


@pytest.mark.parametrize(
    ("merits", "expected"),
    [
        ([0], [1]),
        ([20, 40, 30], [3, 1, 2]),
        ([40, 12, 40], [1, 3, 1]),
        ([9, 5, 5, 1], [1, 2, 2, 4]),
        ([7, 7, 7], [1, 1, 1]),
        ([-3, 0], [2, 1]),
        ([(30, 1), (30, 2), (29, 9), (30, 1)], [2, 1, 4, 2]),
    ],
)
def test_equal_merits_share_a_place_and_the_next_is_skipped(merits, expected):
    assert places(merits) == expected


def test_those_who_share_a_place_stay_in_seat_order(on_either):
    tables = [[bits >> seat & 1 for seat in range(8)] for bits in range(256)]
    output = on_either(f"""
        from engine.ranking import places, podium_order
        print([podium_order(places(scores)) for scores in {tables}])
    """)
    assert json.loads(output) == [
        [seat for score in (1, 0) for seat in range(8) if scores[seat] == score]
        for scores in tables
    ]
