import pytest

from engine.ledger import FIRST_NOTE, MOST_LINES, Ledger
from firmware.storage.packing import pack, unpack


def test_the_scores_are_the_sums_of_the_lines_with_points():
    ledger = Ledger([10, 0])
    ledger.add(0, 0, 4)
    ledger.add(FIRST_NOTE, 1, 300)
    ledger.add(FIRST_NOTE - 1, 1, -1)
    assert ledger.scores == [14, -1]
    assert list(ledger) == [(0, 0, 4), (FIRST_NOTE, 1, 300), (FIRST_NOTE - 1, 1, -1)]


def test_undo_takes_the_last_line_back():
    ledger = Ledger([0, 0])
    ledger.add(1, 1, 7)
    assert ledger.undo() == (1, 1, 7)
    assert (ledger.scores, len(ledger)) == ([0, 0], 0)
    with pytest.raises(IndexError):
        ledger.undo()


def test_a_full_ledger_drops_its_oldest_lines_and_keeps_their_points():
    ledger = Ledger([0, 0])
    for number in range(MOST_LINES + 10):
        ledger.add(0, number % 2, 1)
    restored = Ledger.restore(unpack(bytes(pack(ledger.snapshot()))))
    assert len(restored) == MOST_LINES
    assert restored.scores == ledger.scores == [MOST_LINES // 2 + 5] * 2


@pytest.mark.parametrize("line", [(32, 0, 0), (-1, 0, 0), (0, 2, 0), (0, 0, 0x8000)])
def test_a_line_that_would_not_fit_is_refused(line):
    ledger = Ledger([0, 0])
    with pytest.raises(ValueError, match="not a line"):
        ledger.add(*line)
    assert len(ledger) == 0


def test_on_micropython(on_micropython):
    program = """
        from engine.ledger import Ledger
        ledger = Ledger([0, 0])
        ledger.add(3, 1, -300)
        ledger.add(31, 0, 5)
        print(ledger.undo(), Ledger.restore(ledger.snapshot()).scores)
    """
    assert on_micropython(program).strip() == "(31, 0, 5) [0, -300]"
