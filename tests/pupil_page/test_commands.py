import re
from random import Random

import pytest

from game.engine.match import Side
from game.engine.placement import is_legal
from game.state.session import BATTLE
from game.storage import saves
from game.view.markup import html
from tests.pupil_page.monkey import QUERIES, Monkey
from tests.support.screen import nodes


def check(monkey, before, language):
    state = monkey.controller.state
    session, match = state.session, state.session.match
    assert all(piece.lies_on(state.grid) for piece in session.layout)
    if match:
        assert is_legal(state.settings.rules, session.layout)
        assert not state.settings.is_computer(session.acting)
    assert (session.question is not None) == (
        state.settings.is_practice and session.phase == BATTLE
    )
    if session != before and (match or session.record.pupil or session.run):
        pupil = saves.read(monkey.storage[f"gridfleet:pupil:{state.player.id}"])
        stored = pupil.session(monkey.controller.link, state.settings)
        assert (stored.without_records(), stored.record) == (
            session.without_records(),
            session.record,
        )
        guests = [side for side in Side if not session.seats[side].pupil]
        assert list(map(stored.seat, guests)) == list(map(session.seat, guests))
    page = monkey.page(language)
    ids = [node.attributes["id"] for node in nodes(page) if "id" in node.attributes]
    assert len(ids) == len(set(ids))
    assert state.effects.focus in (None, *ids)
    assert not re.search(r"\{\w*\}", html(page, language))


@pytest.mark.parametrize("query", QUERIES)
@pytest.mark.slow
def test_random_actions_keep_the_game_whole_saved_and_drawable(query, languages):
    monkey, phases = Monkey(query, Random(query)), set()
    for turn in range(800):
        before = monkey.controller.state.session
        monkey.act()
        check(monkey, before, list(languages.values())[turn % len(languages)])
        state = monkey.controller.state
        phases.add((state.settings.is_voyage, state.session.phase))
    is_voyage = monkey.controller.link.is_voyage
    assert phases >= {(is_voyage, phase) for phase in ("setup", "battle", "over")}
