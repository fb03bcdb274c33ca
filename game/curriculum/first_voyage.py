"""The first voyage: its nine missions, and what they add to the basics."""

from game.curriculum.kinds import MissionInfo, Mistake, Skill, Topic, Voyage
from game.locales.text import _, in_context

Voyage.declare(1, "first", _("Nine short missions, from your first shot to the flagship"))

MissionInfo.declare(
    0,
    "first-shots",
    in_context("mission", "First shots"),
    about=Topic.FIRST_QUADRANT,
    voyage=Voyage.FIRST,
    emblem="ship",
    code="game.missions.first_shots.FirstShots",
)

MissionInfo.declare(
    1,
    "axes",
    in_context("mission", "Along the shore"),
    about=Topic.AXES,
    voyage=Voyage.FIRST,
    emblem="raft",
    code="game.missions.axes.Axes",
)

Skill.declare(2, "quadrant", _("Telling the quadrant"))
MissionInfo.declare(
    2,
    "quadrants",
    in_context("mission", "The open sea"),
    about=Topic.FOUR_QUADRANTS,
    voyage=Voyage.FIRST,
    emblem="flag",
    code="game.missions.quadrants.Quadrants",
)

Topic.declare(3, "scales", _("Reading a scale"))
Skill.declare(3, "scale", _("Reading a scale"))
Mistake.declare_habit(
    9,
    "counted-squares",
    _("Counts squares, whatever the scale"),
    topic=Topic.SCALES,
    how_to_teach=_(
        "Have pupils write in an axis's missing numbers before they read a point. "
        "Show one point on two scales."
    ),
)
MissionInfo.declare(
    3,
    "scale",
    in_context("mission", "Fog"),
    about=Topic.SCALES,
    voyage=Voyage.FIRST,
    emblem="lurker",
    code="game.missions.scale.Scale",
)

Topic.declare(4, "translations", _("Translations"))
Skill.declare(4, "translate", _("Making a translation"))
Skill.declare(5, "steer", _("Describing a translation"))
Mistake.declare_habit(
    10,
    "backwards",
    _("Translates the opposite way"),
    topic=Topic.TRANSLATIONS,
    how_to_teach=_(
        "Have pupils point in the direction of a move before they count. "
        "Link right and up to adding, and left and down to taking away."
    ),
)
Mistake.declare_habit(
    11,
    "moves-swapped",
    _("Swaps the moves across and up"),
    topic=Topic.TRANSLATIONS,
    how_to_teach=_(
        "Make one move at a time, and ask which coordinate changed. "
        "Write the move under the pair, with across under x."
    ),
)
Mistake.declare_habit(
    12,
    "forgot-start",
    _("Translates from the origin"),
    topic=Topic.TRANSLATIONS,
    how_to_teach=_(
        "Make the same move from three different points. "
        "Ask why the ends differ though the move does not."
    ),
)
MissionInfo.declare(
    4,
    "convoy",
    in_context("mission", "Convoy"),
    about=Topic.TRANSLATIONS,
    voyage=Voyage.FIRST,
    emblem="dive",
    code="game.missions.convoy.Convoy",
)

Topic.declare(5, "reflections", _("Reflections"))
Skill.declare(6, "reflect", _("Reflecting a point"))
Mistake.declare_habit(
    13,
    "wrong-mirror",
    _("Reflects in the wrong axis"),
    topic=Topic.REFLECTIONS,
    how_to_teach=_(
        "Have pupils colour the named axis, and fold the paper along it. "
        "Ask which coordinate the fold leaves alone."
    ),
)
Mistake.declare_habit(
    14,
    "not-reflected",
    _("Leaves the point unreflected"),
    topic=Topic.REFLECTIONS,
    how_to_teach=_(
        "Stand a real mirror on the axis. Count the steps to it and the same number beyond."
    ),
)
MissionInfo.declare(
    5,
    "mirage",
    in_context("mission", "Mirage"),
    about=Topic.REFLECTIONS,
    voyage=Voyage.FIRST,
    emblem="mirage",
    code="game.missions.mirage.Mirage",
)

Topic.declare(6, "shapes", _("Shapes and lengths"))
Skill.declare(7, "vertex", _("Completing a shape"))
Skill.declare(8, "length", _("Finding a length"))
Mistake.declare_habit(
    15,
    "ignored-sign",
    _("Ignores the sign in a length"),
    topic=Topic.SHAPES,
    how_to_teach=_(
        "Mark both ends on a number line, with 0 between them. Find each part, and then add."
    ),
)
Mistake.declare_habit(
    16,
    "farthest-point",
    _("Takes the farthest point for the length"),
    topic=Topic.SHAPES,
    how_to_teach=_(
        "Have pupils draw the side, and count along only that. "
        "Compare two sides that end at the same point."
    ),
)
MissionInfo.declare(
    6,
    "net",
    in_context("mission", "The net"),
    about=Topic.SHAPES,
    voyage=Voyage.FIRST,
    emblem="buoy",
    code="game.missions.net.Net",
)

Topic.declare(7, "distances", _("Reasoning from distances"))
Skill.declare(9, "search", _("Reasoning from distances"))
Mistake.declare_habit(
    17,
    "ruled-out",
    _("Fires where the clues rule it out"),
    topic=Topic.DISTANCES,
    how_to_teach=_(
        "Mark every point that is 3 steps from one miss, and name the shape. "
        "Have pupils check a guess against each echo before they fire."
    ),
)
MissionInfo.declare(
    7,
    "sonar",
    in_context("mission", "Sonar"),
    about=Topic.DISTANCES,
    voyage=Voyage.FIRST,
    emblem="submarine",
    code="game.missions.sonar.Sonar",
)

Skill.declare(10, "fire", _("Choosing a shot"))
MissionInfo.declare(
    8,
    "flagship",
    in_context("mission", "The flagship"),
    about=_("Everything together"),
    voyage=Voyage.FIRST,
    emblem="target",
    code="game.missions.flagship.Flagship",
)
