"""Which belief a wrong answer is put down to, and the question that follows it."""

from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.exercises.feedback import feedback_table, mark
from rulewidgets.exercises.questions import QuestionMaker
from rulewidgets.games import false_rules_by_id

from ..lessons import assignment, feedback, lesson, on_show
from ..strategies import random_game
from ..support import KINDS, ask, card, play_randomly, position
from .measure import LIKELY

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


@pytest.mark.slow
def test_likely_wrong_answers_are_put_down_to_their_beliefs():
    """Each row's `fits` is the false rules that say its belief, or none where we have none."""
    missed = [
        (row, found)
        for row in LIKELY
        if not set(row["fits"]) <= set(found := ids(marked(row["exercise"], *row["answers"])))
    ]
    assert missed == []
    assert sum(bool(row["fits"]) for row in LIKELY) >= 0.8 * len(LIKELY)


@pytest.mark.slow
def test_nonsense_gets_no_diagnosis():
    random = Random(0)
    for name in sorted({row["exercise"] for row in LIKELY if row["set"] != "third"}):
        parts = assignment(name).questions
        if any(not part.choices for part in parts):
            values = [random.choice(p.choices or range(61, 999, 7)) for p in parts]
            marking = marked(name, *values)
            assert (ids(marking), marking.diagnosis.slip) == ([], False), (name, values)
            assert marking.departure["text"]


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
@pytest.mark.slow
def test_every_false_rule_has_a_question_on_which_it_is_diagnosed(rules):
    maker = QuestionMaker(rules)
    for false in rules.teaching.false_rules:
        question = maker.against([false], Random(0))
        assert question, false.id
        assert false.id in ids(mark(question, question.answers_under(false), [false.id]))
        assert false.rule in rules.rulebook


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
@pytest.mark.slow
def test_no_false_rule_breaks_on_a_made_up_question(rules):
    """Diagnosis would pass over the fault in silence."""
    for situation in rules.teaching.situations:
        outcomes = QuestionMaker(rules, situations=[situation]).any(Random(1)).outcomes
        for false in rules.teaching.false_rules:
            for way in outcomes.ways(false):
                if not (way.change.redesign or way.change.settings):
                    assert len(outcomes.play([way])) == len(outcomes.parts)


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
    assert false in result.false_rules
    ask(widget, "fresh")
    assert any(on_show(widget).tells_apart(false_rules_by_id()[id]) for id in result.false_rules)


def test_one_false_rule_is_preferred_to_two_and_a_common_one_to_a_rare():
    assert ids(marked("mirror-match", 4, "in play", 0, "in play")) == ["only-attacker-hits"]
    assert ids(marked("the-superbeasts-weakness", "in play")) == ["only-energy-kills"]


def test_two_false_rules_are_named_together():
    marking = marked("mirror-match", 4, "in play", 0, "Blue's graveyard")
    assert [b["id"] for b in marking.view()["explanations"][0]] == ["zero-is-dead", "strikes-first"]


def test_a_belief_is_put_right_by_the_rule_under_which_it_showed():
    (belief,) = marked("three-way-tie", "Red").view()["explanations"][0]
    assert (belief["id"], belief["rule"]) == ("bigger-attack", "R17")
    assert "attack plus defense" in belief["text"]


@pytest.mark.parametrize("scores", [(30, 25), (31, 15), (300, 15)])
def test_a_slip_is_called_a_slip(scores):
    marking = marked("yeti-meets-parrots", *scores, "Red")
    assert (ids(marking), marking.rule) == ([], "")
    assert "slip" in marking.feedback().text


def test_the_next_question_tells_the_suspects_apart():
    widget = lesson("at-a-glance")
    first = widget.answer("Red")
    assert first.false_rules == ["bigger-attack", "own-defense"]
    assert "Perhaps" in first.text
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
    departure = feedback(widget)["departure"]
    assert "3 − 4 = −1" in departure["text"]
    ask(widget, "show-step")
    assert widget._screen["board"]["frame"]["prompt"]["text"] == departure["text"]
    ask(widget, "fresh")
    assert feedback(widget) is None
    assert departure["rule"] in on_show(widget).tests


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


@pytest.mark.slow
def test_a_page_with_no_python_gets_the_same_feedback():
    table = feedback_table(assignment("mirror-match"))
    known = {tuple(part["yours"] for part in view["parts"]): view for view in table["known"]}
    for row in (row for row in LIKELY if row["exercise"].endswith("mirror-match")):
        assert known[tuple(row["answers"])] == marked("mirror-match", *row["answers"]).view()
    assert [view["right"] for view in table["known"]].count(True) == 1
    assert all(view["departure"] and not view["explanations"] for view in table["otherwise"])
