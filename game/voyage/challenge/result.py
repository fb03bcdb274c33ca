"""The card at the end of a puzzle: how it went against par, the pennant, and what to do next."""

from typing import Any

from game.challenges.puzzle import Puzzle
from game.curriculum import MissionInfo, Negatives
from game.learning.plays import POINTS_A_LEVEL, ChallengeRecord, Play
from game.locales.text import Text, _, counted
from game.settings import DAILY
from game.state.state import Focus, State
from game.view.celebration import fireworks
from game.view.markup import Node, h
from game.view.surroundings import Surroundings
from game.view.widgets import button
from game.voyage.last_card import onward
from game.voyage.pennants import own_ship


def result(
    state: State, puzzle: Puzzle[Any, Any], around: Surroundings, feedback: Node | None
) -> Node:
    play, record = state.session.play, state.session.record
    assert play
    mission = MissionInfo(state.settings.mission)
    par = _("Par: {par}", par=puzzle.par) if puzzle.par else None
    has_counted = play.points == POINTS_A_LEVEL
    if state.settings.part == DAILY:
        another = button(_("More like this"), "challenge", mission, look="primary")
    else:
        label = _("Next puzzle") if puzzle.par else _("Play again")
        another = button(
            label,
            "next-puzzle" if puzzle.is_won else "again",
            look="primary",
            data_testid="next-puzzle",
        )
    can_improve = not (puzzle.hides_something or puzzle.is_well_won)
    has_led_to_battleship = mission.negatives is Negatives.NONE and not (
        around.is_locked or state.lms_status
    )
    return h(
        "div.card.done",
        own_ship(record) if puzzle.is_won and not state.voyage.watched else None,
        h("h3", _headline(puzzle), id=Focus.OUTCOME, tabindex=-1),
        h("p.tally", h("span", puzzle.tally()), par and h("span", par)),
        feedback
        if state.voyage.watched
        else h("p", _about_the_pennant(puzzle, play, record.at_challenge(mission))),
        h(
            "div.buttons",
            another,
            button(_("Try for par"), "again") if can_improve else None,
            button(_("Watch par"), "watch") if par else None,
            button(_("Play the whole Battleship"), "battleship") if has_led_to_battleship else None,
            None if around.is_one_mission else onward(state.settings),
        ),
        fireworks() if has_counted else None,
        data_testid="challenge-result" if puzzle.is_won else "challenge-lost",
        data_moves=puzzle.count,
    )


def _headline(puzzle: Puzzle[Any, Any]) -> Text:
    if not puzzle.is_won:
        return _("The enemy wins this time.")
    if puzzle.par is None:
        return _("Victory!")
    if puzzle.count == puzzle.par:
        return _("You matched par!")
    return _("Under par!") if puzzle.count < puzzle.par else _("You did it!")


def _about_the_pennant(puzzle: Puzzle[Any, Any], play: Play, kept: ChallengeRecord) -> Text:
    if play.points == POINTS_A_LEVEL and kept.at_par == puzzle.wins_for_a_pennant:
        return _("Your ship has a new pennant!")
    if kept.has_pennant:
        return _("Your ship already flies this pennant.") if puzzle.is_well_won else puzzle.par_rule
    if puzzle.par is None:
        return puzzle.par_rule
    if puzzle.hides_something:
        return counted(
            "For the pennant, win {count} more hunt in par, with no hint and no wasted shot.",
            "For the pennant, win {count} more hunts in par, with no hint and no wasted shot.",
            puzzle.wins_for_a_pennant - kept.at_par,
        )
    return _("For the pennant, match par with no hint.")
