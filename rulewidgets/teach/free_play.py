"""Starting, saving and opening games by buttons alone."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypedDict

from ..board.controller import BoardController
from ..board.requests import BoardRequest
from ..board.screen import BoardScreen
from ..board.seating import Seating
from ..board.wire import BadRequest, Reply, Request
from ..core.cards import Json
from ..core.errors import FileError, IllegalMove
from ..core.fields import Fields, as_choice
from ..files.writer import encode
from ..game import Game, tables_of
from ..games import game_of, known_games, load, open_source
from ..search.bots import LEVELS

GAMES_FOLDER, DECKS_FOLDER = Path("my-games"), Path("my-decks")
_COLOURS = ("Red", "Blue", "Gold", "Teal")
_PERSON = "person"


SettingValue = str | int | bool


class SettingView(TypedDict):
    name: str
    label: str
    value: SettingValue
    choices: list[SettingValue]
    rule: str


class GameInfo(TypedDict):
    name: str
    title: str
    picture: str
    seats: list[int]
    starters: list[str]
    settings: list[SettingView]


class LobbyMenu(TypedDict):
    games: list[GameInfo]
    colours: list[str]
    players: list[str]
    deckFiles: list[str]
    saved: list[str]
    canResume: bool


class FreePlayScreen(TypedDict):
    """It has one or the other."""

    menu: LobbyMenu | None
    board: BoardScreen | None


class StartGame(Request, do="start"):
    seats: list[str]
    showAll: bool
    game: str
    decks: list[str]
    settings: dict[str, SettingValue]


class OpenGame(Request, do="open"):
    seats: list[str]
    showAll: bool
    name: str


class UploadGame(Request, do="upload"):
    seats: list[str]
    showAll: bool
    name: str
    text: str


class ShowMenu(Request, do="menu"):
    shown: bool = True


class SaveGame(Request, do="save"):
    name: str


class DownloadGame(Request, do="download"):
    pass


FreePlayRequest = (
    StartGame | OpenGame | UploadGame | ShowMenu | SaveGame | DownloadGame | BoardRequest
)


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    """A place for a new file, named as nearly as may be, that replaces nothing."""
    stem = re.sub(r"[^\w -]+", "", name).strip()[:60] or "untitled"
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise FileError(folder, "", f"nothing can be saved here ({error.strerror}).") from None
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists())


def _files(folder: Path, pattern: str) -> list[str]:
    return sorted(
        path.name
        for path in folder.glob(pattern)
        if path.is_file() and not path.name.startswith(".")
    )


class Lobby:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.changed = changed
        self.controller: BoardController | None = None
        self.in_menu = True

    def screen(self) -> FreePlayScreen:
        if self.controller and not self.in_menu:
            return {"menu": None, "board": self.controller.screen()}
        menu: LobbyMenu = {
            "games": [_described(name, game) for name, game in known_games().items()],
            "colours": list(_COLOURS),
            "players": [_PERSON, *LEVELS],
            "deckFiles": _files(DECKS_FOLDER, "*"),
            "saved": _files(GAMES_FOLDER, "*.toml"),
            "canResume": self.controller is not None,
        }
        return {"menu": menu, "board": None}

    def handle(self, request: FreePlayRequest) -> Reply | None:
        if isinstance(request, StartGame):
            self._sit(self._deal(request), request)
        elif isinstance(request, OpenGame):
            name = as_choice(request.name, "game", _files(GAMES_FOLDER, "*.toml"))
            self._sit(load(GAMES_FOLDER / name), request)
        elif isinstance(request, UploadGame):
            text = request.text.removeprefix("\ufeff")
            self._sit(game_of(open_source(text, request.name)), request)
        elif isinstance(request, ShowMenu):
            self.in_menu = request.shown
            self.changed()
        elif self.controller is None:
            raise BadRequest("no game has been started")
        elif isinstance(request, SaveGame):
            path = unused_path(GAMES_FOLDER, request.name, ".toml")
            self.controller.game.save(path)
            return self.controller.advice(f"Saved as {path.as_posix()}.")
        elif isinstance(request, DownloadGame):
            name = f"{self.controller.history.setup.rules.name}.toml"
            return {
                "file": {
                    "name": name,
                    "text": encode(tables_of(self.controller.game), name).decode(),
                }
            }
        else:
            return self.controller.handle(request)
        return None

    def _deal(self, request: StartGame) -> Game:
        games = known_games()
        kind = games[as_choice(request.game, "game", games)]
        chosen, starters = request.decks, kind.rules.starter_decks
        for deck in chosen:
            as_choice(deck, "deck", ("", *starters, *_files(DECKS_FOLDER, "*")))
        decks = [
            (deck if deck in starters else DECKS_FOLDER / deck) if deck else None for deck in chosen
        ]
        settings = Fields(request.settings, "settings", [s.name for s in kind.rules.settings])
        options: Json = dict(settings.data)
        return kind(_COLOURS[: len(decks)], decks=decks, **options)

    def _sit(self, game: Game, request: StartGame | OpenGame | UploadGame) -> None:
        seats = [as_choice(who, "player", (_PERSON, *LEVELS)) for who in request.seats]
        pairs = zip(game.players, seats, strict=False)
        computer = {player: level for player, level in pairs if level != _PERSON}
        if len(computer) == len(game.players):
            raise IllegalMove("At least one seat must be a person's.")
        seating = Seating(hot_seat=True, show_all=request.showAll, computer=computer)
        self.controller, self.in_menu = (
            BoardController(game, seating, self.changed, auto_pass=True),
            False,
        )
        self.controller.start()


def _described(name: str, game: type[Game]) -> GameInfo:
    rules = game.rules
    return {
        "name": name,
        "title": rules.rulebook.title,
        "picture": next(iter(rules.designs())).picture,
        "seats": [seats for seats in rules.seats if seats <= len(_COLOURS)],
        "starters": list(rules.starter_decks),
        "settings": [
            {
                "name": setting.name,
                "label": setting.label or setting.name,
                "value": setting.read(Fields(rules.short_game, "", rules.short_game)),
                "choices": [setting.default, *setting.others],
                "rule": setting.rule,
            }
            for setting in rules.settings
        ],
    }
