"""Adding up the lines of a deck list, and holding its headings and totals to their counts."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from ...core import limits
from ...core.declare.rules import Rules
from ...core.errors import FileError, SetupError
from ...core.text.words import count, fold, quoted, suggestion
from ..report import Report, some
from .deck_phrases import MAIN, Line, Phrases, means_aside

_MOST_LOOKED_AT = 20


def tally(lines: list[Line], rules: Rules[Any], phrases: Phrases, report: Report) -> Counter[str]:
    lines = _with_headings_found(lines, phrases, report)
    _refuse_another_game(lines, rules, phrases, report)
    counter = _Tally(phrases, report)
    for line in lines:
        counter.take(line)
    if counter.aside:
        cards = some([quoted(line.text) for line in counter.aside])
        report.note(counter.aside[0].place, f"left out {cards}, as a sideboard or spare cards.")
    if not counter.size and not report.problems:
        report.problem("", f"it lists no cards{' outside its sideboard' * bool(counter.aside)}.")
    elif counter.size_is_known and (cause := rules.deck_problem(counter.size)):
        report.problem("", cause)
    return +counter.deck


def _with_headings_found(lines: list[Line], phrases: Phrases, report: Report) -> list[Line]:
    """A line such as "Big guns (7)" is a heading if 7 cards follow, and else an unknown card."""
    found: list[Line] = []
    group: list[Line] = []  # the cards below this line, as far as the next heading
    size = in_deck = 0
    earlier_notes = len(report.notes)
    for line in reversed(lines):
        if line.heading and line.heading.copies in (size, in_deck) and _heads(line, group, phrases):
            line = line.heading
        elif line is lines[-1] and line.heading and fold(line.name) in ("cards", "card"):
            line = Line("total", line.place, line.name, line.count)
        if line.role == "card":
            copies = 1 if not line.count else line.copies or 0
            group.append(line)
            size, in_deck = size + copies, in_deck + copies
        elif line.role != "total":
            aside = line.begins_sideboard
            if line.role == "heading" and line.copies not in (None, size, in_deck):
                report.note(line.place, f"{quoted(line.text)} has {count(size, 'card')} below it.")
            elif group and not aside and means_aside(line.name):
                report.note(line.place, f"{quoted(line.text)} is a comment: the cards below count.")
            elif line.role == "heading" and not (aside or phrases.is_known_heading(line.name)):
                report.note(line.place, f"left out {quoted(line.text)}, as a heading.")
            group, size, in_deck = [], 0, 0 if aside else in_deck
        found.append(line)
    report.notes[earlier_notes:] = report.notes[earlier_notes:][::-1]
    return found[::-1]


def _heads(line: Line, group: list[Line], phrases: Phrases) -> bool:
    """A misspelt card is no heading, even if its count happens to match."""
    assert line.heading is not None
    name = line.heading.name
    if not line.heading.copies:
        return False
    if phrases.is_known_heading(name) or means_aside(name):
        return True
    if len(group) == 1 and _shape(group[0]) == _shape(line):
        return False
    family = fold(name).removesuffix("s")
    if fold(name) != family and group and all(family in fold(card.name) for card in group):
        return True
    return not (phrases.is_misspelt(name) or phrases.is_part_of_a_name(name))


def _shape(line: Line) -> str:
    """A line without its name and number: ' ()' for 'Spider (3)'."""
    return re.sub(r"[0-9\s]", "", fold(line.text).replace(fold(line.name), ""))


def _refuse_another_game(
    lines: list[Line], rules: Rules[Any], phrases: Phrases, report: Report
) -> None:
    """One message for a list in which hardly a line is a card, instead of one for each line."""
    cards = [line for line in lines if line.role == "card" and line.name]
    unknown = [line for line in cards if not phrases.catalog.matching(line.name.strip(' "'))]
    strays = len(unknown) + len(report.problems)
    known = len(cards) - len(unknown)
    if strays < 2 or strays <= 4 * known or not unknown:
        return
    sample = unknown[:_MOST_LOOKED_AT]
    if 2 * sum(phrases.is_misspelt(line.name) for line in sample) >= len(sample):
        return
    first = unknown[0]
    hint = suggestion(first.name, (design.name for design in phrases.catalog))
    raise FileError(
        report.path,
        "",
        f"this does not look like a deck for {rules.rulebook.title}: {count(strays, 'line')} name "
        f"none of its cards, such as {quoted(first.text)} ({first.place}).{hint} Is it for "
        "another game, or for cards of your own that were not given? Write one card a line, "
        f"as in {example_line(phrases)}.",
    )


def example_line(phrases: Phrases) -> str:
    return quoted(f"2 {next((design.name for design in phrases.catalog), 'Name')}")


class _Tally:
    def __init__(self, phrases: Phrases, report: Report) -> None:
        self.phrases, self.report = phrases, report
        self.deck: Counter[str] = Counter()
        self.aside: list[Line] = []
        self.size = self.size_aside = self.size_at_heading = 0
        self.size_is_known = not report.problems
        self.in_sideboard = False

    def take(self, line: Line) -> None:
        if line.role == "total":
            self._total(line)
        elif line.role != "card":
            self._heading(line)
        elif line.aside or self.in_sideboard:
            self.aside.append(line)
            self.size_aside += line.copies or 0
        else:
            self._card(line)

    def _heading(self, line: Line) -> None:
        self.size_at_heading = self.size
        if line.begins_sideboard:
            self.in_sideboard = True
        elif MAIN.fullmatch(fold(line.name)) or (self.aside and not self.size):
            self.in_sideboard = False

    def _total(self, line: Line) -> None:
        sums = [self.size, self.size - self.size_at_heading, self.size + self.size_aside]
        sums += [self.size_aside] * self.in_sideboard
        if self.size_is_known and line.copies not in (None, *sums):
            cause = f"the total says {line.count}, but the rows above add up to {self.size}."
            self.report.problem(line.place, cause)

    def _card(self, line: Line) -> None:
        name, place, copies, catalog = line.name, line.place, line.copies, self.phrases.catalog
        name = name if catalog.get(name) else name.strip(' "')
        if copies is None:
            self.size_is_known = False
            if line.count or catalog.matching(name):
                found = f"not {quoted(line.count)}" if line.count else "and here it is missing"
                cause = f"the count of {name} must be a whole number from 0 up, {found}."
                self.report.problem(place, cause)
        self.size += copies or 0
        if self.size > limits.CARDS:
            raise FileError(
                self.report.path, place, f"a deck may hold {limits.CARDS:,} cards at most."
            )
        try:
            design = catalog.find(name, place)
        except SetupError as error:
            cause = error.cause if name else "the card's name is missing."
            if line.heading and not cause.endswith("?"):
                cause += " If it is a heading, end it with a colon."
            self.report.problem(place, cause)
            return
        if not design.in_decks:
            self.report.problem(place, f"a {design.name} is made in play, and cannot be in a deck.")
        self.deck[design.name] += copies or 0
