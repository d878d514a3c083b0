"""What each move does, and what follows by itself."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from ...core.cards import Card
from ...core.moves import Move
from ...core.state import SHARED
from ...core.text.words import count
from .cards import RidiculousDesign
from .moves import DRAW, FAIL, KEEP, PICK, PLAY, REDRAW, SUCCEED
from .state import LastEncounter, RidiculousState, Task

STACK, POT = ("stack", SHARED), ("pot", SHARED)
PICKS = 3


def go_on(state: RidiculousState) -> None:
    """Wait for the next decision that is due, or else settle what has been decided."""
    if state.due:
        state.to_move = state.due[0][1]
    elif state.stage == "tie-break":
        _settle_tie_break(state)
    elif state.stunts:
        _settle_encounter(state)
    else:
        challenge(state, (state.lead, *state.seats_after(state.lead)))


def apply(state: RidiculousState, move: Move) -> None:
    form, player = move.form, state.to_move
    state.due = state.due[1:]
    if form is PLAY:
        _play(state, player, move.args[0])
    elif form is SUCCEED or form is FAIL:
        _stunt(state, player, form is SUCCEED)
    elif form is PICK:
        state.shift(move.args[0], ("pile", player), ("hand", player))
        text, public = "{player} picks {moved}.", "{player} picks a card."
        state.whisper(player, "R16", text, public, moved=move.args)
        if not state.due:
            _lay_unseen(state)
    else:
        _draft(state, player, move)
        return
    go_on(state)


def _await(state: RidiculousState, due: Iterable[tuple[Task, str]]) -> None:
    state.due = tuple(due)
    state.to_move = state.due[0][1]


def _draft(state: RidiculousState, player: str, move: Move) -> None:
    hand = ("hand", player)
    if move.form is KEEP:
        state.tell("R13", "{player} keeps the card.", player=player)
    else:
        if move.form is REDRAW:
            unwanted = state.zones[hand][-1]
            state.shift(unwanted, hand, STACK)
            text = "{player} puts {moved} under the stack."
            public = "{player} puts it under the stack."
            state.whisper(player, "R13", text, public, moved=(unwanted,))
        text, public = "{player} draws {moved}.", "{player} draws a card."
        drawn = state.shift_top(1, STACK, hand)
        state.whisper(player, "R12", text, public, kind="draw", moved=drawn)
    if not state.zones[STACK]:
        go_on(state)
    elif move.form is DRAW and state.settings["redraw"]:
        _await(state, [("keep", player)])
    else:
        _await(state, [("draw", state.seats_after(player)[0])])


def challenge(state: RidiculousState, seats: tuple[str, ...]) -> None:
    """Start an encounter between the first two of `seats` who hold cards, or end play."""
    holders = tuple([player for player in seats if state.zones["hand", player]])
    if len(holders) < 2:
        _count_piles(state, holders)
        return
    state.stage, state.stunts, state.contenders = "encounter", (), holders[:2]
    state.lead, opponent = state.contenders
    state.face_down = state.settings["reveal"] == "together"
    state.due, state.to_move = tasks(state.contenders, state.face_down), state.lead
    rule = "R4" if len(seats) == 2 else "R14" if holders[:2] == seats[:2] else "R15"
    state.tell(rule, "{source} challenges {target}.", source=state.lead, target=opponent)


def _lay_unseen(state: RidiculousState) -> None:
    state.face_down, state.stunts = True, ()
    _await(state, tasks(state.contenders, True))


@lru_cache(maxsize=64)
def tasks(contenders: tuple[str, ...], unseen: bool) -> tuple[tuple[Task, str], ...]:
    """The decisions of one encounter, in order."""
    both: tuple[Task, ...] = ("play", "stunt")
    if unseen:
        return tuple((task, name) for task in both for name in contenders)
    return tuple((task, name) for name in contenders for task in both)


def _play(state: RidiculousState, player: str, card: Card[RidiculousDesign]) -> None:
    state.last = None
    state.shift(card, ("hand", player), ("table", player))
    if not state.face_down:
        state.tell("R3", "{player} plays {target}.", player=player, target=card, moved=(card,))
        return
    rule = "R17" if state.stage == "tie-break" else "R4"
    text, public = "{player} plays {target} face down.", "{player} plays a card face down."
    everyone_chose = state.task == "stunt"
    state.whisper(player, rule, text, public, target=card, moved=(card,), pause=everyone_chose)
    if everyone_chose:
        state.face_down = False
        cards = [f"{name}'s {state.played(name)}" for name in state.contenders]
        laid = tuple(map(state.played, state.contenders))
        state.tell(rule, "The cards are turned up: {cards}.", marked=laid, cards=cards)


def _stunt(state: RidiculousState, player: str, succeeded: bool) -> None:
    state.stunts += ((player, succeeded),)
    if succeeded:
        rule, text = "R1", "{player} pulls off the stunt, so their {target} is active."
    else:
        rule, text = "R7", "{player} fails the stunt for their {target}."
    state.tell(rule, text, kind="stunt", player=player, target=state.played(player))


def _compare(state: RidiculousState, pair: tuple[str, ...]) -> str | None:
    """Work out an encounter aloud, and return its winner."""
    first, second = cards = state.played(pair[0]), state.played(pair[1])
    stunts = dict(state.stunts)
    succeeded = stunts[pair[0]], stunts[pair[1]]
    verdict = state.verdict(first.design, second.design, succeeded)
    winner = None if verdict.winner is None else pair[verdict.winner]
    state.last = LastEncounter(pair, cards, verdict)
    ours, theirs = verdict.scores
    low, high = sorted((ours.value, theirs.value))
    margin: int | None = None
    if verdict.rule == "R8":
        text, note = "Both stunts failed, so the encounter is a tie.", "a tie"
    elif verdict.rule == "R7":
        text = "Only {winner} did the stunt, so {winner} wins, whatever the numbers say."
        note = "stunt failed"
    else:
        text = "{one}'s {first} scores {ours}. {other}'s {second} scores {theirs}. "
        text += "{winner} wins the encounter." if winner else "It is a tie."
        margin, note = high - low, "{low} < {high}" if winner else "{low} = {high}"
    source, target = cards[::-1] if verdict.winner else cards
    state.tell(
        verdict.rule, text, kind="encounter", source=source, target=target, marked=cards,
        amount=margin, note=note, pause=True, winner=winner, low=low, high=high,
        one=pair[0], first=first, ours=ours, other=pair[1], second=second, theirs=theirs,
    )  # fmt: skip
    return winner


def _settle_encounter(state: RidiculousState) -> None:
    winner = _compare(state, state.contenders)
    carry = state.settings["ties"] == "carry"
    cards: tuple[Card[RidiculousDesign], ...] = ()
    for player in state.contenders:
        cards += state.shift_all(
            ("table", player), POT if carry and not winner else ("pile", winner or player)
        )
    if winner:
        state.tell(
            "R9",
            "{player} puts both cards on their pile.",
            player=winner,
            target=("pile", winner),
            moved=cards,
            amount=2,
            note="+2",
        )
        if carry and (pot := state.shift_all(POT, ("pile", winner))):
            text = "{player} takes the pot too: {cards}."
            state.tell(
                "R10", text, player=winner, source=POT, target=("pile", winner), moved=pot,
                amount=len(pot), note="+{amount}", cards=count(len(pot), "card"),
            )  # fmt: skip
    elif carry:
        state.tell(
            "R10", "Both cards go into the pot, for the next winner.", target=POT, moved=cards
        )
    else:
        state.tell("R10", "Each card goes on its own player's pile.", moved=cards)
    challenge(state, (*state.seats_after(state.lead), state.lead))


def _count_piles(state: RidiculousState, holders: tuple[str, ...]) -> None:
    for player in holders:
        cards = state.shift_all(("hand", player), POT)
        text = "Nobody is left to meet {player}, whose hand goes into the pot: {cards}."
        state.tell(
            "R15", text, player=player, target=POT, moved=cards, cards=count(len(cards), "card")
        )
    piles = {player: len(state.zones["pile", player]) for player in state.players}
    biggest = max(piles.values())
    leaders = tuple(player for player in piles if piles[player] == biggest)
    tally = [f"{player} has {size}" for player, size in piles.items()]
    state.tell("R11", "The hands are played out, and the piles are counted: {tally}.", tally=tally)
    if len(leaders) == 1:
        state.finish("win", leaders)
        state.tell("R11", "{winner} wins with the biggest pile.", winner=leaders)
    elif not biggest:
        state.finish("draw", leaders)
        state.tell("R17", "There are no cards for a tie-break: {tied} share a draw.", tied=leaders)
    else:
        state.stage, state.contenders, state.stunts = "tie-break", leaders, ()
        _await(state, [("pick", player) for player in leaders for _ in range(min(PICKS, biggest))])
        state.tell("R16", "{tied} are level, so there is a tie-break.", tied=leaders)


def _settle_tie_break(state: RidiculousState) -> None:
    survivors = _survivors(state)
    back: tuple[Card[RidiculousDesign], ...] = ()
    for player in state.contenders:
        back += state.shift_all(("table", player), ("pile", player))
    if len(survivors) > 1 and state.zones["hand", survivors[0]]:
        state.contenders = survivors
        _lay_unseen(state)
        state.tell("R17", "{tied} are still level, and go again.", moved=back, tied=survivors)
        return
    for player in state.players:
        back += state.shift_all(("hand", player), ("pile", player))
    if len(survivors) == 1:
        state.finish("win", survivors)
        state.tell(
            "R16", "{winner} wins the tie-break, and the game.", moved=back, winner=survivors
        )
    else:
        state.finish("draw", survivors)
        state.tell(
            "R17", "{tied} have no picked cards left, and share a draw.", moved=back, tied=survivors
        )


def _survivors(state: RidiculousState) -> tuple[str, ...]:
    able = tuple(player for player, succeeded in state.stunts if succeeded)
    if len(state.contenders) == 2 or len(able) == 2:
        pair = able if len(able) == 2 else state.contenders
        winner = _compare(state, pair)
        return (winner,) if winner else pair
    if not able:
        state.tell("R17", "Every stunt failed, so nobody drops out.", pause=True)
        return state.contenders
    if len(able) == 1:
        state.tell("R17", "Only {player} did the stunt.", player=able[0], pause=True)
        return able
    acts = {player: state.played(player).design for player in able}
    totals = {player: act.attack + act.defense for player, act in acts.items()}
    sums = [f"{name} {act.attack} + {act.defense} = {totals[name]}" for name, act in acts.items()]
    text = "Among three or more, the highest attack plus defense stays in: {sums}."
    state.tell("R17", text, sums=sums, pause=True)
    return tuple(player for player in able if totals[player] == max(totals.values()))
