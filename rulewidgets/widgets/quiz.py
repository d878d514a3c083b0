"""A quiz."""

from __future__ import annotations

from typing import Any

from ..board.wire import Reply
from ..core.errors import SetupError
from ..core.fields import as_number
from ..core.text.words import count, quoted
from ..game import Game
from ..progress.log import log_here
from ..practice.quiz import QuizController, QuizRequest, QuizScreen
from ..drawing import stills
from .base import ScreenWidget

_MOST_QUESTIONS = 100


class Quiz(ScreenWidget[QuizScreen, QuizRequest]):
    """A test across a game's rules, such as ``Quiz(rw.TrenchWars)``, marked only at its end.

    Each learner gets numbers of their own, and their first mark reaches the class's results.
    A learner with a kernel can cheat, so it is a guide to what to teach, and no exam.
    """

    KIND = "quiz"

    def __init__(self, game: type[Game], questions: int = 10, **traits: Any) -> None:
        if not (isinstance(game, type) and issubclass(game, Game) and hasattr(game, "rules")):
            raise SetupError("game", f"expected a game such as rw.TrenchWars, not {quoted(game)}.")
        length = as_number(questions, "questions", 1, _MOST_QUESTIONS)
        self._log = log_here()
        self._quiz = QuizController(game.rules, length, self._log, self._redraw)
        super().__init__(**traits)
        self._quiz.restore()
        self._log.on_switch(self._quiz.restore)
        self._log.show_quiz(game.rules.name)

    def _redraw(self) -> None:
        self._draw(self._quiz.screen(), self._quiz.rules)

    def _handle(self, request: QuizRequest) -> Reply | None:
        return None if self._log.refresh() else self._quiz.handle(request)

    def _still(self) -> str:
        heading = stills.line(f"Quiz: {self._drawn['title']}", bold=True)
        length = count(self._drawn["length"], "question")
        return heading + stills.line(f"{length}, with numbers of your own, marked at the end.")

    def __repr__(self) -> str:
        return f"<Quiz: {self._drawn['title']}>"
