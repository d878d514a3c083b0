"""Starting, saving and opening games by buttons alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, TypedDict

from ..board.config import BoardConfig
from ..board.controller import BoardController
from ..board.requests import BoardRequest
from ..board.wire import BadRequest, Reply, Request, SaveAs, save_by_name
from ..core.cards import Json
from ..core.declare.rules import Rules
from ..core.errors import FileError, IllegalMove, SetupError
from ..core.fields import Fields, as_choice
from ..core.history import History
from ..core.text.words import typed_number
from ..drawing import stills
from ..drawing.screen import BoardScreen, Tool
from ..files.disk import file_stem, is_file, make_folder, write_whole
from ..files.game_file.reader import GameFile, placed_in
from ..files.game_file.writer import encode
from ..files.saving import DECKS_FOLDER, GAMES_FOLDER, Saver, decks_for, names_in, read_deck
from ..game import Game, tables_of
from ..games import every_game, game_of, known_games, open_file, open_source
from ..progress.following import LearnerController
from ..progress.log import ProgressLog
from ..search.bots import LEVELS

_COLOURS = ("Red", "Blue", "Gold", "Teal")
_PERSON = "person"
_AUTOSAVED = "autosaved"
_KEPT_AS = "free-play"

SettingValue = str | int | bool


class SettingView(TypedDict):
    name: str
    label: str
    value: SettingValue
    choices: dict[str, str]  # each word that it takes, and what is shown for it
    rule: str


class GameInfo(TypedDict):
    name: str
    title: str
    look: str
    picture: str
    seats: list[int]
    starters: list[str]
    deckFiles: list[str]
    settings: list[SettingView]


class Unseated(TypedDict):
    """A game that was opened, but whose file does not say who played each seat."""

    name: str
    players: list[str]


class LobbyMenu(TypedDict):
    games: list[GameInfo]
    colours: list[str]
    players: list[str]
    strayDecks: list[str]  # files that no game can play
    saved: list[str]
    autosaved: list[str]
    unseated: Unseated | None
    canResume: bool


class FreeGame(TypedDict):
    board: BoardScreen
    seats: list[tuple[str, str | None]]  # each player, with the level of a computer
    name: str
    autosaving: bool


class FreePlayScreen(TypedDict):
    """It has one or the other."""

    menu: LobbyMenu | None
    game: FreeGame | None


class StartGame(Request, do="start"):
    seats: list[str]
    showAll: bool
    game: str
    decks: list[str]
    settings: dict[str, SettingValue]


class OpenGame(Request, do="open"):
    name: str


class UploadGame(Request, do="upload"):
    name: str
    text: str


class SitDown(Request, do="sit"):
    seats: list[str]
    showAll: bool


class ShowMenu(Request, do="menu"):
    shown: bool = True


class DownloadGame(Request, do="download"):
    pass


_MenuRequest = StartGame | OpenGame | UploadGame | SitDown | ShowMenu
FreePlayRequest = _MenuRequest | SaveAs | DownloadGame | BoardRequest


@dataclass
class _Table:
    """The game in play, and where it is saved."""

    board: BoardController
    saver: Saver
    autosave: str | None
    """Its file in `my-games`, once it has one."""
    saved_at: History | None
    autosaving: bool = True

    def encoded(self) -> bytes:
        game, config = self.board.game, self.board.config
        seats = [config.computer.get(player, _PERSON) for player in game.players]
        free_play = {"seats": seats, "show_all": config.show_all}
        return encode({**tables_of(game), "free_play": free_play}, self.saver.name)


class Lobby(LearnerController[FreePlayScreen, FreePlayRequest]):
    """Free play: a menu, or the game that it started, which is saved after every move."""

    KIND = "free-play"

    def __init__(self, log: ProgressLog) -> None:
        super().__init__(log)
        self._table: _Table | None = None
        self._unseated: tuple[Game, str] | None = None
        self._in_menu = True

    @property
    def board(self) -> BoardController | None:
        return self._table.board if self._table else None

    def start(self) -> None:
        """Go back to the game that this learner was last playing, or else to the menu."""
        if self._table:
            self._table.board.stop()
        self._table, self._unseated, self._in_menu = None, None, True
        name = (self.log.kept(_KEPT_AS) or {}).get("file")
        if name in names_in(GAMES_FOLDER, ".toml"):
            with suppress(FileError, IllegalMove):  # the menu offers it, and then says why not
                self._open(open_file(GAMES_FOLDER / name), name)
        self.changed()

    def screen(self) -> FreePlayScreen:
        if self._table is None or self._in_menu:
            return {"menu": self._menu(), "game": None}
        table, controller = self._table, self._table.board
        levels = controller.config.computer
        game: FreeGame = {
            "board": controller.screen(),
            "seats": [
                (p, str(levels[p]) if p in levels else None) for p in controller.game.players
            ],
            "name": table.saver.name,
            "autosaving": table.autosaving,
        }
        return {"menu": None, "game": game}

    def games(self) -> Sequence[Rules[Any]]:
        return every_game()

    def board_for(self, tool: Tool) -> BoardController | None:
        return self.board

    def still(self) -> str:
        if game := self.screen()["game"]:
            return stills.board(game["board"])
        titles = (stills.line(kind.rulebook.title) for kind in known_games().values())
        return stills.line("Pick a game, and who plays each seat", bold=True) + "".join(titles)

    def __repr__(self) -> str:
        return "<FreePlay>"

    def _menu(self) -> LobbyMenu:
        games = [_described(game) for game in known_games().values()]
        playable = {name for game in games for name in game["deckFiles"]}
        saved = names_in(GAMES_FOLDER, ".toml")
        unseated: Unseated | None = None
        if self._unseated:
            unseated = {"name": self._unseated[1], "players": self._unseated[0].players}
        return {
            "games": games,
            "colours": list(_COLOURS),
            "players": [_PERSON, *LEVELS],
            "strayDecks": [name for name in names_in(DECKS_FOLDER) if name not in playable],
            "saved": [name for name in saved if not _is_autosave(name)],
            "autosaved": [name for name in saved if _is_autosave(name)],
            "unseated": unseated,
            "canResume": self._table is not None,
        }

    def handle(self, request: FreePlayRequest) -> Reply | None:
        if isinstance(request, _MenuRequest):
            return self._choose(request)
        if (table := self._table) is None:
            raise BadRequest("no game has been started")
        if isinstance(request, SaveAs):
            reply = save_by_name(table.saver, request, table.encoded())
            self.changed()
            return table.board.advice(reply["notice"]["text"]) if "notice" in reply else reply
        if isinstance(request, DownloadGame):
            name = table.saver.path(table.saver.name).name
            return {"file": {"name": name, "text": table.encoded().decode()}}
        return table.board.handle(request)

    def _choose(self, request: _MenuRequest) -> Reply | None:
        left_out: list[str] = []
        match request:
            case StartGame(seats, show_all):
                self._sit(_dealt(request, left_out.append), seats, show_all, "my game")
            case OpenGame(name):
                as_choice(name, "game", names_in(GAMES_FOLDER, ".toml"))
                self._open(open_file(GAMES_FOLDER / name), name)
            case UploadGame(name, text):
                self._open(open_source(text.removeprefix("\ufeff"), name), Path(name).name)
            case SitDown(seats, show_all):
                if self._unseated is None:
                    raise BadRequest("no game is waiting for its players")
                self._sit(self._unseated[0], seats, show_all, self._unseated[1])
            case ShowMenu(shown):
                self._in_menu, self._unseated = shown, None
        self.changed()
        return self.board.advice(" ".join(left_out)) if left_out and self.board else None

    def _open(self, file: GameFile, name: str) -> None:
        game, autosave = game_of(file), name if _is_autosave(name) else None
        title = "my game" if autosave else Path(name).stem
        if file.free_play is None:
            self._unseated, self._in_menu = (game, title), True
            return
        with placed_in(file.path):
            table = Fields(file.free_play, "free_play", ("seats", "show_all"))
            seats = [as_choice(who, at, (_PERSON, *LEVELS)) for who, at in table.items("seats")]
            self._sit(game, seats, table.flag("show_all"), title, autosave)

    def _sit(
        self,
        game: Game,
        seats: Sequence[str],
        show_all: bool,
        name: str,
        autosave: str | None = None,
    ) -> None:
        if len(seats) < len(game.players):
            raise SetupError("seats", f"this game has {len(game.players)} players.")
        levels = (as_choice(who, "player", (_PERSON, *LEVELS)) for who in seats)
        pairs = zip(game.players, levels, strict=False)
        computer = {player: level for player, level in pairs if level != _PERSON}
        if len(computer) == len(game.players):
            raise IllegalMove("At least one seat must be a person's.")
        if self._table:
            self._table.board.stop()
        config = BoardConfig(hot_seat=True, show_all=show_all, computer=computer, auto_pass=True)
        controller = BoardController(game, config, self._moved)
        self._table = _Table(
            controller,
            Saver(GAMES_FOLDER, ".toml", name),
            autosave,
            controller.history if autosave else None,
        )
        self._unseated, self._in_menu = None, False
        if autosave:
            self.log.keep(_KEPT_AS, {"file": autosave})
        controller.start()

    def _moved(self) -> None:
        if (table := self._table) and table.board.history is not table.saved_at:
            try:
                self._autosave(table)
                table.saved_at, table.autosaving = table.board.history, True
            except FileError:
                table.autosaving = False
        self.changed()

    def _autosave(self, table: _Table) -> None:
        make_folder(GAMES_FOLDER / _AUTOSAVED)
        if table.autosave is None:
            stem = file_stem(f"{self.log.read().name} {table.board.game.rules.name}")
            names = (f"{_AUTOSAVED}/{stem} {number}.toml" for number in count(1))
            table.autosave = next(name for name in names if not is_file(GAMES_FOLDER / name))
        write_whole(GAMES_FOLDER / table.autosave, table.encoded())
        if table.saved_at is None:
            self.log.keep(_KEPT_AS, {"file": table.autosave})


def _is_autosave(name: str) -> bool:
    return name.startswith(f"{_AUTOSAVED}/")


def _dealt(request: StartGame, left_out: Callable[[str], None]) -> Game:
    games = known_games()
    kind = games[as_choice(request.game, "game", games)]
    rules = kind.rules

    def deck(name: str) -> str | Mapping[str, int] | None:
        if not name or name in rules.starter_decks:
            return name or None
        as_choice(name, "deck", names_in(DECKS_FOLDER))
        return read_deck(name, rules, rules.designs(), left_out)

    given = Fields(request.settings, "settings", [setting.name for setting in rules.settings]).data
    options: Json = dict(given)
    for setting in rules.settings:
        if type(setting.default) is int and isinstance(typed := given.get(setting.name), str):
            number = typed_number(typed)
            if number is None or not setting.low <= number <= setting.high:
                span = f"from {setting.low:,} to {setting.high:,}"
                raise IllegalMove(f"“{setting.title}” needs a whole number {span}.")
            options[setting.name] = number
    return kind(_COLOURS[: len(request.decks)], decks=list(map(deck, request.decks)), **options)


def _described(game: type[Game]) -> GameInfo:
    rules = game.rules
    return {
        "name": rules.name,
        "title": rules.rulebook.title,
        "look": rules.look,
        "picture": next(iter(rules.designs())).picture,
        "seats": [seats for seats in rules.seats if seats <= len(_COLOURS)],
        "starters": list(rules.starter_decks),
        "deckFiles": decks_for(rules, rules.designs()),
        "settings": [
            {
                "name": setting.name,
                "label": setting.title,
                "value": setting.read(Fields(rules.short_game, "", rules.short_game)),
                "choices": setting.choices,
                "rule": setting.rule,
            }
            for setting in rules.settings
        ],
    }
