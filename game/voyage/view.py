"""A mission's page, from the state."""

import json
from typing import Any

from game import missions
from game.curriculum import MissionInfo, Mistake
from game.engine.geometry import DOWN, LEFT, RIGHT, UP, Point
from game.learning.answer_kinds import Choice, Picked, Typed
from game.learning.runs import MissionRun
from game.locales.text import Text, _
from game.missions.mission import Mission
from game.state.state import Focus, State
from game.view.grade import grade
from game.view.icons import TURNS, icon
from game.view.markup import Child, Node, h
from game.view.shot_box import keypad, shot_box
from game.view.surroundings import Surroundings
from game.view.widgets import button, group
from game.voyage import actions, charts
from game.voyage.last_card import last_card
from game.voyage.map import voyage_map
from game.voyage.situation import (
    Situation,
    is_showing_example,
    just_answered,
    resumed_run,
    situation,
)

_EXTRA = _("One more, to be sure. It does not change your stars.")


def table(state: State, around: Surroundings, *, has_map: bool) -> Node:
    run = resumed_run(state)
    if run is None:
        return voyage_map(state)
    mission, now = missions.named(state.settings.mission), situation(state)
    drawn = charts.seas(state, mission, run)
    is_watching = is_showing_example(state)
    return h(
        "main.mission.guided" if mission.is_guided else "main.mission",
        _heading(state, mission, run, has_map=has_map),
        _coach(state, now)
        if now
        else last_card(state, mission, run, around, _feedback(state, None), has_map=has_map),
        _controls(state, now, around) if now else None,
        h(
            "div.seas",
            *drawn,
            _example(state, mission, run) if is_watching else None,
            translate="no",
            data_count=len(drawn),
        ),
        _pads(now, is_watching=is_watching) if now else None,
        h("div.advice", _help(now) if now else None, grade(state)),
        key=state.settings.mission,
        id="table",
        tabindex=-1,
        data_done=now is None,
    )


def _heading(state: State, mission: Mission[Any], run: MissionRun, *, has_map: bool) -> Node:
    return h(
        "div.heading",
        button(_("Map"), "mission", "", picture=icon("map"), look="compact") if has_map else None,
        h("h2", MissionInfo(state.settings.mission).label),
        _way_so_far(mission, run),
        None
        if run.is_done
        else button(_("Example"), "example", picture=icon("replay"), look="compact"),
    )


def _way_so_far(mission: Mission[Any], run: MissionRun) -> Node:
    if mission.match(run):  # a battle takes as long as it takes
        return h("span.way-so-far")
    stages = len(mission.stages)
    passed = stages if run.is_done or run.extras else mission.place(run)
    words = _("{passed} of {stages} done", passed=passed, stages=stages)
    dots = (h("i.lit" if stage < passed else "i") for stage in range(stages))
    return h("span.run.way-so-far", *dots, role="img", aria_label=words)


def _coach(state: State, now: Situation) -> Node:
    mission, run, exercise = now
    given, message = exercise.given(), state.message
    is_watching, is_extra = is_showing_example(state), mission.is_extra(run)
    first = h("p.prompt", _("Watch the example. Then press “My turn”.")) if is_watching else None
    question = h(
        "p.unseen" if is_watching else "p.prompt",
        mission.question(run),
        id="question",
        data_testid="question",
        data_skill=exercise.skill,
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
        h("div.asked", question, _last_question(state, now)),
        h("p.extra", _EXTRA, data_testid="extra") if is_extra and not run.tries else None,
        reply,
        _feedback(state, now),
        role="group",
        aria_label=_("What to do"),
        tabindex=0,
    )


def _last_question(state: State, now: Situation) -> Node | None:
    """Over the new one, for as long as the last picture is over the new chart."""
    before = just_answered(state, now.run)
    if before is None or now.mission.match(before):
        return None
    return h("p.prompt.afterglow", now.mission.question(before), key=before, aria_hidden=True)


def _feedback(state: State, now: Situation | None) -> Node | None:
    words: list[Child]
    if now and (fault := now.open_fault()):
        restatement, mistake, *help_ = actions.correction(now, fault)
        kind, words = fault.kind, [restatement, " ", h("strong", mistake)]
        words += [part for line in help_ for part in (" ", line)]
    elif state.praise:
        kind, words = Mistake.NONE, list(state.praise)
    else:
        return None
    return h("div.card.feedback", h("p", *words), data_testid="feedback", data_mistake=kind)


def _controls(state: State, now: Situation, around: Surroundings) -> Node:
    exercise, kind, onward = now.exercise, now.exercise.answer_kind, None
    if now.mission.is_worked(now.run):
        arrow = icon("arrow", TURNS[RIGHT])
        onward = button(
            _("Next"),
            "go-on",
            picture=arrow,
            look="primary.onward.compact" if kind.is_picked else "primary.onward",
            data_testid="next",
        )
    if isinstance(kind, Typed):
        blank = kind.placeholder or ("( _ , _ )" if now.mission.is_guided else None)
        return h(
            "div.controls.shoot",
            h("label.unseen", _("Your answer"), for_=Focus.INPUT),
            shot_box(state, is_touch=around.is_touch, placeholder=blank),
            button(exercise.verb, "fire", look="primary"),
            onward,
            key="typed",
        )
    if isinstance(kind, Picked) and kind.choices:
        lead = group(kind.choices_label, *(_choice(state, now, each) for each in kind.choices))
    else:
        is_late = _last_question(state, now) is not None
        called = exercise.written(exercise.answer())
        lead = h(
            "strong.late" if is_late else "strong",
            called,
            data_testid="called-point",
            key=now.run.posed,
        )
    confirm = button(
        _("Confirm"), "confirm", look="primary", id=Focus.CONFIRM, data_testid="confirm"
    )
    return h("div.controls.call", lead, confirm, onward, key="picked")


def _choice(state: State, now: Situation, choice: Choice) -> Node:
    symbol, label, point = choice
    picked = now.exercise.picked
    is_picked = state.cursor is not None and picked(state.cursor) == picked(point)
    return button(symbol, "aim", f"{point.x},{point.y}", aria_pressed=is_picked, aria_label=label)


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
    kind = now.exercise.answer_kind
    return h(
        "div.pads",
        steering if now.is_steered and not is_watching else None,
        keypad(kind.keys) if isinstance(kind, Typed) else None,
        dir="ltr",
    )


def _help(now: Situation) -> Node:
    is_wanted = now.run.help and not now.is_steered and now.open_fault() is None
    reminder = h("p.card.reminder", now.exercise.reminder) if is_wanted else None
    if (notes := now.mission.notes(now.run)) is None:
        return h("div.advice", reminder)
    return h(
        "div.advice",
        h("p.par", h("strong", notes.score), " ", notes.tip, data_testid="par"),
        h("ul.unseen", *(h("li", line) for line in notes.unseen)),
        reminder,
    )


def _example(state: State, mission: Mission[Any], run: MissionRun) -> Node:
    example = mission.example_for(run)
    return h(
        "div.example",
        h("p.opening", example.opening or mission.opening, translate="yes"),
        h("div.sea", charts.example(mission, example), key=state.voyage.example_showings),
        h("p.caption", example.words, translate="yes"),
        h(
            "div.buttons",
            button(_("Watch again"), "example", picture=icon("reset")),
            button(_("My turn"), "my-turn", look="primary", data_testid="my-turn"),
            translate="yes",
        ),
        data_testid="example",
    )
