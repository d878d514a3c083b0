"""Computer players and simulation."""

import io
import json
import pickle
import random
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace

import pytest

import rulewidgets as rw
from rulewidgets.experiments.plans import Plan
from rulewidgets.experiments.rates import Rate
from rulewidgets.search import bots
from rulewidgets.search.budget import CLICK, Budget

from ..support import COLOURS, KINDS, ask, position


def ends(rate):
    return rate, rate.low, rate.high


def simulate(kind, games, **options):
    return rw.simulate(kind, games, progress=False, **kind.rules.short_game, **options)


@pytest.mark.parametrize(
    ("kind", "games"), [(rw.Ridiculous, 2000), (rw.TrenchWars, 100), (rw.CoffinBoggy, 100)]
)
@pytest.mark.slow
def test_sensible_beats_random(kind, games):
    assert (
        simulate(kind, games, bots=["sensible", "random"], swap_seats=True).win_rate("Red") >= 0.75
    )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_a_searching_player_finishes_a_game_that_can_be_replayed(kind):
    run = simulate(kind, 1, bots={"Blue": "searching", "Red": "random"})
    (row,) = run.rows()
    end = run.internal.plan.game(run.internal.records[0]).internal.history
    assert isinstance(run.replay(0), rw.Replay)
    assert (end.depth, ", ".join(end.state.winners)) == (row["moves"], row["winners"])


@pytest.mark.slow
def test_the_same_seed_gives_the_same_games_however_the_work_is_split():
    def rows(**options):
        return simulate(rw.CoffinBoggy, 45, bots="random", swap_seats=True, **options).rows()

    alone = rows(seed=4)
    assert alone != rows(seed=5)
    assert [row["first"] for row in alone[:2]] == ["Red", "Blue"]
    for pool in (ThreadPoolExecutor(3), ProcessPoolExecutor(2)):
        with pool:
            assert rows(seed=4, executor=pool) == alone


def test_an_interrupted_run_gives_what_it_has(monkeypatch, capsys):
    whole = Plan.play

    def interrupted(plan, number):
        if number == 7:
            raise KeyboardInterrupt
        return whole(plan, number)

    monkeypatch.setattr(Plan, "play", interrupted)
    assert "7 games (stopped early, of 50)" in repr(rw.simulate(rw.Ridiculous, 50))
    assert "7 of 50 games" in capsys.readouterr().out


def test_unfinished_games_are_counted_apart():
    run = simulate(rw.CoffinBoggy, 5, max_rounds=1)
    assert (run.unfinished, ends(run.win_rate("Red"))) == (5, (0, 0, 1))


def test_intervals_match_worked_values():
    assert ends(Rate.of(12, 20)) == pytest.approx((0.6, 0.3866, 0.7812), abs=1e-4)
    assert ends(Rate.of(56, 70).minus(Rate.of(48, 80))) == pytest.approx(
        (0.2, 0.0524, 0.3339), abs=1e-4
    )


@pytest.mark.slow
def test_a_comparison_says_whether_a_change_is_more_than_chance():
    level, tilted = (
        simulate(rw.Ridiculous, 300, bots=["sensible", blue]) for blue in ("sensible", "random")
    )
    assert level.compare(tilted).changes["Red wins"].low > 0
    assert "more than chance" not in repr(level.compare(level))


def gives_up_on_the_sock(view, legal_moves):
    hand = [card["card"] for card in view["players"][view["to_move"]]["hand"]]
    if hand == ["Lost Sock"]:
        raise KeyError("sock")
    return legal_moves[0]


def test_a_function_plays_from_its_own_view():
    views = []

    def spy(view, legal_moves):
        views.append(view)
        return str(legal_moves[0])

    run = simulate(rw.Ridiculous, 3, bots={"Blue": spy})
    assert "Red (sensible) and Blue (spy)" in repr(run)
    assert len(run) == 3
    assert {view["to_move"] for view in views} == {"Blue"}
    assert {card for view in views for card in view["players"]["Red"]["hand"]} == {None}


@pytest.mark.parametrize(
    ("answer", "told"),
    [("fly", 'an illegal move, "fly"'), ("done", "an illegal move"), (None, "None, which is not")],
)
def test_a_function_that_gives_no_legal_move_is_named(answer, told):
    def stubborn(view, legal_moves):
        return answer

    with pytest.raises(rw.IllegalMove, match=f"Red's bot stubborn gave {told}"):
        simulate(rw.Ridiculous, 3, bots=stubborn)


@pytest.mark.slow
def test_the_games_before_a_function_fails_are_kept():
    def run(**options):
        with pytest.warns(UserWarning, match="bot gives_up_on_the_sock raised KeyError"):
            return simulate(rw.Ridiculous, 400, bots=["sensible", gives_up_on_the_sock], **options)

    alone = run()
    assert 0 < len(alone) < 400
    assert f"In game {len(alone)}, Blue's bot gives_up_on_the_sock" in repr(alone)
    with ProcessPoolExecutor(1) as pool:
        assert run(executor=pool).rows() == alone.rows()
        lock = threading.Lock()
        with pytest.raises(rw.SetupError, match="<lambda> cannot be sent to another process"):
            simulate(rw.Ridiculous, 1, bots=lambda view, moves: lock and moves[0], executor=pool)


def test_the_game_of_an_unsteady_function_is_replayed_as_it_was():
    dice = random.Random(1)
    run = simulate(rw.CoffinBoggy, 1, bots=lambda view, moves: dice.choice(moves), max_rounds=4)
    again = run.internal.plan.game(run.internal.records[0])
    assert (len(again.history), again.to_move) == (run.rows()[0]["moves"], None)


def test_players_of_a_game_with_no_tactics_are_called_random():
    class Plain(rw.Ridiculous):
        rules = replace(rw.Ridiculous.rules, tactics=None)

    assert "Red (random) and Blue (random)" in repr(simulate(Plain, 1))


def test_the_table_names_the_decks_and_each_bar_its_range():
    run = simulate(rw.TrenchWars, 12, decks=["Swarm", ["Warbird"] * 9])
    page = run._repr_html_()
    assert "Red wins, with Swarm" in page
    assert "Blue wins, with Blue&#x27;s deck of 9 cards" in page
    for label, games in run.internal.lengths():
        low, high = map(int, label.split("–"))
        assert games == sum(low <= row["moves"] <= high for row in run.rows())
        assert label in page
    assert "Red wins" in run.compare(run).changes


def test_a_run_prints_in_cp1252(monkeypatch):
    out = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr("sys.stdout", out)
    run = rw.simulate(rw.Ridiculous, 4)
    print(run, run.compare(run), run.compare(run).changes, flush=True)
    assert b"#### 4 of 4 games" in out.buffer.getvalue()
    assert b"\\u" not in out.buffer.getvalue()


@pytest.mark.slow
def test_four_sensible_players_finish_their_games():
    deck = {"Where's Waldo Javelin": 6, "Warbird": 6, "Spider": 6, "Multiprize": 6}
    for decks in (None, [deck] * 4):
        run = simulate(rw.TrenchWars, 5, players=COLOURS, decks=decks, max_turns=300)
        assert run.unfinished == 0


@pytest.mark.slow
def test_a_search_stops_at_its_budget_and_says_so():
    fleet = {"field": ["Lancaster"] * 16}
    history = position(rw.TrenchWars, fleet, fleet).internal.history
    budget = Budget()
    bots.choose("searching", history.setup, history.state, random.Random(0), budget)
    assert -CLICK / 3 < budget.left <= 0
    assert "cut short" in bots.hint(history.setup, history.state)[1]


def test_a_searcher_whose_budget_is_spent_plays_sensibly():
    history = rw.CoffinBoggy(seed=3).internal.history
    spent = Budget(0)
    moves = [
        bots.choose(level, history.setup, history.state, random.Random(0), spent)
        for level in ("searching", "sensible")
    ]
    assert moves[0] == moves[1]
    assert not spent.overdrawn


@pytest.mark.slow
def test_a_simulator_waits_can_be_stopped_and_plays_the_same_games():
    widget = rw.Simulator(rw.Ridiculous, 100, seed=3, versus={"ties": "carry"})
    assert widget._screen["title"].endswith(
        "each way: Red (sensible) and Blue (sensible). "
        "In the second way only: Tied cards go: into the pot"
    )
    ask(widget, "work")
    assert widget._screen["played"] == 0
    for request in ("run", "work", "stop"):
        ask(widget, request)
    played = widget._screen["played"]
    ask(widget, "work")
    assert 0 < played == widget._screen["played"] < 200
    assert widget._screen["rows"]
    ask(widget, "run")
    while widget._screen["status"] == "working":
        ask(widget, "work")
    one, other = (simulate(rw.Ridiculous, 100, seed=3, ties=ties) for ties in ("keep", "carry"))
    assert widget.result.changes == one.compare(other).changes


def test_a_computer_that_could_go_round_for_ever_ends_its_stage():
    text = "Spin: untap a tapped, unfrozen ship and gain 2 bounty."
    cards = [{"name": "Top", "cost": 0, "attack": 0, "energy": 1, "text": text}]
    start = {"players": {"Red": {"field": ["Top", {"card": "Top", "tapped": True}]}, "Blue": {}}}
    run = rw.simulate(rw.TrenchWars, 1, cards=cards, start=start, max_turns=1, progress=False)
    assert bots.LONGEST_STAGE < run.rows()[0]["moves"] < bots.LONGEST_STAGE + 9


def test_a_win_rate_is_a_number_that_prints_with_its_interval():
    rate = Rate.of(12, 20)
    assert (rate + 1, f"{rate:.0%}", json.dumps(rate)) == (1.6, "60%", "0.6")
    assert str(rate) == f"{rate}" == "60.0% (38.7% to 78.1%)"
    assert ends(pickle.loads(pickle.dumps(rate))) == ends(rate)


@pytest.mark.parametrize(
    ("kind", "verbs", "decks", "score"),
    [
        (rw.Ridiculous, ["play"], ["default"] * 2, lambda seat: len(seat["pile"])),
        (rw.TrenchWars, ["deploy"], ["default"] * 2, lambda seat: seat["points"]),
        (rw.CoffinBoggy, ["set"], ["Teeth", "Tricks"], lambda seat: 30 - len(seat["discard"])),
    ],
)
def test_a_row_agrees_with_its_game(kind, verbs, decks, score):
    run = simulate(kind, 2, bots=["sensible", "random"], swap_seats=True)
    for row in run.rows():
        end = run.internal.plan.game(run.internal.records[row["game"]])
        assert (row["Red_bot"], row["Blue_bot"]) == ("sensible", "random")
        assert [row[f"{player}_deck"] for player in end.players] == decks
        game, played = end.copy(), {"Red": [], "Blue": []}
        while game.history:
            move = game.undo()
            if move.verb in verbs:
                played[game.to_move].insert(0, move.card.name)
        for player, seat in end.snapshot()["players"].items():
            assert row[f"{player}_played"] == played[player] != []
            assert set(played[player]) <= set(row[f"{player}_cards"])
            assert row[f"{player}_score"] == score(seat)


def house_rule(score):
    class House(rw.Ridiculous):
        rules = replace(rw.Ridiculous.rules, score=score)

    return House


def test_a_comparison_names_what_differs_and_nothing_else():
    def heads(before, after):
        one, other = (simulate(o.pop("kind", rw.Ridiculous), 1, **o) for o in (before, after))
        return one.compare(other).header[1:3]

    def card(attack):
        return {"cards": [{"name": "Moth", "attack": attack, "defense": 1}]}

    def socks(number):
        return {"decks": {"Red": ["Lost Sock"] * number + ["Dusty Moth"] * (10 - number)}}

    houses = [house_rule(lambda own, other: own.attack) for _ in range(2)]
    assert heads({}, {"ties": "keep"}) == ["First run", "Second run"]
    assert heads({}, {"ties": "carry"}) == ["ties='keep'", "ties='carry'"]
    assert heads({}, {"kind": houses[0]}) == ["the usual rules", "house rule House"]
    assert heads(*({"kind": kind} for kind in houses))[1] == "house rule House (changed)"
    assert heads({}, {"bots": {"Blue": "random"}}) == ["Blue (sensible)", "Blue (random)"]
    assert heads({}, card(3)) == ["First run", "the card Moth"]
    assert heads(card(3), card(4)) == ["Moth (attack=3)", "Moth (attack=4)"]
    assert heads(socks(1), socks(3))[1] == "Red's deck of 10 cards (2 more Lost Sock)"
    assert heads({}, {"seed": 1}) == ["seed=0", "seed=1"]


def test_a_house_rule_scores_encounters_for_the_table_and_the_computer():
    smallest = house_rule(lambda own, other: -own.attack)
    hands = {"Red": {"hand": ["Dusty Moth"]}, "Blue": {"hand": ["Banana of Doom", "Sleepy Snail"]}}
    for kind, choice in ((rw.Ridiculous, "Banana of Doom"), (smallest, "Sleepy Snail")):
        game = kind(start={"players": hands})
        game.play("play Dusty Moth")
        game.play("succeed")
        history = game.internal.history
        game.play(move := bots.choose("sensible", history.setup, history.state, random.Random(0)))
        told = game.play("succeed")[1].text
        assert (move.card.name, game.result.winners) == (choice, ["Blue"])
    assert "Sleepy Snail scores −5 by the house rule" in told
    assert "house rule House" in repr(simulate(smallest, 1))
    with pytest.raises(rw.SetupError, match="the house rule's score: expected a whole number"):
        simulate(house_rule(lambda own, other: None), 1)
