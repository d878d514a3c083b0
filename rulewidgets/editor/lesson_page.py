"""A lesson as one page that works offline. It needs no second kernel, so a browser can make it."""

from __future__ import annotations

from ..lesson.data import PROSE, LessonData, LessonPart
from ..lesson.notebook import prose_html, text_html
from ..progress.log import ProgressLog
from ..publish.page import Elsewhere, HtmlPage, Parts
from ..publish.parts import part_of


def lesson_page(lesson: LessonData) -> HtmlPage:
    page = Parts(Elsewhere("ask for this lesson's notebook"))

    def html(part: LessonPart) -> str:
        if part.kind in PROSE:
            return f'<div class="prose">{prose_html(part)}</div>'
        controller = lesson.controller(part, ProgressLog(None))
        controller.open()
        placed = page.place(part_of(controller))
        controller.close()
        return placed

    heading = f"<h1>{text_html(lesson.title)}</h1>"
    return page.page(lesson.title, [heading, *map(html, lesson.parts)])
