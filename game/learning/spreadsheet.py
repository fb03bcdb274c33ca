"""The report as a CSV file that spreadsheets open without reinterpreting anything."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from time import strftime

from game.curriculum import MissionInfo, Mistake
from game.engine.geometry import Point
from game.learning import report
from game.learning.carried import stars_at
from game.learning.diagnosis import explanations
from game.learning.record import PLACING, Record, Region, Score
from game.learning.runs import best_at
from game.learning.standings import limited, standings
from game.learning.verdict import verdict
from game.locales.language import Language
from game.locales.text import Text, _, in_context

_SEPARATOR = in_context("between CSV cells: ; where the comma is the decimal mark", ",")

Row = Sequence[Text | str | int]


def report_csv(
    record: Record, language: Language, *, decimal_comma: bool = False, code: str = ""
) -> bytes:
    return sheet(_rows(record, code), language, decimal_comma=decimal_comma)


def file_name(*parts: str) -> str:
    """With today's date, and nothing that a file system might refuse."""
    words = re.findall(r"[^\W_]+", " ".join(parts))
    return "-".join(["gridfleet", *words, strftime("%Y-%m-%d")]) + ".csv"


def sheet(rows: Iterable[Row], language: Language, *, decimal_comma: bool) -> bytes:
    """Excel splits at semicolons where 1,5 is a number, and needs a BOM to expect UTF-8."""
    file = StringIO()
    writer = csv.writer(file, delimiter=";" if decimal_comma else language.say(_SEPARATOR))
    writer.writerows([language.say(cell) for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _rows(record: Record, code: str) -> Iterator[Row]:
    yield _("Name"), as_text(record.pupil)
    yield _("What to practise"), report.recommendation(record)
    yield ()
    yield _("Skill"), _("Where"), _("Right first time"), _("Questions"), _("Per cent")
    for skill in PLACING:
        name = skill.label
        yield name, _("All"), *_cells(report.accuracy(record, skill))
        for region in Region:
            yield name, report.REGION_NAMES[region], *_cells(report.accuracy(record, skill, region))
    yield _("Last round"), _("All"), *_cells(record.latest_rounds.last_round)
    yield _("Best round"), _("All"), *_cells(record.latest_rounds.best_round)
    yield ()
    yield _("Mistake"), _("Wrong answers")
    counts = report.mistakes(record)
    yield from ((kind.label, counts[kind]) for kind in Mistake if kind is not Mistake.NONE)
    yield ()
    found = verdict(record)
    yield _("Result code"), code
    yield _("Habit"), report.headline(found), report.evidence(found) or ""
    yield _("Rounds, oldest first"), *(score.percent for score in record.history)
    yield _("Date"), strftime("%Y-%m-%d")
    yield ()
    yield _("Mission"), _("Stars"), _("Right first time"), _("Questions"), _("Per cent")
    for mission in MissionInfo:
        best = best_at(record.missions, mission)
        yield mission.label, stars_at(record, mission), *_cells(best)
    yield ()
    yield from _topics(record)
    yield ()
    yield _("Skill"), _("Point"), _("Answer"), _("Mistake")
    for skill, target, given in record.misses:
        kind = report.likeliest(explanations(target, given), record)
        yield skill.label, _point(target), _point(given), kind.label


def _topics(record: Record) -> Iterator[Row]:
    """A result has two cells, as a spreadsheet would take 7/8 for a date."""
    titles = (
        _("{name}: {line}", name=result, line=part)
        for result in (_("First result"), _("Latest result"))
        for part in (_("Right first time"), _("Questions"))
    )
    yield _("Topic"), _("Standing"), _("Details"), *titles
    for topic, standing in standings(record).items():
        results = (
            cell for score in record.in_topic(topic).results if score.asked for cell in score
        )
        level = limited(standing.level.label, is_first_quadrant=standing.is_first_quadrant)
        yield topic.label, level, report.detail(standing) or "", *results


def _cells(score: Score) -> Row:
    return score.right, score.asked, score.percent if score.asked else ""


def _point(point: Point) -> str:
    # Bare, (3,2) is how an accountant with a decimal comma writes minus 3.2.
    return f"P({point.x}, {point.y})"


def as_text(name: str) -> str:
    """Guards a name that a spreadsheet might take for a formula, number, date or truth value."""
    is_plain = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if not name or (is_plain and name.upper() not in {"TRUE", "FALSE"}) else f"'{name}"
