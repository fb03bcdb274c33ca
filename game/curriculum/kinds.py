"""The kinds of thing that can be declared, and what has to be said about each."""

from enum import Enum, auto
from typing import Self

from game.curriculum.declared import Declared
from game.locales.text import Text


class Topic(Declared):
    """A piece of mathematics. Declare the more basic ones first."""

    label: Text  # its name at school
    can_do: Text  # "I can…", for a parent to read

    @classmethod
    def declare(cls, number: int, id_: str, label: Text, can_do: Text) -> Self:
        return cls._declare(number, id_, label=label, can_do=can_do)

    @property
    def mission(self) -> "MissionInfo":
        """The one that teaches it."""
        return next(mission for mission in MissionInfo if mission.topic is self)

    @property
    def can_do_without_negatives(self) -> bool:
        """Although it usually has them."""
        return self.mission.negatives is Negatives.OPTIONAL

    @property
    def kinds(self) -> frozenset["QuestionKind"]:
        """Those at which a secure pupil has had a right first try."""
        return frozenset(kind for kind in QuestionKind if kind.topic is self and kind.is_required)


class QuestionKind(Declared):
    """Questions of a topic that a pupil may get right while getting its others wrong."""

    label: Text
    topic: Topic
    is_required: bool
    needs_negatives: bool  # so a mission that keeps to the first quadrant never asks it

    @classmethod
    def declare(
        cls,
        number: int,
        id_: str,
        label: Text,
        topic: Topic,
        *,
        is_required: bool = True,
        needs_negatives: bool = False,
    ) -> Self:
        return cls._declare(
            number,
            id_,
            label=label,
            topic=topic,
            is_required=is_required,
            needs_negatives=needs_negatives,
        )


class Skill(Declared):
    """One thing that a question can ask a pupil to do."""

    label: Text

    @classmethod
    def declare(cls, number: int, id_: str, label: Text) -> Self:
        return cls._declare(number, id_, label=label)


class Finding(Declared):
    """What a pupil's answers add up to. Several mistakes may call for the same teaching."""

    label: Text
    how_to_teach: Text  # two sentences for the class page
    topic: Topic | None  # where it belongs, although it may show in later ones too
    is_habit: bool
    advice: Text | None  # to the pupil, where practice can treat it
    evidence: Text | None  # how often it has shown in practice

    @classmethod
    def declare(
        cls,
        number: int,
        id_: str,
        label: Text,
        *,
        how_to_teach: Text,
        topic: Topic | None = None,
        is_habit: bool = True,
        advice: Text | None = None,
        evidence: Text | None = None,
    ) -> Self:
        return cls._declare(
            number,
            id_,
            label=label,
            how_to_teach=how_to_teach,
            topic=topic,
            is_habit=is_habit,
            advice=advice,
            evidence=evidence,
        )


class Mistake(Declared):
    """What a single wrong answer is called."""

    label: Text
    finding: Finding

    @classmethod
    def declare(cls, number: int, id_: str, label: Text, finding: Finding) -> Self:
        return cls._declare(number, id_, label=label, finding=finding)

    @classmethod
    def declare_habit(
        cls, number: int, id_: str, label: Text, *, topic: Topic, how_to_teach: Text
    ) -> Self:
        """A mistake, with the finding that a pupil keeps making it."""
        finding = Finding.declare(number, id_, label, how_to_teach=how_to_teach, topic=topic)
        return cls.declare(number, id_, label, finding)


class Voyage(Declared):
    """Missions that share a map and a grade. Adding to a released one would lower its grades."""

    heading: Text
    label: Text  # its short name

    @classmethod
    def declare(cls, number: int, id_: str, heading: Text, label: Text | None = None) -> Self:
        return cls._declare(number, id_, heading=heading, label=label or heading)

    @property
    def topics(self) -> list[Topic]:
        return [mission.topic for mission in self.missions if mission.topic]

    @property
    def missions(self) -> list["MissionInfo"]:
        return [mission for mission in MissionInfo if mission.voyage is self]


class Negatives(Enum):
    """Whether a mission has negative numbers."""

    NONE = auto()
    OPTIONAL = auto()
    NEEDED = auto()


class MissionInfo(Declared):
    """What maps, links and reports need to know of a mission without fetching its code."""

    label: Text
    subject: Text
    topic: Topic | None
    voyage: Voyage
    scene: str  # a place in game/voyage/scenes/
    code: str  # the dotted name of its subclass of Mission
    challenge: str  # and of Puzzle, if it has one
    negatives: Negatives

    @classmethod
    def declare(
        cls,
        number: int,
        id_: str,
        label: Text,
        *,
        about: Topic | Text,
        voyage: Voyage,
        scene: str,
        code: str,
        challenge: str = "",
        negatives: Negatives = Negatives.NEEDED,
    ) -> Self:
        """`about` is its topic or, for one that goes over several, a few words."""
        topic, subject = (about, about.label) if isinstance(about, Topic) else (None, about)
        return cls._declare(
            number,
            id_,
            label=label,
            subject=subject,
            topic=topic,
            voyage=voyage,
            scene=scene,
            code=code,
            challenge=challenge,
            negatives=negatives,
        )

    @property
    def needs_negatives(self) -> bool:
        return self.negatives is Negatives.NEEDED

    @property
    def can_drop_negatives(self) -> bool:
        """Whether it usually has some, but can be played without."""
        return self.negatives is Negatives.OPTIONAL
