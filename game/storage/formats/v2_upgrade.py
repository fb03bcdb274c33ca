"""From format 2 to format 3's documents, whose reader then sets aside what makes no sense."""

import re
from collections.abc import Iterable
from typing import Any

from game.curriculum import Finding, MissionInfo, Mistake, Skill
from game.curriculum.declared import Declared
from game.engine.geometry import RADAR, Grid, Point
from game.storage.formats import v2, v3, v3_game
from game.storage.formats.fields import UNREADABLE, packed
from game.storage.formats.topics_upgrade import with_topics
from game.storage.formats.v2 import Fields
from game.storage.pupil import Pupil


def from_v2(sections: list[str]) -> Pupil:
    heading, record, missions, *games = sections
    runs = [(_number(MissionInfo, old["mission"]), mission(old)) for old in v2.missions(missions)]
    stored = _record(v2.record(record)) | {"missions": runs}
    pupil = v3.pupil_from(v2.heading(heading), stored, list(map(game_section, games)))
    return pupil._replace(record=with_topics(pupil.record))


def game_section(section: str) -> str:
    try:
        return packed(_game(v2.game(section)))
    except UNREADABLE:
        return packed({"format 2": section})


def mission(old: Fields) -> Fields:
    name, posed, tries, trail = old["mission"], old["posed"], old["tries"], old["trail"]
    stages = v2.STAGES.get(name, ())
    stage = v2.named(stages, old["stage"])
    progress: tuple[object, ...] = (trail,)
    if name == "sonar":
        progress = trail, old["pencil"]
    elif stage == "shot":  # the code that was to come again was posed as a point
        progress, posed = (trail, v2.named(stages, posed[0][0]) if posed else ""), ()
    elif name == "flagship":
        progress = trail, ""
    elif stage.startswith("side-"):  # a length was the x of a point
        tries = [length for length, _zero in tries]
    run = {key: old[key] for key in ("seed", "luck", "repeat", "help", "score", "done")}
    run |= {"stage": stage, "progress": progress, "posed": posed, "tries": tries}
    return {"best": old["best"], "run": run | {"slips": _numbers(Mistake, old["slips"])}}


def _record(old: Fields) -> Fields:
    return _without_nones(old) | {
        "tries": [((_number(Skill, skill), at), score) for (skill, at), score in old["tries"]],
        "wrong": [(_numbers(Mistake, kinds), count) for kinds, count in old["wrong"]],
        "misses": list(map(_of_a_skill, old["misses"])),
        "evidence": list(map(_of_a_skill, old["evidence"])),
        "tasks": [(task, (*rounds, ())) for task, rounds in old["tasks"]],
        "taught": _numbers(Finding, old["taught"]),
    }


def _game(old: Fields) -> Fields:
    game = _without_nones(old)
    game |= {key: _of_a_skill(game[key]) for key in ("question", "answer") if key in game}
    game["seats"] = [
        seat | {"guest": _record(seat["guest"])} if "guest" in seat else seat
        for seat in old["seats"]
    ]
    if "battle" in game:
        ends = re.search(r"grid=(-?\d+)\.\.(-?\d+)", old["settings"])
        grid, (fleet, moves) = Grid(int(ends[1]), int(ends[2])) if ends else RADAR, game["battle"]
        game["battle"] = fleet, v3_game.spelt([Point(*move) for move in moves], grid)
    return game


def _of_a_skill(cells: tuple[Any, ...]) -> tuple[Any, ...]:
    return _number(Skill, cells[0]), *cells[1:]


def _number(kind: type[Declared], name: str) -> int | str:
    return name if name.startswith("#") else kind(name).number


def _numbers(kind: type[Declared], names: Iterable[str]) -> list[int | str]:
    return [_number(kind, name) for name in names]


def _without_nones(fields: Fields) -> Fields:
    return {key: value for key, value in fields.items() if value is not None}
