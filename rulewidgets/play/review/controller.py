"""A learner going over a game: its swings, a second try at each mistake, and the two lines."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict

from ...board.base import Controller
from ...board.config import BoardConfig
from ...board.live import LiveBoard
from ...board.requests import BoardRequest, MakeMove
from ...board.task_staging import for_lines, for_play
from ...board.wire import BadRequest, Cited, Reply, Request, notice, picked
from ...core.declare.rules import Rules
from ...core.history import History
from ...core.text.words import count, printable
from ...course.lessons import lessons_in
from ...course.overview import LessonLink, link_to
from ...drawing import stills
from ...drawing.screen import BoardScreen, Tool
from ...drawing.staging import Staging
from ...game import Game, resumed
from .analysis import Analysis, Finding
from .contrast import Contrast, clock_of, contrast, cut_off, deeds

_MOST_POINTS = 240

ReviewView = Literal["game", "try", "played", "better"]


class ReviewMoment(TypedDict):
    after: int
    text: str
    rule: str | None


class ReviewMistake(ReviewMoment):
    solved: bool


class ReviewRefusal(Cited):
    times: int
    lesson: LessonLink | None


class ReviewScreen(TypedDict):
    board: BoardScreen
    player: str
    status: Literal["working", "stopped", "done"]
    progress: int  # per cent
    moves: int
    curve: list[tuple[int, int]]  # after how many moves, and the chance in per cent
    at: int
    view: ReviewView
    chosen: int | None
    lead: str
    told: list[Cited]
    mistakes: list[ReviewMistake]
    luck: list[ReviewMoment]
    refusals: list[ReviewRefusal]


class ReviewOn(Request, do="work"):
    pass


class StopReview(Request, do="stop"):
    pass


class RestartReview(Request, do="go-on"):
    pass


class GoToMoment(Request, do="moment"):
    after: int


class OpenMistake(Request, do="mistake"):
    index: int
    view: Literal["try", "played", "better"]


ReviewRequest = BoardRequest | ReviewOn | StopReview | RestartReview | GoToMoment | OpenMistake


class ReviewController(Controller[ReviewScreen, ReviewRequest]):
    """Holds the analysis, and a board on a copy of the game. Nothing here changes the game."""

    KIND = "review"

    def __init__(self, game: Game, player: str) -> None:
        super().__init__()
        self._kind, self._end = type(game), cut_off(game.internal.history)
        self.player = player
        self.analysis = Analysis(self._end, player)
        self._refusals = self._rules_met(game.internal.refusals)
        self._stopped = False
        self._mended: dict[int, Contrast] = {}
        """For each mistake that was tried again with success, the line of the learner's move."""
        self._view: ReviewView = "game"
        self._chosen: int | None = None
        self._staging = for_lines([self._end], 0, player)
        self._board = self._sit(self._end)

    def _rules_met(self, refusals: list[tuple[int, str, str]]) -> list[ReviewRefusal]:
        line, book = self.analysis.line, self._kind.rulebook
        lessons = lessons_in(Path.cwd()) if refusals else ()
        links = {lesson.path.stem: link_to(lesson) for lesson in lessons}
        met: dict[str, ReviewRefusal] = {}
        for depth, rule, text in refusals:
            # Another player's refusal may name a card that this one never saw.
            if depth < len(line) and line[depth].state.to_move == self.player and rule in book:
                first: ReviewRefusal = {
                    "text": text,
                    "rule": rule,
                    "times": 0,
                    "lesson": links.get(book[rule].lesson),
                }
                met.setdefault(rule, first)["times"] += 1
        return list(met.values())

    def _sit(self, history: History, floor: int = 0, staging: Staging | None = None) -> LiveBoard:
        only_looking = "This is a review, so only a mistake can be played again."
        config = BoardConfig(
            seat=self.player,
            hints=False,
            floor=floor,
            staging=staging or self._staging,
            watching="" if self._view == "try" else only_looking,
        )
        return LiveBoard(resumed(self._kind, history), config)

    def games(self) -> Sequence[Rules[Any]]:
        return [self._kind.rules]

    def board_for(self, tool: Tool) -> LiveBoard:
        return self._board

    def still(self) -> str:
        return (
            stills.line(f"Review for {self.player}", bold=True)
            + stills.line(self.summary())
            + "".join(stills.line(f"Move {m.after + 1}: {m.text}") for m in self.analysis.mistakes)
            + stills.board(self._board.screen(), log_lines=0)
        )

    def __repr__(self) -> str:
        return printable(f"<Review of {self._kind.rulebook.title}. {self.summary()}>")

    def finish(self) -> None:
        while not self.analysis.done:
            self.analysis.advance()
        self.changed()

    def handle(self, request: ReviewRequest) -> Reply | None:
        reply = None
        match request:
            case ReviewOn():
                if not self._stopped:
                    self.analysis.advance()
            case StopReview() | RestartReview():
                self._stopped = isinstance(request, StopReview)
            case GoToMoment(after):
                picked(self.analysis.line, after)
                self._view, self._chosen = "game", None
                self._board = self._sit(self._end.at(after))
            case OpenMistake(index, view):
                self._open(index, view)
            case MakeMove():
                reply = self._try(request)
            case _:
                reply = self._board.handle(request)
        self.changed()
        return reply

    def _open(self, index: int, view: ReviewView) -> None:
        place, lines = picked(self.analysis.findings, index).decision.place, self._lines(index)
        self._view, self._chosen = view, index
        end = {"try": place, "played": lines.played, "better": lines.better}
        if view == "try":
            self._board = self._sit(cut_off(place), place.depth, for_play(place, self.player, ()))
        else:
            staging = for_lines(end.values(), place.depth, self.player)
            self._board = self._sit(cut_off(end[view]), place.depth, staging)
            self._board.played_from = place

    def _lines(self, index: int) -> Contrast:
        return self._mended.get(index) or self.analysis.findings[index].contrast

    def _try(self, request: MakeMove) -> Reply | None:
        if self._view != "try" or self._chosen is None:
            raise BadRequest("no mistake is being tried again")
        index, finding = self._chosen, self.analysis.findings[self._chosen]
        decision, plan = finding.decision, finding.contrast.plan
        if self._board.history.transition is not decision.place.transition:
            self._open(index, "try")
            return notice("That was another branch. Try it from here.")
        self._board.handle(request)
        move = self._board.history.moves()[decision.place.depth]
        self._open(index, "try")
        if decision.is_like(move, decision.played):
            return notice("That is what you played. Try another move.")
        # The better line's moves of this stage may come in any order.
        twin = next((other for other in plan if decision.is_like(move, other)), None)
        verdict = "good" if twin else decision.judge(move)
        if verdict == "improved":
            return notice("By our estimate that beats what you played, but another move is better.")
        if verdict == "poor":
            return notice("By our estimate there is a better move than that. Try another.")
        rest = tuple(other for other in plan if other is not twin)
        self._mended[index] = contrast(self.analysis.line, decision.place.depth, (move, *rest))
        self._open(index, "better")
        return None

    def screen(self) -> ReviewScreen:
        analysis = self.analysis
        curve, last = analysis.curve, len(analysis.line) - 1
        step = 1 + len(curve) // _MOST_POINTS
        pinned = (found.decision.place.depth for found in analysis.findings)
        points = sorted({*range(0, last, step), *pinned, last}) if curve else []
        finding = None if self._chosen is None else analysis.findings[self._chosen]
        shown = self._chosen is not None and self._view != "try" and self._lines(self._chosen)
        told = [shown.of_played, shown.of_better] if shown else []
        if told and self._chosen in self._mended:
            # After a second try, a bare "You" would be read as that try.
            told[0] = told[0]._replace(text=told[0].text.replace("You", "The first time, you", 1))
        return {
            "board": self._board.screen(),
            "player": self.player,
            "status": "done" if analysis.done else "stopped" if self._stopped else "working",
            "progress": int(100 * analysis.progress),
            "moves": last,
            "curve": [(after, round(100 * curve[after])) for after in points],
            "at": finding.decision.place.depth if finding else self._board.history.depth,
            "view": self._view,
            "chosen": self._chosen,
            "lead": self._lead(finding) if finding else self.summary(),
            "told": [{"text": text, "rule": rule} for text, rule in told],
            "mistakes": [
                {
                    "after": found.decision.place.depth,
                    "text": self._heading(found),
                    "rule": None,
                    "solved": index in self._mended,
                }
                for index, found in enumerate(analysis.findings)
            ],
            "luck": [{"after": at, "text": text, "rule": rule} for at, text, rule in analysis.luck],
            "refusals": self._refusals,
        }

    def _heading(self, finding: Finding) -> str:
        """With its turn, since one slip may be made twice."""
        clock = clock_of(finding.decision.place)
        return f"You {self._did(finding)}{clock and f' ({clock})'}."

    def _did(self, finding: Finding) -> str:
        """The move that was played, in words that do not give the better one away."""
        decision = finding.decision
        return deeds(self.analysis.rules, decision.place.state, decision.played)[0]

    def _lead(self, finding: Finding) -> str:
        if self._view != "try":
            return "Good move!" if self._view == "better" and self._chosen in self._mended else ""
        if finding.decision.proved:
            return f"Here you {self._did(finding)}, but you could have forced a win. Find how."
        return f"Here you {self._did(finding)}. By our estimate there was a better move. Find it."

    def summary(self) -> str:
        analysis = self.analysis
        found = count(len(analysis.findings), "clear mistake")
        found = found if analysis.findings else "no clear mistake"
        if not analysis.done:
            if self._stopped or analysis.findings:
                return (
                    f"{'Stopped' if self._stopped else 'Still looking'}, with {found} found so far."
                )
            return f"Going over {self.player}'s decisions, by what {self.player} could see."
        text = f"The review found {found} in {self.player}'s {count(analysis.judged, 'decision')}."
        if not analysis.judged:
            text = f"{self.player} made no decision that could be judged."
        if analysis.too_crowded:
            text += (
                f" The search was cut short at {count(analysis.too_crowded, 'crowded position')}."
            )
        return text
