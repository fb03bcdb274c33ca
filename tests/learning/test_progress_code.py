from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.learning import progress_code
from game.learning.progress_code import Progress, decode, encode
from game.learning.result_code import ALPHABET, MistypedCodeError

EXAMPLE = Progress(2026, 77, 120, 100, ((0, 3), (4, 1), (15, 2)), ((2, 0), (4, 10), (5, 13)))


@st.composite
def results(draw):
    """With the numbers of a third voyage's missions, topics and findings too."""
    page, start = draw(st.sampled_from([0, 16])), draw(st.sampled_from(range(0, 29, 4)))
    stars = draw(st.dictionaries(st.integers(page, page + 15), st.integers(1, 3)))
    topics = sorted(draw(st.sets(st.integers(start, start + 7))))
    named = draw(st.lists(st.integers(7, 46), max_size=2))
    return Progress(
        draw(st.integers(0, 4095)),
        draw(st.integers(0, 179)),
        4 * draw(st.integers(0, 255)),
        draw(st.integers(0, 127)),
        tuple(sorted(stars.items())),
        tuple(zip(topics, [*named, *[0] * 8], strict=False)),
    )


@given(results())
def test_a_code_has_24_symbols_and_gives_its_progress_back(progress):
    code = encode(progress)
    assert (len(code.replace("-", "")), decode(code)) == (24, progress)


def test_version_2_never_changes():
    assert len(ALPHABET) ** 21 >= progress_code.NUMBERS_USED
    assert (encode(EXAMPLE), progress_code.name_check("Ștefan  Pop")) == (
        "4MCTY3-THRXR3-YFFAWJ-VKVFMF",
        141,
    )


def test_a_third_topic_that_needs_work_has_no_finding_and_work_is_rounded_up():
    read = decode(encode(EXAMPLE._replace(work=1025, findings=((0, 1), (1, 8), (2, 2), (3, 99)))))
    assert (read.work, read.findings) == (1040, ((0, 1), (1, 8), (2, None), (3, None)))


def test_any_two_wrong_symbols_and_so_any_swap_are_caught():
    """The checks are linear, so what holds of one code holds of all."""
    symbols = encode(EXAMPLE).replace("-", "")
    for (one, other), (first, second) in product(
        combinations(range(24), 2), product(ALPHABET, repeat=2)
    ):
        wrong = f"{symbols[:one]}{first}{symbols[one + 1 : other]}{second}{symbols[other + 1 :]}"
        if wrong != symbols:
            with pytest.raises(MistypedCodeError):
                decode(wrong)
