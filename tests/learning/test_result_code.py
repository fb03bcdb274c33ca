import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.curriculum import Finding
from game.learning import result_code as codes
from game.learning.result_code import ALPHABET, PupilResult, decode, encode
from tests.classroom.results import SWAPPER

shares = st.none() | st.sampled_from(range(0, 101, 5))
results = st.builds(
    PupilResult,
    task=st.sampled_from(codes.TASKS),
    mark=st.integers(0, codes.MARKS - 1),
    tag=st.integers(0, codes.TAGS - 1),
    hour=st.integers(0, codes.HOURS - 1),
    answers=st.integers(0, codes.MOST_ANSWERS),
    percent=st.integers(0, 100),
    naming=shares,
    finding_points=shares,
    finding=st.sampled_from(codes.FINDINGS),
    mission=st.sampled_from(codes.MISSIONS),
    stars=st.tuples(*[st.integers(0, 3)] * len(codes.MISSIONS)),
)
LARGEST = PupilResult(
    "flagship", 20, 15, 16383, 999, 100, 100, 100, Finding.RULED_OUT, "flagship", (3,) * 9
)


@given(results)
def test_a_code_is_short_and_gives_its_result_back(result):
    assert len(encode(result)) == 24
    assert decode(encode(result)) == result


@settings(max_examples=20)
@given(results)
def test_every_wrong_symbol_and_every_swap_of_neighbours_is_caught(result):
    right = encode(result).replace("-", "")
    places = range(len(right))
    slips = {right[:at] + symbol + right[at + 1 :] for at in places for symbol in ALPHABET + "O1"}
    slips |= {right[:at] + right[at : at + 2][::-1] + right[at + 2 :] for at in places}
    slips |= {right[:at] + right[at + 1 :] for at in places}
    for slip in slips - {right}:
        with pytest.raises(codes.MistypedCodeError):
            decode(slip)


def test_the_alphabet_has_no_look_alikes():
    assert not set(ALPHABET) & set("0OQ1IL5S8BZGU")


@pytest.mark.parametrize(
    ("code", "result"),
    [("3WK2C-DYMHR-M2AT2-AK672C", SWAPPER), ("3676T-X2EEH-PFR6J-AJX4JM", LARGEST)],
)
def test_version_1_is_pinned(code, result):
    assert decode(code) == result


def test_a_newer_version_is_told_from_a_slip():
    with pytest.raises(codes.NewerCodeError):
        decode(codes.sealed([2, *range(17)]))
