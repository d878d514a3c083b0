"""A quiz."""

from __future__ import annotations

from typing import Any

from ...core.fields import as_number
from ...game import Game
from ...games.arguments import checked_class
from ...practice.quiz import QuizController
from ...progress.log import log_here
from ..base import ScreenWidget

_MOST_QUESTIONS = 100


class Quiz(ScreenWidget[QuizController]):
    """A test across a game's rules, such as ``Quiz(rw.TrenchWars)``, marked only at its end.

    Each learner gets numbers of their own, and their first mark reaches the class's results.
    A learner with a kernel can cheat, so it is a guide to what to teach, and no exam.
    """

    def __init__(self, game: type[Game], questions: int = 10, **traits: Any) -> None:
        rules, log = checked_class(game).rules, log_here()
        length = as_number(questions, "questions", 1, _MOST_QUESTIONS)
        super().__init__(QuizController(rules, length, log), **traits)
        log.show_quiz(rules.name, length)
