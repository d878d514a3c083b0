"""The live board."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

import traitlets

from ..board.controller import BoardController
from ..board.replay import ReplayScreen
from ..board.requests import BoardRequest, ChooseView
from ..drawing.screen import BoardScreen
from ..board.seating import Seating
from ..board.wire import BadRequest, Reply, picked
from ..core.errors import SetupError
from ..core.fields import as_choice, as_items
from ..core.text.words import quoted
from ..game import Game
from ..search.bots import USUAL_LEVEL, Bot, read_bot
from ..drawing import stills
from .base import ScreenWidget

Computer = str | Sequence[str] | Mapping[str, Bot]
_SEATING = ("game", "seat", "hot_seat", "show_all", "computer", "auto_pass")


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise SetupError("game", f"expected a game, such as rw.Ridiculous(), not {quoted(game)}.")
    return game


def _levels(computer: object, players: list[str]) -> dict[str, Bot]:
    if not isinstance(computer, Mapping):
        names = [computer] if isinstance(computer, str) else computer or ()
        computer = {name: USUAL_LEVEL for name, _ in as_items(names, "computer")}
    return {
        as_choice(name, "computer", players): read_bot(level, f"computer.{name}")
        for name, level in computer.items()
    }


class Board(ScreenWidget[BoardScreen | ReplayScreen, BoardRequest]):
    """A live board: a move in Python redraws it, and a click on it changes ``game``.

    With no options it is an open table, on which every seat can be played.

    seat: show, and send to the browser, only what this player may know.
    hot_seat: people share the screen, with a curtain between their turns.
    computer: the seats that the computer plays: a name, a list, or a dict that gives each
        a level, or a function ``bot(view, legal_moves)`` of your own. The board
        then shows only what the people may know, unless ``show_all`` is true.
    auto_pass: a stage in which ``done`` is the only move passes by itself.
    pace: about how many seconds each step of a battle stays on show. With 0, none does.

    Each is a trait that can be assigned later. ``snapshot`` is the position shown, to observe.
    """

    KIND = "board"

    game = traitlets.Instance(Game)
    seat = traitlets.Unicode(None, allow_none=True)
    hot_seat = traitlets.Bool(False)
    show_all = traitlets.Bool(False)
    computer = traitlets.Any(())
    auto_pass = traitlets.Bool(False)
    pace = traitlets.Float(1.0, min=0)
    snapshot = traitlets.Dict(read_only=True)

    def __init__(
        self,
        game: Game,
        *,
        seat: str | None = None,
        hot_seat: bool = False,
        computer: Computer = (),
        show_all: bool = False,
        auto_pass: bool = False,
        pace: float = 1.0,
        **traits: Any,
    ) -> None:
        _check_seats(checked_game(game), seat, computer)
        # A board that was made to keep secrets has no menu that would show them.
        self._view_menu = not (seat or hot_seat or computer)
        seating = {"seat": seat, "hot_seat": hot_seat, "computer": computer, "show_all": show_all}
        super().__init__(game=game, auto_pass=auto_pass, pace=pace, **seating, **traits)
        self._sit()
        self.observe(lambda _: self._sit(), _SEATING)
        self.observe(lambda _: self._redraw(), "pace")

    @traitlets.validate("game", "seat", "computer")
    def _validate_seats(self, proposal: Any) -> Any:
        if self._controller is not None:
            now = {"game": self.game, "seat": self.seat, "computer": self.computer}
            _check_seats(**{**now, proposal.trait.name: proposal.value})
        return proposal.value

    @traitlets.observe("seat", "hot_seat", "computer")
    def _keep_secrets(self, change: Any) -> None:
        if change.new and not self._choosing_view:
            self._view_menu = False

    _choosing_view = False
    _controller: BoardController | None = None

    def _new_controller(self, seating: Seating) -> BoardController:
        return BoardController(self.game, seating, self._redraw, auto_pass=self.auto_pass)

    def _sit(self) -> None:
        if self._controller is not None:
            self._controller.stop()
        computer = _levels(self.computer, self.game.players)
        self._controller = self._new_controller(
            Seating(self.seat, self.hot_seat, self.show_all, computer)
        )
        self._controller.start()

    def _next_screen(self) -> BoardScreen | ReplayScreen:
        assert self._controller is not None
        return self._controller.screen(played_back=self.pace > 0)

    def _redraw(self) -> None:
        assert self._controller is not None
        with self._lock():
            screen = self._next_screen().copy()
            screen["pace"] = self.pace
            if self._view_menu:
                screen["view"] = "hot-seat" if self.hot_seat else "seat" if self.seat else "all"
            self._draw(screen, self.game.rules)
            self.set_trait("snapshot", self._controller.snapshot())

    def _lock(self) -> AbstractContextManager[object]:
        return self.game.internal.lock

    def _handle(self, request: BoardRequest) -> Reply | None:
        assert self._controller is not None
        if not isinstance(request, ChooseView):
            return self._controller.handle(request)
        view, players = request.view, self.game.players
        if not self._view_menu or view not in ("all", "hot-seat", "seat"):
            raise BadRequest("view")
        seat = picked(players, request.seat) if view == "seat" else None
        self._choosing_view = True
        try:
            with self.hold_trait_notifications():
                self.seat, self.hot_seat = seat, view == "hot-seat"
        finally:
            self._choosing_view = False
        return None

    def close(self) -> None:
        """Stop following the game, and remove the board from the page."""
        if self._controller is not None:
            self._controller.stop()
        super().close()

    def _revive(self) -> None:
        super()._revive()
        self._sit()

    def _still(self) -> str:
        return stills.board(self._live_screen())

    def _live_screen(self) -> BoardScreen:
        assert self._controller is not None
        return self._controller.screen(played_back=False)

    def __repr__(self) -> str:
        frame = self._live_screen()["frame"]
        name = f"{type(self).__name__} of {self._drawn['title']}"
        return f"<{name}, move {frame['moves']}. {frame['prompt']['text']}>"


def _check_seats(game: Game, seat: str | None, computer: object) -> None:
    if seat is not None:
        as_choice(seat, "seat", game.players)
    _levels(computer, game.players)
