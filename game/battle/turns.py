"""The turns of `game.engine.turns` on the screen: what is said, sounded and asked next.

In practice a person has to name their own shot and to find one that is called at them. The
computer is asked neither.
"""

from functools import partial
from random import Random

from game.battle.sides import name_of
from game.curriculum import Skill
from game.engine import turns
from game.engine.geometry import Point
from game.engine.match import Match, Side
from game.engine.rules import Result, Shot
from game.learning.notation import pair, written
from game.learning.record import Question
from game.locales.text import Text, _
from game.opponents.thought import choose
from game.practice import questions
from game.settings import Settings
from game.state.battle import Tool
from game.state.session import Session
from game.state.state import Board, Focus, Sound, State

MARK_A_TARGET = _("Mark a target on the enemy grid, then type its coordinates.")
TIP = _("Your spy can only guess, but marks a place to try. Name it, or mark another.")


def begin(state: State, chance: Random) -> State:
    return _showing(state, turns.begin(_match(state), _players(state, chance)))


def call(state: State, point: Point, chance: Random) -> State:
    return _showing(state, turns.call(_match(state), point, _players(state, chance)))


def land(state: State, point: Point, chance: Random) -> State:
    return _showing(state, turns.land(_match(state), point, _players(state, chance)))


def end_landing(state: State, shot: str) -> State:
    return state.in_battle(landing="") if state.battle.landing == shot else state


def board_in_front(state: State) -> Board:
    """The one that a phone shows large."""
    board = state.board_in_play
    is_held = state.battle.landing and not _match(state).is_over
    return Board.of(board.side.other) if is_held else board


def last_shot(state: State) -> Text:
    return _last_shot_of(state, _match(state).turn.other)


def result_of(shot: Shot, board: Board, settings: Settings) -> Text:
    wording = settings.game.wording
    if settings.has_two_players and wording.anyones_shot:
        return wording.anyones_shot(shot)
    return wording.player_shot(shot) if board is Board.ENEMY else wording.computer_shot(shot)


def _match(state: State) -> Match:
    assert state.session.match
    return state.session.match


def _players(state: State, chance: Random) -> turns.Players:
    person = turns.Player(finds_calls=state.settings.is_practice)
    computer = turns.Player(partial(_computers_choice, state.session, chance))
    return person, person if state.settings.has_two_players else computer


def _computers_choice(session: Session, chance: Random, match: Match) -> Point:
    known, strategy = match.known_to(match.turn), session.settings.opponent.strategy
    if session.seed:
        chance = Random(f"{session.seed}/{len(known.shots)}")  # the same luck for the whole class
    if not session.settings.is_practice:
        return choose(strategy, known, chance)
    needed = questions.pressing(session._replace(match=match))
    return questions.call(strategy(known), known, session.record, needed, chance)


def _showing(state: State, turn: turns.Turn) -> State:
    before, match = _match(state), turn.match
    state = state._replace(session=state.session._replace(match=match, question=None))
    for side in (before.turn, before.turn.other):
        shots = match.known_to(side).shots
        if len(shots) > len(before.known_to(side).shots):
            state = state.announcing(_last_shot_of(state, side))
            if not state.settings.is_computer(side):
                state = state.sounding(
                    Sound.FANFARE if match.winner is side else _sound_of(shots[-1])
                )
    if match.is_over:
        return state._replace(session=state.session.counted(), cursor=None).focusing(Focus.OUTCOME)
    return _awaiting_defender(state, turn.call) if turn.call else _awaiting_shooter(state)


def _awaiting_shooter(state: State) -> State:
    session, match = state.session, _match(state)
    if state.settings.has_two_players:
        # Nothing is left aimed, so that a second press of Enter cannot take the next side's shot.
        state = state._replace(cursor=None).in_battle(tool=Tool.FIRE)
        if state.grid.lettered and match.moves:  # or a second tap would fall on the other radar
            state = state.in_battle(landing=str(len(match.moves)))
        state = state.announcing(_("Next to fire: {name}.", name=name_of(session, match.turn)))
    if state.settings.is_practice:
        # Drawn from what has happened so far, so that no action has to be handed dice for it.
        tip = questions.tip(session, Random(f"{session.seed}/{match.moves[-4:]}"))
        state = _asking(state, Question(Skill.NAME, tip), tip)
        return state.announcing(TIP if tip else MARK_A_TARGET).focusing(state.home)
    # Whoever is firing by arrow keys or clicks stays on the radar.
    return state if state.cursor else state.focusing(Focus.INPUT)


def _awaiting_defender(state: State, point: Point) -> State:
    shooter = _match(state).turn
    if state.settings.is_computer(shooter):
        said = _("The computer calls {point}. Find it on your grid.", point=pair(point))
    else:
        said = _(
            "{shooter} called {point}. {defender}, find it on your grid.",
            shooter=name_of(state.session, shooter),
            defender=name_of(state.session, shooter.other),
            point=pair(point),
        )
    state = _asking(state, Question(Skill.FIND, point)).announcing(said)
    return state.focusing(state.home)


def _last_shot_of(state: State, shooter: Side) -> Text:
    shot = _match(state).known_to(shooter).shots[-1]
    point = written(shot.point, state.grid)
    result = result_of(shot, Board.of(shooter.other), state.settings)
    if state.settings.has_two_players:
        name = name_of(state.session, shooter)
        return _("{name} fired at {point}. {result}", name=name, point=point, result=result)
    if state.settings.is_computer(shooter):
        return _("The computer fires at {point}. {result}", point=point, result=result)
    return _("You fire at {point}. {result}", point=point, result=result)


def _asking(state: State, question: Question, tip: Point | None = None) -> State:
    return state._replace(session=state.session._replace(question=question, tip=tip), cursor=tip)


def _sound_of(shot: Shot) -> Sound:
    return Sound.SUNK if shot.destroyed else Sound.MISS if shot.result is Result.MISS else Sound.HIT
