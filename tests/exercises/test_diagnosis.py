"""Which belief a wrong answer is put down to, and the question that follows it."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.board.requests import AskRules
from rulewidgets.exercises.feedback import MOST_WORDS, foreseen, mark
from rulewidgets.exercises.questions import QuestionMaker
from rulewidgets.games import false_rules_by_id
from rulewidgets.progress.log import log_here
from tools.bench.feedback import SAMPLE, cases

from ..lessons import assignment, feedback, lesson, on_show
from ..strategies import random_game
from ..support import KINDS, ask, card, play_randomly, position

LIKELY = json.loads(Path(__file__).with_name("wrong-answers.json").read_text(encoding="utf-8"))

GAMES = [kind.rules for kind in KINDS]
RELEASED = """bigger-attack own-defense printed-slip stop-at-zero minus-ignored stunt-is-decoration
first-to-fail challenger-wins-ties tied-cards-carry margin-scores only-losers-card winner-stays-on
pair-off zero-is-dead strikes-first tapped-is-harmless only-attacker-hits damage-heals flag-per-ship
flags-are-stolen lose-one-flag flat-points flags-score-once flags-pay-bounty income-grows
bounty-is-lost bounty-refills holding-is-controlling discounts-stack all-untaps bomb-spares-side
bomb-spares-bomber only-energy-kills all-to-graveyard costs-are-discarded pays-for-itself
unpaid-returns unpaid-never-acts covered-is-wasted difference-carries winners-leave equals-survive
toss-from-hand toss-unseen draw-up-to-six empty-deck-loses fighting-first destroy-beats-protect
revive-too-early cancel-too-late spells-are-used-up"""


def marked(name, *values):
    prediction = assignment(name)
    return mark(prediction, prediction.read(values))


def ids(marking):
    return [false.id for false in marking.false_rules]


def test_false_rules_have_ids_of_their_own_and_keep_the_released_ones():
    every = [false.id for rules in GAMES for false in rules.teaching.false_rules]
    assert len(set(every)) == len(every)
    assert set(RELEASED.split()) <= set(every)


def suspected(marking):
    return [false.id for false in marking.suspects]


def test_a_reminder_speaks_only_of_what_is_in_the_position():
    every = list(cases(SAMPLE.parents[2] / "tools" / "bench" / "unseen-predictions"))
    for file, belief, said, unsaid in (
        ("r4", "go into your hand", "winner's pile. (R9)", "score"),
        ("r4", "draw back up", "Nobody draws", "R14"),
        ("t1", "cashed in", "Flags are kept", "through"),
        ("t1", "Unspent bounty", "By our ruling", "deck"),
        ("t3", "2 to every ship", "equally hard", "mixed up"),
        ("b5", "only new spells", "B24", "Protection"),
    ):
        (text,) = (c.marking.text() for c in every if c.file[:2] == file and belief in c.belief)
        assert said in text and unsaid not in text


def test_our_ruling_that_bounty_is_kept_is_not_cited_as_the_authors():
    assert "kept" not in marked("05/from-nothing", "0", "1", "0").text()


@pytest.mark.slow
def test_a_belief_that_is_named_is_the_one_behind_the_answer():
    """Each row's `fits` is the false rules that say its belief, or none where we have none."""
    rows = [(set(row["fits"]), marked(row["exercise"], *row["answers"])) for row in LIKELY]
    named = [fits >= set(ids(marking)) for fits, marking in rows if ids(marking)]
    assert len(named) > 60
    assert named.count(False) <= 1
    assert sum(not fits.isdisjoint(suspected(marking)) for fits, marking in rows) > 0.8 * len(rows)
    assert max(len(marking.text().split()) for _, marking in rows) <= MOST_WORDS


def test_a_teachers_own_predictions_are_explained():
    every = list(cases(SAMPLE))
    assert [case.belief for case in every if case.broken and not case.is_shown_its_rule] == []
    assert [case.belief for case in every if case.is_given_another_belief] == []
    for text in (case.marking.text() for case in every):
        assert len(text.split()) <= MOST_WORDS
        assert not any(words in text for words in ("tosses Mud Newt", "slip", "without drawing"))


@pytest.mark.slow
def test_nonsense_gets_no_diagnosis():
    random = Random(0)
    for name in sorted({row["exercise"] for row in LIKELY if row["set"] != "third"}):
        parts = assignment(name).questions
        if any(not part.choices for part in parts):
            values = [random.choice(p.choices or range(61, 999, 7)) for p in parts]
            marking = marked(name, *values)
            assert suspected(marking) == [], (name, values)
            assert marking.rules, (name, values)


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
@pytest.mark.slow
def test_every_false_rule_has_a_question_on_which_it_is_diagnosed(rules):
    maker = QuestionMaker(rules)
    for false in rules.teaching.false_rules:
        question = maker.against([false], Random(0))
        assert question, false.id
        assert false.id in suspected(mark(question, question.answers_under(false), [false.id]))
        assert false.rule in rules.rulebook


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
@pytest.mark.slow
def test_no_false_rule_breaks_on_a_made_up_question(rules):
    """Diagnosis would pass over the fault in silence."""
    for situation in rules.teaching.situations:
        outcomes = QuestionMaker(rules, situations=[situation]).any(Random(1)).outcomes
        for false in rules.teaching.false_rules:
            for way in outcomes.versions(false):
                if not (way.change.redesign or way.change.settings):
                    with suppress(rw.IllegalMove):  # its moves stall
                        assert len(outcomes.play(way)) == len(outcomes.parts)


@pytest.mark.parametrize(
    ("name", "answers", "false"),
    [
        ("yeti-meets-parrots", "10|35|Blue", "own-defense"),
        ("yeti-meets-parrots", "40|45|Blue", "bigger-attack"),
        ("rooster-meets-parrots", "25|35|Blue", "printed-slip"),
        ("snail-meets-moth", "0|0|nobody", "stop-at-zero"),
        ("snail-meets-moth", "−15| -10 |Red", "minus-ignored"),
        ("a-crushing-win", "30", "margin-scores"),
        ("who-is-next", "Gold", "pair-off"),
        ("saving-up", "6", "income-grows"),
        ("spending", "4", "bounty-refills"),
        ("bombs-away", "4|2|0|2", "bomb-spares-bomber"),
        ("four-from-four", "0|Blue's graveyard", "zero-is-dead"),
        ("two-get-through", "4|0", "flags-are-stolen"),
        ("two-get-through", "2|2", "lose-one-flag"),
        ("paying-for-a-troll", "3|0|2", "costs-are-discarded"),
        ("paying-for-a-troll", "4|1|0", "pays-for-itself"),
        ("a-new-round", "6|9", "draw-up-to-six"),
        ("the-troll-knocks", "3|16", "toss-unseen"),
    ],
)
def test_wrong_answers_worked_out_on_paper(name, answers, false):
    widget = lesson(name)
    result = widget.answer(*answers.split("|"))
    suspects = widget.controller.marking.suspects
    assert false_rules_by_id()[false] in suspects
    assert false_rules_by_id()[false].rule in result.rules
    ask(widget, "fresh")
    assert any(map(on_show(widget).tells_apart, suspects))


def test_on_thin_evidence_the_learner_is_asked_and_only_their_word_is_kept():
    widget = lesson("the-superbeasts-weakness")
    result = widget.answer("in play")
    assert (result.false_rules, result.rules[0]) == ([], "T38")
    assert not log_here().read().false_rules_held()
    widget = lesson("the-superbeasts-weakness")
    assert feedback(widget)["statements"][0]["name"] == "Only energy decides death"
    ask(widget, "believed", statement="zero-is-dead")  # not on offer
    ask(widget, "believed", statement="only-energy-kills")
    assert [try_.false_rules for try_ in log_here().read().attempts] == [("only-energy-kills",)]
    again = lesson("the-superbeasts-weakness")
    assert widget.result.false_rules == again.result.false_rules == ["only-energy-kills"]
    assert not feedback(again).get("statements")


def test_a_learner_who_believed_something_else_is_given_no_belief():
    widget = lesson("at-a-glance")
    widget.answer("Red")
    ask(widget, "believed", statement="")
    assert (widget.result.false_rules, feedback(widget).get("statements")) == ([], None)
    assert not log_here().read().false_rules_held()


def test_a_belief_is_put_right_by_the_rule_under_which_it_showed():
    marking = marked("three-way-tie", "Red")
    assert (suspected(marking)[0], marking.rule) == ("bigger-attack", "R17")
    assert "attack plus defense" in marking.text()


def test_a_house_rule_is_not_contradicted():
    seats = ({"field": [card(id, "Warbird")]} for id in "ab")
    game = rw.TrenchWars(
        start={"players": dict(zip(("Red", "Blue"), seats, strict=True))}, dies_at="zero"
    )
    moves = ["done", "attack b with a", "done", "done"]
    widget = rw.Exercise(game, kind="predict", ask="?", moves=moves, questions=["b.place"])
    text = widget.answer("in play").text
    assert "dies" in text
    assert "below 0" not in text


def test_moves_that_stop_before_anything_happens_are_pointed_out():
    game = position(rw.TrenchWars, *({"field": [card(id, "Warbird")]} for id in "ab"))
    moves = ["done", "attack b with a", "done", "done"]
    for played, early in ((moves[:2], True), (moves, False)):
        widget = rw.Exercise(game, kind="predict", ask="?", moves=played, questions=["b.place"])
        assert ("The moves stop before" in widget.check()) == early
    assert assignment("who-is-next").caution == ""


@pytest.mark.parametrize("help", ["ask", "editor"])
def test_an_answer_that_follows_help_is_not_unaided(help):
    widget = lesson("at-a-glance")
    if help == "ask":
        ask(widget, AskRules.do, question="who wins")
    else:
        widget.controller.board_for("editor")
    widget = lesson("at-a-glance")
    assert widget.answer(*on_show(widget).answers).right
    assert not log_here().read().attempts[0].unaided


def test_the_next_question_tells_the_suspects_apart():
    widget = lesson("at-a-glance")
    assert widget.answer("Red").false_rules == []
    assert [each["id"] for each in feedback(widget)["statements"]] == [
        "bigger-attack",
        "own-defense",
    ]
    ask(widget, "fresh")
    believed = on_show(widget).answers_under(false_rules_by_id()["own-defense"])
    assert widget.answer(*believed).false_rules == ["own-defense"]


@pytest.mark.slow
def test_the_bigger_attack_does_not_win_its_own_fresh_question():
    maker, false = QuestionMaker(rw.Ridiculous.rules), false_rules_by_id()["bigger-attack"]
    for seed in range(30):
        question = maker.against([false], Random(seed))
        winner = [part.sort for part in question.questions].index("encounter")
        assert question.answers_under(false)[winner] != question.answers[winner]


def test_when_nothing_fits_the_step_is_shown_and_another_question_is_offered():
    widget = lesson("a-last-bite")
    assert widget.answer(3, -17, "Blue's graveyard").false_rules == []
    step = feedback(widget)["step"]
    assert "3 − 4 = −1" in step["text"]
    ask(widget, "show-step")
    assert widget._screen["board"]["frame"]["prompt"]["text"] == step["text"]
    ask(widget, "fresh")
    assert feedback(widget) is None
    assert step["rule"] in on_show(widget).tests


def test_a_card_of_ones_own_is_diagnosed_too():
    blob = {"name": "Blob", "cost": 1, "attack": 7, "energy": 7}
    seats = ({"field": [card(id, "Blob")]} for id in "ab")
    game = position(rw.TrenchWars, *seats, cards=[blob])
    moves = ["done", "attack b with a", "done", "done"]
    widget = rw.Exercise(game, kind="predict", ask="?", moves=moves, questions=["b.place"])
    assert widget.answer("Blue's graveyard").false_rules == ["zero-is-dead"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_a_wrong_answer_about_any_line_of_play_is_marked(kind, seed):
    game = random_game(kind, seed)
    moves = [str(move) for move in play_randomly(game.copy(), 25, seed).history]
    widget = rw.Exercise(game, kind="predict", ask="?", moves=moves, questions=["Red.hand"])
    assert widget.answer(-1).right is False


def test_a_page_with_no_python_has_the_likely_answers_marked():
    prediction = assignment("mirror-match")
    rows = [r for r in LIKELY if r["exercise"].endswith("mirror-match") and len(r["fits"]) == 1]
    assert rows
    assert all(prediction.read(row["answers"]) in foreseen(prediction) for row in rows)


def test_an_invented_action_is_explained_with_no_word_of_protection():
    eater = {
        "name": "Eater",
        "cost": 3,
        "attack": 3,
        "energy": 5,
        "text": "Tap: 2 damage to any ship.",
    }
    blue = {"field": [card("b", "Warbird")]}
    game = position(rw.TrenchWars, {"field": ["Eater"]}, blue, cards=[eater])
    asked = {"moves": ["tap Eater on b"], "questions": ["b.energy"]}
    exercise = rw.Exercise(game, kind="predict", ask="Red shoots.", **asked)
    exercise.answer(1)
    assert "what its text says" in str(feedback(exercise))
    assert "protected" not in str(feedback(exercise))


def test_a_puzzles_answer_names_cards_without_their_ids():
    game = position(rw.TrenchWars, {"field": ["Weasel"]}, {"field": [card("b", "Spider")]})
    puzzle = rw.Exercise(game, kind="puzzle", ask="Kill it.", goal=["Blue.ships == 0"])
    assert puzzle.check().startswith("Solvable in 1 move: tap Weasel on Spider.")
