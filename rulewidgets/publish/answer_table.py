"""All that an exercise can show in a page with no Python, recorded from its own controller."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypedDict

from ..board import requests as asked
from ..board.live import LiveBoard
from ..board.wire import BadRequest
from ..core.declare.scene import Node
from ..core.errors import IllegalMove
from ..core.history import History
from ..drawing.screen import BoardScreen, StoryLine
from ..exercises.assignment import Assignment
from ..exercises.feedback import UNKNOWN, FeedbackView, foreseen, mark
from ..exercises.kinds.base import ExerciseController
from ..exercises.kinds.illegal import SpotController, SpotIllegal
from ..exercises.kinds.predict import PredictController
from ..exercises.kinds.screen import Again, Answer, ExerciseScreen, Reveal
from ..exercises.outcomes import Answers, Stop
from ..exercises.prediction import Prediction, shown
from ..progress.log import ProgressLog

_STEPS = (asked.MoveBack(), asked.MoveForward(), asked.NextEvent(), asked.PreviousEvent())


class BoardPlace(TypedDict):
    board: BoardScreen
    leadsTo: dict[str, int]  # by a request's tag
    stories: dict[str, list[StoryLine]]  # by a card's key


class RecordedBoard(TypedDict):
    """A board that is only looked at. Its first place is where it opens."""

    places: list[BoardPlace]
    jumps: dict[str, int]  # by "stop events"
    watching: str


class KnownAnswer(TypedDict):
    feedback: FeedbackView
    place: int | None  # where the true working leaves it


class PartRefusals(TypedDict):
    empty: str
    unreadable: str


class AnswerTable(TypedDict):
    before: RecordedBoard
    after: RecordedBoard
    answered: ExerciseScreen  # as it is once the answer has been revealed
    known: list[KnownAnswer]  # for a prediction, found by its parts; else one for each step
    otherwise: list[KnownAnswer]  # by the first part that is wrong
    remarks: list[tuple[list[str | None], str]]  # the author's, where None fits any value
    refusals: list[PartRefusals]


def answer_table(assignment: Assignment) -> tuple[ExerciseScreen, AnswerTable] | None:
    """The question and its table. None for a kind that is answered by playing."""
    controller: ExerciseController[Any]
    if isinstance(assignment, Prediction):
        controller = PredictController(assignment, None, ProgressLog(None), lambda: None)
    elif isinstance(assignment, SpotIllegal):
        controller = SpotController(assignment, None, ProgressLog(None), lambda: None)
    else:
        return None
    controller.start()
    recorder = _Recorder(controller.board)
    asking, before = _alone(controller.screen()), recorder.recorded()
    controller.handle(Reveal())
    after = _Recorder(controller.board)
    answered = _alone(controller.screen())
    assert answered["feedback"] is not None
    answered["feedback"].pop("next", None)
    table: AnswerTable = {
        "before": before,
        "after": after.recorded(),
        "answered": answered,
        "known": [],
        "otherwise": [],
        "remarks": [],
        "refusals": [],
    }
    if isinstance(assignment, Prediction):
        _fill_in(table, assignment, after)
    else:
        table["known"] = list(_picks(controller, len(assignment.steps)))
    return asking, table


def _alone(screen: ExerciseScreen) -> ExerciseScreen:
    """Without what needs Python."""
    return {**screen, "board": _bare(screen["board"]), "canVote": False, "saving": True}


def _bare(board: BoardScreen) -> BoardScreen:
    return {**board, "tools": [], "timeline": {**board["timeline"], "forks": []}}


def _picks(controller: ExerciseController[Any], steps: int) -> Iterator[KnownAnswer]:
    for step in range(steps):
        controller.handle(Again())
        controller.handle(Answer(step=step))
        assert controller.feedback is not None
        yield {"feedback": controller.feedback, "place": None}


def _fill_in(table: AnswerTable, prediction: Prediction, board: _Recorder) -> None:
    truth = prediction.answers

    def but(index: int, value: str) -> Answers:
        return (*truth[:index], value, *truth[index + 1 :])

    def known(given: Answers) -> KnownAnswer:
        marking = mark(prediction, given)
        place = board.place_of(prediction.end, marking.stop) if marking.stop else None
        return {"feedback": marking.view(), "place": place}

    def refusal(given: Answers) -> str:
        try:
            prediction.read(given)
        except IllegalMove as error:
            return str(error)
        return ""

    for given in foreseen(prediction):
        with suppress(IllegalMove):  # a believer's answer that nobody can give on the page
            table["known"].append(known(prediction.read(given)))
    table["otherwise"] = [known(but(at, UNKNOWN)) for at in range(len(truth))]
    table["remarks"] = [
        ([None if value is None else shown(value) for value in pattern], words)
        for pattern, words in prediction.remarks
    ]
    table["refusals"] = [
        {"empty": refusal(but(at, "")), "unreadable": refusal(but(at, "?"))}
        for at in range(len(truth))
    ]


class _Recorder:
    """Takes a board everywhere that its buttons lead, and keeps what it shows there."""

    def __init__(self, board: LiveBoard) -> None:
        self._board = board
        board.config = replace(board.config, ask=False)
        self._spots: list[tuple[History, int]] = []
        self._numbers: dict[tuple[int, int], int] = {}
        self._here()

    def place_of(self, end: History, stop: Stop) -> int | None:
        self._go(end.at(stop.depth), stop.number)
        return self._numbers.get((self._board.history.depth, self._board.inside))

    def recorded(self) -> RecordedBoard:
        places: list[BoardPlace] = []
        while len(places) < len(self._spots):
            places.append(self._place(*self._spots[len(places)]))
        jumps = {
            f"{place['board']['timeline']['at']} {events}": number
            for number, ((_, events), place) in enumerate(zip(self._spots, places, strict=True))
        }
        return {"places": places, "jumps": jumps, "watching": self._board.watching}

    def _here(self) -> int:
        history, inside = self._board.history, self._board.inside
        if (history.depth, inside) not in self._numbers:
            self._numbers[history.depth, inside] = len(self._spots)
            self._spots.append((history, inside))
        return self._numbers[history.depth, inside]

    def _go(self, history: History, inside: int) -> None:
        with self._board.acting():
            self._board.go(self._board.history.towards(history), inside)

    def _place(self, history: History, inside: int) -> BoardPlace:
        board, leads_to = self._board, {}
        for request in _STEPS:
            self._go(history, inside)
            with suppress(BadRequest, IllegalMove):
                board.handle(request)
                leads_to[request.do] = self._here()
        self._go(history, inside)
        screen = _bare(board.screen(played_back=False))
        replies = {
            key: board.handle(asked.AskStory(key)) for key in _keys(screen["frame"]["layout"])
        }
        stories = {key: reply["story"] for key, reply in replies.items() if reply}
        return {"board": screen, "leadsTo": leads_to, "stories": stories}


def _keys(node: Node) -> Iterator[str]:
    if node["type"] == "box":
        for child in node["children"]:
            yield from _keys(child)
    elif node["type"] == "zone":
        yield from (card["key"] for card in node["cards"] if card)
