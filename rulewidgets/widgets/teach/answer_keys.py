"""The menu of answer keys."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ...course.answer_keys import AnswerKeysController
from ..base import ScreenWidget


class AnswerKeys(ScreenWidget[AnswerKeysController]):
    """The answer key of any lesson in this folder, from a menu, also under another ruling."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(AnswerKeysController(Path.cwd()), **traits)
