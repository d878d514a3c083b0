"""The tips that a learner has read, kept so that the coach of a real game says only what is new."""

from __future__ import annotations

import hashlib
from typing import Any

from ..board.coach import Coach
from ..core.declare.coaching import Tip, coaching_in
from ..core.declare.rules import Rules
from ..progress.log import ProgressLog


def _digest(tip: Tip) -> str:
    return hashlib.sha256(tip.say.encode()).hexdigest()[:8]


def known_tips(log: ProgressLog, rules: Rules[Any]) -> tuple[Tip, ...]:
    read = log.kept(f"tips:{rules.name}") or {}
    return tuple(tip for tip in coaching_in(rules.folder).tips if _digest(tip) in read)


def keep_tips(log: ProgressLog, rules: Rules[Any], coach: Coach) -> None:
    read = (*known_tips(log, rules), *coach.told)
    log.keep(f"tips:{rules.name}", dict.fromkeys(map(_digest, read), True))
