"""A game in free play: who sits where, and its file, which is saved after every move."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass

from ..board.config import BoardConfig
from ..board.live import LiveBoard
from ..core.cards import Json
from ..core.errors import FileError, IllegalMove, SetupError
from ..core.fields import Fields, as_choice
from ..core.history import History
from ..files.disk import file_stem, make_folder, write_whole
from ..files.game_file.writer import encode
from ..files.saving import AUTOSAVED, GAMES_FOLDER, Saver, stored_bytes
from ..game import Game, tables_of
from ..progress.entries import new_id
from ..search.bots import LEVELS

PERSON = "person"


@dataclass(frozen=True)
class Seats:
    """A game file's `[free_play]` table."""

    players: tuple[str, ...]
    """For each seat, a person or a computer's level."""
    show_all: bool
    coach: bool

    @classmethod
    def read(cls, data: object) -> Seats:
        table = Fields(data, "free_play", ("seats", "show_all", "coach"))
        players = tuple(as_choice(who, at, (PERSON, *LEVELS)) for who, at in table.items("seats"))
        return cls(players, table.flag("show_all"), table.flag("coach"))

    def written(self) -> Json:
        return {"seats": list(self.players), "show_all": self.show_all, "coach": self.coach}

    def config(self, game: Game) -> BoardConfig:
        if len(self.players) < len(game.players):
            raise SetupError("seats", f"this game has {len(game.players)} players.")
        pairs = zip(game.players, self.players, strict=False)
        computer = {player: level for player, level in pairs if level != PERSON}
        if len(computer) == len(game.players):
            raise IllegalMove("At least one seat must be a person's.")
        return BoardConfig(
            hot_seat=True,
            show_all=self.show_all,
            computer=computer,
            auto_pass=True,
            coach=self.coach,
        )


@dataclass(frozen=True)
class Autosave:
    """A file in `my-games`, and what it held when this table last read or wrote it."""

    name: str
    data: bytes

    def is_overtaken(self) -> bool:
        return stored_bytes(GAMES_FOLDER / self.name) not in (self.data, None)


class Table:
    """A board whose game is saved as it goes, and never over what another tab has saved."""

    def __init__(
        self,
        game: Game,
        seats: Seats,
        moved: Callable[[], None],
        name: str = "",
        autosave: Autosave | None = None,
    ) -> None:
        self.seats, self.autosave, self.autosaving = seats, autosave, True
        self.board = LiveBoard(game, seats.config(game), moved)
        self.saver = Saver(GAMES_FOLDER, ".toml", name or f"my {game.rules.name} game")
        self._saved: tuple[History, Seats] | None = (
            (self.board.history, seats) if autosave else None
        )

    def reseat(self, seats: Seats) -> None:
        old = self.board
        self.seats, self.board = (
            seats,
            LiveBoard(old.game, seats.config(old.game), old.changed),
        )
        self.board.coach = old.coach
        old.stop()
        self.board.start()

    def encoded(self) -> bytes:
        tables = {**tables_of(self.board.game), "free_play": self.seats.written()}
        return encode(tables, self.saver.name)

    def save_if_changed(self) -> bool:
        """Whether it wrote."""
        if self._saved and self._saved[0] is self.board.history and self._saved[1] == self.seats:
            return False
        try:
            make_folder(GAMES_FOLDER / AUTOSAVED)
            own = self.autosave and not self.autosave.is_overtaken() and self.autosave.name
            saved = Autosave(own or self._new_name(), self.encoded())
            write_whole(GAMES_FOLDER / saved.name, saved.data)
        except FileError:
            self.autosaving = False
            return False
        self.autosave, self.autosaving, self._saved = saved, True, (self.board.history, self.seats)
        return True

    def _new_name(self) -> str:
        # It names no learner. With the random end, no other computer has a file of this name.
        game, now = file_stem(self.board.game.rules.name), time.strftime("%Y-%m-%d %H.%M")
        return f"{AUTOSAVED}{game} {now} ({new_id()[:6]}).toml"
