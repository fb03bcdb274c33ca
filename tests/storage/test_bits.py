import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.bits import Reader, Writer


@given(st.lists(st.integers(min_value=0)), st.text(), st.integers(0, 440))
def test_what_is_written_reads_back(counts, text, index):
    writer = Writer()
    writer.each(counts, writer.count)
    writer.text(text)
    writer.index(index, 441)
    reader = Reader(writer.packed())
    assert (list(reader.each(reader.count)), reader.text(), reader.index(441)) == (
        counts,
        text,
        index,
    )


def test_reading_past_the_end_is_an_error():
    with pytest.raises(ValueError, match="ends early"):
        Reader("AAAA").index(2**30)
