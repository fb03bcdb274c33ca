"""Whatever a class does to one computer, every answer ends in its own pupil's record, once."""

from collections import Counter
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.battle import new_game
from game.curriculum import MissionInfo
from game.learning import report
from game.learning.runs import best_at
from game.pupil_page import commands, dialogs
from game.pupil_page.controller import OTHER_TAB
from game.state.pupil_list import EVERYONE
from game.state.state import Dialog
from game.storage import saves
from tests.missions.playing import answering_rightly, answering_wrongly, prepared, solution
from tests.support.playing import CLOCK, Memory, asked, finding, naming, opened, returned, start

LINKS = st.sampled_from(
    [
        "mode=practice",
        "mode=practice&grid=0..6&questions=10",
        "mode=practice&game=avioane&seed=b",
        "mission=convoy",
        "mission=first-shots&seed=b",
    ]
)
ANY = st.integers(0, 7)


class Tab:
    def __init__(self, storage, query):
        self.storage, self.memory = storage, Memory()
        self.controller = opened(storage, query, tab=self.memory)
        self.kept_for_back = []
        self.unsaved = Counter()  # answers that the page has said it could not store


class SharedComputer(RuleBasedStateMachine):
    @initialize(link=LINKS)
    def switch_on(self, link):
        self.storage, self.stored = Memory(), Counter()
        self.tabs = [Tab(self.storage, link)]
        self.erased, self.bests = set(), {}

    def tab(self, which):
        return self.tabs[which % len(self.tabs)]

    def playing(self, which):
        """A tab, with any question of who is playing answered."""
        tab = self.tab(which)
        tab.controller.asks_again()
        if pupil_list := tab.controller.state.pupil_list:
            ids = [*(card.id for card in pupil_list.summaries), None]
            tab.controller.choose(ids[which % len(ids)])
        return tab

    def settle(self, tab):
        """A page stores all that has waited, or nothing."""
        waiting = {who for who, count in tab.unsaved.items() if count}
        if waiting and any(self.in_storage(who) > self.stored[who] for who in waiting):
            self.stored.update({who: tab.unsaved[who] for who in waiting})
            tab.unsaved.clear()

    def ids_in_storage(self):
        return [
            key.rpartition(":")[2] for key in self.storage if key.startswith("gridfleet:pupil:")
        ]

    def in_storage(self, who):
        text = dict.get(self.storage, f"gridfleet:pupil:{who}")
        return report.accuracy(saves.read(text).record).asked if text else 0

    @rule(which=ANY, is_right=st.booleans(), times=st.sampled_from([1, 2, 3, 4, 9]))
    def answer(self, which, is_right, times):
        tab = self.playing(which)
        controller = tab.controller
        self.settle(tab)
        for _ in range(times):
            self.get_to_a_question(controller)
            session, player = controller.state.session, controller.state.player
            if session.phase != "battle" or not (session.question or session.run):
                break  # the game was replaced from another tab
            answer = self.answer_in_a_mission if session.run else self.answer_in_practice
            is_first_try = answer(controller, session, is_right)
            is_taken = controller.state.effects.outcome is not None
            tab.unsaved[player.id] += is_taken and is_first_try and player.id not in self.erased
            self.settle(tab)
            if not (self.storage.is_full or self.storage.is_blocked) and is_taken:
                assert not +tab.unsaved
                assert asked(controller) == self.stored[player.id]
        self.settle(tab)

    def get_to_a_question(self, controller):
        if controller.state.settings.is_voyage:
            commands.run(controller, "again", "", Random(len(self.storage)))
            commands.prepare(controller, Random(0))
            return
        if controller.state.session.phase == "over":
            self.new_game(controller, "level", "easy")
        controller.do(start)

    def answer_in_a_mission(self, controller, session, is_right):
        controller.do(answering_rightly if is_right else answering_wrongly)
        return not session.run.tries

    def answer_in_practice(self, controller, session, is_right):
        if session.question.skill == "find":
            wrong = next(p for p in session.settings.grid.points if p != session.question.target)
            controller.do(finding, None if is_right else wrong)
        else:
            target = next(point for point in session.match.player.untried if point.x != point.y)
            controller.do(naming, target, None if is_right else target[::-1])
        owes = controller.state.session.record.owes_a_call and session.question.skill == "name"
        return not (session.question.is_scored or owes)

    def new_game(self, controller, key, value):
        controller.do(dialogs.show, Dialog.NEW_GAME)
        controller.do(new_game.revise_draft, key, value)
        controller.do(new_game.begin_draft)

    @rule(
        which=ANY,
        change=st.sampled_from(
            ["level=easy", "grid=0..9", "game=battleship", "mission=convoy", "mission=axes"]
        ),
    )
    def change_settings(self, which, change):
        tab = self.playing(which)
        key, value = change.split("=")
        if key in ("game", "mission"):
            commands.run(tab.controller, key, value, Random(0))
        elif not tab.controller.state.settings.is_voyage:
            self.new_game(tab.controller, key, value)
        self.settle(tab)

    @rule(which=ANY, link=LINKS)
    def follow_a_link(self, which, link):
        tab = self.tab(which)
        tab.kept_for_back.append((tab.controller, tab.unsaved.copy()))
        self.navigate(tab, link)

    @precondition(lambda self: not (self.storage.is_full or self.storage.is_blocked))
    @rule(which=ANY)
    def go_back(self, which):
        tab = self.tab(which)
        if not tab.kept_for_back or +tab.kept_for_back[-1][1]:
            return
        tab.controller.catch_up()
        before = tab.controller.state.player
        tab.controller, tab.unsaved = tab.kept_for_back.pop()
        tab.controller.come_back()
        now = tab.controller.state.player
        if now and self.stored[now.id]:
            assert before.id == now.id

    @rule()
    def everybody_leaves_for_the_night(self):
        CLOCK.ahead += 16 * 3600
        for tab in self.tabs:
            player = tab.controller.state.player
            tab.controller.come_back()
            if player and self.stored[player.id] and not self.storage.is_blocked:
                assert tab.controller.state.pupil_list

    @precondition(lambda self: not (self.storage.is_full or self.storage.is_blocked))
    @rule(
        which=ANY,
        name=st.sampled_from(["Ana", "Bob"]),
        answer=st.sampled_from(["join", "join", "become", "rename", "close"]),
    )
    def type_a_name(self, which, name, answer):
        tab = self.playing(which)
        controller = tab.controller
        controller.catch_up()
        before = controller.state.session.record.pupil
        for action, value in [("show", "report"), ("pupil", name)]:
            commands.run(controller, action, value, Random(0))
        self.settle(tab)
        typed, player = controller.state.naming, controller.state.player
        if not (typed and typed.is_asking) or any(+each.unsaved for each in self.tabs):
            return
        assert controller.state.session.record.pupil == before
        other = typed.namesakes[0].id if typed.namesakes else ""
        if answer != "join" or other:
            commands.run(controller, answer, other, Random(0))
        if answer == "join" and other:
            self.stored[other] += self.stored.pop(player.id, 0)
            self.erased.add(player.id)

    @rule(which=ANY)
    def reload(self, which):
        tab = self.tab(which)
        controller = tab.controller
        self.navigate(tab, controller.state.settings.query(), is_reload=True, link=controller.link)

    def navigate(self, tab, query, **how):
        before = tab.controller.state.player
        tab.controller = opened(self.storage, query, tab=tab.memory, **how)
        tab.unsaved.clear()  # as the notice warned
        if before and self.stored[before.id]:
            assert tab.controller.state.player.id == before.id

    @precondition(lambda self: len(self.tabs) < 3)
    @rule(link=LINKS)
    def new_tab(self, link):
        self.tabs.append(Tab(self.storage, link))
        if +self.stored and not self.storage.is_blocked:
            assert self.tabs[-1].controller.state.pupil_list

    @rule(which=ANY, action=st.sampled_from(["who", "start-clean"]))
    def change_pupil(self, which, action):
        tab = self.playing(which)
        commands.run(tab.controller, action, "", Random(0))
        self.settle(tab)

    @precondition(lambda self: not self.storage.is_blocked)
    @rule(which=ANY, is_everyone=st.booleans())
    def erase(self, which, is_everyone):
        tab = self.tab(which)
        tab.controller.ask_who()
        known = self.ids_in_storage()
        to_erase = known if is_everyone else known[which % max(len(known), 1) :][:1]
        if not to_erase:
            return
        tab.controller.do(dialogs.select_for_erasure, EVERYONE if is_everyone else to_erase[0])
        tab.controller.erase()
        self.erased.update(to_erase)
        if is_everyone:
            tab.unsaved.clear()
        for who in to_erase:
            for counts in (self.stored, *(each.unsaved for each in self.tabs)):
                counts.pop(who, None)
        self.settle(tab)

    @rule(fault=st.sampled_from(["is_full", "is_blocked", "", ""]))
    def storage_fails_or_recovers(self, fault):
        self.storage.is_full, self.storage.is_blocked = fault == "is_full", fault == "is_blocked"

    @precondition(lambda self: len(self.tabs) > 1)
    @rule(which=ANY, fault=st.sampled_from(["is_full", "is_blocked"]))
    def one_pupil_answers_in_two_tabs_through_a_failure(self, which, fault):
        """Left to chance, the steps above seldom fall into this order."""
        self.storage_fails_or_recovers("")
        self.answer(which, is_right=True, times=1)
        pupil, other = self.tab(which).controller.state.player, self.tab(which + 1)
        other.controller.ask_who()
        other.controller.choose(pupil.id)
        self.settle(other)
        for condition in (fault, ""):
            self.storage_fails_or_recovers(condition)
            self.answer(which, is_right=True, times=2)
            self.answer(which + 1, is_right=False, times=1)

    @invariant()
    def each_record_holds_exactly_its_pupils_answers(self):
        keys = self.ids_in_storage()
        assert +Counter({who: self.in_storage(who) for who in keys}) == +self.stored
        assert self.erased.isdisjoint(keys)

    @invariant()
    def no_stored_best_score_ever_falls(self):
        for who in self.ids_in_storage():
            missions = saves.read(dict.get(self.storage, f"gridfleet:pupil:{who}")).record.missions
            for name in MissionInfo:
                best = best_at(missions, name).percent
                assert best >= self.bests.get((who, name), 0)
                self.bests[who, name] = best


TestSharedComputer = SharedComputer.TestCase
TestSharedComputer.settings = settings(max_examples=40, stateful_step_count=40)


def test_an_answer_from_a_tab_that_is_behind_is_not_judged_against_the_next_question():
    storage = Memory()
    ahead = prepared(opened(storage, "mission=convoy"))
    behind = returned(storage, "mission=convoy")
    typed = str(solution(behind.state)[0])
    for tab in (ahead, behind):
        commands.run(tab, "fire", typed, Random(0))
    assert behind.state.session.run.score == (1, 1)
    assert behind.state.notices == (OTHER_TAB,)
