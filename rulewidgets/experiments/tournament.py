"""A tournament's result: the ranking, who beats whom, and a way into each game."""

from __future__ import annotations

from html import escape
from itertools import combinations
from typing import TypedDict

from ..board.base import Controller, Response
from ..board.config import BoardConfig
from ..board.controller import BoardController
from ..board.replay import ReplayBoard
from ..board.wire import Request, picked
from ..core.text.words import count, for_terminal
from ..drawing import stills
from .standings import Match, Standings

_SCORING = "A win scores 1, and a draw or an unfinished game ½."
_GRID = "Who beats whom: each row's score against each column"


class Meeting(TypedDict):
    """One bot's games against another. It is `clear` if their interval leaves out 50%."""

    score: float
    words: str
    clear: bool


class RankedBot(TypedDict):
    name: str
    place: int
    score: float
    low: float
    high: float
    words: str
    against: list[Meeting | None]


class PairGames(TypedDict):
    bots: tuple[int, int]
    first: int
    results: str
    """A letter a game, for the first of the two: Won, Lost, Drawn or Unfinished. It is in lower
    case if the game was forfeited."""


class Forfeit(TypedDict):
    text: str
    game: int


class TournamentScreen(TypedDict):
    title: str
    scoring: str
    gridTitle: str
    bots: list[RankedBot]
    pairs: list[PairGames]
    forfeits: list[Forfeit]


class WatchGame(Request, do="watch"):
    game: int


class TournamentController(Controller[TournamentScreen, WatchGame]):
    KIND = "tournament"

    def __init__(self, standings: Standings) -> None:
        super().__init__()
        self.standings = standings
        self._screen = _screen(standings)

    def handle(self, request: WatchGame) -> Response:
        number = picked(range(len(self.standings.matches)), request.game)
        return BoardController(ReplayBoard(self.standings.game(number), BoardConfig()))

    def screen(self) -> TournamentScreen:
        return self._screen

    def still(self) -> str:
        screen, bots = self._screen, self._screen["bots"]
        ranking = ([str(bot["place"]), bot["name"], bot["words"]] for bot in bots)
        names = "".join(f"<th>{escape(bot['name'])}</th>" for bot in bots)
        grid = "".join(
            f"<tr><th>{escape(bot['name'])}</th>{''.join(map(_cell, bot['against']))}</tr>"
            for bot in bots
        )
        return (
            stills.line(screen["title"], bold=True)
            + stills.table(["Place", "Bot", "Score (95% interval)"], ranking)
            + "".join(stills.line(forfeit["text"]) for forfeit in screen["forfeits"])
            + stills.line(_SCORING)
            + stills.line(_GRID, bold=True)
            + f"<table><tr><td></td>{names}</tr>{grid}</table>"
        )

    def __repr__(self) -> str:
        screen = self._screen
        ranking = (f"{bot['place']}. {bot['name']}: {bot['words']}" for bot in screen["bots"])
        forfeits = (forfeit["text"] for forfeit in screen["forfeits"])
        return "\n".join(map(for_terminal, (screen["title"], *ranking, *forfeits)))


def _screen(standings: Standings) -> TournamentScreen:
    names = standings.ranking
    scores = [standings.score(name) for name in names]
    bots: list[RankedBot] = [
        {
            "name": name,
            "place": scores.index(score) + 1,
            "score": float(score),
            "low": score.low,
            "high": score.high,
            "words": repr(score) if standings.numbers(name) else "no games",
            "against": [_meeting(standings, name, other) for other in names],
        }
        for name, score in zip(names, scores, strict=True)
    ]
    pairs: list[PairGames] = [
        {
            "bots": (one, other),
            "first": numbers[0],
            "results": "".join(_letter(standings.matches[n], names[one]) for n in numbers),
        }
        for one, other in combinations(range(len(names)), 2)
        if (numbers := standings.numbers(names[one], names[other]))
    ]
    forfeits: list[Forfeit] = [
        {
            "text": f"{name} forfeited {count(len(lost), 'game')}. In game {lost[0]}, "
            + standings.matches[lost[0]].summary.forfeit,
            "game": lost[0],
        }
        for name in names
        if (lost := standings.forfeits(name))
    ]
    return {
        "title": standings.heading(),
        "scoring": _SCORING,
        "gridTitle": _GRID,
        "bots": bots,
        "pairs": pairs,
        "forfeits": forfeits,
    }


def _meeting(standings: Standings, bot: str, other: str) -> Meeting | None:
    if bot == other or not standings.numbers(bot, other):
        return None
    score = standings.score(bot, other)
    return {
        "score": float(score),
        "words": repr(score),
        "clear": not score.low <= 0.5 <= score.high,
    }


def _letter(match: Match, bot: str) -> str:
    if match.winner is None:
        return "D" if match.summary.outcome == "draw" else "U"
    letter = "W" if match.winner == bot else "L"
    return letter.lower() if match.summary.forfeit else letter


def _cell(meeting: Meeting | None) -> str:
    if meeting is None:
        return "<td></td>"
    score = meeting["score"]
    colour = "#e8e8e8" if not meeting["clear"] else "#a9cbf5" if score > 0.5 else "#f7c08f"
    return f'<td style="text-align:center;color:#222;background-color:{colour}">{score:.0%}</td>'
