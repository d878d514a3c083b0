"""The moves that Back and Forward go through. Another player's secret moves are left out."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence

from ..core.history import Branch, History
from ..drawing.frames import leaves_trace, moments
from ..drawing.screen import ForkView, TimelineView

FORKS_SHOWN = 6


class Timeline:
    def __init__(self, history: History, viewer: str | None) -> None:
        self.history, self.viewer = history, viewer
        past = list(history.past())[::-1]
        self.line: list[History | Branch] = [*past, *history.future()]
        self.stops: Sequence[int] = range(len(self.line))
        if viewer is not None and any(form.traceless for form in history.setup.rules.forms):
            self.stops = [n for n in self.stops if leaves_trace(self.line[n].transition, viewer)]
        self.at = self._stop_of(history.depth)

    def _stop_of(self, depth: int) -> int:
        return bisect_right(self.stops, depth) - 1

    def go(self, stop: int) -> History:
        if stop >= len(self.stops) - 1:
            return self.history.at(len(self.line))
        return self.history.at(self.stops[max(stop, 0)])

    def settled(self) -> History:
        """The place just after the last move that the viewer knows of."""
        return self.history.at(self.stops[self.at])

    def take_branch(self, stop: int, option: int) -> History | None:
        for depth, branches in self._forks():
            if self._stop_of(depth) == stop and 0 <= option < len(branches):
                # Going there and back records the line being left among the branches.
                fork = self.history.at(depth)
                transitions = [branch.transition for branch in fork.ahead]
                return fork.forward(transitions.index(branches[option].transition))
        return None

    def _forks(self) -> list[tuple[int, list[Branch]]]:
        """The nearest forks, but none at which another player chose in secret."""
        forks = []
        for depth in [n for n, place in enumerate(self.line[:-1]) if place.ahead]:
            place, following = self.line[depth : depth + 2]
            if len(place.ahead) == 1 and place.ahead[0].transition is following.transition:
                continue
            branches = list(place.ahead)
            if all(branch.transition is not following.transition for branch in branches):
                branches.append(Branch(following.transition, (), 0))
            mover = following.transition.before.to_move
            if self.viewer in (None, mover) or all(map(_public, branches)):
                forks.append((depth, branches))
        forks.sort(key=lambda fork: abs(fork[0] - self.history.depth))
        return sorted(forks[:FORKS_SHOWN], key=lambda fork: fork[0])

    def described(self, floor: int) -> TimelineView:
        forks: list[ForkView] = [
            {
                "stop": self._stop_of(depth),
                "options": [
                    {
                        "label": moments(branch.transition, self.viewer)[0].event.text,
                        "current": branch.transition is self.line[depth + 1].transition,
                    }
                    for branch in branches
                ],
            }
            for depth, branches in self._forks()
        ]
        return {
            "first": self._stop_of(floor),
            "at": self.at,
            "total": len(self.stops) - 1,
            "forks": forks,
        }


def _public(branch: Branch) -> bool:
    return branch.transition.after.events[0].secret is None
