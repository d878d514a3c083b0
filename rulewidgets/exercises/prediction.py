"""A prediction: its parts, its true answer, and the marking of a learner's."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..core.cards import Json
from ..core.declare.rules import Rules
from ..core.declare.teaching import FalseRule
from ..core.errors import IllegalMove, SetupError
from ..core.fields import Fields, as_text
from ..core.history import History
from ..core.state import State
from ..core.text.words import count, fold, listing, number, quoted, suggestion, typed_number
from ..files.game_file.reader import play_texts
from .assignment import Assignment, common
from .outcomes import Answers, Outcomes, Part
from .readings import NOBODY, Value, reading

ANY = "*"
_SAME_AS = {"tie": NOBODY, "draw": NOBODY, "no one": NOBODY, "true": "yes", "false": "no"}


@dataclass(frozen=True, kw_only=True)
class Prediction(Assignment):
    """Some moves to play from a position, and questions about where they lead."""

    end: History
    questions: tuple[Part, ...]
    remarks: tuple[tuple[Answers, str], ...] = ()
    """The author's words on particular wrong answers, in which None matches any value."""
    tables: Json = field(default_factory=dict, compare=False)
    """For a made-up question, which has no file: all that is needed to ask it again."""

    @cached_property
    def outcomes(self) -> Outcomes:
        return Outcomes(self.position, self.end, self.questions)

    @property
    def answers(self) -> Answers:
        return self.outcomes.truth

    def answers_under(self, false: FalseRule) -> Answers | None:
        """The wrong answer that a believer in `false` would give, if they would give one."""
        given = map(self.outcomes.answers, self.outcomes.versions(false))
        return next((answers for answers in given if answers not in (None, self.answers)), None)

    def tells_apart(self, false: FalseRule) -> bool:
        return self.answers_under(false) is not None

    def told_apart(self) -> list[FalseRule]:
        """The false rules that lead to a wrong answer here."""
        return [false for false in self.rules.teaching.false_rules if self.tells_apart(false)]

    @cached_property
    def tests(self) -> tuple[str, ...]:
        """The rules that one must know to answer it: its author's list, or else worked out."""
        if self.about:
            return self.about
        stops = self.outcomes.working
        before = [self.outcomes.at_first, *(stop.answers for stop in stops)]
        deciding = [s.event.rule for was, s in zip(before, stops, strict=False) if was != s.answers]
        mistaken = [false.rule for false in self.told_apart() if not false.rare]
        return tuple(dict.fromkeys((*self.rulings, *deciding, *mistaken)))

    def read(self, values: Sequence[object]) -> Answers:
        """A learner's values, as numbers or as text. IllegalMove says which will not do."""
        if len(values) != len(self.questions):
            labels = listing(f"“{part.label}”" for part in self.questions)
            wanted = count(len(self.questions), "answer")
            raise IllegalMove(f"This question needs {wanted}, not {len(values)}: {labels}.")
        return tuple(map(_value, self.questions, values))

    def remark_on(self, given: Answers) -> str:
        for pattern, words in self.remarks if given != self.answers else ():
            if all(wanted in (None, value) for wanted, value in zip(pattern, given, strict=True)):
                return words
        return ""

    @property
    def caution(self) -> str:
        """For its author, if the moves stop while what it asks about is still to be decided."""
        outcomes, rules, state = self.outcomes, self.rules, self.end.state
        if any(stop.answers != outcomes.at_first for stop in outcomes.working):
            return ""
        quiet = not any(stop.event.pause for stop in outcomes.working)
        waiting = state.to_move and state.clock() == self.position.state.clock()
        if not (waiting and (quiet or _changes_soon(self, rules, state))):
            return ""
        return (
            "The moves stop before anything that is asked about has changed, "
            f"with {state.to_move} still to move. Play on, unless that is the point."
        )

    def check(self) -> tuple[bool, str]:
        answers = zip(self.questions, self.answers, strict=True)
        key = "; ".join(f"{q.label}{'' if q.label.endswith('?') else ':'} {a}" for q, a in answers)
        return True, f"{key}. {self.caution}" if self.caution else key


def _changes_soon(prediction: Prediction, rules: Rules[Any], state: State[Any]) -> bool:
    """Whether an answer changes before the turn is over, if everybody only does as they must."""
    clock = state.clock()
    every = zip(prediction.questions, prediction.answers, strict=True)
    asked = [pair for pair in every if pair[0].sort not in ("to_move", "stage")]  # always change
    while state.to_move and state.clock() == clock:
        legal = rules.legal_moves(state)
        state = rules.after(state, next((m for m in legal if m.form.passes), legal[0]))
        if any(part.reading.of(state) not in (None, answer) for part, answer in asked):
            return True
    return False


def shown(value: Value) -> str:
    return number(value) if isinstance(value, int) else str(value)


def _value(part: Part, value: object) -> Value:
    text = str(value)[:200].replace("–", "-")
    if not text.strip():
        raise IllegalMove(f"“{part.label}” is still empty. Answer every part first.")
    if not part.choices:
        whole = typed_number(text.removesuffix(".0") if isinstance(value, float) else text)
        if whole is None:
            raise IllegalMove(f"“{part.label}” needs a whole number, such as 20 or -5.")
        return whole
    choices = {fold(choice): choice for choice in part.choices}
    choice = choices.get(fold(text)) or choices.get(_SAME_AS.get(fold(text), ""))
    if choice is None:
        hint = suggestion(text, part.choices) or f" Try {listing(part.choices, 'or')}."
        raise IllegalMove(f"{quoted(text)} is no answer to “{part.label}”.{hint}")
    return choice


def read_prediction(fields: Fields, position: History, id: str, title: str) -> Prediction:
    moves = tuple(as_text(move, place) for move, place in fields.items("moves"))
    parts = tuple(_part(entry, place, position) for entry, place in fields.items("questions"))
    if not moves or not parts:
        raise SetupError("exercise", 'a prediction needs "moves" to play and "questions" to ask.')
    prediction = Prediction(
        **common(fields, position, id, title),
        end=play_texts(position, moves, "exercise"),
        questions=parts,
        remarks=tuple(_remark(entry, place, parts) for entry, place in fields.items("wrong")),
    )
    if None in prediction.answers:
        place = f"exercise.questions[{prediction.answers.index(None) + 1}]"
        raise SetupError(place, "this has no value, either before these moves or after them.")
    return prediction


def _part(entry: object, place: str, position: History) -> Part:
    fields = Fields({"read": entry} if isinstance(entry, str) else entry, place, ("read", "label"))
    read = reading(fields.text("read"), place, position)
    owner, _, sort = fields.text("read").rpartition(".")
    return Part(owner, sort, fields.text("label", read.label), read)


def _remark(entry: object, place: str, parts: tuple[Part, ...]) -> tuple[Answers, str]:
    fields = Fields(entry, place, ("answer", "say"))
    answer = fields.get("answer")
    values = answer if isinstance(answer, list | tuple) else [answer]
    if len(values) != len(parts):
        cause = f"expected {count(len(parts), 'value')}, one a question, but found {len(values)}."
        raise SetupError(fields.at("answer"), cause)
    try:
        pattern = [None if v == ANY else _value(p, v) for p, v in zip(parts, values, strict=True)]
    except IllegalMove as error:
        raise SetupError(fields.at("answer"), str(error)) from None
    return tuple(pattern), fields.text("say")
