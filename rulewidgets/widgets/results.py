"""A class's results."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypedDict

from ..board.wire import Download, Reply, Request
from ..files.disk import StrPath, as_path
from ..games import false_rules_by_id
from ..progress.records import QuizMark, Vote
from ..progress.results import ClassResults, Question, belief, game_title
from ..drawing import stills
from .base import ScreenWidget
from .progress import every_game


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
    answers: list[AnswerShare]


class ResultsScreen(TypedDict):
    learners: int
    folder: str
    problems: list[str]
    notes: list[str]
    beliefs: list[BeliefResult]
    questions: list[QuestionResult]
    quizzes: list[QuizResult]
    votes: list[VoteResult]


class ReadAgain(Request, do="refresh"):
    pass


class DownloadCsv(Request, do="download"):
    pass


class Results(ScreenWidget[ResultsScreen, ReadAgain | DownloadCsv]):
    """A class's handed-in progress, from a folder or a zip, by false rule and by question.

    It can be projected: no learner is named until you unfold the notes.
    """

    KIND = "results"

    def __init__(self, folder: StrPath, **traits: Any) -> None:
        self._results = ClassResults.read(folder)
        self._folder = as_path(folder).absolute()
        super().__init__(**traits)
        self._redraw()

    def rows(self) -> list[dict[str, str | int | None]]:
        """One dict for each learner, with the CSV's headings, as ``pandas.DataFrame`` takes them.

        An exercise has 1 if it was right first time, 0 if not, and None if it was not tried.
        """
        return self._results.rows()

    def _redraw(self) -> None:
        results = self._results
        screen: ResultsScreen = {
            "learners": len(results.learners),
            "folder": self._folder.name,
            "problems": results.problems,
            "notes": results.notes,
            "beliefs": [_belief(id, learners) for id, learners in results.holders()],
            "questions": [_question(question) for question in results.hardest_first()],
            "quizzes": [
                quiz
                for game, marks in results.quizzes.items()
                for quiz in _quiz(game, marks.values())
            ],
            "votes": [_vote(vote) for vote in results.votes],
        }
        self._draw(screen, *every_game())

    def _handle(self, request: ReadAgain | DownloadCsv) -> Reply | None:
        self._results = ClassResults.read(self._folder)
        self._redraw()
        file: Download = {"name": "results.csv", "text": "\ufeff" + self._results.csv()}
        return {"file": file} if isinstance(request, DownloadCsv) else None

    def _still(self) -> str:
        results = self._results
        tables = (stills.table(header, rows) for header, rows in results.tables() if rows)
        return "".join([*map(stills.line, [results.summary(), *results.problems]), *tables])

    def __repr__(self) -> str:
        return f"<Results: {self._results.summary()}>"


def _belief(id: str, learners: int) -> BeliefResult:
    false = false_rules_by_id().get(id)
    rule, truth = (false.rule, false.truth) if false else (None, "")
    return {"name": belief(id), "learners": learners, "rule": rule, "truth": truth}


def _question(question: Question) -> QuestionResult:
    return {
        "title": question.title,
        "right": question.right,
        "tried": len(question.tries),
        "answers": [
            {
                "answer": attempt.answer,
                "right": attempt.right,
                "helped": attempt.right and attempt.helped,
                "beliefs": list(map(belief, attempt.false_rules)),
                "counts": [learners],
            }
            for attempt, learners in question.spread()
        ],
    }


def _quiz(game: str, marks: Iterable[QuizMark]) -> list[QuizResult]:
    """Quizzes of different lengths cannot share a chart."""
    by_length: dict[int, list[int]] = {}
    for mark in marks:
        by_length.setdefault(len(mark.answers), [0] * (len(mark.answers) + 1))[mark.right] += 1
    return [
        {"game": game_title(game), "of": length, "learnersByMark": learners}
        for length, learners in sorted(by_length.items())
    ]


def _vote(vote: Vote) -> VoteResult:
    return {
        "title": vote.title or vote.exercise,
        "answers": [
            {
                "answer": option.answer,
                "right": option.right,
                "helped": False,
                "beliefs": list(map(belief, option.false_rules)),
                "counts": [hands[index] for hands in vote.rounds],
            }
            for index, option in enumerate(vote.options)
        ],
    }
