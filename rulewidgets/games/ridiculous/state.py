"""The position."""

from __future__ import annotations

from typing import Literal, NamedTuple, Self

from ...core.cards import Card, Json
from ...core.declare.start_form import Key, StartForm
from ...core.state import Place, State, Zone
from .cards import RidiculousDesign
from .encounter import Scoring, Verdict, judge

Task = Literal["draw", "keep", "play", "stunt", "pick"]


class LastEncounter(NamedTuple):
    """The last encounter, which stays on show until the next card is played."""

    players: tuple[str, ...]
    cards: tuple[Card[RidiculousDesign], ...]
    verdict: Verdict


class RidiculousState(State[RidiculousDesign]):
    ZONES = (
        Zone("stack", "nobody", "R12", "The stack is drawn from in turn.", True, ordered=True),
        Zone("pot", "all", "R10", "Cards in the pot belong to nobody.", shared=True),
        Zone("hand", "owner", "R2", "A hand is hidden from the other players."),
        Zone("table", "all", "R3", "A card is played here, and then its stunt is tried."),
        Zone("pile", "all", "R11", "Won cards go on the pile, and the biggest pile wins."),
    )

    CARD_KEYS = ("succeeded", "failed")
    START = StartForm(
        stages={"encounter": "Encounters", "draft": "Draft", "tie-break": "Tie-break"},
        game=(
            Key("active", "player", "Who leads", stages=("encounter", "draft")),
            Key("to_move", "player", "Who draws next", stages=("draft",)),
            Key("contenders", "players", "Who is still in", stages=("tie-break",)),
        ),
        card=(
            Key("succeeded", "flag", "Stunt done", zones=("table",)),
            Key("failed", "flag", "Stunt failed", zones=("table",)),
        ),
        carried={"drawn": None},
    )

    lead: str = ""
    """Who draws first, and then whoever is challenging."""
    due: tuple[tuple[Task, str], ...] = ()
    """The decisions to come in this draw, encounter or tie-break round."""
    contenders: tuple[str, ...] = ()
    stunts: tuple[tuple[str, bool], ...] = ()
    face_down: bool = False
    last: LastEncounter | None = None
    scoring: Scoring | None = None

    @property
    def task(self) -> Task:
        return self.due[0][0]

    def played(self, player: str) -> Card[RidiculousDesign]:
        return self.zones["table", player][0]

    def verdict(
        self,
        first: RidiculousDesign,
        second: RidiculousDesign,
        succeeded: tuple[bool, bool] = (True, True),
    ) -> Verdict:
        """How two cards would meet, by this game's settings and house rule."""
        return judge(first, second, self.settings["negatives"], succeeded, self.scoring)

    def choosing_unseen(self) -> bool:
        return self.face_down

    def details(self) -> Json:
        return {
            "active": self.lead,
            "contenders": list(self.contenders) if self.stage == "tie-break" else None,
            "drawn": "undecided" if self.due and self.task == "keep" else None,
        }

    def card_details(self, card: Card[RidiculousDesign], place: Place) -> Json:
        if place[0] != "table":
            return {}
        stunt = dict(self.stunts).get(place[1])
        return {"succeeded": stunt is True, "failed": stunt is False}

    def veiled(self, viewer: str) -> Self:
        seen = super().veiled(viewer)
        if self.face_down:
            for player in self.contenders:
                if player != viewer:
                    seen.hide(("table", player))
        return seen
