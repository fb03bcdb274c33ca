"""From a paste or a file's text to hand-ins. Every code in it is accounted for."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.classroom import finding_names, reports, tables
from game.classroom import school_class as facts
from game.classroom.errors import TOO_LARGE, UnreadableError
from game.classroom.names import ClassList, class_list, key_of
from game.classroom.school_class import HandIn, SchoolClass
from game.classroom.tables import Coded, Table
from game.classroom.term import Term
from game.learning.carried import progress_in
from game.learning.codes_in_text import Found, codes_in, in_a_link, lines_of
from game.learning.progress_code import Progress
from game.learning.record import tidy_name
from game.locales.language import Languages
from game.locales.text import Text, _

LARGEST_BYTES = 1_000_000
_LINES_ABOVE, _LONGEST_CONTEXT, _LONGEST_CELL, _MOST_CELLS = 3, 160, 60, 12
_UNREAD = Progress(-1, -1, 0, 0)


class Refused(NamedTuple):
    number: int
    line: str  # to go back into the box
    name: str
    problem: Text


def text_of(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except (UnicodeError, LookupError) as error:
        message = _("It is not Unicode text. In a spreadsheet, save it as “CSV UTF-8”.")
        raise UnreadableError(message) from error


def unpadded(text: str) -> str:
    """A spreadsheet may save thousands of empty columns."""
    return "\n".join(line.rstrip(",;\t ") for line in text.removeprefix("\ufeff").splitlines())


class Reader:
    def __init__(self, kept: SchoolClass, term: Term, languages: Languages, now: int) -> None:
        self._kept, self._term, self._languages, self._now = kept, term, languages, now
        handed = {each.name for each in kept.hand_ins} | {row.name for row in term.rows}
        listed = class_list(kept.decided(facts.CLASS_LIST)).names
        self._known = ClassList(
            {key_of(name): name for name in [*sorted(handed), *listed] if name}.values()
        )
        self.not_handed_in: list[str] = []  # names that a released class file lists without a code

    def read(self, text: str) -> Iterator[HandIn | Refused]:
        """Raises UnreadableError."""
        if len(text) > LARGEST_BYTES or len(text.encode(errors="replace")) > LARGEST_BYTES:
            raise UnreadableError(TOO_LARGE)
        lines = lines_of(text)
        if report := reports.line_of(text, self._languages):
            name, found = report
            yield self._named(1, f"{name} {found.code}", name, found)
        elif table := tables.table_in("\n".join(lines)):
            yield from self._in_table(table)
        else:
            yield from self._in_lines(lines)

    def _in_lines(self, lines: list[str]) -> Iterator[HandIn | Refused]:
        above: list[str] = []
        for number, whole in enumerate(lines, 1):
            line, start = in_a_link(whole) or whole, 0
            codes = codes_in(line)
            for found, following in zip(codes, [*codes[1:], None], strict=False):
                before = line[start : found.start].lstrip(",; " if start else "")
                after = "" if following else line[found.end :]
                name = (
                    tidy_name(before) if line != whole else self._name(before, after, above, found)
                )
                yield self._named(number, line, name, found, [*above[::-1], before + "…" + after])
                start = found.end
            above = [] if codes else [line, *above][:_LINES_ABOVE] if line.strip() else above

    def _name(self, before: str, after: str, above: list[str], found: Found) -> str:
        progress = progress_in(found.code) if found.code else _UNREAD
        plain = finding_names.own_line(before, after, progress)
        if progress.is_named(plain):
            return plain
        around = [f"{before} | {after}", *above]
        name = finding_names.checked(before, around, progress)
        if plain and (not name or self._known.places_of(plain)):
            return plain
        return name or finding_names.listed(before, around, self._known) or self._by_identity(found)

    def _by_identity(self, found: Found) -> str:
        """A bare code, from a pupil who has handed in under that identity and that name before."""
        progress = progress_in(found.code) if found.code else _UNREAD
        names = {
            entry.hand_in.name
            for row in self._term.rows
            for entry in row.entries
            if entry.progress[:2] == progress[:2] and progress.is_named(entry.hand_in.name)
        }
        return min(names, default="")

    def _in_table(self, table: Table) -> Iterator[HandIn | Refused]:
        chosen = self._kept.decided(facts.COLUMN, "|".join(_shortened(table.header)))
        columns = [int(chosen)] if chosen else table.name_columns(self._known)
        if reports.is_a_class_file(table.header, self._languages):
            names = (tables.unguarded(cells[0]) for cells in table.others if len(cells) == 1)
            self.not_handed_in += [name for name in names if name and not reports.is_a_total(name)]
        for row in table.rows:
            name = self._name_in(row, columns)
            line = (
                f"{name} {row.cells[row.column][row.found.start :]}"
                if name
                else "\t".join(row.cells)
            )
            others = [cell for cell in row.cells if cell and cell != row.cells[row.column]]
            read = self._named(row.number, line, name, row.found, [*others, row.before])
            if isinstance(read, HandIn) and not (name or columns):
                cells = ("" if at == row.column else cell for at, cell in enumerate(row.cells))
                read = read._replace(cells=_shortened(cells), header=_shortened(table.header))
            yield read

    def _name_in(self, row: Coded, columns: list[int]) -> str:
        """The pupil's own line in the code's cell stands in for an empty name."""
        cell = row.cells[row.column]
        if name := row.name_in(columns):
            return name
        return self._name(row.before, cell[row.found.end :], [], row.found)

    def _named(
        self, number: int, line: str, name: str, found: Found, around: Sequence[str] = ()
    ) -> HandIn | Refused:
        if found.problem:
            return Refused(number, line, name, found.problem)
        if name:
            return HandIn(found.code, name, self._now)
        context = " / ".join(text.strip() for text in around if text.strip(" …"))[
            -_LONGEST_CONTEXT:
        ]
        guess = finding_names.guessed(
            [text[-_LONGEST_CONTEXT:] for text in around], progress_in(found.code)
        )
        return HandIn(found.code, "", self._now, context, tidy_name(guess))


def _shortened(cells: Iterable[str]) -> tuple[str, ...]:
    return tuple(cell[:_LONGEST_CELL] for cell in islice(cells, _MOST_CELLS))
