"""All that it takes to add a game: see docs/adding-a-game.md."""

from .board.game_check import check_game
from .core.cards import HIDDEN, Card, Catalog, Design
from .core.declare.extras import Column, Page
from .core.declare.rules import Rules
from .core.declare.scene import Painter, box, note
from .core.declare.settings import Setting
from .core.declare.start_form import Key, StartForm
from .core.declare.tactics import Stake, Tactics
from .core.declare.teaching import Dealer, FalseRule, Teaching, prediction
from .core.fields import Fields
from .core.moves import Form, Objection, no, not_that
from .core.start import Deal, Start, impossible
from .core.state import SHARED, State, Zone

__all__ = [
    "HIDDEN",
    "SHARED",
    "Card",
    "Catalog",
    "Column",
    "Deal",
    "Dealer",
    "Design",
    "FalseRule",
    "Fields",
    "Form",
    "Key",
    "Objection",
    "Page",
    "Painter",
    "Rules",
    "Setting",
    "Stake",
    "Start",
    "StartForm",
    "State",
    "Tactics",
    "Teaching",
    "Zone",
    "box",
    "check_game",
    "impossible",
    "no",
    "not_that",
    "note",
    "prediction",
]
