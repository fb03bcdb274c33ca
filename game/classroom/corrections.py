"""The teacher's decisions about whose a code is. All but erasing can be undone."""

from game.classroom import school_class as facts
from game.classroom.borrowing import SharedIdentity
from game.classroom.history import Entry, Row
from game.classroom.names import class_list, key_of
from game.classroom.namesakes import Namesakes
from game.classroom.school_class import HandIn, SchoolClass
from game.learning.record import fingerprint, tidy_name


def place(kept: SchoolClass, entry: Entry, key: str) -> SchoolClass:
    """That name's later codes from that device go to the same row."""
    return kept.deciding(
        facts.OWNER, {entry.source if entry.hand_in.name else entry.hand_in.id: key}
    )


def place_under_name(kept: SchoolClass, entry: Entry, name: str) -> SchoolClass:
    key = key_of(name)
    if kept.decided(facts.NAMESAKES, key) == facts.SEVERAL:  # so it is yet another of them
        key = _key_apart(entry)
    named = kept if kept.decided(facts.NAME, key) else kept.deciding(facts.NAME, {key: name})
    return place(named, entry, key)


def choose_column(kept: SchoolClass, waiting: list[Entry], column: int) -> SchoolClass:
    """For every code from a table with the header of the first of these, now and later."""
    header = waiting[0].hand_in.header
    for entry in waiting:
        cells = entry.hand_in.cells
        if entry.hand_in.header == header and column < len(cells) and cells[column]:
            kept = place_under_name(kept, entry, tidy_name(cells[column]))
    return kept.deciding(facts.COLUMN, {"|".join(header): str(column)}) if any(header) else kept


def rename(kept: SchoolClass, row: Row, name: str) -> SchoolClass:
    return kept.deciding(facts.NAME, {row.key: name})


def join(kept: SchoolClass, row: Row, other: Row) -> SchoolClass:
    """`row` becomes part of `other`."""
    names = {key_of(entry.hand_in.name) for entry in row.entries if entry.hand_in.name}
    unasked = {name: facts.ONE for name in names if not kept.decided(facts.NAMESAKES, name)}
    kept = kept.deciding(facts.NAMESAKES, unasked).deciding(facts.SAME_AS, {row.key: other.key})
    return rename(kept.deciding(facts.NAME, {row.key: ""}), other, other.name)


def part(kept: SchoolClass, row: Row, entry: Entry) -> SchoolClass:
    """What came under this entry's name and identity is another pupil's."""
    name, apart = entry.hand_in.name, _key_apart(entry)
    staying = [each for each in row.entries if each.source != entry.source]
    namesakes = [each for each in staying if name and key_of(each.hand_in.name) == key_of(name)]
    kept = kept.deciding(facts.OWNER, {each.source: row.key for each in namesakes})
    kept = kept.deciding(facts.NAMESAKES, {key_of(name): facts.SEVERAL} if namesakes else {})
    if name and not namesakes:  # which undoes a join by the teacher or by the class list
        kept = kept.deciding(facts.DIFFERENT, {"|".join(sorted((row.key, apart))): facts.YES})
    if not name:  # it waits again
        return kept.deciding(facts.OWNER, {entry.hand_in.id: ""})
    return place(kept.deciding(facts.SAME_AS, {apart: ""}), entry, apart)


def answer_one_pupil(kept: SchoolClass, question: Namesakes | SharedIdentity) -> SchoolClass:
    if isinstance(question, SharedIdentity):
        return join(kept, question.second, question.first)
    about = key_of(question.first.hand_in.name), question.pair
    return kept.deciding(facts.NAMESAKES, dict.fromkeys(about, facts.ONE))


def answer_two_pupils(kept: SchoolClass, question: Namesakes | SharedIdentity) -> SchoolClass:
    """Codes of that name from any third device then wait to be placed."""
    if isinstance(question, SharedIdentity):
        return kept.deciding(facts.DIFFERENT, {question.id: facts.YES})
    row, first, second = question
    owners = {first.source: row.key, second.source: _key_apart(second)}
    several = {key_of(first.hand_in.name): facts.SEVERAL}
    return kept.deciding(facts.NAMESAKES, several).deciding(facts.OWNER, owners)


def remove(
    kept: SchoolClass, entries: tuple[Entry, ...], *, is_removed: bool = True
) -> SchoolClass:
    value = facts.YES if is_removed else ""
    return kept.deciding(facts.REMOVED, {entry.hand_in.id: value for entry in entries})


def erase(kept: SchoolClass, row: Row, others: tuple[Row, ...]) -> SchoolClass:
    """Their codes, and their name wherever it is kept, but for another pupil's who has it too."""
    codes, ids = (
        {getattr(entry.hand_in, field) for entry in row.entries} for field in ("code", "id")
    )
    names = {
        key_of(name) for name in (row.name, *(each.hand_in.name for each in row.entries)) if name
    }
    theirs = {key_of(each.hand_in.name) for other in others for each in other.entries}
    theirs |= {key for other in others for key in (key_of(other.name), other.key)}
    gone = (names | {row.key}) - theirs
    sources = ids | {entry.source for entry in row.entries} | {row.key} - theirs

    def is_about_them(key: str, value: str) -> bool:
        what, _space, about = key.partition(" ")
        parts = about.split("|")
        mentioned = {*parts, *(part.partition(" ")[2] for part in parts), value, key_of(value)}
        is_typed = what in (facts.TITLE, facts.CLASS_LIST)
        return not is_typed and (about in sources or not gone.isdisjoint(mentioned))

    kept = kept._replace(
        hand_ins=tuple(
            _without(each, gone)
            for each in kept.hand_ins
            if each.id not in ids and (each.name or each.code not in codes)
        ),
        decisions={
            key: its for key, its in kept.decisions.items() if not is_about_them(key, its.value)
        },
    )
    lines = kept.decided(facts.CLASS_LIST).splitlines()
    listed = [line for line in lines if not any(class_list(line).places_of(name) for name in gone)]
    whole = class_list("\n".join(lines))
    is_clear = all(len(whole.places_of(name)) <= 1 for name in gone)
    return kept.deciding(facts.CLASS_LIST, {"": "\n".join(listed if is_clear else lines)})


def _without(hand_in: HandIn, names: set[str]) -> HandIn:
    """The text around one pupil's code may hold another's name."""
    words = set(key_of(" ".join([hand_in.context, *hand_in.cells, *hand_in.header])).split())
    is_mentioned = any(set(name.split()) <= words for name in names)
    return HandIn(*hand_in[:3]) if is_mentioned else hand_in


def _key_apart(entry: Entry) -> str:
    """It cannot be a name's key, and holds no name."""
    return f"#{fingerprint(entry.source if entry.hand_in.name else entry.hand_in.id):08x}"
