"""Drawing and tossing (B18, B19)."""

from __future__ import annotations

from typing import Any

from ...core.cards import Card
from ...core.text.words import count
from .cards import BoggyDesign
from .moves import TOSS
from .state import BoggyState, Cards


def draw(
    state: BoggyState, player: str, amount: int, rule: str, opening: str, **values: Any
) -> None:
    """`opening` leads up to the cards drawn, as in "{player} draws"."""
    cards = state.shift_top(amount, ("deck", player), ("hand", player))
    short = ", which empties the deck" if len(cards) < amount else ""
    if not cards:
        why = ": the deck is empty." if amount else "."
        state.tell(rule, f"{opening} nothing{why}", player=player, **values)
        return
    text, public = f"{opening} {{moved}}{short}.", f"{opening} {{many}}{short}."
    state.whisper(
        player,
        rule,
        text,
        public,
        kind="draw",
        moved=cards,
        amount=len(cards),
        many=count(len(cards), "card"),
        **values,
    )


def tossable(state: BoggyState, player: str) -> Cards:
    return state.zones["hand", player] or tuple(
        card for card, (_, owner) in state.uncovered() if owner == player
    )


def begin(state: BoggyState, order: tuple[str, int]) -> None:
    player, amount = order
    if state.settings["toss"] == "top":
        cards = state.shift_top(amount, ("deck", player), ("discard", player))
        amount -= len(cards)
        if cards:
            text = "{player} tosses {moved} from the top of the deck."
            state.tell("B19", text, kind="toss", player=player, moved=cards, pause=True)
    else:
        draw(state, player, amount, "B18", "To toss, {player} first draws", pause=True)
    state.to_toss = amount
    _go_on(state, player)


def toss(state: BoggyState, player: str, card: Card[BoggyDesign]) -> None:
    state.remove(card, state.source_of(card, player), "discard")
    state.to_toss -= 1
    state.tell(
        "B18", "{player} tosses {target}.", kind="toss", player=player, target=card, moved=(card,)
    )
    _go_on(state, player)


def _go_on(state: BoggyState, player: str) -> None:
    if state.to_toss and tossable(state, player):
        state.wait_for(player, TOSS)
    elif state.to_toss:
        state.to_toss = 0
        state.tell("B19", "{player} has nothing left to toss.", player=player, pause=True)
