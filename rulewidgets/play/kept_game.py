"""A board's game, kept with the learner so that it outlasts the kernel."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable

from ..core.cards import Json
from ..core.errors import IllegalMove, SetupError
from ..core.fields import Fields, as_number, as_text
from ..core.history import History
from ..core.setup import dealt_again
from ..game import Game
from ..progress.log import ProgressLog

Refusals = list[tuple[int, str, str]]
_MOST_REFUSALS = 100


class KeptGame:
    """Keeps the line of play under a name made from how `game` was set up.

    `switched` is called when the learner changes, and so another line is to be restored.
    """

    def __init__(self, game: Game, log: ProgressLog, switched: Callable[[], None]) -> None:
        self.log, self.opening = log, game.internal.history
        setup = self.opening.setup
        made = [setup.dealt_from or [setup.start, setup.arranged.settings], game.history]
        digest = hashlib.sha256(json.dumps(made, default=str).encode()).hexdigest()
        self.name = f"board {setup.rules.name} {digest[:16]}"
        self.saved: History | None = None
        """Where the game stood when it was last kept, or None while it is being restored."""
        log.on_switch(switched)

    def restore(self, game: Game) -> None:
        """Put `game` where this learner left it, or else at its opening."""
        try:
            history, refusals = self._read(self.log.kept(self.name))
        except (IllegalMove, SetupError):  # it is damaged, or the cards have changed since
            history, refusals = self.opening, []
        game.internal.refusals = refusals
        game.internal.go(history)

    def _read(self, kept: Json | None) -> tuple[History, Refusals]:
        if not kept:
            return self.opening, []
        fields = Fields(kept, "", ("seed", "moves", "at", "refusals"))
        history = History.begin(dealt_again(self.opening.setup, fields.get("seed")))
        for move, place in fields.items("moves"):
            history = history.play(as_text(move, place))
        refused = (Fields(*item, ("at", "rule", "text")) for item in fields.items("refusals"))
        refusals = [(_depth(r), r.text("rule"), r.text("text")) for r in refused]
        return history.at(_depth(fields)), refusals

    def save(self, game: Game) -> None:
        history = game.internal.history
        if self.saved is None or history is self.saved:
            return
        self.saved = history
        moves = [*history.moves(), *(branch.transition.move for branch in history.future())]
        refusals = game.internal.refusals[:_MOST_REFUSALS]
        state = {
            "seed": history.setup.seed,
            "moves": [str(move) for move in moves],
            "at": history.depth,
            "refusals": [{"at": at, "rule": rule, "text": text} for at, rule, text in refusals],
        }
        self.log.keep(self.name, state)


def _depth(fields: Fields) -> int:
    return as_number(fields.get("at"), "at", 0)
