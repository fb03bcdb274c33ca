"""A class's term of hand-ins with ordinary mishaps, and a teacher who answers what is asked."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from game.classroom import intake
from game.classroom import page_state as actions
from game.classroom.history import Entry
from game.classroom.namesakes import Namesakes
from game.classroom.page_state import PageState
from game.curriculum import Finding, MissionInfo
from game.learning import progress_code
from game.learning.progress_code import IDENTITIES, Progress, name_check

FIRST_DAY = 20_700  # in September 2026
_CHANGES_DEVICE, _HAS_A_WRONG_CLOCK, _IS_ABSENT, _HANDS_IN_TWICE = 0.02, 0.05, 0.05, 0.1


@dataclass
class _Child:
    name: str
    identity: int = 0
    work: int = 0
    on_device: dict[int, int] = field(default_factory=dict)  # stars, by mission
    handed_in: dict[int, int] = field(default_factory=dict)  # the best of them

    def sit_down(self, dice: Random, *, has_code: bool) -> None:
        """At a device that knows nothing of them."""
        if not (has_code and self.work):
            self.identity, self.work, self.on_device = dice.randrange(IDENTITIES), 0, {}

    def sail(self, mission: MissionInfo, day: int, dice: Random) -> str:
        earned, self.work = dice.randint(1, 3), self.work + dice.randint(8, 30)
        for stars in (self.on_device, self.handed_in):
            stars[mission.number] = max(earned, stars.get(mission.number, 0))
        finding = Finding.NONE if earned > 1 else Finding.OTHER
        findings = ((mission.topic.number, finding.number),) if mission.topic else ()
        clock = day + dice.randint(-400, 400) * (dice.random() < _HAS_A_WRONG_CLOCK)
        stars_held = tuple(self.on_device.items())
        return progress_code.encode(
            Progress(self.identity, name_check(self.name), self.work, clock, stars_held, findings)
        )


class Outcome(NamedTuple):
    is_right: bool  # one row for each child, with exactly their codes and their stars
    questions: int


def a_term(seed: str, *, carries_codes: bool, pupils: int = 30, lessons: int = 12) -> Outcome:
    """Everybody has another laptop each lesson. Two pairs are namesakes. There is no class list."""
    dice, state, questions = Random(seed), PageState(), 0
    children = [_Child(f"Pupil {max(number, 2 + number % 2)}") for number in range(pupils)]
    owners: dict[str, int] = {}
    for lesson in range(lessons):
        day, mission, lines = (
            FIRST_DAY + 7 * lesson,
            list(MissionInfo)[lesson % len(MissionInfo)],
            [],
        )
        for number, child in enumerate(children):
            if lesson and dice.random() < _IS_ABSENT:
                continue
            for is_mishap in (False, True)[: 1 + (dice.random() < _CHANGES_DEVICE)]:
                child.sit_down(dice, has_code=carries_codes and not is_mishap)
                code = child.sail(mission, day, dice)
                owners[code] = number
                lines += [f"{child.name} {code}"] * (1 + (dice.random() < _HANDS_IN_TWICE))
        dice.shuffle(lines)
        state = intake.take(state.quiet(), "\n".join(lines), {}, (24 * day + 12) * 60)
        while state.term.questions or state.term.unplaced:
            state, questions = _answering(state, owners), questions + 1
    found = Counter(
        (frozenset(owners[each.hand_in.code] for each in row.entries), row.total_stars)
        for row in state.term.rows
    )
    truth = Counter(
        (frozenset({n}), sum(each.handed_in.values())) for n, each in enumerate(children)
    )
    return Outcome(found == truth, questions)


def _answering(state: PageState, owners: dict[str, int]) -> PageState:
    def owner(entry: Entry) -> int:
        return owners[entry.hand_in.code]

    if state.term.questions:
        question = state.term.questions[0]
        pair = (
            question[1:]
            if isinstance(question, Namesakes)
            else [row.entries[0] for row in question]
        )
        count = "one" if len(set(map(owner, pair))) == 1 else "two"
        return actions.answer(state, f"{count} {question.id}")
    entry = state.term.unplaced[0]
    for row in state.term.rows:
        if owner(row.entries[0]) == owner(entry):
            return actions.place(state, entry.hand_in.id, row.key)
    return actions.place_apart(state, entry.hand_in.id)
