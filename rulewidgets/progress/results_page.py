"""A class's results as a page."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from ..board.base import Controller
from ..board.wire import Reply, Request, notice, picked, question
from ..core.declare.rules import Rules
from ..core.text.words import count
from ..drawing import stills
from ..files.disk import StrPath
from ..games import every_game
from .entries import Vote
from .records import QuizMark
from .results import ClassFolder, ClassResults, Question, game_title


class BeliefResult(TypedDict):
    name: str
    learners: int
    rule: str | None
    truth: str


class AnswerShare(TypedDict):
    """One answer, with how many gave it: once for an exercise, and for each round of a vote."""

    answer: str
    right: bool
    helped: bool
    beliefs: list[str]
    counts: list[int]


class QuestionResult(TypedDict):
    title: str
    right: int
    tried: int
    answers: list[AnswerShare]


class QuizResult(TypedDict):
    game: str
    of: int
    learnersByMark: list[int]


class VoteResult(TypedDict):
    title: str
    question: str
    time: str
    group: str
    answers: list[AnswerShare]


class LearnerRow(TypedDict):
    name: str
    namesake: str
    file: str
    tried: int
    right: int
    quizzes: list[str]
    beliefs: str
    isJoined: bool


class Named(TypedDict):
    """All that can name a learner."""

    rows: list[LearnerRow]
    problems: list[str]
    notes: list[str]


class ResultsScreen(TypedDict):
    ready: bool  # until a live page has spoken, the rest is blank
    learners: int
    folder: str
    problems: int
    notes: int
    named: Named | None
    beliefs: list[BeliefResult]
    questions: list[QuestionResult]
    quizzes: list[QuizResult]
    votes: list[VoteResult]


class ReadAgain(Request, do="refresh"):
    pass


class AddHandIn(Request, do="add-hand-in"):
    name: str
    data: bytes


class ShowNames(Request, do="show-names"):
    on: bool


class DownloadCsv(Request, do="download"):
    votes: bool = False


class JoinRows(Request, do="join-rows"):
    row: int
    other: int


class SplitRow(Request, do="part-row"):
    row: int


class DeleteRow(Request, do="delete-row"):
    row: int
    sure: bool = False


class DeleteClass(Request, do="delete-class"):
    sure: bool = False


ResultsRequest = (
    ReadAgain | AddHandIn | ShowNames | DownloadCsv | JoinRows | SplitRow | DeleteRow | DeleteClass
)
_NOTHING = ClassResults([], [], [], [])


class ResultsController(Controller[ResultsScreen, ResultsRequest]):
    """The hand-ins of a folder or a zip, which it reads again when asked.

    Its still holds no results, nor does its screen before the first click: both may be published.
    """

    KIND = "results"

    def __init__(self, folder: StrPath) -> None:
        self._folder = ClassFolder(folder)
        self.results = self._folder.read()
        self._has_page = self._shows_names = False
        super().__init__()

    def screen(self) -> ResultsScreen:
        results = self.results if self._has_page else _NOTHING
        return {
            "ready": self._has_page,
            "learners": len(results.learners),
            "folder": self._folder.files.source.name if self._has_page else "",
            "problems": len(results.problems),
            "notes": len(results.notes),
            "named": _named(results) if self._shows_names else None,
            "beliefs": [_belief(results, *held) for held in results.holders()],
            "questions": [_question(results, one) for one in results.hardest_first()],
            "quizzes": [_quiz(*quiz, marks.values()) for quiz, marks in results.quizzes.items()],
            "votes": [_vote(results, vote) for vote in results.votes],
        }

    def games(self) -> Sequence[Rules[Any]]:
        return every_game()

    def handle(self, request: ResultsRequest) -> Reply | None:
        self._has_page, rows, folder = True, self.results.learners, self._folder
        try:
            match request:
                case AddHandIn(name, data):
                    folder.files.add(name, data)
                case ShowNames(on):
                    self._shows_names = on
                case JoinRows(row, other) if row != other:
                    folder.join(picked(rows, row), picked(rows, other))
                case SplitRow(row):
                    folder.part(picked(rows, row))
                case DeleteRow() | DeleteClass():
                    return self._delete(request)
        finally:
            self.results = folder.read()
            self.changed()
        if not isinstance(request, DownloadCsv):
            return None
        text = self.results.votes_csv() if request.votes else self.results.csv()
        return {
            "file": {
                "name": "votes.csv" if request.votes else "results.csv",
                "text": "\ufeff" + text,
            }
        }

    def _delete(self, request: DeleteRow | DeleteClass) -> Reply | None:
        rows = self.results.learners
        row = picked(rows, request.row) if isinstance(request, DeleteRow) else None
        if self._folder.read() is not self.results:
            return notice("The files have changed, so nothing was deleted. Look, and try again.")
        if request.sure:
            self._folder.delete(row)
            return None
        whose = (
            f"{row.name}'s progress" if row else f"the progress of {count(len(rows), 'learner')}"
        )
        return question(
            f"Delete {whose} from “{self._folder.files.source.name}”, for good?", "Delete"
        )

    def still(self) -> str:
        return stills.line("The class's results are shown here while the notebook is running.")

    def __repr__(self) -> str:
        return "<Results>"


def _named(results: ClassResults) -> Named:
    namesakes = results.namesakes()
    rows: list[LearnerRow] = [
        {
            "name": learner.name,
            "namesake": namesakes[seat],
            "file": "; ".join(learner.sources),
            "tried": len(results.marks[seat].scores),
            "right": results.marks[seat].right,
            "quizzes": [
                f"{marks[seat].right} of {length}" if seat in marks else ""
                for (_, length), marks in results.quizzes.items()
            ],
            "beliefs": results.beliefs_in_words(seat),
            "isJoined": learner.is_joined,
        }
        for seat, learner in enumerate(results.learners)
    ]
    return {"rows": rows, "problems": results.problems, "notes": results.notes}


def _belief(results: ClassResults, id: str, learners: int) -> BeliefResult:
    false = results.false_rules.get(id)
    rule, truth = (false.rule, false.truth) if false else (None, "")
    return {"name": results.belief(id), "learners": learners, "rule": rule, "truth": truth}


def _question(results: ClassResults, question: Question) -> QuestionResult:
    is_shared = sum(other.title == question.title for other in results.questions) > 1
    return {
        "title": f"{question.title} ({question.heading})" if is_shared else question.title,
        "right": question.right,
        "tried": question.tried,
        "answers": [
            {
                "answer": answer.text,
                "right": answer.right,
                "helped": answer.helped,
                "beliefs": list(map(results.belief, answer.false_rules)),
                "counts": [learners],
            }
            for answer, learners in question.spread()
        ],
    }


def _quiz(game: str, length: int, marks: Iterable[QuizMark]) -> QuizResult:
    learners = Counter(mark.right for mark in marks)
    by_mark = [learners[mark] for mark in range(length + 1)]
    return {"game": game_title(game), "of": length, "learnersByMark": by_mark}


def _vote(results: ClassResults, vote: Vote) -> VoteResult:
    return {
        "title": vote.title or vote.exercise,
        "question": vote.question,
        "time": vote.time,
        "group": vote.group,
        "answers": [
            {
                "answer": option.answer,
                "right": option.right,
                "helped": False,
                "beliefs": list(map(results.belief, option.false_rules)),
                "counts": [hands[index] for hands in vote.rounds],
            }
            for index, option in enumerate(vote.options)
        ],
    }
