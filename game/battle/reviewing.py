"""Looking into the opponents' minds: during a game, and in the replay after it."""

from functools import lru_cache
from math import dist
from random import Random

from game.engine.knowledge import Knowledge, shoot
from game.engine.match import Match, Side
from game.engine.rules import Shot
from game.locales.text import _
from game.opponents.thought import Strategy, Thought, choose
from game.state.battle import Replay
from game.state.session import BATTLE
from game.state.state import Focus, State


def toggle_thinking(state: State) -> State:
    state = state.in_battle(shows_thinking=not state.battle.shows_thinking)
    thought = computers_thought(state)
    return state.announcing(thought.reason) if thought else state


def computers_thought(state: State) -> Thought | None:
    """What the opponent is considering, unless that could help with an open question."""
    match, question = state.session.match, state.session.question
    is_watching = state.battle.shows_thinking and not state.settings.has_two_players
    if not is_watching or match is None or state.session.phase != BATTLE:
        return None
    strategy = state.settings.opponent.strategy
    if question is None:
        return _thought(strategy, match.computer)
    is_begun = question.misses or state.cursor != state.session.tip
    if question.is_call or is_begun or not match.computer.shots:
        return None
    # Its present thought would point at the next call, so practice shows the one before.
    past = _thought(strategy, match.computer.first(len(match.computer.shots) - 1))
    return past._replace(reason=_("Behind its last shot: {reason}", reason=past.reason))


def shown_match(state: State) -> Match | None:
    match = state.session.match
    return match.rewound(state.battle.replay.turn) if match and state.battle.replay else match


def experts_advice(state: State, side: Side = Side.FIRST) -> Thought | None:
    """In a replay, what the expert makes of a person's shots so far."""
    match = state.battle.replay and shown_match(state)
    if not match or match.known_to(side).has_won or state.settings.is_computer(side):
        return None
    return _thought(_expert(state), match.known_to(side))


def shots_compared(state: State, side: Side = Side.FIRST) -> tuple[Shot, Shot] | None:
    """In a replay, a person's next shot and the expert's, each with the reply that it gets."""
    advice, match = experts_advice(state, side), state.session.match
    if advice is None or match is None or state.battle.replay is None:
        return None
    turn, known = state.battle.replay.turn, match.known_to(side)
    if turn >= len(known.shots):
        return None
    # Of the shots that the expert rates equally, the fairest to show is the nearest.
    point = min(advice.choices, key=lambda choice: dist(choice, known.shots[turn].point))
    return known.shots[turn], shoot(known.first(turn), match.layout(side.other), point).shots[-1]


def begin_replay(state: State) -> State:
    match = state.session.match
    if match is None or not match.is_over:
        return state
    return state.in_battle(replay=Replay(0, Knowledge(state.settings.rules))).focusing(Focus.REPLAY)


def end_replay(state: State) -> State:
    return state.in_battle(replay=None).focusing(Focus.OUTCOME)


def go_to_turn(state: State, turn: int) -> State:
    if state.battle.replay is None or state.session.match is None:
        return state
    turn = min(max(turn, 0), state.session.match.turns)
    return state.in_battle(replay=state.battle.replay._replace(turn=turn))


def is_expert_busy(state: State) -> bool:
    """It tries the computer's fleet. Two people have each other to be compared with."""
    replay = state.battle.replay
    return replay is not None and not (replay.expert.has_won or state.settings.has_two_players)


def let_expert_fire(state: State) -> State:
    """One shot of the expert's attempt. A whole one at once could freeze a slow tablet."""
    replay, match = state.battle.replay, state.session.match
    if replay is None or match is None or replay.expert.has_won:
        return state
    chance = Random(len(replay.expert.shots))  # so that every replay reports the same number
    point = choose(_expert(state), replay.expert, chance)
    expert = shoot(replay.expert, match.computer_layout, point)
    return state.in_battle(replay=replay._replace(expert=expert))


def _expert(state: State) -> Strategy:
    return state.settings.game.levels["expert"].strategy


@lru_cache(maxsize=4)
def _thought(strategy: Strategy, knowledge: Knowledge) -> Thought:
    return strategy(knowledge)
