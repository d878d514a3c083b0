"""A game at as many tables as the class needs. Each phone is one seat's board."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..board.base import Controller, Response
from ..board.config import BoardConfig
from ..board.controller import BoardController
from ..board.live import LiveBoard
from ..board.replay import ReplayScreen
from ..board.requests import BoardRequest
from ..board.wire import notice, picked
from ..core.cards import Json
from ..core.history import History
from ..core.setup import new_seed, set_up
from ..core.state import SPECTATOR
from ..drawing.screen import BoardScreen
from ..game import Game
from ..games import game_at, game_of, open_source
from ..search.bots import USUAL_LEVEL
from .activity import PLAYING, Activity, ActivityView, TableView, class_named
from .roster import Pupil

LEFT_SECONDS = 90
"""When a phone has been gone this long, the computer plays its seat until it is back."""
_SEAT = BoardConfig(hints=False, tools=False, auto_pass=True)
_ONLOOKER = replace(_SEAT, seat=SPECTATOR, auto_pass=False)


def without_going_back(screen: BoardScreen) -> BoardScreen:
    at = screen["timeline"]["at"]
    return {**screen, "timeline": {"first": at, "at": at, "total": at, "forks": []}}


class SharedBoard(BoardController):
    """One view of a game that others are playing too, so it never goes back."""

    def __init__(self, game: Game, config: BoardConfig, table: int = 0) -> None:
        """An onlooker is told the number of the `table`."""
        super().__init__(LiveBoard(game, config))
        self._table = table
        self._shown: History = self.board.history

    def handle(self, request: BoardRequest) -> Response:
        if not isinstance(request, PLAYING):
            return notice("Others are playing this game too, so it cannot go back.")
        return super().handle(request)

    def screen(self) -> BoardScreen | ReplayScreen:
        # Several players may have moved since it was last drawn.
        if self._shown is not self.board.history:
            self.board.played_from, self._shown = self._shown, self.board.history
        screen, mover = without_going_back(self.board.screen()), self.board.game.to_move
        prompt = screen["frame"]["prompt"]
        if self._table:
            prompt = {**prompt, "text": f"Table {self._table}. {prompt['text']}"}
        elif mover and mover != screen["viewer"] and prompt["text"].startswith(mover):
            prompt = {"text": f"Waiting for {mover}…", "rule": None}
        return {**screen, "frame": {**screen["frame"], "prompt": prompt}, "pace": self.pace}


class Table:
    def __init__(self, game: Game, seats: dict[str, str | None], seed: int) -> None:
        self.game, self.seats, self.seed = game, seats, seed
        """`seats` has each player's pupil, or None for the computer."""
        self._computer: LiveBoard | None = None
        self._written: tuple[History | None, list[str]] = (None, [])

    def let_computer_play(self, players: list[str]) -> None:
        if self._computer is None or list(self._computer.config.computer) != players:
            self.stop()
            config = replace(_ONLOOKER, computer=dict.fromkeys(players, USUAL_LEVEL))
            self._computer = LiveBoard(self.game, config)
            self._computer.start()

    def stop(self) -> None:
        if self._computer:
            self._computer.stop()

    def moves(self) -> list[str]:
        history = self.game.internal.history
        if self._written[0] is not history:
            known = self._written[1]
            self._written = history, known + [str(move) for move in history.moves()[len(known) :]]
        return self._written[1]

    def view(self) -> TableView:
        game = self.game
        return {
            "seats": [
                {"player": player, "pupil": pupil, "toMove": player == game.to_move}
                for player, pupil in self.seats.items()
            ],
            "status": str(game.result or f"{game.to_move} to move"),
        }


class Tables(Activity):
    REQUESTS = PLAYING

    def begin(self, kept: Json, sender: Controller[Any, Any] | None) -> None:
        self.title = self._new_game(0).rulebook.title
        self.tables: list[Table] = []
        self._pupils: Mapping[str, Pupil] = {}
        self._boards: dict[str, tuple[Table, str, SharedBoard]] = {}
        for entry in kept.get("tables", ()):
            game = self._new_game(entry["seed"])
            for move in entry["moves"][len(game.history) :]:
                game.play(move)
            self.tables.append(Table(game, entry["seats"], entry["seed"]))

    def _new_game(self, seed: int) -> Game:
        if "file" in self.plan:
            return game_of(open_source(self.plan["file"], "the game"))
        deal = dict(self.plan["deal"])
        return game_at(
            History.begin(set_up(class_named(deal.pop("game")).rules, seed=seed, **deal))
        )

    def _seat_of(self, id: str | None) -> tuple[Table, str] | None:
        seats = ((t, player) for t in self.tables for player in t.seats if t.seats[player] == id)
        return next((seat for seat in seats if id or not seat[0].game.result), None)

    def _seat(self, pupil: Pupil) -> tuple[Table, str]:
        """Their own, or else a computer's, or else the first at a new table."""
        seat = self._seat_of(pupil.id) or self._seat_of(None)
        if seat is None:
            game = self._new_game(seed := new_seed())
            self.tables.append(Table(game, dict.fromkeys(game.players), seed))
            seat = self.tables[-1], game.players[0]
        seat[0].seats[seat[1]] = pupil.id
        return seat

    def follow(self, pupils: Mapping[str, Pupil]) -> None:
        self._pupils = pupils
        for table in self.tables:
            table.seats = {p: id if id in pupils else None for p, id in table.seats.items()}
        seated = {id for table in self.tables for id in table.seats.values()}
        for pupil in pupils.values():
            if pupil.is_here and pupil.id not in seated:
                self._seat(pupil)
        left = {id for id, p in pupils.items() if not p.is_here and p.idle_seconds > LEFT_SECONDS}
        for table in self.tables:
            table.let_computer_play([p for p, id in table.seats.items() if id in (None, *left)])
        for id, (table, player, board) in list(self._boards.items()):
            if table.seats[player] != id:
                board.close()
                del self._boards[id]

    def swap(self, one: tuple[int, str], other: tuple[int, str]) -> None:
        """Each seat is a table's number and a player."""
        first, second = (picked(self.tables, number).seats for number, _ in (one, other))
        if one[1] in first and other[1] in second:
            first[one[1]], second[other[1]] = second[other[1]], first[one[1]]

    def controller_for(self, pupil: Pupil) -> SharedBoard:
        if pupil.id not in self._boards:
            table, player = self._seat(pupil)
            board = SharedBoard(table.game, replace(_SEAT, seat=player))
            self._boards[pupil.id] = table, player, board
        return self._boards[pupil.id][2]

    def label_for(self, pupil: Pupil) -> str:
        table, player, _ = self._boards[pupil.id]
        number = self.tables.index(table) + 1
        others = (self._pupils.get(id or "") for id in table.seats.values() if id != pupil.id)
        names = dict.fromkeys(other.name if other else "the computer" for other in others)
        return f"You are {player}, at table {number}, against {', '.join(names)}"

    def view(self) -> ActivityView:
        return {"title": self.title, "tables": [table.view() for table in self.tables]}

    def on_projector(self, number: int) -> SharedBoard:
        watching = f"This is table {number + 1}. Its players move on their phones."
        config = replace(_ONLOOKER, watching=watching)
        return SharedBoard(picked(self.tables, number).game, config, number + 1)

    def state(self) -> Json:
        tables = [{"seed": t.seed, "seats": t.seats, "moves": t.moves()} for t in self.tables]
        return {"tables": tables}

    def end(self) -> None:
        for table in self.tables:
            table.stop()
