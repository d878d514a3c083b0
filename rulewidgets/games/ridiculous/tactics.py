"""How a computer plays: lead with a middling card, win cheaply, and lose with the weakest."""

from __future__ import annotations

from math import log, sqrt, tanh

from ...core.declare.tactics import Stake, Tactics
from ...core.moves import Move
from ...core.text.words import number
from .cards import RidiculousDesign
from .moves import KEEP, PICK, PLAY, REDRAW
from .state import RidiculousState

_AVERAGE_TOTAL = 52
_WORTH_OF_A_POINT = 0.004  # how much a point of A + D, kept in hand, adds to a later encounter


def _total(move: Move) -> int:
    design: RidiculousDesign = move.args[0].design
    return design.attack + design.defense


def _rival(state: RidiculousState) -> str | None:
    """The opponent, if their card is already face up."""
    return state.lead if not state.face_down and state.to_move != state.lead else None


def sensible(state: RidiculousState, moves: list[Move]) -> Move:
    if moves[0].form is KEEP:
        drawn = state.zones["hand", state.to_move][-1].design
        return moves[drawn.attack + drawn.defense < _AVERAGE_TOTAL]
    if not moves[0].args:
        return moves[0]
    if state.stage == "tie-break":
        return min(moves, key=lambda move: abs(_total(move) - 60))
    rival = _rival(state)
    if rival is None:
        return sorted(moves, key=_total)[len(moves) // 2]

    def gain(move: Move) -> float:
        own: RidiculousDesign = move.args[0].design
        if dict(state.stunts)[rival]:
            winner = state.verdict(own, state.played(rival).design).winner
            share = {0: 1.0, None: 0.5, 1: 0.0}[winner] * (1 - own.difficulty)
        else:
            share = 1 - own.difficulty / 2
        return share - _WORTH_OF_A_POINT * _total(move)

    return max(moves, key=gain)


def gentle(state: RidiculousState, moves: list[Move]) -> Move:
    """Keep any card, and play the biggest attack, whatever it meets and however hard its stunt."""
    if not moves[0].args:
        return moves[0]
    return max(moves, key=lambda move: move.args[0].design.attack)


def value(state: RidiculousState, player: str) -> float:
    piles = {name: len(state.zones["pile", name]) for name in state.players}
    return piles.pop(player) - max(piles.values())


def purpose(state: RidiculousState, move: Move) -> str:
    rival = _rival(state) if move.form is PLAY else None
    if rival is None:
        return ""
    if not dict(state.stunts)[rival]:
        return f"{rival} failed the stunt, so any card wins if you do yours."
    verdict = state.verdict(move.args[0].design, state.played(rival).design)
    ours, theirs = (number(score.value) for score in verdict.scores)
    outcome = {0: "wins", None: "ties", 1: "loses"}[verdict.winner]
    return f"If you do the stunt, it {outcome}, {ours} to {theirs}."


def chance(state: RidiculousState, player: str) -> float:
    """The weight is a logistic fit to duels between sensible players."""
    to_win = sum(len(cards) for (zone, _), cards in state.zones.items() if zone != "pile")
    lead = value(state, player) / sqrt(to_win + 1)
    return 0.5 + tanh((1.23 * lead - log(len(state.players) - 1)) / 2) / 2


def deed(state: RidiculousState, move: Move) -> tuple[str, str] | None:
    if move.form in (PLAY, PICK):
        verb = "played" if move.form is PLAY else "picked"
        return f"{verb} {move.args[0]}", f"{move.args[0]} {verb}"
    if move.form in (KEEP, REDRAW):
        card = state.zones["hand", state.to_move][-1]
        verb = "kept" if move.form is KEEP else "put back"
        return f"{verb} {card}", f"{card} {verb}"
    return None


def _pile(state: RidiculousState, player: str) -> int:
    return len(state.zones["pile", player])


TACTICS = Tactics(
    sensible=sensible,
    gentle=gentle,
    value=value,
    lookahead=1,  # this game has no clock, so a search plays to the end
    budget=8_000,
    blank=RidiculousDesign(name="Unknown card", attack=0, defense=0),
    purpose=purpose,
    chance=chance,
    stakes=(Stake("card", _pile, 1, gain="won"),),
    deed=deed,
)
