"""Tasks and puzzles: what `check` says of one holds on its board."""

from pathlib import Path
from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.board.clicks import clicks_for
from rulewidgets.core.fields import Fields
from rulewidgets.exercises.puzzles import read_puzzle
from rulewidgets.exercises.readings import offered
from rulewidgets.exercises.tasks import read_task
from rulewidgets.search.budget import CLICK, Budget, GaveUp

from ..strategies import random_game
from ..support import KINDS, ask, card, click, play, play_randomly, position

CASES = Path(__file__).parent / "cases"
STOCK = ["Mud Newt"] * 8


def read(reader, history, **keys):
    known = ["goal", "deadline", "computer", "player", "plan", "open_hands"]
    return reader(Fields(keys, "exercise", known), history)


def puzzle(game, *goal, **options):
    return rw.Exercise(game, kind="puzzle", ask="Do it.", goal=list(goal), **options)


def test_the_shortest_line_is_found():
    game = position(
        rw.TrenchWars,
        {"field": ["Lancaster", "Javelin (Learn Shot)", "Weasel"]},
        {"field": [card("b", "Spider")]},
    )
    assert puzzle(game, "Blue.ships == 0").check().startswith("Solvable in 1 move: tap Weasel")


def test_a_line_that_the_best_defense_stops_is_no_solution():
    game = position(rw.TrenchWars, {"field": ["Warbird"]}, {"field": ["Spider"]})
    assert puzzle(game, "Red.flags == 1").check().startswith("Unsolvable")
    assert puzzle(game, "Red.flags == 1", plan=["done"]).check().startswith("Solvable")


def test_a_solution_cannot_rest_on_the_opponents_hidden_hand():
    game = position(rw.Ridiculous, {"hand": ["Cosmic Sheep"]}, {"hand": ["Lost Sock"]})
    assert puzzle(game, "winner == Red").check().startswith("Unsolvable")
    assert puzzle(game, "winner == Red", open_hands=True).check().startswith("Solvable")


def test_a_solution_cannot_rest_on_the_order_of_ones_own_deck():
    game = position(rw.TrenchWars, {"bounty": 5, "deck": ["Warbird"]}, active="Blue")
    assert (
        puzzle(game, "Red.ships == 1", player="Red", deadline=["turn == 3"])
        .check()
        .startswith("Unsolvable")
    )


def test_a_solution_cannot_rest_on_a_card_played_face_down():
    red, blue = {"hand": ["Cosmic Sheep"]}, {"hand": ["Lost Sock"]}
    for reveal, moves, verdict in (
        ("in-turn", "play Lost Sock; succeed", "Solvable"),
        ("together", "play Lost Sock", "Unsolvable"),
    ):
        game = position(rw.Ridiculous, red, blue, active="Blue", settings={"reveal": reveal})
        play(game, moves)
        assert puzzle(game, "winner == Red").check().startswith(verdict)


def test_a_solution_cannot_rest_on_what_the_first_seat_has_set():
    def verdict(*moves):
        red, blue = (
            {"hand": [card("a", "Mud Newt")], "deck": STOCK},
            {"hand": [card("b", "Mud Newt")], "deck": STOCK},
        )
        game = position(rw.CoffinBoggy, red, blue)
        play(game, ";".join(moves))
        goal = ("round == 2", "a.place == Red's Discard Pool")
        return puzzle(game, *goal, open_hands=True).check()

    assert verdict("set a north", "done").endswith("sees what Red lays face down.")
    assert verdict("done").startswith("Unsolvable")


def test_the_opponent_does_not_answer_a_card_that_it_cannot_see():
    def reply(*clicks):
        red = {"hand": [card("a", "Bog Toad"), "Mud Newt"], "deck": STOCK}
        game = position(
            rw.CoffinBoggy, red, {"hand": ["Peat Troll", "Mud Newt", "Hush"], "deck": STOCK}
        )
        widget = puzzle(
            game, "round == 2", "Blue.discard >= 2", open_hands=True, id=f"try-{len(clicks)}"
        )
        for keys in clicks:
            click(widget, *keys, screen=widget._screen["board"])
        return [
            str(m)
            for m in widget.game.history
            if m.form.verb == "set" and m.args[0].id.startswith("b")
        ]

    assert reply(["c:a", "z:north:Red"], ["done"]) == reply(["done"])


def test_a_puzzle_too_big_to_prove_is_refused_and_still_answers_within_a_click():
    start = rw.CoffinBoggy(seed=1).internal.history
    big = read(
        read_puzzle, start, goal=["Blue.discard >= 1"], deadline=["round == 9"], open_hands=True
    )
    verdict = big.verdict(Budget(CLICK / 10))
    assert (verdict.holds, verdict.cut_short) == (False, True)
    assert "too big to prove" in verdict.text
    with pytest.raises(GaveUp, match="cut short"):
        big.line(big.position, Budget(100))
    history, budget = big.position.play("done"), Budget(CLICK / 10)
    while move := big.reply(history, budget):
        history = history.play(move)
    assert history.state.to_move == "Red"
    assert budget.left > -CLICK / 10


def test_a_verdict_that_was_cut_short_goes_on_from_where_it_stopped():
    game = position(
        rw.TrenchWars, {"field": ["Lancaster", "Warbird", "Weasel"]}, {"field": ["Spider"]}
    )
    for reader, size in ((read_puzzle, 1000), (read_task, 20)):
        exercise = read(reader, game.internal.history, goal=["Red.flags == 1", "Blue.ships == 0"])
        verdicts = [exercise.verdict(Budget(size)) for _ in range(30)]
        assert verdicts[0].cut_short
        assert verdicts[-1].holds


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ("plan-with-a-hidden-card", '"Blue.discard >= 2" never holds'),
        ("task-against-the-computer", "It needs help from Blue"),
    ],
)
def test_what_cannot_be_done_on_the_board_fails_its_check(case, reason):
    assert reason in rw.Exercise(CASES / f"{case}.toml").check()


def test_a_no_gives_its_real_reason():
    war = position(rw.TrenchWars, {"field": ["Weasel"]}, {"field": [card("s", "Spider")]})
    duel = position(rw.Ridiculous, {"hand": ["Cosmic Sheep"]}, {"hand": ["Lost Sock"]})
    blocked = position(rw.TrenchWars, {"field": ["Warbird"]}, {"field": ["Spider"]})
    assert "Blue can always stop it" in puzzle(blocked, "Red.flags == 1").check()
    assert "knows a hidden card" in puzzle(duel, "winner == Red").check()
    assert (
        '"Red.flags == 2" never holds' in puzzle(war, "Blue.ships == 0", "Red.flags == 2").check()
    )
    assert 'write "s.place != in play"' in puzzle(war, "s.energy < 0").check()
    assert puzzle(war, "s.place != in play").check().startswith("Solvable")


def test_a_first_move_that_is_wasted_or_shoots_oneself_is_no_alternative():
    red = {"field": ["Golden Gun Warbird", "Javelin (Learn Shot)"], "hand": ["Spider"], "bounty": 2}
    game = position(rw.TrenchWars, red, {"field": ["Spider"]})
    verdict = puzzle(game, "Blue.ships == 0").check()
    assert verdict.startswith("Solvable in 1 move")
    assert verdict.endswith("It can also begin with done.")  # and then an attack


def test_a_goal_tells_apart_two_cards_that_are_alike():
    blue = {"field": [card("a", "Spider"), card("b", "Spider")]}
    game = position(rw.TrenchWars, {"field": ["Weasel"]}, blue)
    assert puzzle(game, "b.place != in play").check().startswith("Solvable")
    game = position(rw.TrenchWars, {"field": ["Terrier (Burst)"]}, blue)
    assert puzzle(game, "a.energy == 0").check().startswith("Unsolvable")


def test_a_card_set_before_the_puzzle_began_is_not_taken_from_the_plan():
    red = {"hand": [card("a", "Mud Newt")], "deck": STOCK}
    game = position(rw.CoffinBoggy, red, {"hand": [card("b", "Mud Newt")], "deck": STOCK})
    play(game, "set a north; done")
    assert (
        puzzle(game, "round == 2", "Red.north == 0", "Blue.north == 1", plan=["done"])
        .check()
        .startswith("Unsolv")
    )


@pytest.mark.parametrize("kind", ["do", "puzzle"])
def test_a_goal_that_already_holds_is_the_authors_error(kind):
    with pytest.raises(ValueError, match="already holds"):
        rw.Exercise(rw.TrenchWars(seed=1), kind=kind, ask="Do it.", goal=["Red.flags == 0"])


def test_a_miss_says_which_tests_fail():
    history = position(rw.TrenchWars, {"hand": [card("s", "Spider")]}).internal.history
    goal = ["Red.flags >= 1", "turn == 1", "s.place == in play"]
    assert read(read_task, history, goal=goal).unmet(history) == [
        "Red must have at least 1 flag, but has no flags.",
        "Red's Spider must be in play, but is in Red's hand.",
    ]


def random_exercise(kind, seed):
    """A position, and a goal that some play from it reaches. The opponent may have a plan."""
    random = Random(seed)
    game = play_randomly(random_game(kind, seed), random.randrange(60), seed)
    start = game.internal.history
    end = play_randomly(game.copy(), random.randint(2, 9), seed + 1).internal.history
    state = start.state
    cards = [card.id for card, at in state.cards() if end.state.place_of(card) != at]
    changed = [
        f"{text} == {value}"
        for owner in (*state.players, *cards)
        for text, reading in offered(start, owner).items()
        if (value := reading.of(end.state)) not in (None, reading.of(state))
    ]
    if not changed:
        return None
    keys = {"goal": random.sample(changed, min(len(changed), random.randint(1, 2)))}
    if seed % 2:
        keys["computer"] = list(state.seats_after(state.to_move))
        return game, "do", keys
    theirs = [
        str(place.transition.move)
        for place in end.past()
        if place.depth > start.depth and place.transition.before.to_move != state.to_move
    ]
    plan = [move for move in theirs[::-1] if "decoy" not in move] if random.random() < 0.6 else []
    return game, "puzzle", keys | {"plan": plan, "open_hands": random.random() < 0.5}


def click_out(widget, move):
    game = widget.game
    depth, keys = len(game.history), clicks_for(move, game.to_move)
    offers = widget._screen["board"]["offers"]
    form = game.rules.forms.index(move.form)
    assert form in [
        offer["form"] for offer in (offers["cards"][keys[0]] if keys else offers["buttons"])
    ]
    ask(widget, "move", form=form, keys=keys)
    assert len(game.history) > depth


@pytest.mark.parametrize("game_kind", KINDS)
@pytest.mark.slow
def test_whatever_check_accepts_can_be_finished_by_clicks(game_kind, seeds=range(40)):
    finished = {"do": 0, "puzzle": 0}
    for game, kind, keys in filter(None, (random_exercise(game_kind, seed) for seed in seeds)):
        reader = read_task if kind == "do" else read_puzzle
        verdict = read(reader, game.internal.history, **keys).verdict(Budget(CLICK / 10))
        if not verdict.holds:
            continue
        widget = rw.Exercise(game, kind=kind, ask="Do it.", id=f"e{sum(finished.values())}", **keys)
        exercise = read(reader, widget.game.internal.history.at(len(game.history)), **keys)
        line = iter(verdict.line)
        while exercise.outcome(history := widget.game.internal.history) is None:
            click_out(widget, next(line) if kind == "do" else exercise.line(history)[0])
        assert widget._screen["feedback"]["right"], keys
        finished[kind] += 1
    assert min(finished.values()) >= 3
