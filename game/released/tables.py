"""Released tables, made from the declarations."""

from typing import NamedTuple

from game.curriculum import Finding, Mistake, Skill, Voyage
from game.learning import belief
from game.learning.record import Answer
from game.learning.result_code import TASKS
from game.locales.text import Text
from game.released.class_page.tasks import task_name
from game.released.hook import Field


class Listing(NamedTuple):
    title: Text
    subject: Text


MISSIONS = {str(each): Listing(each.label, each.subject) for each in Voyage.FIRST.missions}
TREATED_BY = {finding: str(finding.topic.mission) for finding in Finding if finding.topic}
TASK_NAMES = {task: task_name(task) for task in TASKS}
HOW_TO_TEACH = {finding: finding.how_to_teach for finding in Finding}
FINDING_NAMES = {finding: finding.label for finding in Finding}
MISTAKE_NAMES = {kind: kind.label for kind in Mistake if kind is not Mistake.NONE}
SKILL_NAMES = {skill: skill.label for skill in (Skill.NAME, Skill.FIND)}
ADVICE = {finding: finding.advice for finding in Finding if finding.advice}
PRACTISE_ORDER, PRACTISE_SIGNS = Finding.SWAPPED.advice, Finding.SIGNS.advice
PRACTISE_COUNTING, PRACTISE_ZERO = Finding.OFF_BY_ONE.advice, Finding.ZERO.advice

# Skills, mistakes and findings were enums.
MEMBERS_VALUE = Field(str)
MEMBERS_NAME = Field(lambda member: member.upper().replace("-", "_"))
KINDS = belief.PLACING_MODEL.profiles


def weights(evidence: tuple[Answer, ...]) -> tuple[float, ...]:
    return tuple(belief.PLACING_MODEL.beliefs(tuple(map(belief.observed, evidence))).values())
