"""Computer players, simulation and the puzzle solver."""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster

import rulewidgets as rw
from rulewidgets.search.simulation import Plan, Rate
from rulewidgets.search.solver import GaveUp

from ..support import KINDS, ask, card, click, play, position

STOCK = ["Mud Newt"] * 8


def simulate(kind, games, **options):
    return rw.simulate(kind, games, progress=False, **kind.rules.short_game, **options)


@pytest.mark.parametrize(
    ("kind", "games"), [(rw.Ridiculous, 2000), (rw.TrenchWars, 100), (rw.CoffinBoggy, 100)]
)
def test_sensible_beats_random(kind, games):
    assert (
        simulate(kind, games, bots=["sensible", "random"], swap_seats=True).win_rate("Red").rate
        >= 0.75
    )


@pytest.mark.parametrize("kind", KINDS)
def test_a_searching_player_finishes_a_game_that_can_be_replayed(kind):
    run = simulate(kind, 1, bots={"Blue": "searching", "Red": "random"})
    (row,) = run.rows()
    end = run.replay(0)._tour.line[-1]
    assert (end.depth, ", ".join(end.state.winners)) == (row["moves"], row["winners"])


def test_the_same_seed_gives_the_same_games_however_the_work_is_split():
    def rows(**options):
        return simulate(rw.CoffinBoggy, 45, bots="random", swap_seats=True, **options).rows()

    alone = rows(seed=4)
    assert alone != rows(seed=5)
    assert [row["first"] for row in alone[:2]] == ["Red", "Blue"]
    for pool in (ThreadPoolExecutor(3), ProcessPoolExecutor(2)):
        with pool:
            assert rows(seed=4, executor=pool) == alone
    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard": False},
    }
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        assert rows(seed=4, executor=client.get_executor()) == alone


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
    assert (run.unfinished, run.win_rate("Red")) == (5, (0, 0, 1))


def test_intervals_match_worked_values():
    assert Rate.of(12, 20) == pytest.approx((0.6, 0.3866, 0.7812), abs=1e-4)
    assert Rate.of(56, 70).minus(Rate.of(48, 80)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_a_comparison_says_whether_a_change_is_more_than_chance():
    level, tilted = (
        simulate(rw.Ridiculous, 300, bots=["sensible", blue]) for blue in ("sensible", "random")
    )
    assert level.compare(tilted).changes["Red wins"].low > 0
    assert "more than chance" not in repr(level.compare(level))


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

    assert verdict("set a north", "done") == verdict("done")
    assert verdict("done").startswith("Unsolvable")


def test_the_opponent_does_not_answer_a_card_that_it_cannot_see():
    def reply(*clicks):
        red = {"hand": [card("a", "Bog Toad"), "Mud Newt"], "deck": STOCK}
        game = position(
            rw.CoffinBoggy, red, {"hand": ["Peat Troll", "Mud Newt", "Hush"], "deck": STOCK}
        )
        widget = puzzle(game, "round == 2", "Blue.discard >= 2", open_hands=True)
        for keys in clicks:
            click(widget, *keys, screen=widget._screen["board"])
        return [
            str(m)
            for m in widget.game.history
            if m.form.verb == "set" and m.args[0].id.startswith("b")
        ]

    assert reply(["c:a", "z:north:Red"], ["done"]) == reply(["done"])


def test_the_solver_says_when_it_gives_up(monkeypatch):
    game = position(
        rw.TrenchWars, {"field": ["Lancaster"] * 3}, {"field": ["Warbird", "Spider", "Weasel"]}
    )
    widget = puzzle(game, "Red.flags == 9")
    with pytest.raises(GaveUp):
        widget._exercise.solver(50).solve(widget._exercise.position)
    monkeypatch.setattr("rulewidgets.teach.goals.Puzzle.solver.__defaults__", (50,))
    assert widget.check().startswith("Gave up")
    assert "gave up" in ask(widget, "hint")["notice"]["text"]
