import csv
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.classroom import class_file, sets
from game.classroom.views.outside import Outside
from game.classroom.views.whole_page import page
from game.curriculum import Mistake
from game.learning import progress_code, set_code
from game.learning.set_code import SetResult
from game.teacher.sets.in_words import words_of
from game.view.markup import html
from tests.classroom.results import TODAY, line, rows, state_after
from tests.questions.sets import link
from tests.support.screen import by_testid, nodes

LINK = link(title="<b>Exit</b> & {more}")
MARK = set_code.mark_of(LINK.removeprefix("set="))
RIGHT, SWAPPED, BACKWARDS = Mistake.NONE, Mistake.SWAPPED, Mistake.BACKWARDS


def result(name, *mistakes, identity=1, unanswered=0):
    check = progress_code.name_check(name)
    code = set_code.encode(SetResult(identity, check, MARK, mistakes, unanswered))
    return f"{name} {code}"


CLASS = (
    result("Ana", SWAPPED, BACKWARDS, RIGHT),
    result("Bo", RIGHT, BACKWARDS, RIGHT, identity=2),
)


@pytest.fixture
def view(languages):
    outside = Outside("https://example.org/", TODAY, languages, languages["en"], None, words_of)
    return lambda state: page(state, outside)


def missed(shown):
    return [
        each.attributes["data-missed"] for each in nodes(shown) if "data-missed" in each.attributes
    ]


@settings(derandomize=True, deadline=None)
@given(
    st.integers(0, 4095),
    st.integers(0, 179),
    st.integers(0, 2**18 - 1),
    st.lists(st.just(RIGHT) | st.sampled_from(list(Mistake)), min_size=1, max_size=20),
    st.just(0) | st.integers(0, 19),
)
def test_a_code_has_every_mark_and_never_names_another_mistake(
    identity, check, mark, mistakes, left
):
    left = min(left, 20 - len(mistakes))
    code = set_code.encode(SetResult(identity, check, mark, tuple(mistakes), left))
    read = set_code.decode(code)
    assert read.unanswered == left
    assert read[:3] == (identity, check, mark)
    assert progress_code.decode(code)[:2] == (identity, check)
    for told, made in zip(read.mistakes, mistakes, strict=True):
        assert told is made or (told is None and made is not RIGHT)
    if (len(mistakes) <= 8 and not left) or len(mistakes) - read.right <= 5:
        assert read.mistakes == tuple(mistakes)


def test_a_crowded_code_names_the_commonest_mistake():
    mistakes = (*[Mistake.OTHER] * 10, SWAPPED, *[BACKWARDS] * 9)
    code = set_code.encode(SetResult(7, 8, 9, mistakes))
    assert set_code.decode(code).mistakes == (*[None] * 11, *[BACKWARDS] * 9)


def test_the_code_is_pinned():
    for code, mistakes, unanswered in (
        ("YD9AT7-PYAMHE-P22222-2222VA", (SWAPPED, RIGHT, BACKWARDS), 0),
        ("YCXH3W-JD6TDF-27NX22-2222WY", (None, *[BACKWARDS] * 19), 0),
        ("Y6MR7N-E6YY6M-C22222-2222RF", (SWAPPED, RIGHT), 5),
    ):
        assert set_code.decode(code) == (7, 8, 9, mistakes, unanswered)


@pytest.mark.parametrize("answered", range(5, 20))
def test_a_code_that_is_cut_short_still_names_five_mistakes(answered):
    mistakes = (*list(Mistake)[-5:], *[RIGHT] * (answered - 5))
    result = SetResult(4095, 179, 2**18 - 1, mistakes, 20 - answered)
    assert set_code.decode(set_code.encode(result)) == result


def test_codes_alone_show_what_was_missed_and_the_link_adds_the_words(languages, view):
    state = state_after(languages, "\n".join(CLASS))
    assert missed(view(state)) == ["1", "2", "0"]
    assert by_testid(view(state), "needs-link")
    state = state_after(languages, f"See https://example.org/?{LINK}&lang=el.", state=state)
    card = html(by_testid(view(state), "set-results"), languages["en"])
    assert "Where does it end?" in card
    assert "&lt;b&gt;Exit&lt;/b&gt; &amp; {more}" in card
    sheet = class_file.class_csv(state.kept, state.term, languages["en"], decimal_comma=False)
    moved = state_after(languages, sheet.decode("utf-8-sig"))
    assert html(by_testid(view(moved), "set-results"), languages["en"]) == card
    assert "Ana" not in html(
        by_testid(view(state._replace(hides_names=True)), "set-results"), languages["en"]
    )


def test_a_second_go_as_somebody_new_does_not_count(languages, view):
    state = state_after(languages, result("Ana", RIGHT, RIGHT, RIGHT, identity=9), *CLASS)
    assert missed(view(state)) == ["1", "2", "0"]
    assert by_testid(view(state), "several-codes")


def test_a_link_without_results_says_so(languages):
    state = state_after(languages, *CLASS, f"?{link(title='Other')}")
    assert "no code here" in state.messages[0].template
    assert len(sets.results_of(state.term.rows)) == 1


def test_a_sets_code_leaves_a_pupils_stars_topics_and_dates_alone(languages):
    earlier = line("Ana", ago=9, stars={"axes": 2}, found={"axes": "none"})
    before = rows(state_after(languages, earlier))["Ana"]
    after = rows(state_after(languages, earlier, CLASS[0]))["Ana"]
    assert (after.stars, after.latest, after.headline) == (
        before.stars,
        before.latest,
        before.headline,
    )
    assert [entry.day for entry in after.entries] == [TODAY - 9, TODAY]


def words(node, languages):
    return " ".join(re.sub(r"<[^>]*>|[\u2066-\u2069]", " ", html(node, languages["en"])).split())


def all_of(shown, testid, languages):
    found = (each for each in nodes(shown) if each.attributes.get("data-testid") == testid)
    return [words(each, languages) for each in found]


def of_pupil(state, name):
    return state._replace(opened=rows(state)[name].key)


def test_a_sets_result_is_in_the_pupils_row_hand_ins_and_sheet(languages, view):
    state = state_after(languages, result("Ben", BACKWARDS, SWAPPED, BACKWARDS), CLASS[1])
    shown = view(of_pupil(state, "Ben"))
    [history], [sheet] = (all_of(shown, each, languages) for each in ("history", "for-parents"))
    for told in (history, sheet, all_of(view(state), "pupil-row", languages)[0]):
        assert "0 of 3" in told
        assert "Translates the opposite way (×2); x and y swapped" in told
        assert not re.search("No (new )?result", told)
    assert "Next: Translations" in sheet
    by_score = view(state._replace(order=f"set-{MARK}", is_reversed=True))
    assert all_of(by_score, "pupil-row", languages)[0].startswith("Bo 0 2 of 3")  # stars, score


def test_the_csv_has_each_sets_marks_and_opens_whole_in_every_language(languages):
    state = state_after(languages, CLASS[0], result("Bo", RIGHT, unanswered=2), line("Cy", 3))

    def sheet(language):
        return class_file.class_csv(
            state.kept, state.term, language, decimal_comma=False, title_of=lambda _: "=Name, a"
        ).decode("utf-8-sig")

    head, ana, bo, cy = (
        row[-4:] for row in list(csv.reader(sheet(languages["en"]).splitlines()))[:4]
    )
    assert head[0].startswith("Right first time: =Name, a (")
    assert ana == ["1", "3", "0", "x and y swapped; Translates the opposite way"]
    assert (bo, cy) == (["1", "3", "2", ""], [""] * 4)
    for language in languages.values():
        moved = state_after(languages, sheet(language))
        assert (moved.term, moved.problems) == (state.term, ())


def test_nobody_is_called_secure_beside_a_mistake_in_a_set(languages, view):
    secure = {"reflections": "none"}
    state = state_after(
        languages,
        line("Cara", found=secure),
        result("Cara", RIGHT, RIGHT, Mistake.WRONG_MIRROR),
        result("Ana", SWAPPED, Mistake.WRONG_MIRROR, Mistake.WRONG_MIRROR, identity=2),
        line("Di", 3, found=secure),
        result("Di", Mistake.OTHER, RIGHT, identity=3, unanswered=1),
        result("Ed", RIGHT, RIGHT, RIGHT, identity=4),
    )
    mirror, vague = all_of(view(state), "group", languages)
    assert "Reflects in the wrong axis (2 pupils) Ana Cara" in mirror
    assert "Next: Reflections" in mirror
    assert "Needs work (1 pupil) Di Go through the questions" in vague


def test_a_later_secure_result_puts_a_sets_mistake_right(languages, view):
    state = state_after(languages, result("Ana", RIGHT, Mistake.WRONG_MIRROR, Mistake.OTHER), ago=7)
    state = state_after(languages, line("Ana", found={"reflections": "none"}), state=state)
    [group] = all_of(view(state), "group", languages)
    assert group.startswith("Secure so far")


def test_unanswered_questions_are_not_mistakes(languages, view):
    shown = view(state_after(languages, CLASS[0], result("Bo", RIGHT, identity=2, unanswered=2)))
    assert missed(shown) == ["1", "1", "0"]
    assert all_of(shown, "set-question", languages)[2] == "3. 0/1 Not answered: Bo"
    assert all_of(shown, "set-score", languages)[1] == "1 of 3 Not answered: 2"


def test_a_copied_code_is_pointed_out_and_counts_once(languages, view):
    state = state_after(languages, CLASS[0].replace("Ana", "Dan", 1), CLASS[0])
    assert missed(view(state)) == ["1", "1", "0"]
    [warning] = all_of(view(state), "shared-code", languages)
    assert "Dan; Ana. Dan: This code was made under another name" in warning
    assert "does not count" in all_of(view(of_pupil(state, "Dan")), "history", languages)[0]
    assert "Dan" not in all_of(view(state._replace(hides_names=True)), "shared-code", languages)[0]


def test_a_shared_code_that_fits_neither_name_is_only_pointed_out(languages, view):
    shown = view(
        state_after(languages, *(CLASS[0].replace("Ana", each, 1) for each in ("Dan", "Fay")))
    )
    assert missed(shown) == ["2", "2", "0"]
    assert all_of(shown, "shared-code", languages) == [
        "The same code came under several names: Dan; Fay."
    ]


def test_two_pupils_may_have_the_same_marks(languages, view):
    shown = view(state_after(languages, CLASS[0], result("Bo", SWAPPED, BACKWARDS, RIGHT)))
    assert missed(shown) == ["2", "2", "0"]
    assert not by_testid(shown, "shared-code")
