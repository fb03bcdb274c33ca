"""The one loop of a battle, whoever sits on each side: a shot is chosen, called, and lands.

In practice a person has to name their own shot and to find one that is called at them. The
computer is asked neither.
"""

from random import Random

from game.app import asking
from game.app.seating import name_of
from game.app.settings import Settings
from game.app.state import Board, Focus, Sound, State, Tool
from game.engine.geometry import Point
from game.engine.match import Match
from game.engine.rules import Result, Shot
from game.learning.notation import pair, written
from game.learning.record import Question, Skill
from game.locales.text import Text, _
from game.opponents.thought import choose

MARK_A_TARGET = _("Mark a target on the enemy grid, then type its coordinates.")
TIP = _("Your spy can only guess, but marks a place to try. Name it, or mark another.")


def begin(state: State, chance: Random) -> State:
    session, match = state.session, _match(state)
    if state.settings.is_computer(match.turn):
        return call(state, _computers_choice(state, chance), chance)
    if state.settings.has_two_players:
        # Nothing is left aimed, so that a second press of Enter cannot take the next side's shot.
        state = state._replace(cursor=None, tool=Tool.FIRE)
        state = state.announcing(_("Next to fire: {name}.", name=name_of(session, match.turn)))
    if state.settings.is_practice:
        # Drawn from what has happened so far, so that no action has to be handed dice for it.
        tip = asking.tip(session, Random(f"{session.seed}/{match.moves[-4:]}"))
        state = _asking(state, Question(Skill.NAME, tip), tip)
        return state.announcing(TIP if tip else MARK_A_TARGET).focusing(state.home)
    # Whoever is firing by arrow keys or clicks stays on the radar.
    return state if state.cursor else state.focusing(Focus.INPUT)


def call(state: State, point: Point, chance: Random) -> State:
    shooter, settings = _match(state).turn, state.settings
    if not settings.is_practice or settings.is_computer(shooter.other):
        return land(state, point, chance)
    if settings.is_computer(shooter):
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


def land(state: State, point: Point, chance: Random) -> State:
    shooter = _match(state).turn
    match = _match(state).fire(point)
    shot = match.known_to(shooter).shots[-1]
    state = state._replace(session=state.session._replace(match=match, question=None))
    state = state.announcing(last_shot(state))
    if not state.settings.is_computer(shooter):
        state = state.sounding(Sound.FANFARE if match.is_over else _sound_of(shot))
    if match.is_over:
        return state._replace(session=state.session.counted(), cursor=None).focusing(Focus.OUTCOME)
    return begin(state, chance)


def last_shot(state: State) -> Text:
    shooter = _match(state).turn.other
    shot = _match(state).known_to(shooter).shots[-1]
    point = written(shot.point, state.grid)
    result = result_of(shot, Board.of(shooter.other), state.settings)
    if state.settings.has_two_players:
        name = name_of(state.session, shooter)
        return _("{name} fired at {point}. {result}", name=name, point=point, result=result)
    if state.settings.is_computer(shooter):
        return _("The computer fires at {point}. {result}", point=point, result=result)
    return _("You fire at {point}. {result}", point=point, result=result)


def result_of(shot: Shot, board: Board, settings: Settings) -> Text:
    wording = settings.game.wording
    if settings.has_two_players and wording.anyones_shot:
        return wording.anyones_shot(shot)
    return wording.player_shot(shot) if board is Board.ENEMY else wording.computer_shot(shot)


def _match(state: State) -> Match:
    assert state.session.match
    return state.session.match


def _computers_choice(state: State, chance: Random) -> Point:
    session, match = state.session, _match(state)
    known, strategy = match.known_to(match.turn), state.settings.opponent.strategy
    if session.seed:
        chance = Random(f"{session.seed}/{len(known.shots)}")  # the same luck for the whole class
    if not state.settings.is_practice:
        return choose(strategy, known, chance)
    return asking.call(strategy(known), known, session.record, asking.pressing(session), chance)


def _asking(state: State, question: Question, tip: Point | None = None) -> State:
    return state._replace(session=state.session._replace(question=question, tip=tip), cursor=tip)


def _sound_of(shot: Shot) -> Sound:
    return Sound.SUNK if shot.destroyed else Sound.MISS if shot.result is Result.MISS else Sound.HIT
