"""What the class page tells a teacher about each finding and task."""

from game.learning.logbook import MISSIONS
from game.learning.mistakes import Finding
from game.locales.text import _

TASK_NAMES = {
    "play": _("A game"),
    "first-quadrant": _("Practice, first quadrant"),
    "four-quadrants": _("Practice, four quadrants"),
    "voyage": _("Voyage"),
    **{name: listing.title for name, listing in MISSIONS.items()},
}

HOW_TO_TEACH = {
    Finding.SWAPPED: _(
        "Plot (2, 5) and (5, 2) together, and ask why they differ. "
        "Have pupils trace across first, then up or down, saying it aloud."
    ),
    Finding.SIGNS: _(
        "Show each axis as a number line that runs on past 0. "
        "Ask for a point's quadrant before its numbers."
    ),
    Finding.OFF_BY_ONE: _(
        "Have pupils count jumps with a finger, saying “0” where they start. "
        "Then check the count against the numbers on the axis."
    ),
    Finding.ZERO: _(
        "Slide a point down onto the x-axis, naming it at each step until y is 0. "
        "Ask how far up a point on that axis has gone."
    ),
    Finding.OTHER: _(
        "Sit with these pupils while they trace two points from the origin. "
        "Find out whether they are guessing, hurrying or lost."
    ),
    Finding.COUNTED_SQUARES: _(
        "Have pupils write in an axis's missing numbers before they read a point. "
        "Show one point on two scales."
    ),
    Finding.BACKWARDS: _(
        "Have pupils point in the direction of a move before they count. "
        "Link right and up to adding, and left and down to taking away."
    ),
    Finding.MOVES_SWAPPED: _(
        "Make one move at a time, and ask which coordinate changed. "
        "Write the move under the pair, with across under x."
    ),
    Finding.FORGOT_START: _(
        "Make the same move from three different points. "
        "Ask why the ends differ though the move does not."
    ),
    Finding.WRONG_MIRROR: _(
        "Have pupils colour the named axis, and fold the paper along it. "
        "Ask which coordinate the fold leaves alone."
    ),
    Finding.NOT_REFLECTED: _(
        "Stand a real mirror on the axis. Count the steps to it and the same number beyond."
    ),
    Finding.IGNORED_SIGN: _(
        "Mark both ends on a number line, with 0 between them. Find each part, and then add."
    ),
    Finding.FARTHEST_POINT: _(
        "Have pupils draw the side, and count along only that. "
        "Compare two sides that end at the same point."
    ),
    Finding.RULED_OUT: _(
        "Mark every point that is 3 steps from one miss, and name the shape. "
        "Have pupils check a guess against each echo before they fire."
    ),
    Finding.NONE: _(
        "No mistake keeps coming back in what they were asked. They are ready for the next mission."
    ),
    Finding.TOO_EARLY: _(
        "They have answered too few questions, or avoided some kinds. "
        "One whole round of practice will settle it."
    ),
}
