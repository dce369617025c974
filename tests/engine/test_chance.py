import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chance import MAX_CODE, Chance, new_code
from tests.engine import reference

codes = st.integers(0, MAX_CODE)
limits = st.lists(st.integers(1, 256), min_size=40, max_size=80)
quickly = settings(max_examples=40, deadline=None)


def test_golden_vectors(on_either):
    """Players keep codes, so these never change."""
    output = on_either("""
        from engine.chance import Chance
        chance = Chance(7, b"cities")
        print(bytes([chance.below(256) for _ in range(32)]).hex())
        chance = Chance(999_999_999, b"dice")
        print([chance.below(6) for _ in range(12)])
    """)
    assert output.splitlines() == [
        # printf '\0\0\0\7\0\0\0\0cities' | sha256sum
        "805ca449294cc7ad51a2bdaca394e8c92bea27deb3ee76e438dc7aebd039b2cb",
        "[0, 2, 0, 3, 1, 3, 5, 5, 4, 5, 3, 0]",
    ]


@quickly
@given(codes, st.binary(max_size=12), limits)
def test_draws_are_those_of_the_description(code, purpose, limits):
    chance, source = Chance(code, purpose), reference.stream(code, purpose)
    assert [chance.below(n) for n in limits] == [reference.below(source, n) for n in limits]


@pytest.mark.parametrize("length", [0, 1, 2, 24, 256])
@pytest.mark.parametrize("kind", [list, bytearray])
def test_shuffles_are_those_of_the_description(kind, length):
    items = kind(range(length))
    Chance(5, b"bag").shuffle(items)
    assert list(items) == reference.shuffled(reference.stream(5, b"bag"), range(length))


def test_it_resumes_from_used_after_every_draw_at_every_limit(on_either):
    output = on_either("""
        from engine.chance import Chance
        draws, used = [], 0
        for limit in range(1, 257):
            chance = Chance(123_456_789, b"bag", used)
            draws += [chance.below(limit) for _ in range(3)]
            used = chance.used
        print(draws)
    """)
    source = reference.stream(123_456_789, b"bag")
    expected = [reference.below(source, limit) for limit in range(1, 257) for _ in range(3)]
    assert json.loads(output) == expected


def test_a_byte_that_would_favour_low_numbers_is_used_up():
    chance = Chance(7, b"cities")  # 128, 92, 164, 73
    assert [chance.below(129) for _ in range(3)] == [128, 92, 73]
    assert chance.used == 4


@pytest.mark.parametrize("code", [-1, MAX_CODE + 1])
def test_a_code_out_of_range_is_refused(code):
    with pytest.raises(ValueError, match="0 to 999999999"):
        Chance(code, b"cities")


@pytest.mark.parametrize("limit", [-1, 0, 257])
def test_a_limit_out_of_range_is_refused_and_uses_nothing(limit):
    chance = Chance(7, b"cities")
    with pytest.raises(ValueError, match="1 to 256"):
        chance.below(limit)
    assert chance.used == 0


@pytest.mark.parametrize(
    "sources",
    [lambda n: (bytes([n]) * 8, 0, 0), lambda n: (bytes(8), n, 0), lambda n: (bytes(8), 0, n)],
    ids=["noise", "timing", "counter"],
)
def test_one_live_source_is_enough_for_new_codes(sources):
    made = {new_code(*sources(n)) for n in range(200)}
    assert len(made) == 200
    assert {code // 100_000_000 for code in made} == set(range(10))


def test_new_codes_are_the_same_on_micropython(on_micropython):
    output = on_micropython("""
        from engine.chance import new_code
        print([new_code(b"noise", 0x7FFFFFF - n, n) for n in range(50)])
    """)
    assert json.loads(output) == [new_code(b"noise", 0x7FFFFFF - n, n) for n in range(50)]
