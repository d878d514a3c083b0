"""False rules about fights, tossing, drawing and losing."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ....core.cards import Card
from ....core.declare.teaching import FalseRule, send
from ....core.moves import Move
from ....core.state import Place
from ..cards import BoggyDesign
from ..moves import PAY, TOSS
from ..state import BoggyState, Cards
from .costs import Hook


class Fight(NamedTuple):
    """In a tie, the first seat's monster stands as the weaker."""

    stronger: Card[BoggyDesign]
    weaker: Card[BoggyDesign]
    difference: int
    stronger_at: Place
    weaker_at: Place


Change = Callable[[BoggyState, Fight], None]


def _on_fights(*changes: Change, tied: bool = False) -> Hook:
    def hook(before: BoggyState, move: Move, after: BoggyState) -> None:
        for event in after.events:
            one, other = event.source, event.target
            if event.kind == "fight" and isinstance(one, Card) and isinstance(other, Card):
                here, there = before.place_of(one), before.place_of(other)
                if here and there and tied == (not event.amount):
                    for change in changes:
                        change(after, Fight(one, other, event.amount or 0, here, there))
                    _recount(after)

    return hook


def _recount(state: BoggyState) -> None:
    if state.outcome:
        alive = {owner for _, (zone, owner) in state.cards() if zone != "discard"}
        state.finish("win" if len(alive) == 1 else "draw", alive)


def _weaker_goes(zone: str = "", *, captured: bool = False) -> Change:
    return lambda state, fight: send(
        state,
        fight.weaker,
        (zone or fight.weaker_at[0], (fight.stronger_at if captured else fight.weaker_at)[1]),
    )


def _stronger_goes(zone: str = "") -> Change:
    return lambda state, fight: send(
        state, fight.stronger, (zone or fight.stronger_at[0], fight.stronger_at[1])
    )


def _loser_tosses(amount: Callable[[Fight], int]) -> Change:
    def change(state: BoggyState, fight: Fight) -> None:
        player = fight.weaker_at[1]
        state.shift_top(amount(fight), ("deck", player), ("discard", player))

    return change


def _hit_back(state: BoggyState, fight: Fight) -> None:
    if fight.weaker.design.attack >= fight.stronger.design.attack:
        _stronger_goes("discard")(state, fight)


def _befell(state: BoggyState, rule: str, word: str) -> list[object]:
    """The cards that an effect with this word in its text was used on."""
    sources = ((event, event.source) for event in state.events if event.rule == rule)
    return [
        e.target for e, by in sources if isinstance(by, Card) and word in by.design.text.lower()
    ]


def _protected_stays(state: BoggyState, fight: Fight) -> None:
    if fight.weaker in _befell(state, "B25", "protect"):
        _weaker_goes()(state, fight)


def _cancelled_sits_out(state: BoggyState, fight: Fight) -> None:
    if {fight.weaker, fight.stronger} & {*_befell(state, "B24", "cancel")}:
        _weaker_goes()(state, fight)


def _winner_is_worn(state: BoggyState, fight: Fight) -> None:
    state.boosts += ((fight.stronger, -fight.weaker.design.attack),)


fights_are_left_out = _on_fights(_weaker_goes())


def _drawn(state: BoggyState, *rules: str) -> Iterator[tuple[str, Cards]]:
    draws = (event for event in state.events if event.kind == "draw" and event.rule in rules)
    return ((event.player, event.moved) for event in draws)


def _toss_draw_goes(zone: str, *, kept: int = 0, tossed: int = 0) -> Hook:
    """Of the cards drawn for a toss, `kept` stay in hand, and `tossed` are discarded."""

    def hook(before: BoggyState, move: Move, after: BoggyState) -> None:
        for player, cards in _drawn(after, "B18"):
            for index, drawn in enumerate(cards[kept:]):
                send(after, drawn, ("discard" if index < tossed else zone, player))

    return hook


def _after_an_attack(change: Hook) -> Hook:
    def hook(before: BoggyState, move: Move, after: BoggyState) -> None:
        if any(event.kind == "open lane" for event in after.events):
            change(before, move, after)

    return hook


def _hand_is_tossed(*, then_deck: bool) -> Hook:
    def hook(before: BoggyState, move: Move, after: BoggyState) -> None:
        for player, cards in _drawn(after, "B18"):
            for drawn in cards:
                send(after, drawn, ("deck", player))
            short = len(cards) - len(
                after.shift_top(len(cards), ("hand", player), ("discard", player))
            )
            after.shift_top(short * then_deck, ("deck", player), ("discard", player))

    return hook


def _round_draws(amount: Callable[[int], int]) -> Hook:
    """`amount` gets the number of cards that were already in hand."""

    def hook(before: BoggyState, move: Move, after: BoggyState) -> None:
        for player, cards in _drawn(after, "B4", "B5"):
            held = len(after.zones["hand", player]) - len(cards)
            for drawn in cards[max(0, amount(held)) :]:
                send(after, drawn, ("deck", player))

    return hook


def _hand_is_discarded(before: BoggyState, move: Move, after: BoggyState) -> None:
    for player, cards in _drawn(after, "B4", "B5"):
        for held in after.zones["hand", player]:
            if held not in cards:
                send(after, held, ("discard", player))


def _empty_deck(*, wins: bool) -> Hook:
    def hook(before: BoggyState, move: Move, after: BoggyState) -> None:
        winners = [player for player in after.players if bool(after.zones["deck", player]) != wins]
        if after.round > before.round and len(winners) == 1:
            after.finish("win", winners)

    return hook


def _as_monster(design: BoggyDesign) -> BoggyDesign:
    """A spell that can stand in North or South, taken for a monster with no attack."""
    stands = design.kind == "spell" and design.meaning.any_quadrant
    return replace(design, kind="monster", attack=0) if stands else design


def _spell_stays(state: BoggyState, fight: Fight) -> None:
    if fight.weaker.design.meaning.any_quadrant and not fight.weaker.design.attack:
        _weaker_goes()(state, fight)


def _spell_is_trampled(before: BoggyState, move: Move, after: BoggyState) -> None:
    for event in after.events:
        if event.kind == "open lane" and isinstance(event.target, tuple):
            after.shift_all(event.target, ("discard", event.target[1]))


def _new_monster_waits(state: BoggyState, move: Move) -> None:
    place = state.quadrant_of(move.args[0], state.to_move) if move.form is PAY else None
    if place and not state.zones[place[0], state.foe(place[1])]:
        state.boosts += ((move.args[0], -state.attack(move.args[0])),)


def _pool_is_tossed(state: BoggyState, move: Move) -> None:
    if move.form is TOSS:
        player = state.to_move
        left = len(state.zones["hand", player]) + sum(
            p == player for _, (_, p) in state.uncovered()
        )
        short = max(0, state.to_toss - left)
        state.to_toss -= len(state.shift_top(short, ("pool", player), ("discard", player)))


def _table_is_safe(before: BoggyState, move: Move, after: BoggyState) -> None:
    if move.form is TOSS and (place := before.quadrant_of(move.args[0], before.to_move)):
        send(after, move.args[0], place)
        _recount(after)


def _short_toss_loses(before: BoggyState, move: Move, after: BoggyState) -> None:
    for event in after.events:
        if event.rule == "B19" and not event.moved:
            after.finish("win", [after.foe(event.player)])


_SPELL = "By our ruling, a quadrant with a spell counts as empty, and the spell stays."
_SHORT = "You toss from hand, then from play, and stop when nothing is left. The Cost Pool is safe."
_HAND = 6
_FIGHT = "When two monsters meet, the weaker is destroyed and nobody tosses."
_OWN_POOL = "A destroyed monster goes to its own player's Discard Pool."
_EQUAL = "By our ruling, equal monsters destroy each other."
_TOSS = "To toss, first draw that many. Then choose which to discard, from your whole hand."
_SIX = "You draw six, however many you hold."
_LOSING = "You lose only when every card of yours is in your Discard Pool."

# fmt: off
FALSE_RULES = (
    FalseRule("protection-in-battle", "Protection saves a monster in a fight", "B17",
              "By our ruling, protection stops effects only.", after=_on_fights(_protected_stays)),
    FalseRule("cancelled-cannot-fight", "A cancelled monster does not fight", "B24",
              "A cancel stops a card's effects. A monster still fights with its attack.",
              after=_on_fights(_cancelled_sits_out)),
    FalseRule("winner-is-worn", "A fight wears the winner's attack down", "B16",
              "Monsters take no damage. The winner stays as it was.",
              after=_on_fights(_winner_is_worn), explains=("attack",)),
    FalseRule("difference-carries", "The loser tosses the difference", "B16", _FIGHT,
              after=_on_fights(_loser_tosses(lambda fight: fight.difference))),
    FalseRule("attack-carries", "The loser tosses the winner's attack too", "B16", _FIGHT, rare=True,
              after=_on_fights(_loser_tosses(lambda fight: fight.stronger.design.attack))),
    FalseRule("both-deal-damage", "The loser hits back", "B16",
              "Monsters take no damage. The attacks are compared, and only the weaker is destroyed.",
              after=_on_fights(_hit_back)),
    FalseRule("winners-leave", "The winner of a battle leaves too", "B20",
              "A victorious monster stays for the next round.",
              after=_on_fights(_stronger_goes("discard")))
    .also(after=_on_fights(_stronger_goes("hand"))),
    FalseRule("loser-survives", "The weaker monster is only hurt", "B16", _FIGHT,
              after=fights_are_left_out, rare=True)
    .also(after=_on_fights(_weaker_goes(), _loser_tosses(lambda fight: fight.difference))),
    FalseRule("loser-is-captured", "The winner takes the beaten monster", "B16", _OWN_POOL,
              after=_on_fights(_weaker_goes("discard", captured=True)), rare=True)
    .also(after=_on_fights(_weaker_goes("hand", captured=True))),
    FalseRule("loser-retreats", "A beaten monster returns to hand", "B16", _OWN_POOL,
              after=_on_fights(_weaker_goes("hand")), rare=True),
    FalseRule("equals-survive", "Only a lower attack can lose", "B17", _EQUAL,
              settings={"equal_attack": "both-stay"}),
    FalseRule("one-side-wins-ties", "One side wins a tie", "B17",
              f"Both monsters attack at once. {_EQUAL}", after=_on_fights(_weaker_goes(), tied=True))
    .also(after=_on_fights(_stronger_goes(), tied=True)),
    FalseRule("equals-return", "Equal monsters go back to hand", "B17", _EQUAL,
              after=_on_fights(_weaker_goes("hand"), _stronger_goes("hand"), tied=True)),
    FalseRule("spell-blocks", "A spell in the way stops an attack", "B17", _SPELL,
              redesign=_as_monster, after=_on_fights(_spell_stays)),
    FalseRule("spell-fights", "A spell in the way fights, and is destroyed", "B17", _SPELL,
              redesign=_as_monster),
    FalseRule("spell-is-trampled", "An attack destroys a spell on its way through", "B17", _SPELL,
              after=_spell_is_trampled),
    FalseRule("new-monster-waits", "A new monster cannot attack until next round", "B16",
              "A monster attacks in the round in which it is set.", before=_new_monster_waits),
    FalseRule("pool-is-tossed", "The Cost Pool can be tossed", "B19", _SHORT,
              before=_pool_is_tossed),
    FalseRule("table-is-safe", "Cards in play are never tossed", "B19", _SHORT,
              after=_table_is_safe),
    FalseRule("short-toss-loses", "A player who cannot toss enough loses", "B22", _LOSING,
              after=_short_toss_loses),
    FalseRule("toss-from-hand", "You toss without drawing", "B18", _TOSS,
              after=_toss_draw_goes("deck"))
    .also(after=_hand_is_tossed(then_deck=False)).also(after=_hand_is_tossed(then_deck=True)),
    FalseRule("toss-unseen", "Tossed cards go unseen from the deck", "B18", _TOSS,
              after=_toss_draw_goes("discard")),
    FalseRule("toss-one", "An attack costs one card, whatever its size", "B16",
              "A monster that attacks an empty quadrant makes that player toss its whole attack.",
              after=_after_an_attack(_toss_draw_goes("deck", kept=1)))
    .also(after=_after_an_attack(_toss_draw_goes("deck", tossed=1))),
    FalseRule("draw-up-to-six", "You draw up to six", "B4", _SIX,
              after=_round_draws(lambda held: _HAND - held)),
    FalseRule("draw-one", "You draw one card a round", "B4", _SIX,
              after=_round_draws(lambda held: 1)),
    FalseRule("new-hand", "The old hand is thrown away each round", "B4",
              "You keep your hand, and draw six more.", after=_hand_is_discarded),
    FalseRule("empty-deck-loses", "An empty deck has lost", "B22", _LOSING,
              after=_empty_deck(wins=False)),
    FalseRule("empty-deck-wins", "The first to run out of cards wins", "B22", _LOSING,
              after=_empty_deck(wins=True)),
)
# fmt: on
