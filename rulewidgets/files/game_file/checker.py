"""Holding a game file to its own claims."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.errors import IllegalMove
from ...core.history import History
from ...core.text.words import listing, quoted
from .expect import differences
from .narration import misplaced
from .reader import GameFile, refused
from .steps import Refusal


def failures(file: GameFile) -> Iterator[str]:
    """Each claim that does not hold. An illegal move ends the run."""
    history = file.opening
    for number, step in enumerate(file.steps, 1):
        before = history
        for move in step.moves:
            try:
                history = history.play(move)
            except IllegalMove as error:
                yield f"step {number}: {refused(move, error)}"
                return
        problems = [*differences(step.expect, history), *misplaced(step, before, history)]
        problems += filter(None, (_wrongly_judged(history, claim) for claim in step.refused))
        yield from (f"step {number}: {problem}" for problem in problems)
    if file.sidelines:
        file.played()


def _wrongly_judged(history: History, claim: Refusal) -> str | None:
    try:
        history.play(claim.move)
    except IllegalMove as error:
        if error.rule and (not claim.rules or error.rule in claim.rules):
            return None
        actual = f"refused by {error.rule}: {error}" if error.rule else f"not understood: {error}"
    else:
        actual = "accepted"
    expected = f"refused by {listing(claim.rules, 'or') or 'a rule'}"
    return f"{quoted(claim.move)}\n    expected: {expected}\n    actual:   {actual}"
