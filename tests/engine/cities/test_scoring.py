import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cities.city import ATTRACTION, LETTERS, PARK, TERRACE, WATER, column_of, row_of
from engine.cities.scoring import score, total
from tests.engine.cities.building import city_of

CASES = json.loads((Path(__file__).parents[2] / "fixtures/scoring-cases.json").read_bytes())
LEVELS = (1, 2, 3)
quickly = settings(max_examples=100, deadline=None)


@st.composite
def grids(draw):
    """Any fields, gaps too. A palette of few terrains gives large areas and long views."""
    palette = draw(st.sampled_from(["APWT", "APWT.", "AAAT", "PPPW", "WWPT"]))
    fields = [palette[byte % len(palette)] for byte in draw(st.binary(min_size=64, max_size=64))]
    for index in draw(st.sets(st.integers(0, 63), min_size=1, max_size=7)):
        if fields[index] in "APT":
            fields[index] += "*"
    return [fields[start : start + 8] for start in range(0, 64, 8)]


def totals(rows):
    return [total(city_of(rows), level) for level in LEVELS]


def places_of(fields):
    return sorted((row_of(field), column_of(field)) for field in fields)


def test_every_scoring_case(on_either):
    cities = [city_of(case["rows"]) for case in CASES]
    output = on_either(f"""
        from engine.cities.city import City
        from engine.cities.scoring import total
        for terrain, tourists in {[(bytes(city.terrain), city.tourists) for city in cities]}:
            city = City()
            city.terrain[:], city.tourists = terrain, tourists
            print([total(city, level) for level in (1, 2, 3)])
    """)
    found = zip(CASES, output.splitlines(), strict=True)
    assert len(CASES) == 114
    assert [(case["name"], json.loads(line)) for case, line in found] == [
        (case["name"], case["totals"]) for case in CASES
    ]


def test_the_published_area_is_worth_6_at_level_2_and_11_at_level_3():
    city = city_of(["T T T W", "A* A A T", "A A A T", "P W P W"])
    assert (total(city, 2), total(city, 3)) == (6, 11)
    [part] = score(city, 3)
    assert places_of(part.fields) == [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]
    assert places_of(part.extras) == [(0, 0), (0, 1), (0, 2), (1, 3), (2, 3)]


def test_parts_come_in_the_reading_order_of_their_tourists():
    city = city_of(["T* W P*", "A* A* W"])
    city.tourists.reverse()
    parts = [(part.terrain, part.points) for part in score(city, 3)]
    assert parts == [(TERRACE, 2), (PARK, 3), (ATTRACTION, 3)]


@quickly
@given(grids())
def test_turning_or_mirroring_keeps_the_total(rows):
    expected = totals(rows)
    for _ in range(4):
        rows = list(zip(*reversed(rows)))
        assert totals(rows) == totals(rows[::-1]) == expected


@quickly
@given(grids())
def test_a_higher_level_never_scores_less(rows):
    first, second, third = totals(rows)
    assert first <= second <= third


@quickly
@given(grids(), st.sampled_from(LEVELS))
def test_the_parts_add_up_and_name_a_field_for_each_point(rows, level):
    city = city_of(rows)
    parts = score(city, level)
    extra = {ATTRACTION: {TERRACE}, PARK: {WATER}, TERRACE: {WATER, PARK}}
    for part in parts:
        counted = part.extras + ([] if part.terrain == TERRACE else part.fields)
        assert part.points == len(set(counted)) == len(counted)
        assert {city.terrain[field] for field in part.fields} == {part.terrain}
        assert {city.terrain[field] for field in part.extras} <= extra[part.terrain]
        assert set(part.fields) & set(city.tourists)
    assert sum(part.points for part in parts) == total(city, level)

    covered = [field for part in parts for field in part.fields]
    assert len(covered) == len(set(covered))
    idle = {LETTERS[city.terrain[field]] for field in city.tourists if field not in covered}
    assert idle <= ({"T"} if level == 1 else set())


@pytest.mark.parametrize("level", [0, 4])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="1, 2 or 3"):
        total(city_of([]), level)
