"""A short, coached game for someone who has read nothing."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypedDict

from ..board.base import Response
from ..board.coach import Coach
from ..board.config import BoardConfig
from ..board.live import LiveBoard
from ..board.requests import BoardRequest, ReadTip
from ..board.wire import BadRequest, Request
from ..core.declare.coaching import coaching_in
from ..core.declare.rules import Rules
from ..core.errors import IllegalMove, SetupError
from ..core.history import History
from ..core.moves import Move
from ..core.text.words import quoted
from ..drawing import stills
from ..drawing.screen import BoardScreen
from ..files.game_file.reader import parse_game_file, read_tables
from ..game import Game, resumed
from ..progress.identity import Identity, short_id
from ..progress.learner_controller import LearnerController
from ..progress.log import ProgressLog
from ..progress.records import LearnerRecord
from .aid import AidController
from .aid_card import aid_card
from .free_play import Lobby
from .known_tips import keep_tips

_FILE = "coached-game.toml"
Status = Literal["new", "begun", "finished"]


class Ending(TypedDict):
    heading: str
    learnt: list[str]
    unmet: list[str]  # what a learner who went their own way was never told
    freePlay: bool
    lesson: str | None  # the notebook with which the game's lessons begin


class FirstGameScreen(TypedDict):
    board: BoardScreen
    hasAid: bool
    ending: Ending | None


class PlayAgain(Request, do="again"):
    pass


class ShowAid(Request, do="aid"):
    pass


class PlayFreely(Request, do="free-play"):
    pass


FirstGameRequest = PlayAgain | ShowAid | PlayFreely | BoardRequest


@dataclass(frozen=True)
class _Arrangement:
    """An arranged deal, and the moves with which its rules come up one by one."""

    identity: Identity
    opening: History
    moves: list[Move]

    def next_move(self, history: History, alike: Callable[[Move, Move], bool]) -> Move | None:
        """The arranged move, if it is legal and every move so far was like the arranged one."""
        if history.depth >= len(self.moves) or not all(map(alike, history.moves(), self.moves)):
            return None
        legal = history.setup.rules.legal_moves(history.state)
        return next((move for move in legal if move == self.moves[history.depth]), None)


def _same_kind(made: Move, arranged: Move) -> bool:
    return made.form is arranged.form or not (made.args or arranged.args)


def _same_effect(made: Move, arranged: Move) -> bool:
    return made == arranged or (made.form is arranged.form and made.form.blind)


def _listed(kept: object) -> list[Any]:
    return kept if isinstance(kept, list) else []


def has_first_game(rules: Rules[Any]) -> bool:
    return not rules.is_house_rule and (rules.folder / _FILE).is_file()


@cache
def _arrangement(rules: Rules[Any]) -> _Arrangement:
    if not has_first_game(rules):
        cause = f"{quoted(rules.name)} has no first game. Try rw.Board(game, coach=True)."
        raise SetupError("game", cause)
    path = rules.folder / _FILE
    tables = read_tables(path.read_bytes(), path)
    file = parse_game_file(tables, path, {rules.name: rules})
    digest = hashlib.sha256(repr([tables["start"], tables.get("settings")]).encode()).hexdigest()
    title = f"First game: {rules.rulebook.title}"
    identity = Identity(short_id(f"first-game-{rules.name}"), "", title, digest[:10])
    return _Arrangement(identity, file.opening, file.played()[0].moves())


def first_game_status(record: LearnerRecord, rules: Rules[Any]) -> Status:
    """Once it is finished it stays so, whoever won, and though it is played again."""
    identity = _arrangement(rules).identity
    if record.is_solved(identity):
        return "finished"
    kept = record.kept.get(identity.key)
    return "begun" if kept and kept.state and kept.digest == identity.digest else "new"


class _ArrangedBoard(LiveBoard):
    """The opponent makes the arranged moves for as long as it can, and then plays gently."""

    def __init__(self, game: Game, arrangement: _Arrangement) -> None:
        computer = dict.fromkeys(game.players[1:], "gentle")
        config = BoardConfig(computer=computer, auto_pass=True, coach=True, tools=False)
        super().__init__(game, config)
        self._arrangement = arrangement
        self.coach = Coach(lambda history: arrangement.next_move(history, _same_effect))

    def automatic_move(self) -> Move | None:
        history = self.history
        if history.state.to_move in self.config.computer and not history.ahead:
            return self._arrangement.next_move(history, _same_kind) or super().automatic_move()
        return super().automatic_move()


class FirstGameController(LearnerController[FirstGameScreen, FirstGameRequest]):
    """Without `ways_on`, as on a phone, it leads nowhere: not to free play, a lesson or the aid."""

    KIND = "first-game"

    def __init__(self, game: type[Game], log: ProgressLog, *, ways_on: bool = True) -> None:
        super().__init__(log)
        self._kind, self._ways_on = game, ways_on
        self._has_aid = ways_on and bool(aid_card(game.rules))
        self._arrangement = _arrangement(game.rules)
        self.board = self._dealt(self._arrangement.opening)

    @property
    def status(self) -> Status:
        return first_game_status(self.log.read(), self._kind.rules)

    def _dealt(self, history: History) -> _ArrangedBoard:
        return _ArrangedBoard(resumed(self._kind, history), self._arrangement)

    def start(self) -> None:
        kept = self.log.kept(self._arrangement.identity) or {}
        moves, stops, passed = (_listed(kept.get(key)) for key in ("moves", "stops", "passed"))
        history = self._arrangement.opening
        with suppress(IllegalMove):  # a damaged record is kept as far as it makes sense
            for move in moves:
                history = history.play(move)
        read = [*(passed or [0] * (len(stops) - 1)), kept.get("read")]
        self._sit(history, list(zip(stops, read, strict=False)))

    def _sit(self, history: History, stops: Sequence[tuple[object, object]] = ()) -> None:
        """Each of `stops` is a depth at which the coach spoke, and how many tips were read there."""
        self.board.stop()
        self.board = board = self._dealt(history)
        for place in reversed(list(history.past())):
            read = next((read for depth, read in stops if depth == place.depth), None)
            if type(read) is int and place.state.to_move == board.viewer:
                board.coach.screen(place, board.viewer, may_move=True)
                board.coach.read_tips(max(read, 0))
                board.coach.hide_read_tips()
        board.changed = self._moved
        board.start()

    def _keep(self) -> None:
        self.board.coaching()  # so that this position is among the coach's stops
        coach = self.board.coach
        moves = [str(move) for move in self.board.history.moves()]
        stops = [stop.history.depth for stop in coach.stops]
        *passed, read = [stop.read for stop in coach.stops] or [0]
        state = {"moves": moves, "stops": stops, "passed": passed, "read": read} if moves else {}
        self.log.keep(self._arrangement.identity, state)
        keep_tips(self.log, self._kind.rules, coach)

    def _moved(self) -> None:
        self._keep()
        identity = self._arrangement.identity
        if (result := self.board.game.result) and self.status != "finished":
            self.log.record(identity, True, game=self._kind.rules.name, answer=str(result))
        self.changed()

    def handle(self, request: FirstGameRequest) -> Response:
        match request:
            case PlayAgain():
                self._sit(self._arrangement.opening)
                return None
            case ReadTip():
                self.board.handle(request)
                self._keep()
                return None
            case ShowAid() if self._has_aid:
                return AidController(self._kind.rules)
            case PlayFreely() if self._ways_on:
                return Lobby(self.log, game=self._kind, opponent="gentle", coach=True)
            case ShowAid() | PlayFreely():
                raise BadRequest("it is not offered here")
        return self.board.handle(request)

    def screen(self) -> FirstGameScreen:
        return {"board": self.board.screen(), "hasAid": self._has_aid, "ending": self._ending()}

    def _ending(self) -> Ending | None:
        result = self.board.game.result
        if result is None or self.board.inside:
            return None
        heading = str(result)
        if result.outcome == "win":
            heading = "You won!" if self.board.viewer in result.winners else "You lost this time."
        told, tips = self.board.coach.told, coaching_in(self._kind.rules.folder).tips
        return {
            "heading": heading,
            "learnt": [tip.learnt for tip in told if tip.learnt],
            "unmet": [tip.learnt for tip in tips if tip.learnt and tip not in told],
            "freePlay": self._ways_on,
            "lesson": self._first_lesson() if self._ways_on else None,
        }

    def _first_lesson(self) -> str | None:
        files = {f"{rule.lesson}.ipynb" for rule in self._kind.rulebook.rules if rule.lesson}
        return min((file for file in files if (self.log.home / file).is_file()), default=None)

    def games(self) -> Sequence[Rules[Any]]:
        return [self._kind.rules]

    def still(self) -> str:
        screen = self.board.screen(played_back=False)
        line = screen["coach"] and screen["coach"]["line"]
        return stills.board(screen) + (stills.line(line["text"], bold=True) if line else "")

    def __repr__(self) -> str:
        return f"<FirstGame of {self._kind.rulebook.title}, move {self.board.history.depth}>"
