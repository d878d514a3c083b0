"""The live board."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import traitlets

from ..board.base import Response
from ..board.config import BoardConfig
from ..board.controller import BoardController
from ..board.live import LiveBoard
from ..board.requests import ChooseView, Rematch
from ..board.wire import BadRequest, Request, picked
from ..core.fields import as_choice, as_items
from ..core.history import History
from ..core.setup import dealt_again
from ..game import Game, resumed
from ..games.arguments import checked_game
from ..play.kept_game import KeptGame
from ..progress.log import log_here
from ..search.bots import USUAL_LEVEL, Bot, read_bot
from .base import ScreenWidget

Computer = str | Sequence[str] | Mapping[str, Bot]
_SEATING = ("game", "seat", "hot_seat", "show_all", "computer", "auto_pass", "coach")


def _levels(computer: object, players: list[str]) -> dict[str, Bot]:
    if not isinstance(computer, Mapping):
        names = [computer] if isinstance(computer, str) else computer or ()
        computer = {name: USUAL_LEVEL for name, _ in as_items(names, "computer")}
    return {
        as_choice(name, "computer", players): read_bot(level, f"computer.{name}")
        for name, level in computer.items()
    }


class Board(ScreenWidget[BoardController]):
    """A live board: a move in Python redraws it, and a click on it changes ``game``.

    With no options it is an open table, on which every seat can be played.

    seat: show, and send to the browser, only what this player may know.
    hot_seat: people share the screen, with a curtain between their turns.
    computer: the seats that the computer plays: a name, a list, or a dict that gives each
        a level, or a function ``bot(view, legal_moves)`` of your own. The board
        then shows only what the people may know, unless ``show_all`` is true.
    auto_pass: after a click, the board makes needless moves itself, such as paying 0. True has
        it do so after a move in Python too, and False never.
    keep: the game is kept with the learner, and running the same cell again carries it on.
    coach: a coach explains each rule the first time that it matters, and suggests moves.
    pace: about how many seconds each step of a battle stays on show. With 0, none does.

    All but ``keep`` are traits that can be assigned later.
    ``snapshot`` is the position shown, to observe.
    """

    game = traitlets.Instance(Game)
    seat = traitlets.Unicode(None, allow_none=True)
    hot_seat = traitlets.Bool(False)
    show_all = traitlets.Bool(False)
    computer = traitlets.Any(())
    auto_pass = traitlets.Bool(None, allow_none=True)
    coach = traitlets.Bool(False)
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
        auto_pass: bool | None = None,
        keep: bool = False,
        coach: bool = False,
        pace: float = 1.0,
        **traits: Any,
    ) -> None:
        _check_seats(checked_game(game), seat, computer)
        # A board that was made to keep secrets has no menu that would show them.
        self._view_menu = not (seat or hot_seat or computer)
        options = {"seat": seat, "hot_seat": hot_seat, "computer": computer, "show_all": show_all}
        options |= {"auto_pass": auto_pass, "coach": coach}
        self._kept = KeptGame(game, log_here(), self._learner_switched) if keep else None
        if self._kept:
            self._kept.restore(game)
        controller = self._standalone(self._first_board(game, _config(game, **options)), pace)
        super().__init__(controller, game=controller.board.game, pace=pace, **options, **traits)
        self.observe(self._options_changed, _SEATING)
        self.observe(self._set_pace, "pace")
        if self._kept:
            self._kept.saved = game.internal.history

    @traitlets.validate("game", "seat", "computer")
    def _validate_seats(self, proposal: Any) -> Any:
        if hasattr(self, "_own_layout"):  # the constructor has checked its own
            now = {"game": self.game, "seat": self.seat, "computer": self.computer}
            _check_seats(**{**now, proposal.trait.name: proposal.value})
        return proposal.value

    @traitlets.observe("seat", "hot_seat", "computer")
    def _keep_secrets(self, change: Any) -> None:
        if change.new and not self._choosing_view:
            self._view_menu = False

    _choosing_view = False
    _rematch: Game | None = None

    def _first_board(self, game: Game, config: BoardConfig) -> LiveBoard:
        return LiveBoard(game, config)

    def _next_board(self, config: BoardConfig) -> LiveBoard:
        return self._first_board(self.game, config)

    def _standalone(self, board: LiveBoard, pace: float) -> BoardController:
        controller, config = BoardController(board, pace), board.config
        controller.offers_rematch = controller.replay is None
        if self._view_menu:
            controller.view = "hot-seat" if config.hot_seat else "seat" if config.seat else "all"
        return controller

    def _options_changed(self, change: Any) -> None:
        if change.name == "game" and change.new is not self._rematch:
            self._kept = None  # what is kept is the game that the board was made with
        self._reopen()

    def _learner_switched(self) -> None:
        if self._kept and self.comm:
            with self.controller.lock:
                self._kept.saved = None
                self.controller.close()
                self._kept.restore(self.game)
                self._reopen()
                self._kept.saved = self.game.internal.history

    def _redraw(self) -> None:
        super()._redraw()
        if self._kept:
            self._kept.save(self.game)

    def _reopen(self) -> None:
        self.controller.close()
        config = _config(**{name: getattr(self, name) for name in _SEATING})
        board = self._next_board(config)
        board.stopping = self.controller.board.stopping
        self._show(self._standalone(board, self.pace))

    def _set_pace(self, change: Any) -> None:
        self.controller.pace = change.new
        self._redraw()

    def _set_traits(self) -> None:
        self.set_trait("snapshot", self.controller.board.snapshot())

    def _respond(self, request: Request) -> Response:
        if self._kept and self._kept.log.refresh():
            return None  # the click was made on another learner's game
        if isinstance(request, ChooseView):
            self._choose_view(request)
        elif isinstance(request, Rematch) and self._screen.get("rematch"):
            opening = History.begin(dealt_again(self.game.internal.history.setup))
            self._rematch = self.game = resumed(type(self.game), opening)
        else:
            return super()._respond(request)
        return None

    def _choose_view(self, request: ChooseView) -> None:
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


def _config(game: Game, computer: object, **options: Any) -> BoardConfig:
    return BoardConfig(computer=_levels(computer, game.players), **options)


def _check_seats(game: Game, seat: str | None, computer: object) -> None:
    if seat is not None:
        as_choice(seat, "seat", game.players)
    _levels(computer, game.players)
