"""One large question with four options, and then where each of them lands."""

from game.curriculum import Mistake
from game.handouts.drawing import (
    answer_mark,
    is_a_figure,
    lettered,
    off_the_grid,
    question_chart,
)
from game.handouts.parts import for_scripts
from game.handouts.starter import Slide, Starter
from game.handouts.wrong_answers import Option, is_drawn
from game.learning.figure_answers import PLOTTED_SHAPE
from game.learning.lines import Line
from game.locales.text import Text, _
from game.questions.asked import Asked
from game.questions.wording import answer_on_paper, on_paper
from game.view.markup import Node, h
from game.view.widgets import button

_LETTERS = "ABCD"


def slide(starter: Starter) -> Node:
    shown, is_revealed = starter.slides[starter.place], starter.is_revealed
    asked = shown.asked
    has_own_charts = asked.exercise.answer_kind is PLOTTED_SHAPE  # on one, shapes would overlap
    options = (
        _option(asked, letter, option, is_revealed=is_revealed, has_own_chart=has_own_charts)
        for letter, option in zip(_LETTERS, shown.options, strict=True)
    )
    return h(
        "main.slide.of-shapes" if has_own_charts else "main.slide",
        h("h2", _words(asked), data_testid="question", aria_live="polite", **for_scripts(asked)),
        None if has_own_charts else _chart(shown, is_revealed=is_revealed),
        h("ol.abcd", *options, aria_live="polite"),
        _controls(starter),
    )


def _words(asked: Asked) -> Text:
    exercise = asked.exercise
    if not is_drawn(exercise):
        return on_paper(asked)
    if exercise.points_to_plot:
        return _("{first} {second}", first=on_paper(asked), second=_("Which is right?"))
    return _("Which letter is at {point}?", point=exercise.written(exercise.answer()))


def _look(option: Option, *, is_revealed: bool) -> str:
    return ("right" if option.mistake is Mistake.NONE else "wrong") if is_revealed else "offered"


def _chart(shown: Slide, *, is_revealed: bool) -> Node:
    asked, options = shown
    if not (is_revealed or is_drawn(asked.exercise)):
        return question_chart(asked)
    looks = [_look(each, is_revealed=is_revealed) for each in options]
    figures = (
        answer_mark(asked, each.given, look)
        for each, look in zip(options, looks, strict=True)
        if is_a_figure(asked, each.given)
    )
    answers = list(zip(_LETTERS, (each.given for each in options), looks, strict=True))
    return question_chart(asked, *figures, letters=list(lettered(asked, answers)))


def _option(
    asked: Asked, letter: str, option: Option, *, is_revealed: bool, has_own_chart: bool
) -> Node:
    exercise, given = asked.exercise, option.given
    look, is_hidden = _look(option, is_revealed=is_revealed), is_drawn(exercise) and not is_revealed
    if has_own_chart:
        answer = question_chart(asked, answer_mark(asked, given, look))
    elif is_hidden:
        noun = _("Line {letter}") if isinstance(given, Line) else _("Point {letter}")
        answer = h("p.said", noun._replace(values=(("letter", letter),)))
    else:
        answer = h("p.said", answer_on_paper(exercise, given))
    meaning = option.meaning or _("Right!")
    return h(
        f"li.{look}",
        h("b", letter, translate="no"),
        answer,
        h("p.meaning", meaning, " ", off_the_grid(asked, given)) if is_revealed else None,
        data_testid="option",
        data_answer=exercise.answer_kind.in_ascii(given),
        data_mistake=option.mistake if is_revealed else None,
    )


def _controls(starter: Starter) -> Node:
    place, count = starter.place, len(starter.slides)
    reveal = _("Hide (Space)") if starter.is_revealed else _("Reveal (Space)")
    return h(
        "div.controls-row",
        button(_("Back"), "step", -1, aria_disabled=place == 0, data_testid="back"),
        h("p", f"{place + 1} / {count}", dir="ltr", data_testid="place"),
        button(_("Next"), "step", 1, aria_disabled=place + 1 == count, data_testid="next"),
        button(reveal, "reveal", look="primary", data_testid="reveal"),
    )
