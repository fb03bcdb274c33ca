from game.battle import reviewing
from game.engine.geometry import Point
from game.state.state import Board
from tests.support.playing import finding, firing, naming, pointing, started, won


def test_the_next_shot_is_one_of_those_being_considered():
    state = reviewing.toggle_thinking(started("level=expert"))
    for x in range(-5, 6):
        thought = reviewing.computers_thought(state)
        state = firing(state, Point(x, 0))
        assert state.session.match.moves[-1] in thought.choices


def test_thinking_is_hidden_while_a_question_is_open():
    between = reviewing.toggle_thinking(finding(naming(started("mode=practice"), (2, 1))))
    marked, called = pointing(between, Board.ENEMY, (1, 2)), naming(between, (1, 2))
    states = between, marked, called, finding(called)
    assert [bool(reviewing.computers_thought(state)) for state in states] == [1, 0, 0, 1]


def test_practice_shows_the_thought_behind_the_last_shot_and_not_the_next_call():
    state = reviewing.toggle_thinking(
        finding(naming(started("mode=practice&level=expert"), (2, 1)))
    )
    assert state.session.match.moves[-1] in reviewing.computers_thought(state).choices


def test_there_is_no_replay_during_a_game():
    assert reviewing.begin_replay(started()).battle.replay is None


def test_a_replay_rewinds_the_picture_and_lets_the_expert_finish_the_same_fleet():
    over = won()
    state = reviewing.go_to_turn(reviewing.begin_replay(over), 3)
    assert reviewing.shown_match(state).moves == over.session.match.moves[:6]
    while reviewing.is_expert_busy(state):
        state = reviewing.let_expert_fire(state)
    assert set(state.battle.replay.expert.wrecks) == set(over.session.match.computer_layout)
    assert state.session is over.session
