"""Starting, saving and opening games by buttons alone."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict

from ..board.live import LiveBoard
from ..board.requests import BoardRequest
from ..board.wire import BadRequest, Reply, Request, SaveAs, notice, save_by_name
from ..core import limits
from ..core.cards import Json
from ..core.declare.rules import Rules
from ..core.errors import FileError, IllegalMove
from ..core.fields import as_choice
from ..drawing import stills
from ..drawing.screen import BoardScreen, Tool
from ..files.disk import file_stem, read_bytes
from ..files.encoding import encoding_doubt
from ..files.game_file.reader import placed_in
from ..files.own_cards import saved_catalog
from ..files.saving import AUTOSAVED, DECKS_FOLDER, GAMES_FOLDER, decks_for, names_in
from ..game import Game
from ..games import every_game, game_of, known_games, open_source
from ..games.arguments import checked_class
from ..progress.learner_controller import LearnerController
from ..progress.log import ProgressLog
from .form_controls import ChangeControl, Controls
from .free_play_form import Choices, LobbyForm, lobby_form
from .free_play_table import Autosave, Seats, Table
from .known_tips import keep_tips, known_tips

_KEPT_AS = "free-play"


class GameInfo(TypedDict):
    name: str
    title: str
    picture: str
    chosen: bool


class LobbyMenu(TypedDict):
    games: list[GameInfo]
    look: str
    form: LobbyForm
    remarks: list[str]
    saved: list[str]
    autosaved: list[str]
    unseated: str | None  # a game that was opened, but whose file does not say who played
    resumable: str | None  # the title of the game that was left


class FreeGame(TypedDict):
    board: BoardScreen
    seats: list[tuple[str, str | None]]  # each player, with the level of a computer
    name: str
    autosaving: bool
    coach: bool
    onward: str | None  # once it is over, the label of the button that leads to the next game


class FreePlayScreen(TypedDict):
    """It has one or the other."""

    menu: LobbyMenu | None
    game: FreeGame | None


class PickGame(Request, do="game"):
    name: str


class StartGame(Request, do="start"):
    pass


class OpenGame(Request, do="open"):
    name: str


class UploadGame(Request, do="upload"):
    name: str
    data: bytes


class ShowMenu(Request, do="menu"):
    pass


class ResumeGame(Request, do="last-game"):
    pass


class DealAgain(Request, do="again"):
    pass


class SwitchCoach(Request, do="coach-switch"):
    on: bool


class DownloadGame(Request, do="download"):
    pass


_MenuRequest = ChangeControl | PickGame | StartGame | OpenGame | UploadGame | ShowMenu | ResumeGame
_TableRequest = DealAgain | SwitchCoach | SaveAs | DownloadGame | BoardRequest
FreePlayRequest = _MenuRequest | _TableRequest


class Lobby(LearnerController[FreePlayScreen, FreePlayRequest]):
    """Free play: a menu, or the game that it started, which is saved after every move.

    It opens on the learner's last game, or else on the menu, as it does if given a `game`,
    unless it is to `carry_on` with an unfinished one of that kind.
    `opponent` and `coach` are what the menu offers at first.
    """

    KIND = "free-play"
    IS_DETOUR = False

    def __init__(
        self,
        log: ProgressLog,
        game: type[Game] | None = None,
        *,
        opponent: str = "sensible",
        coach: bool = False,
        carry_on: bool = False,
    ) -> None:
        super().__init__(log)
        kind = next(iter(known_games().values())) if game is None else checked_class(game)
        self._choices = Choices(kind, opponent, coach)
        self._controls = Controls()
        self._table: Table | None = None
        self._dealt_by: Choices | None = None
        self._unseated: tuple[Game, str] | None = None
        self._in_menu, self._resumes = True, game is None
        self._resumes |= carry_on and self._has_unfinished_game()

    @property
    def board(self) -> LiveBoard | None:
        return self._table.board if self._table else None

    def start(self) -> None:
        if self._table:
            self._table.board.stop()
        self._table, self._unseated, self._in_menu = None, None, True
        # After a change of learner it waits in the menu: whoever sits at this tab may not know.
        resumes, self._resumes = self._resumes, False
        if resumes and (name := self._last_game()):
            with suppress(FileError, IllegalMove):  # the menu offers it, and then says why not
                self._open_saved(name)
        self.changed()

    def _last_game(self) -> str | None:
        name = self._kept_name()
        return name if name in names_in(GAMES_FOLDER, ".toml") else None

    def _kept_name(self) -> Any:
        return self._kept().get("file")

    def _kept(self) -> Json:
        return self.log.kept(_KEPT_AS) or {}

    def screen(self) -> FreePlayScreen:
        if self._table is None or self._in_menu:
            return {"menu": self._menu(), "game": None}
        table, board = self._table, self._table.board
        levels = board.config.computer
        onward = "Play again" if self._dealt_by else "New game"
        game: FreeGame = {
            "board": board.screen(),
            "seats": [(p, str(levels[p]) if p in levels else None) for p in board.game.players],
            "name": table.saver.name,
            "autosaving": table.autosaving,
            "coach": table.seats.coach,
            "onward": None if board.game.to_move else onward,
        }
        return {"menu": None, "game": game}

    def games(self) -> Sequence[Rules[Any]]:
        return [*dict.fromkeys((*every_game(), self._choices.kind.rules))]

    def board_for(self, tool: Tool) -> LiveBoard | None:
        return self.board

    def still(self) -> str:
        if game := self.screen()["game"]:
            return stills.board(game["board"])
        titles = (stills.line(kind.rulebook.title) for kind in known_games().values())
        return stills.line("Pick a game, and who plays each seat", bold=True) + "".join(titles)

    def __repr__(self) -> str:
        return "<FreePlay>"

    def _menu(self) -> LobbyMenu:
        remarks: list[str] = []
        playable = {
            name
            for rules in self.games()
            for name in decks_for(rules, saved_catalog(rules, remarks.append))
        }
        if strays := ", ".join(name for name in names_in(DECKS_FOLDER) if name not in playable):
            cure = "Paste the list into the deck builder to see why."
            remarks.append(f"No game can play {strays}. {cure}")
        saved = names_in(GAMES_FOLDER, ".toml")
        self._controls = Controls()
        dealt_to = self._unseated[0].players if self._unseated else ()
        return {
            "games": [
                {
                    "name": rules.name,
                    "title": rules.rulebook.title,
                    "picture": next(iter(rules.designs())).picture,
                    "chosen": rules is self._choices.kind.rules,
                }
                for rules in every_game()
            ],
            "look": self._choices.kind.rules.look,
            "form": lobby_form(self._controls, self._choices, self._choose, dealt_to),
            "remarks": remarks,
            "saved": [name for name in saved if not name.startswith(AUTOSAVED)],
            "autosaved": self._own_autosaves(saved),
            "unseated": self._unseated[1] if self._unseated else None,
            "resumable": self._resumable(saved),
        }

    def _resumable(self, saved: list[str]) -> str | None:
        if self._table:
            return self._table.board.game.rulebook.title
        kind = known_games().get(str(self._kept().get("game")))
        title = kind.rulebook.title if kind else "the game"
        return title if self._kept_name() in saved else None

    def _has_unfinished_game(self) -> bool:
        """Whether the learner's last game is of the kind that the menu has, and goes on."""
        kept = self._kept()
        goes_on = kept.get("game") == self._choices.kind.rules.name and not kept.get("over")
        return goes_on and self._last_game() is not None

    def _own_autosaves(self, saved: list[str]) -> list[str]:
        """Those that the learner's progress names, and numbered ones from before it named them."""
        record = self.log.read()
        labels = {
            AUTOSAVED + file_stem(f"{name} {rules.name}")
            for name in ("", *record.names)
            for rules in self.games()
        }
        return [n for n in saved if n in record.kept or re.sub(r" \d+\.toml$", "", n) in labels]

    def _choose(self, choices: Choices) -> None:
        self._choices = choices

    def _pick(self, kind: type[Game]) -> None:
        if kind is not self._choices.kind:
            self._choose(replace(self._choices, kind=kind, count=2, decks={}, settings={}))

    def handle(self, request: FreePlayRequest) -> Reply | None:
        if not isinstance(request, _MenuRequest):
            if self._table is None:
                raise BadRequest("no game has been started")
            return self._at_table(self._table, request)
        reply = None
        match request:
            case ChangeControl(control, value):
                self._controls.perform(control, value)
            case PickGame(name):
                self._pick(known_games()[as_choice(name, "game", known_games())])
            case StartGame() if self._unseated:
                game, name = self._unseated
                self._sit(Table(game, self._choices.seats(len(game.players)), self._moved, name))
            case StartGame():
                reply = self._deal(self._choices)
            case OpenGame(name):
                self._open_saved(as_choice(name, "game", names_in(GAMES_FOLDER, ".toml")))
            case UploadGame(name, data):
                self._open(data, name, Path(name).stem)
                if doubt := encoding_doubt(data):
                    reply = notice(f"{name}: {doubt}")
            case ShowMenu():
                if self._table and not self._in_menu:
                    self._pick(type(self._table.board.game))
                self._in_menu, self._unseated = True, None
            case ResumeGame() if self._table:
                self._in_menu = False
            case ResumeGame() if last := self._last_game():
                self._open_saved(last)
        self.changed()
        return reply

    def _at_table(self, table: Table, request: _TableRequest) -> Reply | None:
        match request:
            case SaveAs():
                reply = save_by_name(table.saver, request, table.encoded())
                self.changed()
                return reply
            case DownloadGame():
                name = table.saver.path(table.saver.name).name
                return {"file": {"name": name, "text": table.encoded().decode()}}
            case DealAgain() if self._dealt_by:
                return self._deal(replace(self._dealt_by, coach=table.seats.coach))
            case DealAgain():
                return self.handle(ShowMenu())
            case _ if table.autosave and table.autosave.is_overtaken():
                newer, table.autosave = table.autosave.name, None
                self._open_saved(newer, own=True)
                return notice("This game went on in another tab. Here it is as it stands now.")
            case SwitchCoach(on):
                table.reseat(replace(table.seats, coach=on))
                return None
        answer = table.board.handle(request)
        if table is self._table and table.seats.coach and _is_alone(table.board):
            keep_tips(self.log, table.board.game.rules, table.board.coach)
        return answer

    def _deal(self, choices: Choices) -> Reply | None:
        left_out: list[str] = []
        game = choices.deal(left_out.append)
        self._sit(Table(game, choices.seats(choices.count), self._moved), choices)
        return notice(" ".join(left_out)) if left_out else None

    def _open_saved(self, name: str, *, own: bool = False) -> None:
        """Only the learner's own last game goes on in its file. Any other goes on in a copy."""
        path, autosaved = GAMES_FOLDER / name, name.startswith(AUTOSAVED)
        data = read_bytes(path, limits.FILE_BYTES)
        own = autosaved and (own or name == self._kept_name())
        title = "" if autosaved else path.stem
        self._open(data, str(path), title, Autosave(name, data) if own else None)

    def _open(self, data: bytes, path: str, title: str, autosave: Autosave | None = None) -> None:
        file = open_source(data, path)
        game = game_of(file)
        if file.free_play is None:
            self._unseated, self._in_menu = (game, title or Path(path).stem), True
            return
        with placed_in(path):
            self._sit(Table(game, Seats.read(file.free_play), self._moved, title, autosave))

    def _sit(self, table: Table, dealt_by: Choices | None = None) -> None:
        if self._table:
            self._table.board.stop()
        self._table, self._dealt_by, self._unseated, self._in_menu = table, dealt_by, None, False
        if _is_alone(table.board):
            known = known_tips(self.log, table.board.game.rules)
            table.board.coach.known = tuple(tip for tip in known if table.autosave or not tip.goal)
        table.board.start()

    def _moved(self) -> None:
        # A move from Python passes no check on who is learning, so it is made here.
        table = None if self.log.refresh() else self._table
        if table and table.save_if_changed() and (saved := table.autosave):
            self.log.keep(saved.name, {"own": True})
            game = table.board.game
            about = {"file": saved.name, "game": game.rules.name, "over": not game.to_move}
            # With its moves, so that the map knows that this is where the learner was last.
            self.log.keep(_KEPT_AS, {**about, "moves": table.board.history.depth})
        self.changed()


def _is_alone(board: LiveBoard) -> bool:
    """With a friend at the table, what the learner has read says nothing of what is needed."""
    return len(board.seating.people(board.history.state)) == 1
