"""Dealing a duel or a party, and arranging a starting position."""

from __future__ import annotations

from ...core import limits
from ...core.cards import Json
from ...core.errors import SetupError
from ...core.fields import as_choice
from ...core.start import Deal, Start, impossible
from ...core.text.words import count
from .cards import RidiculousDesign
from .decks import CLASSIC
from .state import RidiculousState
from .steps import PICKS, STACK, tasks

PARTY_HAND = 6


def deal(deal: Deal) -> Json:
    players, options = deal.players, deal.options
    first = options.choice("first", players, players[0])
    if options.flag("party", len(players) > 2):
        usual = len(next(iter(deal.decks.values()))) if deal.decks else PARTY_HAND
        each = options.number("cards_each", usual, 1, limits.CARDS // len(players))
        why = f"everyone brings the same number of cards to a party (R12), here {each}"
        stack = [name for player in players for name in _cards(deal, player, each, why)]
        return {"stage": "draft", "active": first, "stack": deal.shuffled(stack)}
    if len(players) > 2:
        raise SetupError(options.at("party"), "a duel is for two players (R2). More play a party.")
    if "cards_each" in options:
        cause = "this is for a party (party=True). For the size of a duel (R2), set duel_cards."
        raise SetupError(options.at("cards_each"), cause)
    each = deal.settings["duel_cards"]
    why = f"a duel needs {'ten cards' if each == 10 else count(each, 'card')} each (R2)"
    hands = {name: {"hand": deal.shuffled(_cards(deal, name, each, why))} for name in players}
    return {"stage": "encounter", "active": first, "players": hands}


def _cards(deal: Deal, player: str, size: int, why: str) -> list[str]:
    if player not in deal.decks:
        return deal.random.choices(CLASSIC, k=size)
    deck = deal.decks[player]
    if len(deck) != size:
        raise SetupError(f"decks.{player}", f"{why}, but this deck has {len(deck)}.")
    return deck


def meet(
    first: RidiculousDesign, second: RidiculousDesign, players: tuple[str, str]
) -> tuple[Json, list[str]]:
    cards = {"id": "a", "card": first.name}, {"id": "b", "card": second.name}
    seats = {player: {"hand": [card]} for player, card in zip(players, cards, strict=True)}
    return {"players": seats}, ["play a", "succeed", "play b", "succeed"]


def arrange(start: Start) -> RidiculousState:
    fields, players = start.fields, start.players
    stage = fields.choice("stage", ("draft", "encounter", "tie-break"), "encounter")
    state = RidiculousState(players, start.settings, start.zones, stage)
    laid = [player for player in players if state.zones["table", player]]
    to_move = fields.choice("to_move", players) if "to_move" in fields else ""
    state.lead = fields.choice("active", players, laid[0] if laid else to_move or players[0])
    if stage != "draft" and state.zones[STACK]:
        raise impossible(start.place("stack"), "R12", 'only stage = "draft" can have a stack')
    for card, entry in start.card_fields.items():
        if len(entry.data) > 1 and all(card not in state.zones["table", name] for name in laid):
            start.allow_card_keys(card, (), "a card that is not on the table")
    if stage == "draft":
        _draft(start, state, to_move or state.lead)
    elif stage == "tie-break":
        _tie_break(start, state)
    elif laid:
        seats = (state.lead, *state.seats_after(state.lead))
        state.contenders = tuple(name for name in seats if _holds(state, name))[:2]
        if len(state.contenders) < 2:
            raise impossible(start.place("table", laid[0]), "R15", "nobody has a card to meet it")
        state.lead = state.contenders[0]
        _encounter(start, state, state.settings["reveal"] == "together")
    for player in laid:
        if player not in state.contenders:
            rule = {"draft": "R12", "encounter": "R14", "tie-break": "R17"}[stage]
            why = f"{player} is in no encounter now, and so can have no card on the table"
            raise impossible(start.place("table", player), rule, why)
    if to_move and (due := state.due[0][1] if state.due else state.lead) != to_move:
        why = f"here it is {due}'s move, not {to_move}'s"
        if state.due and state.task == "stunt":
            why = f'{due} tries the stunt first, unless that card is marked "succeeded" or "failed"'
        raise impossible(fields.at("to_move"), "R3", why)
    return state


def _holds(state: RidiculousState, player: str) -> int:
    return len(state.zones["hand", player]) + len(state.zones["table", player])


def _draft(start: Start, state: RidiculousState, player: str) -> None:
    if "drawn" in start.fields:
        start.fields.choice("drawn", ("undecided",))
        if not (state.settings["redraw"] and state.zones[STACK] and state.zones["hand", player]):
            why = "a card can be put back only with redraw = true, and a stack to put it under"
            raise impossible(start.fields.at("drawn"), "R13", why)
        state.due = (("keep", player),)
    elif state.zones[STACK]:
        state.due = (("draw", player),)


def _encounter(start: Start, state: RidiculousState, unseen: bool) -> None:
    """Work out what is still due from the cards on the table, and their stunts."""
    done = set()
    for player in state.contenders:
        cards, place = state.zones["table", player], start.place("table", player)
        if len(cards) > 1:
            raise impossible(place, "R3", "each player lays just one card in an encounter")
        for card in cards:
            done.add(("play", player))
            succeeded, failed = map(start.card_fields[card].flag, state.CARD_KEYS)
            if succeeded and failed:
                raise impossible(place, "R7", "a stunt either succeeds or fails")
            if succeeded or failed:
                done.add(("stunt", player))
                state.stunts += ((player, succeeded),)
    order = tasks(state.contenders, unseen)
    state.due = tuple(task for task in order if task not in done)
    waiting = [player for task, player in state.due if task == "play"]
    state.face_down = unseen and bool(waiting)
    early = waiting and done.intersection(order[order.index(("play", waiting[0])) :])
    if early:
        why = f"{waiting[0]} must lay a card first"
        raise impossible(start.place("table", waiting[0]), "R4" if unseen else "R3", why)


def _tie_break(start: Start, state: RidiculousState) -> None:
    fields = start.fields
    owned = {name: len(state.zones["pile", name]) + _holds(state, name) for name in state.players}
    level = [name for name in owned if owned[name] == max(owned.values()) > 0]
    named = [as_choice(name, at, state.players) for name, at in fields.items("contenders")]
    state.contenders = tuple(name for name in level if name in named or not named)
    if len(state.contenders) < max(2, len(set(named))):
        why = "a tie-break is between players who are level with the biggest pile"
        raise impossible(fields.at("contenders" if named else "stage"), "R16", why)
    held, picks = [_holds(state, name) for name in state.contenders], min(PICKS, owned[level[0]])
    if len(set(held)) == 1 and 0 < held[0] <= picks:
        _encounter(start, state, unseen=True)
        return
    for name, size in zip(state.contenders, held, strict=True):
        if size > picks or state.zones["table", name]:
            why = f"each player picks {picks} before any card is laid"
            raise impossible(start.place("hand", name), "R17", why)
        state.due += (("pick", name),) * (picks - size)
