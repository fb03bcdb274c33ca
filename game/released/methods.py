"""Released methods. They are added while their classes are imported, so this imports late."""

from importlib import import_module
from typing import Any


def with_first_try(record: Any, answer: Any, round_length: int, needs: Any = frozenset()) -> Any:
    record = record.with_evidence(answer, record.task and record.task.grid)
    return record.with_round_answer(answer, round_length, needs)


def report(interactions: Any, answer: Any) -> None:
    outcome = import_module("game.released.stores").as_outcome(answer)
    interactions.add(import_module("game.storage.scorm.interactions").interaction(outcome))
