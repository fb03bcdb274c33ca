from random import Random

import pytest

from game.app.session import BATTLE
from game.engine.placement import is_legal
from game.storage import saves
from game.view.markup import html
from tests.app.monkey import QUERIES, Monkey, nodes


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
    if session != before and (match or session.record.pupil):
        pupil = saves.read(monkey.storage[f"gridfleet:pupil:{state.player.id}"])
        stored = pupil.session(monkey.controller.link, state.settings)
        assert (stored.without_records(), stored.record) == (
            session.without_records(),
            session.record,
        )
    page = monkey.page(language)
    ids = [node.attributes["id"] for node in nodes(page) if "id" in node.attributes]
    assert len(ids) == len(set(ids))
    assert state.effects.focus in (None, *ids)
    assert "{" not in html(page, language)


@pytest.mark.parametrize("query", QUERIES)
def test_random_actions_keep_the_game_whole_saved_and_drawable(query, languages):
    monkey, phases = Monkey(query, Random(query)), set()
    for turn in range(500):
        before = monkey.controller.state.session
        monkey.act()
        check(monkey, before, list(languages.values())[turn % len(languages)])
        phases.add(monkey.controller.state.session.phase)
    assert phases == {"setup", "battle", "over"}
