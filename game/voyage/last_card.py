"""A mission's last card: its stars, what was learnt, and where to go next."""

from typing import Any

from game.curriculum import MissionInfo
from game.games.battleship import BATTLESHIP
from game.learning.carried import stars_at
from game.learning.runs import MissionRun, stars
from game.locales.text import Text, _
from game.missions.mission import Mission
from game.state.state import Dialog, Focus, State
from game.view.hand_in import hand_in
from game.view.is_that_you import name_field
from game.view.markup import Node, h
from game.view.stars import star_row
from game.view.surroundings import Surroundings
from game.view.widgets import button


def last_card(
    state: State,
    mission: Mission[Any],
    run: MissionRun,
    around: Surroundings,
    feedback: Node | None,
    *,
    has_map: bool,
) -> Node:
    name, record = state.settings.mission, state.session.record
    scorecard = mission.scorecard(run)
    naming = name_field(state, _("Name"))
    earned, best = stars(run.score), stars_at(record, name)
    score = mission.score_in_words(run)
    return h(
        "div.card.done",
        h("h3", _outcome(mission, run), id=Focus.OUTCOME, tabindex=-1),
        star_row(earned),
        h(
            "p",
            score,
            " ",
            _("Your best stars are kept: {number}.", number=best) if best > earned else None,
        ),
        scorecard and h("p", h("strong", scorecard)),
        feedback,
        h("p.learnt", mission.learnt),
        h(
            "div.buttons",
            _what_comes_next(name) if has_map else None,
            button(_("Play again"), "again"),
            button(_("Report"), "show", Dialog.REPORT),
        ),
        None if state.dialog else hand_in(state, around, naming),  # the report has its own
        data_testid="done",
        data_stars=earned,
    )


def _outcome(mission: Mission[Any], run: MissionRun) -> Text:
    match = mission.match(run)
    if match is None:
        return _("Mission complete!")
    return BATTLESHIP.wording.won if match.player.has_won else BATTLESHIP.wording.lost


def _what_comes_next(name: str) -> Node:
    route: list[str] = [*MissionInfo(name).voyage.missions, ""]
    following = route[route.index(name) + 1]
    label = (
        _("Next: {mission}", mission=MissionInfo(following).label)
        if following
        else _("Back to the map")
    )
    return button(label, "mission", following, look="primary", id="onward", data_testid="onward")
