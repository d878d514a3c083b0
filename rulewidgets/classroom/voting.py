"""A vote by phone: alone, and again after arguing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from ..board.base import Controller, Response
from ..board.requests import AskStory, AskWhy
from ..board.wire import Request, notice, picked
from ..core.cards import Json
from ..core.declare.rules import Rules
from ..drawing.screen import BoardScreen
from ..exercises.feedback import mark
from ..exercises.kinds import assignment_of
from ..exercises.kinds.predict import details_of
from ..exercises.kinds.screen import CountHands, QuestionView
from ..exercises.kinds.voting import VotingController
from ..exercises.prediction import Prediction
from ..exercises.vote import ROUNDS, Ballot, BallotView
from ..progress.log import log_here
from .activity import Activity, ActivityView, PupilState, VoteView
from .own_work import exercise_in
from .roster import Pupil
from .tables import without_going_back


class BallotPaperScreen(TypedDict):
    board: BoardScreen
    title: str
    ask: str
    questions: list[QuestionView]
    vote: BallotView
    mine: list[int | None]  # the option chosen in each round


class CastVote(Request, do="cast"):
    round: int
    option: int


class BallotPaper(Controller[BallotPaperScreen, CastVote | AskWhy | AskStory]):
    KIND = "ballot-paper"

    def __init__(self, voting: Voting, pupil: Pupil) -> None:
        super().__init__()
        self._voting, self._pupil = voting, pupil

    def screen(self) -> BallotPaperScreen:
        votes = self._voting.votes
        return {**self._voting.paper, "mine": [cast.get(self._pupil.id) for cast in votes]}

    def games(self) -> Sequence[Rules[Any]]:
        return self._voting.projected.games()

    def handle(self, request: CastVote | AskWhy | AskStory) -> Response:
        if isinstance(request, AskStory):
            return {"story": []}
        if isinstance(request, AskWhy):
            return notice("This board is for looking at.")
        self._voting.cast(self._pupil, request.round, request.option)
        self.changed()
        return None


class Voting(Activity):
    """The teacher's own board holds the vote. This feeds it the counts, and follows its rounds."""

    REQUESTS = (CastVote, AskWhy, AskStory)
    projected: VotingController
    paper: BallotPaperScreen

    def begin(self, kept: Json, sender: Controller[Any, Any] | None) -> None:
        file, self._identity = exercise_in(self.plan)
        self.title = file.title or "A vote"
        self._id: str = kept.get("ballot", "")
        self.votes: list[dict[str, int]] = kept.get("votes") or [{} for _ in range(ROUNDS)]
        self._papers: dict[str, BallotPaper] = {}
        self._has_board = isinstance(sender, VotingController)
        if not isinstance(sender, VotingController):
            prediction = assignment_of(file)
            assert isinstance(prediction, Prediction)
            sender = VotingController(prediction, self._identity, log_here())
            sender.open()
        # One lock for both, or a click and a phone could each wait for the other.
        self.projected, sender.lock, sender.fed = sender, self.notify.lock, True
        if sender.ballot is None or sender.ballot.id != self._id:
            sender.start_vote()
        with sender.acting():  # redraws it: a vote that was kept shows its counts until now
            sender.on_vote = self._follow_ballot
        self._follow_ballot()

    def _follow_ballot(self) -> None:
        ballot = self.projected.ballot
        if ballot is not None:
            if ballot.id != self._id:
                self._id, self.votes = ballot.id, [{} for _ in range(ROUNDS)]
            self.ballot: Ballot = ballot
            screen, view = self.projected.screen(), ballot.view(secret=True)
            view.pop("answered", None)  # or each answer would redraw every phone
            self.paper = {
                "board": {**without_going_back(screen["board"]), "canAsk": False},
                "title": screen["title"],
                "ask": screen["ask"],
                "questions": screen["questions"],
                "vote": view,
                "mine": [],
            }
            for paper in self._papers.values():
                paper.changed()
        self.notify.changed()

    @property
    def is_over(self) -> bool:
        return self.projected.ballot is None

    def cast(self, pupil: Pupil, round: int, option: int) -> None:
        """A pupil's first answer in the round that is open counts, and no other."""
        ballot = self.ballot
        answers = picked(ballot.answers, option)
        if ballot.revealed or round != ballot.round or pupil.id in self.votes[round]:
            return
        marking = mark(ballot.prediction, answers)
        pupil.log.record(
            self._identity,
            marking.right,
            game=ballot.prediction.rules.name,
            false_rules=marking.feedback().false_rules,
            helped=round > 0,
            **details_of(marking, pupil.log),
        )
        self.votes[round][pupil.id] = option

    def follow(self, pupils: Mapping[str, Pupil]) -> None:
        ballot = self.ballot
        if not (self.is_over or ballot.revealed):
            cast = list(self.votes[ballot.round].values())
            hands = [cast.count(option) for option in range(len(ballot.answers))]
            if hands != next(iter(ballot.rounds[ballot.round :]), [0] * len(hands)):
                self.projected.feed(hands)

    def go_on(self) -> None:
        self.follow({})
        self.projected.handle(CountHands([], 1))

    def controller_for(self, pupil: Pupil) -> BallotPaper:
        return self._papers.setdefault(pupil.id, BallotPaper(self, pupil))

    def state_of(self, pupil: Pupil) -> PupilState:
        return "done" if pupil.id in self.votes[min(self.ballot.round, ROUNDS - 1)] else "working"

    def view(self) -> ActivityView:
        ballot, questions = self.ballot.view(secret=True), self.paper["questions"]
        answer = self.ballot.answers.index(self.ballot.prediction.answers)
        right = list(self.votes[0].values()).count(answer)
        vote = VoteView(ballot=ballot, questions=questions, right=right, hasBoard=self._has_board)
        return {"title": self.title, "vote": vote}

    def on_projector(self, number: int) -> Controller[Any, Any]:
        return super().on_projector(number) if self._has_board else self.projected

    def state(self) -> Json:
        return {"ballot": self._id, "votes": self.votes}

    def end(self) -> None:
        with self.projected.acting():
            self.projected.on_vote, self.projected.fed = None, False
