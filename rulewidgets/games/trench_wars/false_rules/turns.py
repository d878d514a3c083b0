"""False rules about the stages of a turn, bounty, points and untapping."""

from __future__ import annotations

from collections.abc import Callable

from ....core.cards import Card
from ....core.declare.teaching import FalseRule, send
from ....core.moves import Move
from ..moves import DEPLOY, DONE
from ..state import TrenchDesign, TrenchState
from .fights import Hook


def _on_draw(change: Callable[[TrenchState, TrenchState, str], None]) -> Hook:
    return lambda before, move, after: (
        change(before, after, after.active) if after.turn > before.turn else None
    )


def _usual(state: TrenchState) -> int:
    return int(state.settings["bounty_per_turn"])


def _income(amount: Callable[[TrenchState, str], int]) -> Hook:
    """`amount` takes the place of the draw stage's bounty, which the state already holds."""
    return _on_draw(lambda before, after, me: after.earn(me, amount(after, me) - _usual(after)))


def _own_turns(state: TrenchState) -> int:
    return (state.turn - 1) // len(state.players) + 1


def _everyone_earns(before: TrenchState, after: TrenchState, player: str) -> None:
    for other in after.seats_after(player):
        after.earn(other, 1)


def _points(each: int) -> Hook:
    def change(before: TrenchState, after: TrenchState, player: str) -> None:
        after.points = {**after.points, player: before.points[player] + each * after.flags[player]}

    return _on_draw(change)


def _score(state: TrenchState, player: str, flags: int) -> None:
    points = state.points[player] + flags * state.settings["points_per_flag"]
    state.points = {**state.points, player: points}


def _scored_as_turn_ends(state: TrenchState, move: Move) -> None:
    if move.form is DONE and state.stage == "attack":
        _score(state, state.active, state.flags[state.active])


def _target_is_checked(before: TrenchState, move: Move, after: TrenchState) -> None:
    reached = [p for p in after.players if after.points[p] >= after.settings["target"]]
    if reached and not before.outcome:
        after.finish("win", reached[:1])


def _time_is_up(*, last_draw: bool) -> Hook:
    def hook(before: TrenchState, move: Move, after: TrenchState) -> None:
        if after.outcome == "unfinished":
            following = after.seats_after(after.active)[0]
            _score(after, following, after.flags[following] * last_draw)
            after.finish("win", [max(after.players, key=after.points.__getitem__)])

    return hook


def _bystanders_sit_out(before: TrenchState, move: Move, after: TrenchState) -> None:
    if move.form is DONE and before.stage == "attack" and before.attacks:
        target = before.attacks[0].target
        after.to_move = target if isinstance(target, str) else before.status[target].owner


def _drawn_card_goes(zone: str) -> Hook:
    def change(before: TrenchState, after: TrenchState, player: str) -> None:
        for drawn in before.zones["deck", player][:1]:
            send(after, drawn, (zone, player))

    return _on_draw(change)


def _card_per_flag(before: TrenchState, after: TrenchState, player: str) -> None:
    after.shift_top(max(0, after.flags[player] - 1), ("deck", player), ("hand", player))


def _another_card_comes(before: TrenchState, after: TrenchState, player: str) -> None:
    if after.zones["deck", player]:
        send(after, before.zones["deck", player][0], ("deck", player))
        after.shift_top(1, ("deck", player), ("hand", player))


def _frozen_become(**status: bool) -> Hook:
    def change(before: TrenchState, after: TrenchState, player: str) -> None:
        for unit in after.zones["field", player]:
            if unit in before.status and before.status[unit].frozen:
                after.change(unit, **status)

    return _on_draw(change)


def _all_untap(before: TrenchState, after: TrenchState, player: str) -> None:
    for unit, status in after.status.items():
        if status.owner != player and not status.frozen:
            after.change(unit, tapped=False)


def _priced(price: Callable[[TrenchState, Card[TrenchDesign]], int]) -> Hook:
    def hook(before: TrenchState, move: Move, after: TrenchState) -> None:
        if move.form is DEPLOY:
            (unit,), player = move.args, before.to_move
            after.earn(player, before.price(unit, player) - price(before, unit))

    return hook


def _refilled(*, with_income: bool) -> Hook:
    """The ships that were bought last turn are those that were still dizzy."""

    def change(before: TrenchState, after: TrenchState, player: str) -> None:
        bought = [ship for ship in before.ships(player) if before.status[ship].dizzy]
        if spent := sum(before.price(ship, player) for ship in bought):
            after.earn(player, spent - (0 if with_income else _usual(after)))

    return _on_draw(change)


def _terriers(state: TrenchState, unit: Card[TrenchDesign], *zones: str) -> int:
    cards = (other for zone in zones for other in state.zones[zone, state.to_move])
    family = unit.design.half_price_with
    return sum(other.design.family == family for other in cards) if family else 0


def _after_attacks(stage: str, *, same_player: bool = False, quiet: bool = False) -> Hook:
    """What follows the attack stage: always or, with `quiet`, if nobody attacked."""

    def hook(before: TrenchState, move: Move, after: TrenchState) -> None:
        if move.form is DONE and before.stage == "attack" and not (quiet and before.attacks):
            after.stage = stage
            after.to_move = before.active if same_player else after.to_move

    return hook


def _dizzy_become(**status: bool) -> Hook:
    """Once a turn has ended, for the ships that were dizzy before it."""

    def change(before: TrenchState, after: TrenchState, player: str) -> None:
        for ship, was in before.status.items():
            if was.dizzy and ship in after.status:
                after.change(ship, **status)

    return _on_draw(change)


def _arrives(*, ship: bool, **status: bool) -> Hook:
    def hook(before: TrenchState, move: Move, after: TrenchState) -> None:
        if move.form is DEPLOY and move.args[0].design.is_ship == ship:
            after.change(move.args[0], **status)

    return hook


def _taps_a_dizzy_card(state: TrenchState, move: Move) -> bool:
    return move.form.verb == "tap" and state.status[move.args[0]].dizzy


def _action_is_free(before: TrenchState, move: Move, after: TrenchState) -> None:
    if move.form.verb == "tap":
        after.earn(before.to_move, move.args[0].design.action.bounty)


def _bounty_drains(before: TrenchState, after: TrenchState, player: str) -> None:
    after.earn(before.active, -after.bounty[before.active])


_DIZZY = "By our ruling, a new ship is dizzy until its player's next draw stage."
_INCOME = "You gain 1 bounty in each draw stage of yours."
_CARD = "The draw stage puts the top card of your deck into your hand."
_THAW = "A frozen card only thaws. It untaps a whole turn of yours later."
_TURN = ("to_move", "stage")
_DEFEND = "After the attack stage the other players defend, even if nobody attacked."

# fmt: off
FALSE_RULES = (
    FalseRule("flat-points", "Flags score 200, however many you hold", "T5",
              "By our ruling, each flag scores 200.", settings={"flag_points": "flat"}),
    FalseRule("flags-score-once", "Flags score only when they are taken", "T4",
              "Flags score in every draw stage for as long as you hold them.", after=_points(0)),
    FalseRule("points-without-flags", "Every draw stage scores, flags or none", "T4",
              "Only flags score.", rare=True,
              after=_on_draw(lambda before, after, me: _score(after, me, not after.flags[me]))),
    FalseRule("scores-at-turns-end", "Flags score as your turn ends", "T4",
              "Flags score in your draw stage, at the start of your turn.", rare=True,
              before=_scored_as_turn_ends, after=_target_is_checked),
    FalseRule("leader-wins-on-time", "When the turns run out, the leader wins", "T7",
              "By our ruling, the game ends unfinished after its last turn.",
              after=_time_is_up(last_draw=False))
    .also(after=_time_is_up(last_draw=True)),
    FalseRule("only-targets-defend", "Only a player who is attacked defends", "T15",
              "By our ruling, every opponent takes a part, in seat order after the attacker.",
              after=_bystanders_sit_out, explains=_TURN),
    FalseRule("flag-is-a-point", "A flag is worth one point", "T4",
              "Each flag scores 200 in each draw stage of yours.", after=_points(1), rare=True),
    FalseRule("flags-pay-bounty", "Flags pay bounty", "T4", f"Flags score points. {_INCOME}",
              after=_income(lambda state, me: 1 + state.flags[me]))
    .also(after=_income(lambda state, me: state.flags[me] or 1)),
    FalseRule("no-income", "The draw stage brings no bounty", "T4", _INCOME,
              after=_income(lambda state, me: 0)),
    FalseRule("income-grows", "Income grows each turn", "T4", _INCOME,
              after=_income(lambda state, me: _own_turns(state)))
    .also(after=_income(lambda state, me: state.turn)),
    FalseRule("income-every-turn", "Bounty comes in the other player's turn too", "T4", _INCOME,
              after=_on_draw(_everyone_earns), rare=True),
    FalseRule("opening-bounty", "You start with 1 bounty, before any draw stage", "T1",
              "You start with none. The 1 of your first turn came from its draw stage.", rare=True,
              after=_income(lambda state, me: 1 + (_own_turns(state) == 2))),
    FalseRule("bounty-is-lost", "Unspent bounty is lost", "T5",
              "By our ruling, bounty that you do not spend is kept for later turns.",
              after=_income(lambda state, me: 2 - state.bounty[me]))
    .also(after=_on_draw(_bounty_drains)),
    FalseRule("bounty-refills", "Spent bounty comes back", "T8",
              "A cost is paid, and what is paid is gone.", after=_refilled(with_income=True))
    .also(after=_refilled(with_income=False)),
    FalseRule("holding-is-controlling", "A Terrier in hand halves a Spider", "T28",
              "Only a Terrier in your field halves a Spider's cost.", after=_priced(
                  lambda state, u: u.design.cost >> bool(_terriers(state, u, "field", "hand")))),
    FalseRule("discounts-stack", "Each Terrier halves a Spider again", "T28",
              "More Terriers do not halve the price again.",
              after=_priced(lambda state, u: u.design.cost >> _terriers(state, u, "field"))),
    FalseRule("no-card-drawn", "The draw stage brings no card", "T4", _CARD,
              after=_drawn_card_goes("deck"), rare=True),
    FalseRule("draws-are-rolled", "Each draw is a fresh roll of the dice", "T1",
              "A deck is shuffled once, at the start. Nothing that is played changes its order.",
              after=_on_draw(_another_card_comes)),
    FalseRule("card-per-flag", "Each flag draws a card", "T4", f"Flags score points. {_CARD}",
              after=_on_draw(_card_per_flag), rare=True),
    FalseRule("drawn-is-deployed", "A drawn card goes straight into play", "T4",
              f"{_CARD} It is in play only once you deploy it.", rare=True,
              reports={"place": lambda at: "in play" if at.endswith("hand") else at}),
    FalseRule("all-untaps", "Everything untaps next turn", "T4", _THAW,
              after=_frozen_become(tapped=False)),
    FalseRule("frozen-lasts", "A card stays frozen through its next turn", "T4", _THAW,
              after=_frozen_become(frozen=True))
    .also(after=_frozen_become(frozen=True, tapped=False)),
    FalseRule("everyone-untaps", "Everyone's cards untap in every draw stage", "T5",
              "Only the cards of the player whose turn it is untap.", after=_on_draw(_all_untap)),
    FalseRule("ready-at-once", "A new ship is ready at once", "T9",
              _DIZZY,
              settings={"new_ships": "ready"}),
    FalseRule("dizzy-ends-with-turn", "Dizziness ends with the turn", "T9", _DIZZY,
              after=_dizzy_become(dizzy=False)),
    FalseRule("dizzy-is-tapped", "A new ship arrives tapped", "T9",
              "By our ruling, a ship arrives dizzy but untapped, so it can block.",
              after=_arrives(ship=True, tapped=True)),
    FalseRule("items-are-dizzy", "A new item is dizzy too", "T9",
              "By our ruling, items are never dizzy, and can be used at once.",
              after=_arrives(ship=False, dizzy=True), ignores=_taps_a_dizzy_card),
    FalseRule("deploying-is-free", "A cost must be reached, but is not spent", "T8",
              "Deploying takes the cost from your bounty.", after=_priced(lambda state, unit: 0)),
    FalseRule("actions-are-free", "An action costs only the tap", "T10",
              "An action that shows a bounty costs that much each time.", after=_action_is_free),
    FalseRule("no-attack-no-defense", "With no attack there is no defend stage", "T10", _DEFEND,
              after=_after_attacks("play", quiet=True), explains=_TURN)
    .also(after=_after_attacks("draw", quiet=True)),
    FalseRule("attacker-defends", "All four stages are the same player's", "T3", _DEFEND,
              after=_after_attacks("defend", same_player=True), explains=_TURN),
    FalseRule("attacks-alternate", "The other player attacks next", "T3", _DEFEND,
              after=_after_attacks("attack"), explains=_TURN, rare=True),
)
# fmt: on
