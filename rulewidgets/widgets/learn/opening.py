"""The top of a lesson."""

from __future__ import annotations

from typing import Any

from ...core.fields import as_number
from ...practice.opening import OpeningController
from ...progress.log import log_here
from ..base import ScreenWidget

_MOST_QUESTIONS = 20


class Opening(ScreenWidget[OpeningController]):
    """Asks who is learning, and then up to ``recall`` questions from earlier lessons.

    They are chosen by the learner's own mistakes, and by how long ago each rule was met.
    """

    def __init__(self, recall: int = 3, **traits: Any) -> None:
        most = as_number(recall, "recall", high=_MOST_QUESTIONS)
        super().__init__(OpeningController(most, log_here()), **traits)
