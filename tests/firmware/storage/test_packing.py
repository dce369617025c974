import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware.storage.packing import pack, unpack

# As the MessagePack specification spells them, at each boundary between two forms.
VECTORS = [
    (None, "c0"),
    (0, "00"),
    (127, "7f"),
    (128, "d10080"),
    (-1, "d1ffff"),
    (32767, "d17fff"),
    (-32768, "d18000"),
    (32768, "d200008000"),
    (-32769, "d2ffff7fff"),
    (2**31 - 1, "d27fffffff"),
    (-(2**31), "d280000000"),
    ("", "d900"),
    ("Köln", "d9054bc3b66c6e"),
    ("x" * 255, "d9ff" + "78" * 255),
    (b"", "c400"),
    (bytes(255), "c4ff" + "00" * 255),
    (bytes(256), "c50100" + "00" * 256),
    ([], "90"),
    ([1] * 15, "9f" + "01" * 15),
    ([1] * 16, "dc0010" + "01" * 16),
    ([127, 128, [-1, None]], "937fd1008092d1ffffc0"),
    ([[[[[[[[]]]]]]]], "91" * 7 + "90"),
]
ILL_FORMED = [
    *["", "0000", "80", "c1", "c30000", "ca00000000", "ff"],  # nothing, too much, unknown tags
    *["d902c328", "d901ff"],  # not UTF-8
    *["dcffff00", "c5ffff00"],  # a length past the end
    *["91" * 8 + "90", "91" * 5000],
    *[spelt[:end] for _, spelt in VECTORS for end in range(2, min(len(spelt), 40), 2)],
]

values = st.recursive(
    st.none() | st.integers(-(2**31), 2**31 - 1) | st.binary() | st.text("aß€😀", max_size=60),
    st.lists,
    max_leaves=8,
).map(lambda value: value if repr(value).count("[") <= 8 else None)


def test_each_form_is_written_and_read_back(on_either):
    output = on_either(f"""
        from firmware.storage.packing import pack, unpack
        for value, spelt in {VECTORS}:
            print(pack(value).hex(), repr(unpack(bytes.fromhex(spelt))) == repr(value))
    """)
    assert output.splitlines() == [f"{spelt} True" for _, spelt in VECTORS]


def test_tuples_bytearrays_and_truth_values_come_back_plain(on_either):
    output = on_either("""
        from firmware.storage.packing import pack, unpack
        print(unpack(bytes(pack((True, False, bytearray(b"x"), (1,))))))
    """)
    assert output == "[1, 0, b'x', [1]]\n"


@settings(max_examples=60, deadline=None)
@given(values)
def test_any_value_comes_back(value):
    assert unpack(bytes(pack(value))) == value


def test_ill_formed_data_raises_value_error(on_either):
    output = on_either(f"""
        from firmware.storage.packing import unpack
        for spelt in {ILL_FORMED}:
            try:
                print(spelt, "gave", unpack(bytes.fromhex(spelt)))
            except ValueError:
                print("refused")
    """)
    assert output.splitlines() == ["refused"] * len(ILL_FORMED)


def test_both_interpreters_make_the_same_of_any_first_byte(on_micropython):
    samples = [bytes([tag, *[1] * length]) for tag in range(256) for length in range(6)]
    output = on_micropython(f"""
        from firmware.storage.packing import pack, unpack
        for sample in {samples}:
            try:
                print(pack(unpack(sample)).hex())
            except ValueError:
                print("refused")
    """)
    for sample, line in zip(samples, output.splitlines(), strict=True):
        if line == "refused":
            with pytest.raises(ValueError, match=r"wrong length|unknown tag"):
                unpack(sample)
        else:
            assert pack(unpack(sample)).hex() == line


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("2**31", "32 bits"),
        ("-2**31 - 1", "32 bits"),
        ("'ö' * 128", "255 bytes"),
        ("[[[[[[[[[]]]]]]]]]", "too deeply"),
    ],
)
def test_what_could_not_be_read_back_is_not_packed(on_either, value, cause):
    output = on_either(f"""
        from firmware.storage.packing import pack
        try:
            pack({value})
        except ValueError as error:
            print(error)
    """)
    assert cause in output
