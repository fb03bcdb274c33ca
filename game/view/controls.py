"""The row above each grid, and the toolbar."""

from game.app import arranging
from game.app.battle import outcome
from game.app.session import BATTLE
from game.app.state import Dialog, Focus, Replay, State, Tool
from game.engine.geometry import LEFT, RIGHT
from game.engine.match import Match
from game.learning.notation import ANY_PAIR, pair
from game.learning.record import Skill
from game.learning.refusal import LONGEST_ENTRY
from game.locales.text import _
from game.view.icons import TURNS, icon
from game.view.markup import Child, Node, h
from game.view.replay import verdict
from game.view.widgets import button, group, switch


def own_controls(state: State) -> Node:
    match, question = state.session.match, state.session.question
    if match is None:
        return _row("setup", *_setup(state))
    if state.replay:
        return _row("replay", *_replay(state.replay, match))
    if match.is_over:
        again = button(_("Play again"), "show", Dialog.NEW_GAME, look="primary")
        return _row("over", button(_("Watch the replay"), "replay", picture=icon("replay")), again)
    if question and question.skill is Skill.FIND and question.target:
        return _row(
            "call",
            h("span.lead", _("The computer calls")),
            h("strong", pair(question.target), data_testid="called-point"),
            button(
                _("Confirm"), "confirm", look="primary", id=Focus.CONFIRM, data_testid="confirm"
            ),
        )
    label, is_on = _("Show the computer's thinking"), state.shows_thinking
    toggle = button(label, "thinking", picture=icon("eye"), aria_pressed=is_on, id="thinking")
    return _row("watch", toggle)


def enemy_controls(state: State, *, is_touch: bool) -> Node:
    match = state.session.match
    if match is None:
        return _row("setup")
    if state.replay:
        return _row("verdict", h("p", *verdict(state.replay, match), id="verdict"))
    if match.is_over:
        look = "won" if match.player.has_won else "lost"
        text = outcome(match, state.settings)
        return _row("over", h(f"p.outcome.{look}", text, id=Focus.OUTCOME, tabindex=-1))
    is_waiting = state.skill is Skill.FIND
    box = shot_box(state, is_touch=is_touch, placeholder="B4" if state.grid.lettered else None)
    label = h("label.lead", _("Your shot"), for_=Focus.INPUT)
    return _row("shoot", label, box, button(_("Fire"), "fire", look="primary", disabled=is_waiting))


def shot_box(state: State, *, is_touch: bool, placeholder: str | None = None) -> Node:
    return h(
        "input",
        id=Focus.INPUT,
        data_testid="shot-input",
        type="text",
        placeholder=placeholder or ANY_PAIR,
        dir="ltr",
        translate="no",
        # One more than the limit, so that a long paste is refused rather than cut to a point.
        maxlength=LONGEST_ENTRY + 1,
        inputmode="none" if is_touch else None,  # the keypad stands in for the system's keyboard
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="go",
        disabled=state.skill is Skill.FIND,
        aria_invalid=bool(state.message and state.message.is_refusal),
        aria_describedby="input-message",
    )


def toolbar(state: State, *, is_locked: bool) -> Node | None:
    game = state.settings.game
    if not game.has_toolbar:
        return None
    directions = (
        button(
            arranging.DIRECTIONS[turn],
            "orient",
            turn,
            picture=icon("plane", turn),
            look="symbol",
            aria_pressed=turn == state.orientation,
        )
        for turn in TURNS.values()
    )
    tools = (
        button(
            label, "tool", tool, picture=icon(tool), look="compact", aria_pressed=tool is state.tool
        )
        for tool, label in ((Tool.PENCIL, _("Pencil")), (Tool.ERASER, _("Eraser")))
    )
    is_battle = state.session.phase == BATTLE
    return h(
        "div.toolbar",
        group(_("Direction"), *directions, look="segments.directions"),
        group(_("Sketching"), *tools) if is_battle else None,
        None if is_locked else switch(_("Level"), "level", game.level_titles, state.settings.level),
    )


def _row(look: str, *children: Child) -> Node:
    return h(f"div.controls.{look}", *children, key=look, dir="ltr" if look == "replay" else None)


def _setup(state: State) -> tuple[Node, ...]:
    return (
        button(_("Randomize"), "randomize", picture=icon("random"), data_testid="randomize"),
        button(_("Reset"), "reset", picture=icon("reset"), data_testid="reset"),
        button(
            _("START"),
            "start",
            look="primary",
            id=Focus.START,
            data_testid="start",
            aria_disabled=arranging.obstacle(state) is not None,
        ),
    )


def _replay(replay: Replay, match: Match) -> tuple[Node, ...]:
    turn = replay.turn
    slider = h(
        "input",
        id=Focus.REPLAY,
        type="range",
        max=len(match.player.shots),
        value=turn,
        data_action="turn",
        aria_label=_("Turn"),
    )
    back, on = icon("arrow", TURNS[LEFT]), icon("arrow", TURNS[RIGHT])
    return (
        button(_("Previous turn"), "turn", turn - 1, picture=back, look="symbol", id="previous"),
        slider,
        button(_("Next turn"), "turn", turn + 1, picture=on, look="symbol", id="next"),
        button(_("End the replay"), "end-replay", picture=icon("close"), look="symbol"),
    )
