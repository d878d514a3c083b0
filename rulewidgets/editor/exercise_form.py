"""The form for each kind of exercise. What it asks about is picked by pointing at the board."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from ..core.cards import Card, Json
from ..core.declare.scene import card_key, player_key
from ..core.errors import SetupError
from ..core.history import History
from ..core.moves import Move
from ..core.text.words import listing, typed_number
from ..exercises.goals import split_goal
from ..exercises.prediction import shown
from ..exercises.readings import Reading, offered, reading
from ..play.form_controls import Controls, FormControl, FormGroup, group, remark, short
from .exercise_table import COMPARISONS, ask_of, beginning, cheat_depth, step_words
from .illegal_moves import cheats, in_words
from .line import move_text
from .verdicts import Finding, Judge
from .workspace import Workspace

ANY = "*"
_CHEATS_SHOWN = 8
_MOVES_LISTED = 300


class ExerciseForm:
    """The controls for the draft's kind of exercise, and the verdict on it as it stands."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.judge = workspace, Judge()
        self.subject = ""
        """What was last pointed at: a card's id, a player, or nothing for the game itself."""
        self.adding_to = "goal"

    def depth_shown(self) -> int:
        draft = self.workspace.draft
        return cheat_depth(draft) if draft.kind == "illegal" else draft.after

    def _place(self) -> History:
        return self.workspace.draft.line.end.at(self.depth_shown())

    def _card(self) -> Card[Any] | None:
        return next((c for c, _ in self._place().state.cards() if c.id == self.subject), None)

    def point(self, key: str) -> None:
        kind, _, name = key.partition(":")
        self.subject = name if kind in ("c", "p") else name.partition(":")[2]  # or whose it is

    def marked(self) -> list[str]:
        return [card_key(card) if (card := self._card()) else player_key(self.subject)]

    def _set(self, key: str, value: object) -> None:
        self.workspace.change(self.workspace.draft.with_exercise(**{key: value}))

    def _list(self, key: str) -> list[Any]:
        return list(self.workspace.draft.exercise.get(key, ()))

    def _replace(self, key: str, index: int, *items: object) -> None:
        old = self._list(key)
        self._set(key, [*old[:index], *items, *old[index + 1 :]])

    def _reading(self, text: str) -> Reading:
        with suppress(SetupError):
            return reading(text, "", beginning(self.workspace.draft))
        return Reading(text, (), lambda state: None)  # its card is gone, as the verdict will say

    # Showing

    def groups(self, ui: Controls) -> list[FormGroup]:
        draft = self.workspace.draft
        finding = self.judge.finding(draft)
        own = {"predict": self._prediction, "illegal": self._spotting}.get(draft.kind, self._goals)
        wording: list[FormControl | list[FormControl]] = [
            ui.text(
                "ask", "What the learner is told", ask_of(draft), partial(self._set, "ask"), "lines"
            )
        ]
        if draft.kind in ("do", "puzzle"):
            for key, label in ("hint", "Hint"), ("missed", "Say on a miss"):
                wording.append(
                    ui.text(key, label, draft.exercise.get(key, ""), partial(self._set, key))
                )
        if draft.line.end.depth:
            begin = self._moment(ui, "after", "It begins", draft.after, 0)
            wording.append(begin)
        more = [ui.button("search-on", "Search on", self.judge.search_on)] * finding.cut_short
        return [group("", more), *own(ui), group("Wording", *wording)]

    def _moment(self, ui: Controls, id: str, label: str, depth: int, first: int) -> FormControl:
        def change(chosen: str) -> None:
            if id == "after":
                self.workspace.edit(after=int(chosen))
            else:
                self._set(
                    "cheat",
                    {**self.workspace.draft.exercise.get("cheat", {}), "after": int(chosen)},
                )

        line = list(enumerate(self.workspace.draft.line.transitions))[first:][-_MOVES_LISTED:]
        options = {
            str(n): f"after {n}. {t.after.events[0].text}" if n else "at the start" for n, t in line
        }
        return ui.choice(id, label, str(depth), options, change)

    def _subjects(self, ui: Controls) -> FormControl:
        state = self._place().state
        unseen = {zone.name for zone in state.ZONES if zone.seen_by == "nobody"}
        options = {"": "the game", **{player: player for player in state.players}}
        for card, (zone, owner) in state.cards():
            if zone not in unseen or card.id == self.subject:
                options[card.id] = f"{owner}'s {card}" if owner else str(card)
        if self.subject not in options:
            self.subject = ""
        return ui.choice(
            "subject", "About", self.subject, options, partial(setattr, self, "subject")
        )

    def _offers(
        self, ui: Controls, verb: str, add: Callable[[str, object], None]
    ) -> Iterator[FormControl | list[FormControl]]:
        yield self._subjects(ui)
        line = self.workspace.draft.line
        states = [made.after for made in line.transitions[self.workspace.draft.after :]]
        readings = offered(beginning(self.workspace.draft), self.subject).items()
        ends = [(text, read, read.at_end(states)) for text, read in readings]
        ends.sort(key=lambda end: end[2] == end[1].of(states[0]))  # what the line changes is first

        def button(text: str, read: Reading, value: object) -> FormControl:
            word = text.rpartition(".")[2].replace("_", " ")
            # Whoever steers by voice says the word that is shown, so its name holds that.
            label = read.label if word in read.label.lower() else f"{read.label} - {word}"
            adds = ui.button(f"add:{text}", f"{verb}: {label}", partial(add, text, value))
            return short(adds, f"+ {word}")

        yield [button(*end) for end in ends if end[2] is not None]

    # Predictions

    def _questions(self) -> list[Json]:
        return [{"read": q} if isinstance(q, str) else q for q in self._list("questions")]

    def _prediction(self, ui: Controls) -> Iterator[FormGroup]:
        questions, wrong = self._questions(), self._list("wrong")
        finding = self.judge.finding(self.workspace.draft)

        def add(text: str, _: object) -> None:
            if all(question["read"] != text for question in questions):
                longer = [{**w, "answer": [*w["answer"], ANY]} for w in wrong]
                asked = [*self._list("questions"), text]
                self.workspace.change(
                    self.workspace.draft.with_exercise(questions=asked, wrong=longer)
                )

        def remove(n: int) -> None:
            shorter = [{**w, "answer": w["answer"][:n] + w["answer"][n + 1 :]} for w in wrong]
            asked = [q for index, q in enumerate(self._list("questions")) if index != n]
            self.workspace.change(
                self.workspace.draft.with_exercise(questions=asked, wrong=shorter)
            )

        def reword(n: int, label: str) -> None:
            text = questions[n]["read"]
            own = label not in ("", self._reading(text).label)
            self._replace("questions", n, {"read": text, "label": label} if own else text)

        rows = []
        for n, question in enumerate(questions):
            label = question.get("label") or self._reading(question["read"]).label
            worded = ui.text(f"question{n}", f"Question {n + 1}", label, partial(reword, n))
            row = [short(worded, f"Q{n + 1}")]
            if finding.answers:
                row.append({**remark(shown(finding.answers[n])), "id": f"answer{n}", "value": True})
            gone = ui.button(f"drop{n}", f"Remove question {n + 1}", partial(remove, n))
            rows.append([*row, short(gone, "×")])
        yield group("Ask", *self._offers(ui, "Ask", add))
        if rows:
            yield group("Questions and answers", *rows)
        if finding.holds:
            told = [
                remark(f"{rule.name}: {listing(map(shown, answers))}", rule.rule)
                for rule, answers in finding.told_apart
            ]
            nothing = remark("None: every false rule that we know gives the right answer here.")
            yield group("False rules that it tells apart", *(told or [nothing]))
        if rows:
            yield group("Your word on a wrong answer", *self._wrong_answers(ui, finding))

    def _wrong_answers(
        self, ui: Controls, finding: Finding
    ) -> Iterator[FormControl | list[FormControl]]:
        wrong, readings = self._list("wrong"), [self._reading(q["read"]) for q in self._questions()]

        def answer(n: int, index: int, typed: str) -> None:
            number = None if readings[index].choices else typed_number(typed)
            values = list(wrong[n]["answer"])
            values[index] = (typed or ANY) if number is None else number
            self._replace("wrong", n, {**wrong[n], "answer": values})

        def say(n: int, text: str) -> None:
            self._replace("wrong", n, {**wrong[n], "say": text})

        for n, entry in enumerate(wrong):
            row = []
            for index, (read, value) in enumerate(zip(readings, entry["answer"], strict=False)):
                id, label = f"wrong{n}.{index}", f"Wrong answer {n + 1}: {read.label}"
                change = partial(answer, n, index)
                if read.choices:
                    choices = {ANY: "any", **{choice: choice for choice in read.choices}}
                    control = ui.choice(id, label, str(value), choices, change)
                else:
                    control = ui.text(id, label, str(value), change)
                row.append(short(control, f"Q{index + 1}"))
            gone = ui.button(
                f"unsay{n}", f"Remove wrong answer {n + 1}", partial(self._replace, "wrong", n)
            )
            yield [*row, short(gone, "×")]
            label = f"What to say to wrong answer {n + 1}"
            yield short(ui.text(f"say{n}", label, entry["say"], partial(say, n), "lines"), "Say")
        taken = [entry["answer"] for entry in wrong]
        likely = (list(given) for _, given in finding.told_apart if list(given) not in taken)
        first = {"answer": next(likely, [ANY] * len(readings)), "say": ""}
        yield ui.button(
            "add-wrong", "Add a wrong answer", lambda: self._set("wrong", [*wrong, first])
        )

    # Spotting the illegal move

    def _spotting(self, ui: Controls) -> Iterator[FormGroup]:
        draft, place = self.workspace.draft, self._place()
        cheat, words = draft.exercise.get("cheat", {}), draft.exercise.get("words", {})

        def pick(move: Move) -> None:
            chosen = {"move": move_text(move), "say": in_words(move, place.state)}
            self._set("cheat", {**cheat, **chosen, "after": place.depth})

        def reword(depth: int, say: str) -> None:
            self._set("words", {**words, str(depth): say})

        subjects = self._subjects(ui)
        offers: list[FormControl] = [
            {
                **ui.button(f"cheat{n}", in_words(move, place.state), partial(pick, move)),
                "rule": why.rule or "",
            }
            for n, (move, why) in enumerate(islice(cheats(place, self._card()), _CHEATS_SHOWN))
        ]
        when = [self._moment(ui, "when", "It comes", place.depth, draft.after)]
        several = draft.line.end.depth > draft.after
        yield group("The illegal move", when * several, subjects, *offers)
        steps = [
            short(ui.text(f"step{depth}", f"Words for move {depth}", say, partial(reword, depth)))
            for depth, say in step_words(draft).items()
        ]
        if "move" in cheat:

            def say(text: str) -> None:
                self._set("cheat", {**cheat, "say": text or cheat["say"]})

            told = ui.text("cheat", "Words for the illegal move", cheat["say"], say)
            steps.insert(place.depth - draft.after, short(told, "Illegal"))
        if steps:
            yield group("The steps, as the learner reads them", *steps)

    # Tasks and puzzles

    def _goals(self, ui: Controls) -> Iterator[FormGroup]:
        draft = self.workspace.draft

        def add(text: str, value: object) -> None:
            """It begins as what the line played comes to, or else as a change from the start."""
            test = f"== {value}"
            if value == self._reading(text).of(beginning(draft).state):
                test = f">= {value + 1}" if isinstance(value, int) else f"!= {value}"
            self._set(self.adding_to, [*self._list(self.adding_to), f"{text} {test}"])

        lists = {"goal": "the goal", "deadline": "the deadline"}
        which = ui.choice(
            "adding", "Add to", self.adding_to, lists, partial(setattr, self, "adding_to")
        )
        yield group("Pick", *self._offers(ui, f"Add to {lists[self.adding_to]}", add), which)
        yield group("Goal", *self._tests(ui, "goal"))
        if self._list("deadline"):
            yield group("It is too late once", *self._tests(ui, "deadline"))
        yield group("Who plays", *self._seats(ui))

    def _tests(self, ui: Controls, key: str) -> Iterator[FormControl | list[FormControl]]:
        for n, test in enumerate(self._list(key)):
            name = f"{key.capitalize()} {n + 1}"
            gone = short(
                ui.button(f"drop-{key}{n}", f"Remove {name}", partial(self._replace, key, n)), "×"
            )
            if not (parts := split_goal(test)):
                yield [remark(test), gone]
                continue

            def change(
                index: int, value: object, n: int = n, parts: tuple[str, ...] = parts
            ) -> None:
                self._replace(key, n, " ".join((*parts[:index], str(value), *parts[index + 1 :])))

            read, label = self._reading(parts[0]), f"{name}: value"
            ways = dict(islice(COMPARISONS.items(), 2 if read.choices else None))
            how = ui.choice(
                f"{key}{n}.how", f"{name}: comparison", parts[1], ways, partial(change, 1)
            )
            if read.choices:
                value = ui.choice(f"{key}{n}", label, parts[2], read.choices, partial(change, 2))
            else:
                value = ui.number(f"{key}{n}", label, parts[2], partial(change, 2))
            yield [remark(read.label), short(how), short(value), gone]

    def _seats(self, ui: Controls) -> Iterator[FormControl | list[FormControl]]:
        draft, computer = self.workspace.draft, self._list("computer")
        if draft.kind == "puzzle":
            player = draft.exercise.get("player") or beginning(draft).state.to_move
            yield ui.choice(
                "player", "The learner is", player, draft.players, partial(self._set, "player")
            )
            face_up = bool(draft.exercise.get("open_hands"))
            yield ui.flag("open", "Hands lie face up", face_up, partial(self._set, "open_hands"))
            return

        def toggle(player: str, _: bool) -> None:
            self._set("computer", [p for p in draft.players if (p in computer) != (p == player)])

        for player in draft.players:
            label = f"The computer plays {player}"
            yield ui.flag(f"computer:{player}", label, player in computer, partial(toggle, player))
