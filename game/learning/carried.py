"""What a pupil has brought from other devices by typing a code. Grades never count it."""

from collections.abc import Iterable

from game.curriculum import Finding, MissionInfo, Topic
from game.learning import codes_in_text
from game.learning.progress_code import Progress
from game.learning.record import Carried, Record
from game.learning.result_code import MISSIONS, PupilResult
from game.learning.runs import best_at, stars
from game.learning.score import Score

_CODES_KEPT = 4


def progress_in(code: str) -> Progress:
    """Of a code of either version. Version 1 has no identity, name or day that could be used."""
    read = codes_in_text.decode(code)
    if isinstance(read, Progress):
        return read
    earned = zip((MissionInfo(name).number for name in MISSIONS), read.stars, strict=True)
    is_early = read.finding is Finding.TOO_EARLY
    found = tuple((topic.number, read.finding.number) for topic in _topics_judged(read))
    return Progress(
        -1, -1, read.answers, 0, tuple(one for one in earned if one[1]), found, is_early
    )


def with_code(record: Record, code: str) -> Record:
    """Of too many codes, the oldest whose stars the others have too makes room."""
    kept = [
        *(each for each in record.carried if each.code != code),
        Carried(code, _own_work(record)),
    ]
    if len(kept) > _CODES_KEPT:
        fewer = (kept[:at] + kept[at + 1 :] for at in range(len(kept) - 1))
        kept = next((each for each in fewer if _stars(each) == _stars(kept)), kept)
    return record._replace(carried=tuple(kept))


def stars_at(record: Record, mission: str) -> int:
    brought = _stars(record.carried).get(MissionInfo(mission).number, 0)
    return max(stars(best_at(record.missions, mission)), brought)


def findings(record: Record) -> dict[int, int | None]:
    """By topic, as the codes had them."""
    return dict(pair for each in record.carried for pair in progress_in(each.code).findings)


def first_quadrant_only(record: Record, topic: Topic) -> bool:
    """Whether the code that has the topic's finding says so."""
    codes = [progress_in(each.code) for each in record.carried]
    says = [code.is_first_quadrant for code in codes if topic.number in dict(code.findings)]
    return any(says[-1:]) and topic.can_do_without_negatives


def identity(record: Record) -> int | None:
    known = (progress_in(each.code).identity for each in reversed(record.carried))
    return next((each for each in known if each >= 0), None)


def work(record: Record) -> int:
    """It only ever grows, from device to device, so it orders a pupil's codes without a clock."""
    own = _own_work(record)
    return max(
        [own, *(progress_in(each.code).work + own - each.own_work for each in record.carried)]
    )


def _own_work(record: Record) -> int:
    return Score.total(record.first_tries.values()).asked


def _stars(codes: Iterable[Carried]) -> dict[int, int]:
    return dict(sorted(pair for each in codes for pair in progress_in(each.code).stars))


def _topics_judged(result: PupilResult) -> list[Topic]:
    """Version 1 found one habit or, of naming and finding alone, none."""
    if result.finding is Finding.NONE:
        practised = {"first-quadrant": 2, "four-quadrants": 3}.get(result.task, 1)
        return list(Topic)[:practised]
    topic = MissionInfo(result.mission).topic or result.finding.topic
    return [topic] if topic and result.finding is not Finding.TOO_EARLY else []
