"""A mission's page, from the state."""

import json

from game.app.state import Focus, State
from game.engine.geometry import DOWN, LEFT, RIGHT, UP, Point
from game.learning.logbook import MISSIONS, Trip
from game.learning.mistakes import Mistake
from game.learning.notation import pair
from game.learning.record import Region, Skill
from game.learning.report import REGION_NAMES
from game.learning.skills.exercise import Form
from game.learning.skills.search import Search, par
from game.locales.text import Text, _
from game.view import progress
from game.view.controls import shot_box
from game.view.icons import TURNS, icon
from game.view.markup import Child, Node, h
from game.view.pads import keypad
from game.view.surroundings import Surroundings
from game.view.widgets import button, group
from game.voyage import missions, sailing, seas
from game.voyage.ending import last_card
from game.voyage.mission import Mission
from game.voyage.route import route_map
from game.voyage.sailing import Situation

_QUADRANTS = {
    Region.FIRST: "1,1",
    Region.SECOND: "-1,1",
    Region.THIRD: "-1,-1",
    Region.FOURTH: "1,-1",
}
_KEYS = {Form.PAIR: "(−,)", Form.HALVES: "(−,).;½", Form.NUMBER: ""}


def table(state: State, around: Surroundings, *, has_map: bool) -> Node:
    trip = state.session.trip
    if trip is None:
        return route_map(state)
    mission, now = missions.named(state.settings.mission), sailing.situation(state)
    charts = seas.seas(state, mission, trip)
    is_watching = now is not None and sailing.is_showing_example(state)
    return h(
        "main.mission.guided" if mission.is_guided else "main.mission",
        _heading(state, mission, trip, has_map=has_map),
        _coach(state, now)
        if now
        else last_card(state, mission, around, _feedback(state, None), has_map=has_map),
        _controls(state, now, around) if now else None,
        h(
            "div.seas",
            *charts,
            _example(state, mission) if is_watching else None,
            translate="no",
            data_count=len(charts),
        ),
        _pads(now, is_watching=is_watching) if now else None,
        h("div.advice", _help(now) if now else None, progress.grade(state)),
        key=state.settings.mission,
        id="table",
        tabindex=-1,
        data_done=now is None,
    )


def _heading(state: State, mission: Mission, trip: Trip, *, has_map: bool) -> Node:
    return h(
        "div.heading",
        button(_("Map"), "mission", "", picture=icon("map"), look="compact") if has_map else None,
        h("h2", MISSIONS[state.settings.mission].title),
        _way_so_far(mission, trip),
        None
        if trip.is_done
        else button(_("Example"), "example", picture=icon("replay"), look="compact"),
    )


def _way_so_far(mission: Mission, trip: Trip) -> Node:
    if mission.match(trip):  # a battle takes as long as it takes
        return h("span.way-so-far")
    passed, stages = trip.stage + trip.is_done, len(mission.stages)
    words = _("{passed} of {stages} done", passed=passed, stages=stages)
    dots = (h("i.lit" if stage < passed else "i") for stage in range(stages))
    return h("span.run.way-so-far", *dots, role="img", aria_label=words)


def _coach(state: State, now: Situation) -> Node:
    mission, trip, exercise = now
    given, message = exercise.given(), state.message
    is_watching = sailing.is_showing_example(state)
    first = h("p.prompt", _("Watch the example. Then press “My turn”.")) if is_watching else None
    question = h(
        "p.unseen" if is_watching else "p.prompt",
        mission.question(trip),
        id="question",
        data_testid="question",
        data_skill=exercise.skill.value,
        data_given=json.dumps(given) if given else None,
    )
    reply = h(
        "p.prompt.refusal" if message and message.is_refusal else "p.prompt",
        message and message.text,
        id="input-message",
        data_testid="input-message",
    )
    return h(
        "div.coach",
        first,
        question,
        reply,
        _feedback(state, now),
        role="group",
        aria_label=_("What to do"),
        tabindex=0,
    )


def _feedback(state: State, now: Situation | None) -> Node | None:
    words: list[Child]
    if now and (fault := now.open_fault()):
        restatement, mistake, *help_ = sailing.correction(now, fault)
        kind, words = fault.kind, [restatement, " ", h("strong", mistake)]
        words += [part for line in help_ for part in (" ", line)]
    elif state.praise:
        kind, words = Mistake.NONE, list(state.praise)
    else:
        return None
    return h("div.card.feedback", h("p", *words), data_testid="feedback", data_mistake=kind.value)


def _controls(state: State, now: Situation, around: Surroundings) -> Node:
    exercise = now.exercise
    if now.mission.is_worked(now.trip):
        onward = button(
            _("Next"),
            "go-on",
            picture=icon("arrow", TURNS[RIGHT]),
            look="primary.onward",
            data_testid="next",
        )
    else:
        onward = None
    if not now.is_picked:
        blank = (
            "?" if exercise.form is Form.NUMBER else "( _ , _ )" if now.mission.is_guided else None
        )
        box = shot_box(state, is_touch=around.is_touch, placeholder=blank)
        label = h("label.unseen", _("Your answer"), for_=Focus.INPUT)
        return h(
            "div.controls.shoot",
            label,
            box,
            button(_verb(exercise.skill), "fire", look="primary"),
            onward,
            key="typed",
        )
    if exercise.form is Form.QUADRANT:
        lead = group(_("Quadrant"), *(_quadrant(state, *each) for each in _QUADRANTS.items()))
    else:
        lead = h("strong", exercise.written(exercise.answer()), data_testid="called-point")
    confirm = button(
        _("Confirm"), "confirm", look="primary", id=Focus.CONFIRM, data_testid="confirm"
    )
    return h("div.controls.call", lead, confirm, onward, key="picked")


def _verb(skill: Skill) -> Text:
    verbs = {Skill.STEER: _("Sail"), Skill.VERTEX: _("Drop"), Skill.LENGTH: _("Mend")}
    return verbs.get(skill, _("Fire"))


def _quadrant(state: State, region: Region, signs: str) -> Node:
    is_picked = state.cursor is not None and Region.of(state.cursor) is region
    return button(
        region.value, "aim", signs, aria_pressed=is_picked, aria_label=REGION_NAMES[region]
    )


def _pads(now: Situation, *, is_watching: bool) -> Node:
    def steer(label: Text, step: Point, look: str) -> Node:
        return button(
            label, "step", f"{step.x},{step.y}", picture=icon("arrow", TURNS[step]), look=look
        )

    steering = group(
        _("Steer the torpedo"),
        steer(_("One step left"), LEFT, "symbol"),
        steer(_("Across"), RIGHT, "across"),
        steer(_("Up"), UP, "up"),
        steer(_("One step down"), DOWN, "symbol"),
        look="steering",
    )
    keys = _KEYS.get(now.exercise.form)
    return h(
        "div.pads",
        steering if now.is_steered and not is_watching else None,
        None if keys is None else keypad(keys),
        dir="ltr",
    )


def _help(now: Situation) -> Node:
    exercise, trip = now.exercise, now.trip
    is_wanted = trip.help and not now.is_steered and now.open_fault() is None
    reminder = h("p.card.reminder", exercise.reminder) if is_wanted else None
    if not (isinstance(exercise, Search) and now.has_pencil):
        return h("div.advice", reminder)
    shots = _("Shots: {shots}. Par: {par}.", shots=len(trip.tries), par=par(exercise.grid))
    echoes = (
        h("li", _("{point}: {result}", point=pair(miss), result=exercise.reply(miss)))
        for miss in exercise.misses
    )
    return h(
        "div.advice",
        h(
            "p.par",
            h("strong", shots),
            " ",
            _("Tap the grid to pencil in a guess."),
            data_testid="par",
        ),
        h("ul.unseen", *echoes),
        reminder,
    )


def _example(state: State, mission: Mission) -> Node:
    return h(
        "div.example",
        h("p.opening", mission.opening, translate="yes"),
        h("div.sea", seas.example(mission), key=state.showings),
        h("p.caption", mission.example.words, translate="yes"),
        h(
            "div.buttons",
            button(_("Watch again"), "example", picture=icon("reset")),
            button(_("My turn"), "my-turn", look="primary", data_testid="my-turn"),
            translate="yes",
        ),
        data_testid="example",
    )
