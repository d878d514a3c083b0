"""Moves and their text, history, and making a game."""

import copy
import threading

import pytest

import rulewidgets as rw

from .support import KINDS, card, find, play, play_randomly, position, refusal, zone


def fleet():
    red = [card("a", "Lancaster"), card("j", "Javelin (Learn Shot)"), card("w", "Warbird")]
    blue = [card("x", "Warbird"), card("y", "Spider"), card("z", "Spider", energy=1)]
    return position(rw.TrenchWars, {"field": red}, {"field": blue})


@pytest.mark.parametrize(
    ("text", "hit"),
    [
        ("  TAP   j ON x ", "x"),
        ("tap Javelin on Blue's Warbird", "x"),
        ("tap javelin (learn shot) on red’s warbird", "w"),
        ('tap "Javelin (Learn Shot)" on Spider [z]', "z"),
    ],
)
def test_ways_to_name_a_card(text, hit):
    assert fleet().play(text)[1].target.id == hit


def test_doubt_lists_the_choices():
    assert "Spider [y] or tap Javelin (Learn Shot) on Blue's Spider [z]" in str(
        refusal(fleet(), "tap j on Spider")
    )


def test_a_name_means_the_only_card_that_could_be_meant():
    game = fleet()
    play(game, "done; attack Warbird with Warbird")
    assert game.snapshot()["attacks"] == [{"attacker": "w", "target": "x", "blocker": None}]


def test_like_cards_leave_no_doubt_even_when_two_are_named():
    game = position(rw.TrenchWars, {"field": ["Lancaster"]}, {"field": ["Spider"] * 5})
    game.play("tap Lancaster on Spider,Spider")
    assert sorted(ship["energy"] for ship in zone(game, "Blue", "field")) == [2, 2, 3, 3, 3]


def test_an_id_wins_over_a_name():
    game = position(
        rw.TrenchWars, {"bounty": 9, "hand": [card("spider", "Warbird"), card("s", "Spider")]}
    )
    game.play("deploy Spider")
    assert find(game, "spider")["zone"] == "field"


def test_a_refusal_speaks_of_the_likeliest_card():
    game = position(
        rw.TrenchWars,
        {"field": ["Warbird"]},
        {"field": [{"card": "Warbird", "dizzy": True}]},
        active="Blue",
    )
    game.play("done")
    assert refusal(game, "attack Warbird with Warbird").rule == "T9"


@pytest.mark.parametrize(
    "text", ["", "dance", "deploy", "deploy Warbrid", "done now", "x" * 5000, None, 7, b"done"]
)
def test_what_is_no_move_cites_no_rule(text):
    assert refusal(fleet(), text).rule is None


def test_a_misspelling_gets_a_suggestion():
    assert "Did you mean Warbird?" in str(refusal(fleet(), "deploy Warbrid"))
    assert "Did you mean deploy?" in str(refusal(fleet(), "depoy w"))


@pytest.mark.parametrize(
    "name",
    [
        "Fish, Chips",
        "Ode on a Urn",
        "Tea with Milk",
        'The "Best"',
        "O'Hare's",
        "Ёж [1]",
        "战舰",
        "{x}",
    ],
)
def test_awkward_names_work_for_cards_and_players(name):
    ship = {"name": name, "cost": 0, "attack": 1, "energy": 3, "like": "Lancaster"}
    foe = f"{name} II"
    game = position(
        rw.TrenchWars,
        {"field": [name], "hand": [name]},
        more={foe: {"field": ["Spider"]}},
        cards=[ship],
        settings={"new_ships": "ready"},
    )
    game.play(f'tap "{name}" on {name}, {foe}\'s Spider')
    game.play(f"deploy {name}")
    game.play("done")
    game.play(str(game.legal_moves[1]))
    assert game.snapshot()["attacks"][0]["target"] == foe
    game.save("game.toml")
    assert rw.load("game.toml").snapshot() == game.snapshot()


def test_a_move_from_a_reloaded_twin_is_accepted():
    game = rw.Ridiculous(seed=1)
    game.save("game.toml")
    assert game.play(rw.load("game.toml").legal_moves[3])[0].rule == "R3"


def tree(game):
    """Every line of play, as text."""

    def lines(place):
        return {(str(b.transition.move), *rest) for b in place.ahead for rest in lines(b)} or {()}

    return lines(game.internal.history.at(0))


def branching_game():
    game = rw.Ridiculous(seed=1)
    for seed, (back, forward) in enumerate([(0, 9), (5, 6), (2, 3), (9, 4), (3, 1), (1, 0)]):
        for _ in range(back):
            game.undo()
        play_randomly(game, forward, seed)
    return game


def test_going_back_keeps_every_line_through_a_save():
    game = branching_game()
    assert len(tree(game)) >= 4
    game.save("game.toml")
    loaded = rw.load("game.toml")
    assert (tree(loaded), loaded.history) == (tree(game), game.history)


def test_the_same_move_again_starts_no_branch():
    game = fleet()
    game.play("done")
    game.play(game.undo())
    assert tree(game) == {("done",)}
    game.undo()
    with pytest.raises(rw.IllegalMove, match="no move to take back"):
        game.undo()


@pytest.mark.parametrize("duplicate", [rw.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_independent(duplicate):
    game = branching_game()
    before = game.snapshot(), tree(game)
    twin = duplicate(game)
    assert tree(twin) == before[1]
    twin.undo()
    play_randomly(twin, 9, 77)
    game.snapshot()["players"]["Red"]["hand"].clear()
    assert (game.snapshot(), tree(game)) == before


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_fixes_the_deal_and_ids_tell_nothing(kind):
    def ids(game):
        return [card.id for card, _ in game.internal.history.state.cards()]

    assert kind(seed=1).snapshot() == kind(seed=1).snapshot() != kind(seed=2).snapshot()
    assert ids(kind(seed=1)) == ids(kind(seed=2)) == ids(kind())


def test_a_view_hides_with_none():
    seats = rw.TrenchWars(seed=1, opening_hand=2).view("Blue")["players"]
    assert seats["Red"]["hand"] == [None] * 3
    assert seats["Blue"]["deck"] == [None] * 42
    assert all(seats["Blue"]["hand"])


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: rw.Ridiculous(players="Red"), "expected a list"),
        (lambda: rw.Ridiculous(["Red", "red "]), "two players are called"),
        (lambda: rw.Ridiculous([f"P{n}" for n in range(13)]), "2 to 12 players"),
        (lambda: rw.CoffinBoggy(["Red"]), "for 2 players"),
        (lambda: rw.TrenchWars(targt=5), "Did you mean target"),
        (lambda: rw.TrenchWars(target=0), "whole number from 1"),
        (lambda: rw.TrenchWars(tapped_block="yes"), "true or false"),
        (lambda: rw.TrenchWars(seed="x"), "seed"),
        (lambda: rw.TrenchWars(decks={"Gold": []}), "unknown key"),
        (
            lambda: rw.TrenchWars(decks=[["Terrier"], []]),
            r"Terrier \(Burst\), Terrier \(Portal\) or",
        ),
        (lambda: rw.TrenchWars(decks=[["Decoy"], []]), "made in play"),
        (lambda: rw.TrenchWars(decks=["Swarn", None]), "Did you mean Swarm"),
        (lambda: rw.TrenchWars(decks=[{"Spider": 6000}] * 2), "10,000 cards"),
        (lambda: rw.Ridiculous(decks={"Red": ["Lost Sock"] * 9}), r"ten cards each \(R2\)"),
        (lambda: rw.CoffinBoggy(decks={"Red": {"Hush": 35}}), r"30 or 40 cards \(B1\)"),
        (lambda: rw.Ridiculous().view("Gold"), '"Red" or "Blue"'),
    ],
)
def test_bad_set_up_names_its_cause(make, message):
    with pytest.raises(rw.SetupError, match=message):
        make()


def test_moves_from_many_threads_are_whole():
    game = rw.TrenchWars(seed=1)
    board = rw.Board(game)
    threads = [
        threading.Thread(target=play, args=(game, ";".join(["done"] * 60))) for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (len(game.history), board.snapshot["turn"]) == (240, 81)


def test_the_rulebook_tells_written_from_ruling():
    book = rw.TrenchWars.rulebook
    assert [len(kind.rulebook) for kind in KINDS] == [17, 44, 30]
    assert [(bool(book[id].written), bool(book[id].ruling)) for id in ("T8", "T9", "T24")] == [
        (True, False),
        (False, True),
        (True, True),
    ]
    assert book.only("T9")._repr_html_().count("<tr>") == 1
