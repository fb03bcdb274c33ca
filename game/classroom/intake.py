"""Adding a paste or a file to the class, and saying by name what that did."""

from collections import Counter

from game.classroom import class_file, sets
from game.classroom import school_class as facts
from game.classroom.errors import TOO_MANY, TOO_MANY_CODES, UnreadableError
from game.classroom.history import Entry
from game.classroom.names import class_list, key_of
from game.classroom.page_state import PageState, choose_class
from game.classroom.reading import Reader, Refused, unpadded
from game.classroom.school_class import MOST_HAND_INS, MOST_PUPILS, HandIn, SchoolClass
from game.learning import set_code
from game.locales.language import Languages
from game.locales.text import Text, _

_LISTED = 40  # names or problems in one message
_ADDED, _UPDATED = _("New pupils: {number} ({names})."), _("Updated: {number} ({names}).")
_REPEATED = _("Already here: {number} ({names}).")
_STILL_OUT = _("Removed earlier, and still out: {number} ({names}).")
NO_CODE = _("No result code was found. A line is a name and then a code.")


def take(state: PageState, text: str, languages: Languages, now: int, file: str = "") -> PageState:
    """Raises UnreadableError if nothing can be taken. `now` is in minutes since 1970."""
    text, before = unpadded(text), state
    copy, text = class_file.class_in(text) or (None, text)
    if copy:
        before = _at_the_class_of(state, copy)
        joined = before.kept.joined_with(copy) if before.kept.size else copy
        state = before.with_class(joined._replace(saved=max(joined.saved, copy.saved)))
    links, text = sets.links_in(text)
    state = state.with_class(sets.knowing(state.kept, links))
    reader = Reader(state.kept, state.term, languages, now)
    hand_ins, refused = _within_limits(reader, text)
    if not (copy or hand_ins or refused or links):
        raise UnreadableError(NO_CODE)
    after = state.with_class(_expecting(state.kept.receiving(hand_ins), reader.not_handed_in))
    _check_limits(state, after)
    messages = _account(before, after, [*(copy.hand_ins if copy else ()), *hand_ins])
    messages += [_account_of_a_link(after, each) for each in dict.fromkeys(links)][:_LISTED]
    box = tuple(dict.fromkeys([*after.refused, *(each.line for each in refused)]))
    problems = [_problem(each if file else _in_the_box(each, box)) for each in refused[:_LISTED]]
    if refused[_LISTED:]:
        problems.append(_("More codes with a mistake: {number}.", number=len(refused) - _LISTED))
    return after._replace(
        messages=(*after.messages, *(_of(file, each) for each in messages)),
        problems=(*after.problems, *(_of(file, each) for each in problems)),
        refused=box,
    )


def refuse(state: PageState, why: Text, file: str = "") -> PageState:
    return state._replace(problems=(*state.problems, _of(file, why)))


def _at_the_class_of(state: PageState, copy: SchoolClass) -> PageState:
    """Its own, or the chosen one if that is empty, or else a new one."""
    ids = [each.id for each in state.classes.all]
    if copy.id == state.kept.id or not (state.kept.size or copy.id in ids):
        return state
    return choose_class(state, ids.index(copy.id) if copy.id in ids else len(ids))


def _within_limits(reader: Reader, text: str) -> tuple[list[HandIn], list[Refused]]:
    """Stops at the first name too many: a megabyte of codes would take many seconds to read."""
    hand_ins, refused = [], []
    counts: Counter[str] = Counter()
    for each in reader.read(text):
        refused += [each] if isinstance(each, Refused) else []
        hand_ins += [each] if isinstance(each, HandIn) else []
        counts[key_of(each.name)] += 1
        if len(counts) > MOST_PUPILS + 1 or counts[""] > 2 * MOST_PUPILS:
            raise UnreadableError(TOO_MANY)
    return hand_ins, refused


def _check_limits(before: PageState, after: PageState) -> None:
    """A class that its own file has taken past a limit still takes what adds nothing to that."""
    sizes = {row.key: len(row.entries) for row in before.term.rows}
    if len(after.term.rows) > max(MOST_PUPILS, len(sizes)):
        raise UnreadableError(TOO_MANY)
    if any(len(row.entries) > max(MOST_HAND_INS, sizes.get(row.key, 0)) for row in after.term.rows):
        raise UnreadableError(TOO_MANY_CODES)


def _expecting(kept: SchoolClass, names: list[str]) -> SchoolClass:
    typed = kept.decided(facts.CLASS_LIST)
    new = [name for name in names if not class_list(typed).places_of(name)]
    return kept.deciding(
        facts.CLASS_LIST, {"": "\n".join([*typed.splitlines(), *new])} if new else {}
    )


def _account(before: PageState, after: PageState, hand_ins: list[HandIn]) -> list[Text]:
    ids, bare_codes = (
        {each.id for each in hand_ins},
        {each.code for each in hand_ins if not each.name},
    )
    had = {entry.hand_in.id for row in before.term.rows for entry in row.entries}

    def is_given(entry: Entry) -> bool:
        return entry.hand_in.id in ids or entry.hand_in.code in bare_codes

    names: dict[Text, list[str]] = {words: [] for words in (_ADDED, _UPDATED, _REPEATED)}
    for row in (row for row in after.term.rows if any(map(is_given, row.entries))):
        own = {entry.hand_in.id for entry in row.entries}
        names[_ADDED if own.isdisjoint(had) else _REPEATED if own <= had else _UPDATED].append(
            row.name
        )
    names[_STILL_OUT] = [row.name for row in after.term.removed if any(map(is_given, row.entries))]
    messages = [_naming(words, its) for words, its in names.items() if its]
    if waiting := sum(map(is_given, after.term.unplaced)):
        messages.append(
            _("Codes that wait for you to say whose they are: {number}.", number=waiting)
        )
    return messages


def _account_of_a_link(state: PageState, set_: str) -> Text:
    if any(each.mark == set_code.mark_of(set_) for each in sets.results_of(state.term.rows)):
        return _("The link's questions are shown with their results.")
    return _("The link is kept, but no code here is for its questions. Is it the pupils' link?")


def _naming(words: Text, names: list[str]) -> Text:
    listed = (*names[:_LISTED], "…") if names[_LISTED:] else tuple(names)
    return words._replace(values=(("number", len(names)), ("names", listed)))


def _in_the_box(refused: Refused, box: tuple[str, ...]) -> Refused:
    """Of a paste, only the refused lines stay in the box, so they are counted afresh."""
    above = box[: box.index(refused.line)]
    return refused._replace(number=1 + sum(1 + each.count("\n") for each in above))


def _problem(refused: Refused) -> Text:
    number, _line, name, problem = refused
    if not name:
        return _("Line {number}: {problem}", number=number, problem=problem)
    return _("Line {number}, {name}: {problem}", number=number, name=name, problem=problem)


def _of(file: str, text: Text) -> Text:
    return _("{file}: {message}", file=file, message=text) if file else text
