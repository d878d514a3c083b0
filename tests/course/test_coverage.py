"""What the course teaches, and in which order."""

import re
from functools import cache
from itertools import combinations_with_replacement

import pytest

import rulewidgets as rw
from rulewidgets.course.lessons import lessons_in, on_track

from ..lessons import assignment
from ..support import COURSE, KINDS, card, play, position
from .reading import EXAMPLES, EXERCISES, LESSONS, NOTEBOOKS, boards, cells, source, tables

RULES = [rule for kind in KINDS for rule in kind.rulebook.rules]
LESSON_NAMES = [lesson.stem for lesson in LESSONS]

# These say how a game is laid out, or that a card does nothing, so no move cites them.
NOT_IN_PLAY = {"R2", "T1", "T2", "T23", "B1"}


def refusal(game, move):
    with pytest.raises(rw.IllegalMove) as refused:
        game.copy().play(move)
    return refused.value.rule


def cited(history, since=None):
    return {
        event.rule
        for place in history.past()
        if since is None or place.depth > since.depth
        for event in place.state.events
    }


def shown(path):
    """The rules that a worked example's events and refusals cite."""
    game = rw.load(path)
    rules = cited(game.internal.history)
    for step in reversed(tables(path)["steps"]):
        rules |= {refusal(game, claim["move"]) for claim in step.get("refused", ())}
        for _ in step.get("moves", ()):
            game.undo()
    return rules


def asked(path):
    """The rules that an exercise's answer cites, or that change it when they are got wrong."""
    exercise = assignment(path.stem)
    start = exercise.position
    match tables(path)["exercise"]["kind"]:
        case "predict":
            return cited(exercise.end, start) | {false.rule for false in exercise.told_apart()}
        case "illegal":
            return {exercise.refusal.rule}
        case "puzzle":
            return cited(exercise.referee.solution(), start)
    return cited(exercise.referee.way(), start)


@cache
def rules_of(path):
    return asked(path) if path in EXERCISES else shown(path)


@pytest.mark.slow
@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_a_rule_happens_in_its_lesson_and_is_asked_about(rule):
    own, *later = LESSONS[LESSON_NAMES.index(rule.lesson) :]
    # What a first game teaches is not taught again on its path, but in the game's basics.
    (basics,) = COURSE.glob(f"basics-*-{tables(boards(own)[0])['game']}.ipynb")
    taught = [*boards(own), *boards(basics)]
    exercises = [p for p in (*taught, *(p for n in later for p in boards(n))) if p in EXERCISES]
    if rule.id in NOT_IN_PLAY:
        assert any(rule.id in tables(path)["exercise"].get("rulings", ()) for path in exercises)
    else:
        assert any(rule.id in rules_of(path) for path in taught)
        assert any(rule.id in rules_of(path) for path in exercises)


def test_every_action_is_shown_in_a_lessons_worked_example():
    taught = [path for path in NOTEBOOKS if not path.name.startswith("puzzles")]
    games = [rw.load(path) for lesson in taught for path in boards(lesson) if path in EXAMPLES]
    taps = (move for game in games for move in game.history if move.form.verb == "tap")
    used = {move.args[0].design.action.name for move in taps}
    assert used == {design.action.name for design in rw.TrenchWars.rules.designs() if design.action}


@pytest.mark.parametrize("kind", KINDS)
def test_each_game_is_followed_to_its_end_with_stops(kind):
    stops = [
        sum("ask" in step for step in tables(path)["steps"])
        for lesson in LESSONS
        for path in boards(lesson)
        if path in EXAMPLES and tables(path)["game"] == kind.rules.name and rw.load(path).result
    ]
    assert max(stops) >= 2


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_takes_at_most_20_presses_each_with_a_short_sentence(path):
    assert rw.Replay(path).steps <= 20
    for step in tables(path)["steps"]:
        sentences = [step["say"], step.get("ask", ""), *step.get("at", {}).values()]
        assert max(map(len, sentences)) <= 200


@pytest.mark.parametrize(
    ("word", "first_game_lesson", "lesson"),
    [
        ("pot", 1, 2),
        ("draft", 1, 4),
        ("dizzy", 5, 5),
        ("block", 5, 5),
        ("graveyard", 5, 5),
        ("frozen", 5, 6),
        ("protected", 5, 8),
        ("cloaked", 5, 8),
        ("toss", 11, 11),
        ("flip", 11, 12),
        ("protected", 11, 13),
        ("cancel", 11, 13),
        ("revive", 11, 13),
        ("wave", 11, 14),
    ],
)
def test_a_word_is_explained_where_it_is_first_used(word, first_game_lesson, lesson):
    def prose(notebook):
        told = [cell.source for cell in cells(notebook) if cell.cell_type == "markdown"]
        for path in boards(notebook):
            told.append(tables(path).get("exercise", {}).get("ask", ""))
            for step in tables(path).get("steps", ()):
                told += [step.get("say", ""), *step.get("at", {}).values()]
        return "\n".join(told)

    for earlier in LESSONS[first_game_lesson - 1 : lesson - 1]:
        assert not re.search(rf"\b{word}", prose(earlier), re.IGNORECASE)
    assert f"*{word}*" in prose(LESSONS[lesson - 1])


def test_a_beginner_meets_no_settings_name():
    names = [s.name for kind in KINDS for s in kind.rules.settings if "_" in s.name]
    lessons = [lesson for lesson in LESSONS if "rulings-lab" not in lesson.name]
    texts = [*map(repr, RULES), re.sub(r"(?m)^.*\brw\..*$", "", source(*lessons))]
    assert [name for name in names if any(name in text for text in texts)] == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_games_path_needs_no_other_game(kind):
    others = [other for other in KINDS if other is not kind]
    for lesson in on_track(lessons_in(COURSE), kind.rules.name):
        assert {tables(path)["game"] for path in boards(lesson.path)} == {kind.rules.name}
        text = source(lesson.path).replace(" ", "")
        assert [other for other in others if other.__name__ in text] == [], lesson.title
        assert not re.search("(second|third)game", text)


def test_the_rulings_labs_deadly_pairings_are_as_played_out():
    def deadly(**settings):
        ships = [d["name"] for d in rw.TrenchWars.designs() if d.get("energy") and d["cost"]]
        for one, other in combinations_with_replacement(ships, 2):
            red, blue = {"field": [card("a", one)]}, {"field": [card("b", other)]}
            game = position(rw.TrenchWars, red, blue, settings=settings)
            events = play(game, "done; attack b with a; done; done")
            yield any(event.rule in ("T20", "T24", "T38") for event in events)  # not T29

    below, at = list(deadly()), list(deadly(dies_at="zero"))
    text = source(COURSE / "18-rulings-lab.ipynb")
    assert f"There are {len(below)} ways" in text
    assert f"In {sum(below)} as the rule is written, and in {sum(at)} if" in text
