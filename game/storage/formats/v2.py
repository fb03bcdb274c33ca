"""Format 2: one pupil, as a heading, their record, their voyage and a section for each game.

A list of pupils reads headings alone, and a move rewrites only its own game's section.
"""

from game.storage.bits import Reader, Writer
from game.storage.formats import v2_logbook, v2_record
from game.storage.pupil import KeptGame, Pupil


def write(pupil: Pupil) -> list[str]:
    heading = Writer()
    heading.text(pupil.record.pupil)
    heading.count(pupil.played)
    heading.text(pupil.lang)
    heading.text(pupil.lang_replaced)
    heading.each(pupil.upgraded, heading.mark)
    heading.mark(pupil.launch)
    heading.count(pupil.stamp)
    heading.count(pupil.reported)
    heading.each(pupil.games, lambda game: heading.each(game.links, heading.mark))
    games = (game.section for game in pupil.games)
    return [
        heading.packed(),
        v2_record.write(pupil.record),
        v2_logbook.write(pupil.record.logbook),
        *games,
    ]


def read(sections: list[str]) -> Pupil:
    first, second, third, *games = sections
    heading = Reader(first)
    record = v2_record.read(second)._replace(pupil=heading.text(), logbook=v2_logbook.read(third))
    pupil = Pupil(
        record,
        played=heading.count(),
        lang=heading.text(),
        lang_replaced=heading.text(),
        upgraded=heading.each(heading.mark),
        launch=heading.mark(),
        stamp=heading.count(),
        reported=heading.count(),
    )
    links = heading.each(lambda: heading.each(heading.mark))
    return pupil._replace(games=tuple(KeptGame(*game) for game in zip(links, games, strict=True)))


def card(section: str) -> tuple[str, int, str]:
    heading = Reader(section)
    return heading.text(), heading.count(), heading.text()
