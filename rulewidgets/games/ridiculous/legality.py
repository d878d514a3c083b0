"""Which moves are legal, and why the others are not."""

from __future__ import annotations

from ...core.cards import Card
from ...core.moves import Move, Objection, no, not_that
from ...core.text.words import count
from .cards import RidiculousDesign
from .moves import DRAW, FAIL, KEEP, PICK, PLAY, REDRAW, SUCCEED
from .state import RidiculousState

_TASK_OF = {
    DRAW: "draw",
    KEEP: "keep",
    REDRAW: "keep",
    PLAY: "play",
    SUCCEED: "stunt",
    FAIL: "stunt",
    PICK: "pick",
}
_PLAIN_MOVES = {"draw": (DRAW(),), "keep": (KEEP(), REDRAW()), "stunt": (SUCCEED(), FAIL())}


def candidates(state: RidiculousState) -> tuple[Move, ...] | list[Move]:
    task, player = state.due[0]
    if task == "play":
        return PLAY.each(state.zones["hand", player])
    if task == "pick":
        return PICK.each(state.zones["pile", player])
    return _PLAIN_MOVES[task]


def objection(state: RidiculousState, move: Move) -> Objection | None:
    task, player = state.due[0]
    if _TASK_OF[move.form] != task:
        return _out_of_time(state, move)
    if task == "play":
        held = move.args[0] in state.zones["hand", player]
        return None if held else _not_in_hand(state, move.args[0])
    if task == "pick" and move.args[0] not in state.zones["pile", player]:
        text = "{card} is not in {player}'s pile, and {player} is picking now."
        return not_that("R16", text, card=move.args[0], player=player)
    return None


def _out_of_time(state: RidiculousState, move: Move) -> Objection:
    due, rule = prompt(state)
    why = ""
    if move.form is DRAW and state.stage != "draft":
        why, rule = "There is no stack to draw from. ", "R12"
    elif move.form in (KEEP, REDRAW):
        why, rule = "There is no drawn card to keep or put back. ", "R13"
        if not state.settings["redraw"]:
            why = "This table has not agreed to redraws. "
    elif move.form is PICK:
        why, rule = "Cards are picked from a pile only as a tie-break begins. ", "R16"
    elif move.form is PLAY and state.stage == "draft":
        why = "No card is played until the stack is empty. "
    elif move.form is PLAY and state.task == "stunt":
        why = "Each player lays just one card in an encounter. "
    elif state.task == "play":
        why = "A stunt comes after its card is face up. "
    return no(rule, "{why}{due}", why=why or "Not yet. ", due=due)


def _not_in_hand(state: RidiculousState, card: Card[RidiculousDesign]) -> Objection:
    zone, owner = state.place_of(card) or ("", "")
    rule, text = "R3", "{card} is not in {player}'s hand, and it is {player}'s turn to play."
    if zone == "hand" and owner not in state.contenders:
        rule, text = "R14", "{card} is {owner}'s, and {owner} has no part in this encounter."
    elif zone == "hand":
        text = "{card} is {owner}'s, and it is {player}'s turn. Each lays one card in an encounter."
    elif zone == "pile":
        text = "{card} is in {owner}'s pile. Cards are played from the hand, and won ones stay won."
        if state.stage == "tie-break":
            rule, text = "R16", "{card} is in {owner}'s pile. Only a picked card may be played now."
    return not_that(rule, text, card=card, player=state.to_move, owner=owner)


def prompt(state: RidiculousState) -> tuple[str, str]:
    task, player = state.due[0]
    tie_break = state.stage == "tie-break"
    if task == "draw":
        return f"{player}: draw a card from the stack.", "R12"
    if task == "keep":
        return f"{player}: keep the new card, or swap it for the next?", "R13"
    if task == "pick":
        left = count(state.due.count(("pick", player)), "more card")
        return f"{player}: pick {left} from your pile for the tie-break.", "R16"
    if task == "stunt":
        card = state.played(player)
        stunt = f": {card.design.stunt}" if card.design.stunt else ""
        ending = "" if stunt.endswith((".", "!", "?")) else "."
        return f"{player} must try the stunt{stunt}{ending}", "R17" if tie_break else "R3"
    if state.face_down:
        return f"{player}: choose a card to play face down.", "R17" if tie_break else "R4"
    if player == state.lead:
        return f"{player}: play a card to challenge {state.contenders[1]}.", "R3"
    return f"{player}: play a card to answer {state.lead}.", "R3"


def attempt(state: RidiculousState, card: Card[RidiculousDesign]) -> Move:
    return PICK(card) if state.task == "pick" else PLAY(card)


def odds(state: RidiculousState) -> dict[Move, float] | None:
    if state.task != "stunt":
        return None
    difficulty = state.played(state.to_move).design.difficulty
    return {SUCCEED(): 1 - difficulty, FAIL(): difficulty}
