"""Which rules a wrong answer calls for, and a sentence on each."""

from __future__ import annotations

from collections.abc import Iterator

from ....core.declare.teaching import Miss

REMINDERS = {
    "R3": "Each of the two lays a card from hand and performs its stunt.",
    "R4": "The lead passes round the table, whoever wins.",
    "R5": "Each card scores its attack minus the other's defense. The higher score wins.",
    "R6": "A score below zero counts as it is.",
    "R7": "A player whose stunt fails loses the encounter, whatever the numbers.",
    "R8": "If both stunts fail, the encounter is a tie.",
    "R9": "The winner puts both cards on their pile.",
    "R10": "In a tie, each card goes on its own player's pile.",
    "R11": "When the hands are played out, the biggest pile wins.",
    "R12": "Players draw one card each, in turn, until the stack is empty.",
    "R13": "A redrawn card goes under the stack. The top card replaces it, and the turn passes.",
    "R14": "Each player in turn challenges the next seat, win or lose. Both use up one card.",
    "R15": "Empty hands are skipped. Cards with nobody left to meet count for nobody.",
    "R16": "Players who are level play a tie-break, with cards from their piles.",
    "R17": "In a tie-break, failed stunts drop out. Among three, attack plus defense decides.",
}


def at_stake(miss: Miss) -> Iterator[str]:
    encounters = [event for event in miss.events if event.kind == "encounter"]
    judged = [event.rule for event in reversed(encounters)]
    stunts = [rule for rule in judged if rule in ("R7", "R8")]
    ending = [rule for rule in ("R17", "R16", "R15") if miss.saw(rule)]
    if miss.start.stage == "tie-break":
        ending.insert(0, "R17")
    if miss.start.stage == "draft":
        yield from ("R13", "R12") if miss.start.settings["redraw"] else ("R12",)
    if miss.sort == "score":
        yield from ("R6", "R5") if isinstance(miss.real, int) and miss.real < 0 else ("R5",)
    elif miss.sort == "encounter":
        yield from (*judged[:1], "R5", "R10" if miss.real == "nobody" else "")
    elif miss.sort == "to_move":
        empty = any(not miss.end.zones["hand", player] for player in miss.end.players)
        yield from (*ending, "R15" if empty else "", "R14" if miss.end.players[2:] else "R4", "R4")
    elif miss.sort == "hand":
        yield from (*ending, "R14" if miss.end.players[2:] else "R3", "R9")
    elif miss.sort in ("winner", "stage"):
        yield from (*ending, "R11", *stunts, *judged)
    else:
        yield from (miss.rule if miss.rule in ending else "", *stunts)
        yield from ("R10" if miss.saw("R10") else "", *ending, *judged, "R9" * miss.saw("R9"))
    yield miss.rule
