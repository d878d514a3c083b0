"""How people get The Ridiculous Trading Card Game wrong."""

from __future__ import annotations

from ....core.declare.teaching import FalseRule, Teaching
from .. import questions
from ..state import RidiculousState
from . import hooks
from .hooks import cards_go, concluded, higher, judged, led_by, left_over, piled, scored, winner_of
from .reminders import REMINDERS, at_stake

_SCORE = "A score is the card's own attack minus the other card's defense."
_HIGHER = "The higher score wins the encounter"
_TIE = "By our ruling, each tied card goes on its own player's pile."
_NO_WINNER = "Nobody wins a tie: each card goes on its own player's pile."
_BOTH_FAIL = "If both fail it is a tie, and each card goes on its own player's pile."
_BOTH = "Both cards go on the winner's pile."
_TWO = "The winner takes the two cards, however big the win."
_NEXT = "The player who was challenged is the next challenger, win or lose."
_PAIR = "In an encounter the challenger and the next player each use up one card. Nobody draws."
_LEFT = "By our ruling, cards with nobody left to meet go into the pot, and the piles are counted."
_BIG_WIN = 20
_TURN = ("to_move",)

# fmt: off
FALSE_RULES = (
    FalseRule("bigger-attack", "The bigger attack wins", "R5", _SCORE,
              after=scored(lambda a, b: (a.attack, b.attack)))
    .also(after=concluded(lambda x, y, a, b: higher(a.attack, b.attack)))
    .also(after=scored(lambda a, b: (a.attack - b.attack, b.attack - a.attack)))
    .also(after=hooks.tie_break_by(lambda card: card.attack, stunts_count=True),
          truth="Of those who did the stunt, the highest attack plus defense wins.", rule="R17"),
    FalseRule("own-defense", "A card subtracts its own defense", "R5", _SCORE,
              after=scored(lambda a, b: (a.attack - a.defense, b.attack - b.defense))),
    FalseRule("printed-slip", "Both cards subtract the second card's defense", "R5",
              f"{_SCORE} The original's own example makes this mistake.",
              after=scored(lambda a, b: (a.attack - b.defense, b.attack - b.defense)), rare=True),
    FalseRule("sum-is-score", "A card scores its attack plus its defense", "R5",
              f"Attack plus defense only shows who wins. {_SCORE}",
              after=scored(lambda a, b: (a.attack + a.defense, b.attack + b.defense))),
    FalseRule("defense-is-left", "A score is the defense that is left", "R5", _SCORE, rare=True,
              after=scored(lambda a, b: (a.defense - b.attack, b.defense - a.attack)))
    .also(after=scored(lambda a, b: (b.defense - a.attack, a.defense - b.attack))),
    FalseRule("bigger-defense", "The bigger defense wins", "R5", _SCORE, rare=True,
              after=scored(lambda a, b: (a.defense, b.defense)))
    .also(after=concluded(lambda x, y, a, b: higher(a.defense, b.defense))),
    FalseRule("stop-at-zero", "Scores stop at zero", "R6",
              "By our ruling, a score below zero counts as it is.", settings={"negatives": "zero"}),
    FalseRule("smaller-from-larger", "The smaller number comes off the larger", "R6",
              f"{_SCORE} If the defense is larger, the score is below zero.",
              after=scored(lambda a, b: (abs(a.attack - b.defense), abs(b.attack - a.defense)))),
    FalseRule("minus-ignored", "−15 is more than −10", "R6",
              "Of two scores below zero, the one nearer to zero is the higher.",
              after=concluded(lambda x, y, a, b: higher(abs(x), abs(y)))),
    FalseRule("must-break-through", "Only a score above zero can win", "R6",
              f"{_HIGHER}, even if both are below zero.",
              after=concluded(lambda x, y, a, b: higher(x, y) if max(x, y) > 0 else None)),
    FalseRule("both-break-through", "If both attacks get through, it is a tie", "R5",
              f"{_HIGHER}. Only equal scores tie.",
              after=concluded(lambda x, y, a, b: None if min(x, y) > 0 else higher(x, y))),
    FalseRule("lower-score-wins", "The lower score wins", "R5",
              f"A score is not damage taken. {_HIGHER}.",
              after=concluded(lambda x, y, a, b: higher(y, x)), rare=True),
    FalseRule("stunt-is-decoration", "The numbers decide, stunt or no stunt", "R7",
              "A card whose stunt fails cannot win, whatever its numbers.",
              after=judged(lambda a, b, true, state: state.verdict(a, b)))
    .also(after=hooks.tie_break_by(lambda card: card.attack + card.defense, stunts_count=False)),
    FalseRule("failure-calls-it-off", "A failed stunt calls the encounter off", "R7",
              f"If one stunt fails, the other player wins both cards. {_BOTH_FAIL}",
              after=hooks.called_off("pile"))
    .also(after=hooks.called_off("pot")),
    FalseRule("first-to-fail", "The first to fail loses", "R8",
              f"The second player must still do their stunt. {_BOTH_FAIL}",
              after=judged(lambda a, b, v, state: v._replace(winner=1) if v.rule == "R8" else v)),
    FalseRule("challenger-wins-ties", "The challenger wins a tie", "R10", _NO_WINNER,
              after=judged(lambda a, b, v, state: v._replace(winner=v.winner or 0))),
    FalseRule("defender-wins-ties", "The player who is challenged wins a tie", "R10", _NO_WINNER,
              after=concluded(lambda x, y, a, b: int(y >= x))),
    FalseRule("tied-cards-carry", "Tied cards are set aside", "R10", _TIE,
              settings={"ties": "carry"}),
    FalseRule("tied-cards-leave", "Tied cards count for nobody", "R10", _TIE,
              after=hooks.on_encounter(hooks.tied_cards_leave), explains=("pile", "winner")),
    FalseRule("tied-cards-return", "Tied cards go back to hand", "R10", _TIE,
              after=cards_go("hand", tied=True)),
    FalseRule("tied-cards-stay", "Tied cards stay on the table", "R10", _TIE,
              after=cards_go("table", tied=True)),
    FalseRule("tied-cards-cross", "In a tie, each takes the other's card", "R10", _TIE,
              after=cards_go("pile", tied=True, crossed=True), rare=True),
    FalseRule("margin-scores", "You score the margin", "R9", _TWO,
              after=piled(lambda won, lost, card: abs(won - lost))),
    FalseRule("pile-holds-points", "The winner's score goes on the pile", "R9",
              f"A pile holds cards, not points. {_TWO}", after=piled(lambda won, lost, card: won))
    .also(after=piled(lambda won, lost, card: card.attack)),
    FalseRule("big-win-bonus", "A big win earns more cards", "R9", _TWO, rare=True,
              after=piled(lambda won, lost, card: 2 + (won - lost >= _BIG_WIN))),
    FalseRule("only-losers-card", "The winner takes only the loser's card", "R9", _BOTH,
              after=hooks.on_encounter(hooks.own_card_returns), explains=("pile", "place")),
    FalseRule("winnings-go-to-hand", "Cards that you win go into your hand", "R9", _BOTH,
              after=hooks.on_encounter(hooks.winnings_go_to_hand), explains=("hand", "place")),
    FalseRule("own-card-own-pile", "Win or lose, your card goes on your own pile", "R9", _BOTH,
              after=cards_go("pile", tied=False), rare=True),
    FalseRule("played-cards-leave", "Played cards leave the game", "R9", _BOTH,
              after=cards_go("pot", tied=False), rare=True),
    FalseRule("winner-stays-on", "The winner stays on", "R14", _NEXT,
              after=led_by(lambda last, state: winner_of(last)), explains=_TURN),
    FalseRule("pair-off", "Players pair off", "R14", _NEXT,
              after=led_by(hooks.first_bystander),
              explains=(*_TURN, "hand")),
    FalseRule("wrong-way-round", "The challenge goes round the other way", "R14", _NEXT,
              after=led_by(lambda last, state: state.seats_after(last.players[0])[-1]),
              explains=_TURN, rare=True),
    FalseRule("challenger-stays-on", "One player challenges again and again", "R4", _NEXT,
              after=led_by(lambda last, state: last.players[0]), explains=_TURN, rare=True),
    FalseRule("only-challenger-spends", "Only the challenger uses up a card", "R3", _PAIR,
              after=hooks.replaced(slice(1, 2)), explains=("hand",)),
    FalseRule("hands-refill", "A played card is replaced", "R11",
              "Nobody draws. The game goes on until the hands have been played out.",
              after=hooks.replaced(slice(0, 2)), explains=("hand",)),
    FalseRule("everyone-plays", "Everyone plays in every encounter", "R14", _PAIR,
              after=hooks.on_encounter(hooks.everyone_plays), explains=("hand",)),
    FalseRule("leftovers-count", "A card with nobody to meet goes on a pile", "R15", _LEFT,
              after=left_over("pile"))
    .also(after=left_over("pile", to_winner=True)),
    FalseRule("leftovers-stay", "A card with nobody to meet stays in hand", "R15", _LEFT,
              after=left_over("hand")),
    FalseRule("every-card-is-played", "The game goes on until every card is played", "R15", _LEFT,
              after=left_over("hand", ending="open"))
    .also(after=left_over("table", ending="open")).also(after=left_over("pot", ending="open")),
    FalseRule("last-holder-wins", "The last player with cards wins", "R15", _LEFT,
              after=left_over("hand", ending="holder"), rare=True)
    .also(after=left_over("pile", ending="holder")),
)
# fmt: on


def _score(state: RidiculousState, player: str) -> int | None:
    last = state.last
    return (
        last.verdict.scores[last.players.index(player)].value
        if last and player in last.players
        else None
    )


def _encounter_winner(state: RidiculousState) -> str:
    return winner_of(state.last) if state.last else ""


TEACHING = Teaching(
    false_rules=FALSE_RULES,
    situations=questions.SITUATIONS,
    drills=questions.DRILLS,
    numbers={"score": _score},
    shown_at={"score": "table"},
    winners={"encounter": ("Who wins the encounter?", _encounter_winner)},
    puzzle_terms=("From here on, every stunt succeeds.",),
    at_stake=at_stake,
    reminders=REMINDERS,
    in_play=("table",),
)
