"""Sharing the games of some runs among an executor's workers."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Executor, Future
from itertools import islice

from ..core.errors import SetupError
from ..core.text.words import quoted
from ..search.bots import BotError
from .plans import GameSummary, Plan
from .runs import Run

_MOST_GAMES_A_BATCH = 50
_BATCHES_IN_FLIGHT = 128

_Batch = tuple[list[GameSummary], BotError | None]


def play(runs: Sequence[Run], executor: Executor | None) -> Generator[int]:
    """Add each run's games to it, in order, and yield how many have been played in all.

    The runs take turns, so that they can be compared if they are stopped. Closing the iterator
    cancels the work that is still waiting.
    """
    if executor is not None and not callable(getattr(executor, "submit", None)):
        cause = f"expected an Executor, such as ProcessPoolExecutor(), not {quoted(executor)}."
        raise SetupError("executor", cause)
    done = 0
    for run, (records, failure) in _batches(runs, executor):
        run.records += records
        yield (done := done + len(records))
        if failure:
            raise failure


def _batches(runs: Sequence[Run], executor: Executor | None) -> Generator[tuple[Run, _Batch]]:
    longest = max(run.asked for run in runs)
    size = 1 if executor is None else max(1, min(_MOST_GAMES_A_BATCH, longest * len(runs) // 40))
    jobs = (
        (index, range(start, min(start + size, run.asked)))
        for start in range(0, longest, size)
        for index, run in enumerate(runs)
        if start < run.asked
    )
    if executor is None:
        yield from ((runs[index], _play(runs[index].plan, numbers)) for index, numbers in jobs)
        return
    from .pickling import Parcel  # a browser's Python has no cloudpickle

    parcels = [Parcel(run.plan) for run in runs]
    waiting: deque[tuple[Run, Future[_Batch]]] = deque()
    try:
        while True:
            for index, numbers in islice(jobs, _BATCHES_IN_FLIGHT - len(waiting)):
                waiting.append((runs[index], executor.submit(parcels[index].give, _play, numbers)))
            if not waiting:
                return
            yield waiting[0][0], waiting[0][1].result()
            waiting.popleft()
    finally:
        for _, future in waiting:
            future.cancel()


def _play(plan: Plan, numbers: range) -> _Batch:
    played: list[GameSummary] = []
    try:
        for number in numbers:
            played.append(plan.play(number))
    except BotError as failure:
        return played, failure
    return played, None
