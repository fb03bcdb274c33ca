"""What a single wrong answer is called, and what a pupil's answers add up to."""

from enum import StrEnum


class Mistake(StrEnum):
    NONE = "none"
    SWAPPED = "swapped"
    SIGN_X = "sign-x"
    SIGN_Y = "sign-y"
    SIGN_BOTH = "sign-both"
    OFF_BY_ONE = "off-by-one"
    AMBIGUOUS = "ambiguous"
    OTHER = "other"
    ZERO = "zero"
    COUNTED_SQUARES = "counted-squares"
    BACKWARDS = "backwards"
    MOVES_SWAPPED = "moves-swapped"
    FORGOT_START = "forgot-start"
    WRONG_MIRROR = "wrong-mirror"
    NOT_REFLECTED = "not-reflected"
    IGNORED_SIGN = "ignored-sign"
    FARTHEST_POINT = "farthest-point"
    RULED_OUT = "ruled-out"

    @property
    def finding(self) -> "Finding":
        if self in (Mistake.SIGN_X, Mistake.SIGN_Y, Mistake.SIGN_BOTH):
            return Finding.SIGNS
        return Finding.OTHER if self is Mistake.AMBIGUOUS else Finding(self)


class Finding(StrEnum):
    """What to work on. Several habits may call for the same teaching."""

    TOO_EARLY = "too-early"
    NONE = "none"
    SWAPPED = "swapped"
    SIGNS = "signs"
    OFF_BY_ONE = "off-by-one"
    ZERO = "zero"
    OTHER = "other"
    COUNTED_SQUARES = "counted-squares"
    BACKWARDS = "backwards"
    MOVES_SWAPPED = "moves-swapped"
    FORGOT_START = "forgot-start"
    WRONG_MIRROR = "wrong-mirror"
    NOT_REFLECTED = "not-reflected"
    IGNORED_SIGN = "ignored-sign"
    FARTHEST_POINT = "farthest-point"
    RULED_OUT = "ruled-out"

    @property
    def is_habit(self) -> bool:
        return self not in (Finding.TOO_EARLY, Finding.NONE, Finding.OTHER)
