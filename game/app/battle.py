"""Actions of the battle: starting it, and each side's shots."""

from random import Random

from game.app import arranging, asking
from game.app.phases import during
from game.app.session import BATTLE, SETUP
from game.app.settings import Settings
from game.app.state import Board, Focus, Sound, State
from game.engine.geometry import Point
from game.engine.match import Match
from game.engine.placement import random_layout, seeded_layout
from game.engine.rules import Result, Shot
from game.learning.cells import read_cell
from game.learning.notation import pair, written
from game.learning.pairs import Reading, read_pair, require_on_grid
from game.learning.record import Question, Skill
from game.learning.refusal import RefusalError
from game.locales.text import Text, _
from game.opponents.thought import choose

MARK_A_TARGET = _("Mark a target on the enemy grid, then type its coordinates.")
TIP = _("Your spy can only guess, but marks a place to try. Name it, or mark another.")


@during(SETUP)
def start(state: State, chance: Random) -> State:
    state = arranging.cancel(state)
    if obstacle := arranging.obstacle(state):
        return state.announcing(obstacle)
    rules, seed = state.settings.rules, state.session.seed
    enemy = seeded_layout(rules, seed) if seed else random_layout(rules, chance)
    session = state.session._replace(match=Match.begin(rules, state.session.layout, enemy))
    return _players_turn(state.showing(session).announcing(_("The battle begins.")))


@during(BATTLE)
def fire_typed(state: State, typed: str, chance: Random) -> State:
    try:
        reading = _read(state, typed)
    except RefusalError as refusal:
        return state.refusing(refusal.message)
    after = fire(state, reading.point, chance)
    return reminding(after, reading) if after.session is not state.session else after


def fire(state: State, point: Point, chance: Random) -> State:
    """The player's shot, and the computer's answer to it: a shot or, in practice, a call."""
    match = state.session.match
    if match is None or match.is_over or not match.is_players_turn:
        return state
    if point in match.player.fired:
        name = written(point, state.grid)
        return state.refusing(_("You have already fired at {point}.", point=name))
    match = match.fire(point)
    state = _after_shot(state, match, Board.ENEMY).clearing_input()
    if match.is_over:
        return state
    if seed := state.session.seed:
        chance = Random(f"{seed}/{len(match.computer.shots)}")  # the same luck for the whole class
    strategy = state.settings.opponent.strategy
    if not state.settings.is_practice:
        return land_computer_shot(state, choose(strategy, match.computer, chance))
    session = state.session
    needed = asking.pressing(session)
    reply = asking.call(strategy(match.computer), match.computer, session.record, needed, chance)
    call = _("The computer calls {point}. Find it on your grid.", point=pair(reply))
    return _asking(state, Question(Skill.FIND, reply)).announcing(call).focusing(Focus.OWN_GRID)


def land_computer_shot(state: State, point: Point) -> State:
    match = state.session.match
    if match is None or match.is_over or match.is_players_turn:
        return state
    match = match.fire(point)
    state = _after_shot(state, match, Board.OWN)
    return state if match.is_over else _players_turn(state)


def reminding(state: State, reading: Reading) -> State:
    if reading.slip is None:
        return state
    return state.telling(_("The proper way to write it is {point}.", point=pair(reading.point)))


def result_of(shot: Shot, board: Board, settings: Settings) -> Text:
    wording = settings.game.wording
    return wording.player_shot(shot) if board is Board.ENEMY else wording.computer_shot(shot)


def outcome(match: Match, settings: Settings) -> Text:
    return settings.game.wording.won if match.player.has_won else settings.game.wording.lost


def _read(state: State, typed: str) -> Reading:
    if state.grid.lettered:
        return Reading(read_cell(typed, state.grid))
    reading = read_pair(typed, strict=state.settings.is_strict)
    require_on_grid(reading.point, state.grid)
    return reading


def _players_turn(state: State) -> State:
    session = state.session
    if state.settings.is_practice and session.match:
        # Drawn from what has happened so far, so that no action has to be handed dice for it.
        tip = asking.tip(session, Random(f"{session.seed}/{session.match.moves[-4:]}"))
        state = _asking(state, Question(Skill.NAME, tip), tip)
        return state.announcing(TIP if tip else MARK_A_TARGET).focusing(state.home)
    # Whoever is firing by arrow keys or clicks stays on the radar.
    return state if state.cursor else state.focusing(Focus.INPUT)


def _asking(state: State, question: Question, tip: Point | None = None) -> State:
    return state._replace(session=state.session._replace(question=question, tip=tip), cursor=tip)


def _sound_of(shot: Shot, match: Match) -> Sound:
    if match.player.has_won:
        return Sound.FANFARE
    return Sound.SUNK if shot.destroyed else Sound.MISS if shot.result is Result.MISS else Sound.HIT


def _after_shot(state: State, match: Match, board: Board) -> State:
    shot = (match.player if board is Board.ENEMY else match.computer).shots[-1]
    point, result = written(shot.point, state.grid), result_of(shot, board, state.settings)
    state = state._replace(session=state.session._replace(match=match, question=None))
    if board is Board.ENEMY:
        state = state.announcing(_("You fire at {point}. {result}", point=point, result=result))
        state = state.sounding(_sound_of(shot, match))
    else:
        said = _("The computer fires at {point}. {result}", point=point, result=result)
        state = state.announcing(said)
    if match.is_over:
        return state._replace(session=state.session.counted(), cursor=None).focusing(Focus.OUTCOME)
    return state
