"""An Excel workbook as text. This module and its library are fetched only when one is dropped."""

import csv
from io import BytesIO, StringIO

from openpyxl import load_workbook

from game.classroom.errors import TOO_LARGE, UnreadableError
from game.classroom.reading import LARGEST_BYTES
from game.locales.text import _

_MOST_COLUMNS, _MOST_ROWS = 100, 20_000


def sheets_in(content: bytes) -> list[str]:
    texts = []
    try:
        for sheet in load_workbook(BytesIO(content), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # which some forms' exports state wrongly
            text = StringIO()
            writer = csv.writer(text, delimiter="\t")
            for number, row in enumerate(sheet.iter_rows(values_only=True)):
                writer.writerow(row[:_MOST_COLUMNS])
                if text.tell() > LARGEST_BYTES or (number > _MOST_ROWS and any(row)):
                    raise UnreadableError(TOO_LARGE)
            texts.append(text.getvalue())
    except UnreadableError:
        raise
    except Exception as error:  # a damaged workbook can raise nearly anything
        raise UnreadableError(
            _("It could not be read as an Excel workbook. Save it as “CSV UTF-8”.")
        ) from error
    return texts
