"""A prediction that can be put to a class vote."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from ...board.config import BoardConfig
from ...board.wire import BadRequest, Reply
from ...core.errors import SetupError
from ...core.fields import Fields, as_items, as_number
from ..feedback import revealed
from ..prediction import read_prediction
from ..vote import ROUNDS, Ballot
from .base import Kind
from .predict import PredictController
from .screen import (
    Again,
    Answer,
    Asked,
    CountHands,
    EndVote,
    ExerciseRequest,
    Fresh,
    ShowLastVote,
    StartVote,
)


class VotingController(PredictController):
    """A vote stays on its question, with its counts, until it is ended or the day is over."""

    ballot: Ballot | None = None
    fed = False
    """Whether the counts come from `feed`. Nobody types them, and they wait for the reveal."""
    on_vote: Callable[[], None] | None = None
    """Called when a vote starts, goes a round on or back, is revealed, or ends."""
    _last: Ballot | None = None

    def open_vote(self) -> None:
        """Carry on with today's vote, or start one."""
        with self.acting():
            if self.ballot is None:
                self.start_vote()

    def start_vote(self) -> None:
        with self.acting():
            self._show_vote(Ballot(self.first))

    def feed(self, hands: Sequence[int]) -> None:
        """Set this round's count for each letter."""
        with self.acting():
            self.fed = True
            self._count(hands)

    def restore(self, kept: Fields) -> None:
        self.ballot = self._last = None
        super().restore(kept)
        if ballot := self._kept_ballot():
            self._show_vote(ballot)

    def is_tried(self) -> bool:
        return self.ballot.revealed and not self.fed if self.ballot else super().is_tried()

    def set_aside(self) -> None:
        """The next class must not see the last one's reveal."""
        shown = self.ballot
        super().set_aside()
        if (finished := shown or self.ballot) and finished.revealed:
            self.start_vote()
            self._last = finished

    def save(self) -> None:
        if self.ballot is None:
            super().save()

    def asked(self) -> Asked:
        asked: Asked = {**super().asked(), "canVote": True}
        if self.ballot:
            asked["vote"] = self.ballot.view(secret=self.fed)
            asked["hasLastVote"] = self._last is not None
        return asked

    def board_config(self) -> BoardConfig:
        return replace(super().board_config(), ask=self.ballot is None)

    def can_reveal(self) -> bool:
        return self.ballot is None and super().can_reveal()

    def perform(self, request: ExerciseRequest) -> Reply | None:
        match request:
            case StartVote():
                self.start_vote()
            case CountHands(hands, step, round) if self.ballot:
                if round not in (None, self.ballot.round):
                    return None
                if not self.fed:
                    self._count(hands)
                if step:
                    self._go(self.ballot, step)
            case ShowLastVote() if self._last:
                self._show_vote(self._last)
            case EndVote() if self.ballot:
                self._end_vote()
            case Answer() | Again() | Fresh() if self.ballot:
                raise BadRequest("a vote is under way")
            case _:
                return super().perform(request)
        return None

    def answer(self, values: Sequence[object]) -> None:
        if self.ballot:
            self.first.read(values)  # a bad one leaves the vote as it is
            self._end_vote()
        super().answer(values)

    def _show_vote(self, ballot: Ballot, *, slowly: bool = False) -> None:
        self.ballot, self._last = ballot, None
        self.pose(self.first)
        if ballot.revealed:
            self.feedback = revealed(self.first)
            self.play_out(self.first.end, slowly=slowly)
        if self.on_vote:
            self.on_vote()

    def _count(self, hands: Sequence[int]) -> None:
        if (ballot := self.ballot) and not ballot.revealed:
            ballot.count(hands)
            if self.identity and any(map(any, ballot.rounds)):
                self._last = None
                counted = max(n for n, counts in enumerate(ballot.rounds, 1) if any(counts))
                rounds = ballot.rounds[:counted]
                self.log.record_vote(
                    self.identity, ballot.options(), rounds, id=ballot.id, question=self.first.ask
                )
                self._keep(ballot)

    def _go(self, ballot: Ballot, step: int) -> None:
        ballot.go(step)
        self._keep(ballot)
        self._show_vote(ballot, slowly=True)

    def _end_vote(self) -> None:
        self._keep(None)
        was_aside = self._set_aside
        self.start()
        if was_aside and self.is_tried():
            self.set_aside()
        if self.on_vote:
            self.on_vote()

    @property
    def _name(self) -> str:
        return f"vote:{self.identity.key}:{self.identity.digest}" if self.identity else ""

    def _keep(self, ballot: Ballot | None) -> None:
        if self._name:
            state = ballot and {
                "id": ballot.id,
                "day": date.today().isoformat(),
                "round": ballot.round,
                "rounds": [*ballot.rounds],
            }
            self.log.keep(self._name, state or {})

    def _kept_ballot(self) -> Ballot | None:
        state = (self._name and self.log.kept(self._name)) or {}
        if state.get("day") != date.today().isoformat():
            return None
        try:
            kept = Fields(state, "", state)
            ballot = Ballot(self.first, kept.text("id"))
            for hands, place in kept.items("rounds"):
                ballot.count([as_number(n, at) for n, at in as_items(hands, place)])
                ballot.go(1)
            ballot.round = kept.number("round", 0, high=min(ROUNDS, len(ballot.rounds)))
        except (BadRequest, SetupError):
            return None
        return ballot


KIND = Kind(("moves", "questions", "wrong"), read_prediction, VotingController)
