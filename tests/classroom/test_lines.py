from urllib.parse import quote

import pytest

from game.classroom.lines import lines_in
from game.learning.result_code import sealed
from tests.classroom.results import CODE, SWAPPER, code

GREEK = CODE.translate(str.maketrans("AEHKMNPTXY", "ΑΕΗΚΜΝΡΤΧΥ"))
MISTYPED = CODE[:7] + ("X" if CODE[7] != "X" else "Y") + CODE[8:]


@pytest.mark.parametrize(
    "text",
    [
        f"Ana Maria {CODE}",
        f"Ana Maria {CODE.lower()}",
        f"Ana Maria {GREEK}",
        f"Ana Maria {CODE.replace('-', '–')}",
        f"Ana Maria {CODE.replace('-', ' — ')}",
        f"Ana Maria {CODE.replace('-', ' ')}",
        f"Ana Maria {CODE.replace('-', '')}",
        f"Ana\xa0Maria\xa0{CODE}\u200e",
        f"Ana Maria: {CODE}.",
        f"Ana Maria - {CODE}",
        f"Ana Maria ({CODE})",
        f"Ana Maria, {CODE}",
        f"Ana Maria\t{CODE}\t7",
        f"{CODE};Ana Maria",
        f'"Ana Maria","{CODE}"',
        f"„Ana Maria {CODE}”",
        f"12. Ana Maria {CODE}",
        f"Dear teacher,\r\n\r\n> > Ana Maria {CODE}\r\nThank you, see you on 2027-01-11",
        f"Hi Miss, Ana Maria {CODE} thanks!",
        f"Hello! here is my code Ana Maria {CODE}",
        f"[25/12/2026, 10:41:07] Mum: Ana Maria {CODE}",
        f"25.12.2026, 10:41 - Ana Maria: {CODE}",
        f"https://school.example/game/?page=class#{quote(f'Ana Maria {CODE}')}",
    ],
)
def test_a_line_is_found_as_people_send_it(text):
    assert [(line.name, line.result) for line in lines_in(text)] == [("Ana Maria", SWAPPER)]


@pytest.mark.parametrize(
    "name", ["A.M.", "Ștefan D. Pop", "6 Β", "<b>x</b>", "=1+1", "O'Neil", "Ana-Maria"]
)
def test_a_name_stays_as_it_was(name):
    assert [line.name for line in lines_in(f"{name} {CODE}")] == [name]


def test_two_codes_may_share_a_line():
    assert [line.name for line in lines_in(f"Ana {CODE}, Dan {code(tag=1)}")] == ["Ana", "Dan"]


@pytest.mark.parametrize(
    ("line", "name", "cause"),
    [
        (f"Ana {MISTYPED}", "Ana", "has a mistake"),
        (f"Ana {CODE[:-1]}", "Ana", "has a mistake"),
        (f"Ana {CODE[:3]}O{CODE[4:]}", "Ana", "has a mistake"),
        (f"Ana {CODE}X", "Ana", "has a mistake"),
        (f"Ana {sealed([2, *range(17)])}", "Ana", "newer version"),
        (CODE, "", "no name"),
        (f"{CODE},Swaps x and y,Voyage,20", "", "no name"),
    ],
)
def test_a_bad_line_gives_its_cause_and_no_result(languages, line, name, cause):
    [found] = lines_in(f"Good morning,\n\n{line}")
    assert (found.number, found.text, found.name, found.result) == (3, line, name, None)
    assert cause in languages["en"].say(found.problem)


def test_other_text_is_no_code():
    text = """Message-ID: 550e8400-e29b-41d4-a716-446655440000
    Maria-Alexandra Constantinescu-Papadopol wrote: these three words matter
    Call 0040-721-555-0123 about the mother-in-law"""
    assert list(lines_in(text)) == []
