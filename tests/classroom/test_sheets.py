import csv
import json
from io import StringIO

import pytest

from game.classroom.sheets import UnreadableError, class_csv, text_of
from game.learning.result_code import encode
from game.learning.spreadsheet import report_csv
from game.pupils.handing_in import result_of
from game.settings import Settings
from gridfleet.paths import ROOT
from tests.classroom.results import CODE, NOW, code, rows, state_after
from tests.learning.pupils import record_of

# What the first release's reports said of pupils with each habit, in each language.
RELEASED = json.loads((ROOT / "tests/fixtures/reports-format-1.json").read_text("utf-8"))
NAMES = ["=1+1", "Νίκος", "Pop, Ștefan", "'t Hart", "6 B"]


def resaved(content):
    """The file as spreadsheets and people save it again."""
    text = text_of(content)
    separator = max(";,", key=text.splitlines()[0].count)
    table = list(csv.reader(StringIO(text), delimiter=separator))
    width = max(map(len, table))
    padded = [row + [""] * (width - len(row)) for row in table]
    spaced = [row for each in table for row in (each, [])]
    shouted = [[cell.upper() for cell in table[0][:1]] + table[0][1:], *table[1:]]
    for cells in (padded, spaced, shouted, [["Class 6B, December"], [], *table]):
        for delimiter, end, encoding in [
            (",", "\n", "utf-8"),
            (";", "\r\n", "utf-8-sig"),
            ("\t", "\r\n", "utf-16"),
            (";", "\r", "utf-8"),
        ]:
            file = StringIO()
            csv.writer(file, delimiter=delimiter, lineterminator=end).writerows(cells)
            yield file.getvalue().encode(encoding)


@pytest.mark.parametrize("lang", ["en", "el", "ro"])
def test_a_class_file_gives_the_same_class_however_it_is_saved(languages, lang):
    state = state_after(languages, f"Ana {CODE}")
    roster = state.roster.with_results([(name, rows(state)["Ana"]) for name in NAMES], NOW)
    content = class_csv(roster.expecting(["Dan"]), languages[lang], decimal_comma=False)
    assert content.startswith(b"\xef\xbb\xbf")
    assert ("\n'=1+1" + ("," if lang == "en" else ";")) in text_of(content)
    for variant in (content, *resaved(content)):
        read = state_after(languages, text_of(variant)).roster
        assert (read.members, read.absent()) == (roster.members, ["Dan"])


@pytest.mark.parametrize("lang", ["en", "el", "ro"])
@pytest.mark.parametrize("habit", RELEASED)
def test_a_released_report_gives_its_habit_however_it_is_saved(languages, habit, lang):
    content = RELEASED[habit][lang].encode()
    [(name, result)] = rows(state_after(languages, text_of(content))).items()
    assert name == {"en": "Pupil 7", "el": "Μαθητής Α", "ro": "Elev Ș"}[lang]
    assert (result.finding, result.answers) == (habit, 2 if habit == "too-early" else 12)
    for variant in resaved(content):
        assert rows(state_after(languages, text_of(variant))) == {name: result}


def test_todays_report_gives_its_code(languages):
    record = record_of(lambda x, y: (y, x))._replace(pupil="6 Β")
    result = result_of(record, Settings(), "6 Β", NOW)
    for variant in resaved(report_csv(record, languages["el"], code=encode(result))):
        assert rows(state_after(languages, text_of(variant))) == {"6 Β": result}


def test_a_class_file_may_have_lines_pasted_under_it(languages):
    state = state_after(languages, f"Name,Result code\nAna,{CODE}\nDan {code(tag=2)}")
    assert list(rows(state)) == ["Ana", "Dan"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"Νίκος;{CODE}".encode("cp1253"), "CSV UTF-8"),
        (b"PK\x03\x04\x14\x00\x06\x00\xff\xfe", "CSV UTF-8"),
        (b"Dear teacher,\nI forgot.", "No result code"),
        (b"", "No result code"),
        (RELEASED["none"]["en"].replace(",All,6,", ",All,six,").encode(), "has been changed"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(languages, content, cause):
    with pytest.raises(UnreadableError) as refusal:
        state_after(languages, text_of(content))
    assert cause in languages["en"].say(refusal.value.message)


@pytest.mark.parametrize("order", [1, -1])
def test_namesakes_stay_apart_when_the_class_moves_to_another_device(languages, order):
    phone = state_after(languages, f"Maria {CODE}\nMaria {code(tag=9)}").roster
    phone = phone._replace(members=phone.members[::order])
    file = text_of(class_csv(phone, languages["en"], decimal_comma=False))
    laptop = state_after(languages, file, f"Maria {code(tag=9, answers=50)}")
    assert {name: row.answers for name, row in rows(laptop).items()} == {
        "Maria": 20,
        "Maria (2)": 50,
    }
