"""The `[exercise]` table that a draft comes to. Its line gives the moves, and first wordings."""

from __future__ import annotations

from collections.abc import Iterator

from ..core.cards import Json
from ..core.history import History
from ..exercises.goals import word_goal
from .draft import EXAMPLE, Draft
from .illegal_moves import in_words

KINDS = {
    EXAMPLE: "Worked example",
    "predict": "Prediction",
    "illegal": "Spot the illegal move",
    "do": "Task",
    "puzzle": "Puzzle",
}
COMPARISONS = {
    "==": "is",
    "!=": "is not",
    ">=": "at least",
    "<=": "at most",
    ">": "over",
    "<": "under",
}


def beginning(draft: Draft) -> History:
    return draft.line.end.at(draft.after)


def file_tables(draft: Draft) -> Json:
    if draft.kind == EXAMPLE:
        return draft.tables(draft.line.sound())
    # What is said of the line would give the answer away, so an exercise has only the moves.
    return draft.tables(draft.line.up_to(draft.after).silent(), _exercise(draft))


def _exercise(draft: Draft) -> Json:
    given = {k: v for k, v in draft.exercise.items() if k not in ("cheat", "words", "ask")}
    table: Json = {"kind": draft.kind, "ask": ask_of(draft)}
    if draft.kind == "predict":
        table["moves"] = draft.line.moves()[draft.after :]
    elif draft.kind == "illegal":
        table["line"] = list(_line(draft))
    given["wrong"] = [entry for entry in given.get("wrong", ()) if entry["say"]]
    return {key: value for key, value in (table | given).items() if value not in ("", [], False)}


def ask_of(draft: Draft) -> str:
    if ask := draft.exercise.get("ask"):
        return str(ask)
    if draft.kind == "predict":
        made = draft.line.transitions[draft.after + 1 :]
        told = [t.after.events[0].text for t in made if t.move and not t.move.form.passes]
        return " ".join([*told[:6], "What happens?"])
    if draft.kind == "illegal":
        return "One of these steps breaks a rule. Which?"
    return " ".join(word_goal(goal, beginning(draft)) for goal in draft.exercise.get("goal", ()))


def step_words(draft: Draft) -> dict[int, str]:
    """For spotting: the words for each legal move, by its depth. With none, it joins the next."""
    words = {}
    for depth, made in list(enumerate(draft.line.transitions))[draft.after + 1 :]:
        assert made.move is not None
        plain = in_words(made.move, made.before) if made.move.args else made.after.events[0].text
        words[depth] = draft.exercise.get("words", {}).get(str(depth), plain)
    return words


def cheat_depth(draft: Draft) -> int:
    last = draft.line.end.depth
    return int(max(draft.after, min(last, draft.exercise.get("cheat", {}).get("after", last))))


def _line(draft: Draft) -> Iterator[Json]:
    cheat, moves = draft.exercise.get("cheat", {}), draft.line.moves()
    steps = [(say, moves[depth - 1]) for depth, say in step_words(draft).items()]
    if "move" in cheat:
        steps.insert(cheat_depth(draft) - draft.after, (cheat["say"], cheat["move"]))
    waiting: list[str] = []
    for say, move in steps:
        waiting.append(move)
        if say:
            yield {"say": say, "moves": waiting}
            waiting = []
    yield from cheat.get("rest", ())
