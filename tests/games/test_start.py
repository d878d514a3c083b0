"""Starting a game at a position: snapshots, views, unknown cards, and impossible tables."""

import json
from itertools import product
from random import Random

import pytest
from hypothesis import given

import rulewidgets as rw
from rulewidgets.core.own_cards import own_entries
from rulewidgets.core.start import as_table

from ..strategies import random_game, seeds
from ..support import KINDS, card, find, names, play, play_randomly, zone


def restarted(game, start, **options):
    own = own_entries(game.rules, game.internal.history.setup.catalog)
    return type(game)(game.players, start=start, cards=own, **game.settings, **options)


def assert_go_on_alike(game, twin, random, moves):
    for _ in range(moves):
        assert (twin.snapshot(), twin.legal_moves) == (game.snapshot(), game.legal_moves)
        assert all(twin.view(player) == game.view(player) for player in game.players[:2])
        if game.to_move is None:
            break
        move = random.choice(game.legal_moves)
        assert twin.play(str(move)) == game.play(move)


@pytest.mark.parametrize("kind", KINDS)
@given(seed=seeds)
def test_a_snapshot_goes_on_as_its_game_would_or_is_refused(kind, seed):
    game, random = random_game(kind, seed), Random(seed)
    for _ in range(6):
        play_randomly(game, random.randint(1, 6 if kind is rw.Ridiculous else 25), seed)
        state = game.internal.history.state
        snapshot = json.loads(json.dumps(game.snapshot()))
        if state.unsettled():
            with pytest.raises(rw.SetupError, match=r"middle of|is over") as caught:
                restarted(game, snapshot)
            assert caught.value.rule in kind.rulebook
            continue
        assert restarted(game, as_table(state)).snapshot() == snapshot
        viewer = random.choice(game.players)
        assert seen(restarted(game, game.view(viewer)), viewer) == seen(game, viewer)
        assert_go_on_alike(game.copy(), restarted(game, snapshot), random, 12)


def seen(game, viewer):
    return game.view(viewer), game.to_move == viewer and game.legal_moves


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_from_a_view_is_saved_with_its_guesses(kind):
    view = play_randomly(kind(seed=3), 1).view("Red")
    game = kind(start=view, seed=5)
    assert all(entry["guess"] for entry in zone(game, "Blue", "hand"))
    assert not any("guess" in entry for entry in zone(game, "Red", "hand"))
    assert game.snapshot() == kind(start=view, seed=5).snapshot()
    assert game.snapshot() != kind(start=view, seed=6).snapshot()
    play_randomly(game, 20).save("game.toml")
    assert rw.load("game.toml").snapshot() == game.snapshot()


def test_a_number_stands_for_unknown_cards():
    game = rw.TrenchWars(start={"players": {"Red": {"deck": ["Spider", 19], "hand": 2}}})
    assert [entry.get("guess") for entry in zone(game, "Red", "deck")] == [None] + [True] * 19
    assert (len(zone(game, "Red", "hand")), game.players) == (2, ["Red", "Blue"])
    for count in (-1, True, 10**9, [6000, 6000]):
        with pytest.raises(rw.SetupError, match="start"):
            rw.TrenchWars(start={"players": {"Red": {"deck": count}}})


def test_a_snapshot_keeps_its_seat_order():
    game = rw.CoffinBoggy(["Teal", "Gold"], seed=1)
    snapshot = json.loads(json.dumps(game.snapshot(), sort_keys=True))
    assert rw.CoffinBoggy(start=snapshot).players == ["Teal", "Gold"]
    with pytest.raises(rw.SetupError, match=r"start\.seats"):
        rw.CoffinBoggy(["Gold", "Teal"], start=snapshot)
    assert rw.CoffinBoggy(start={"players": {"Blue": {}, "Red": {}}}).players == ["Red", "Blue"]


def battle(*attacks, red=(), blue=(), **start):
    red, blue = [card("a", "Warbird"), *red], [card("b", "Spider"), *blue]
    rows = [dict(zip(("attacker", "target", "blocker"), row, strict=False)) for row in attacks]
    return {"attacks": rows, "players": {"Red": {"field": red}, "Blue": {"field": blue}}, **start}


def test_attacks_and_blocks_can_be_given_by_name():
    game = rw.TrenchWars(start=battle(("Warbird", "Blue", "Spider")))
    assert (game.to_move, find(game, "a")["tapped"]) == ("Blue", True)
    game.play("done")
    assert (names(game, "Blue", "graveyard"), find(game, "a")["energy"]) == (["Spider"], 3)


def test_a_decoy_never_takes_the_id_of_one_that_is_gone():
    field = [card("w", "Where's Waldo Javelin"), card("g", "Weasel"), card("decoy1", "Decoy")]
    game = rw.TrenchWars(start={"players": {"Red": {"field": field}}})
    game.play("tap g on decoy1")
    twin = restarted(game, game.snapshot())
    for one in (game, twin):
        one.play("tap w")
    assert zone(twin, "Red", "field")[-1]["id"] == zone(game, "Red", "field")[-1]["id"] == "decoy2"


def test_a_ridiculous_card_on_the_table_waits_for_its_stunt():
    seats = {"Red": {"hand": ["Lost Sock"]}, "Blue": {"table": ["Angry Toaster"]}}
    game = rw.Ridiculous(start={"players": seats})
    assert (game.to_move, [*map(str, game.legal_moves)]) == ("Blue", ["succeed", "fail"])
    play(game, "succeed; play Lost Sock; succeed")
    assert game.result.winners == ["Blue"]


def test_a_boggy_battle_runs_from_the_start():
    seats = {
        "Red": {"north": [card("a", "Bog Toad", attack=5)], "deck": 10},
        "Blue": {"north": [card("b", "Peat Troll")], "deck": 10},
    }
    game = rw.CoffinBoggy(start={"stage": "battle-1", "players": seats})
    assert (find(game, "b")["zone"], find(game, "a")["attack"]) == ("discard", 2)
    assert game.events[0].rule == "B13"


def seat(name="Red", **zones):
    return {"players": {name: zones}}


SOCK = {"hand": ["Lost Sock"]}
IMPOSSIBLE = [
    (rw.TrenchWars, "T20", seat(field=[card("a", "Spider", energy=-1)])),
    (rw.TrenchWars, "T27", seat(hand=["Decoy"])),
    (rw.TrenchWars, "T3", {"active": "Red", "to_move": "Blue"}),
    (rw.TrenchWars, "T12", battle(("a", "b"), stage="play")),
    (rw.TrenchWars, "T12", battle(("a", "Red"))),
    (rw.TrenchWars, "T12", battle(("a", "b"), ("c", "b"), red=[card("c", "Spider")])),
    (rw.TrenchWars, "T13", battle(("b", "Red"))),
    (rw.TrenchWars, "T13", battle(("a", "b"), ("a", "Blue"))),
    (rw.TrenchWars, "T9", battle(("c", "b"), red=[card("c", "Spider", dizzy=True)])),
    (rw.TrenchWars, "T14", battle(("a", "Blue", "b"), stage="attack")),
    (rw.TrenchWars, "T15", battle(("a", "b", "c"), blue=[card("c", "Spider")])),
    (rw.TrenchWars, "T15", battle(("a", "Blue", "c"), blue=[card("c", "Spider", tapped=True)])),
    (rw.Ridiculous, "R3", {"players": {"Red": {"table": ["Lost Sock"] * 2}, "Blue": SOCK}}),
    (rw.Ridiculous, "R3", {"active": "Blue", "players": {"Red": {"table": 1}, "Blue": SOCK}}),
    (rw.Ridiculous, "R15", seat(table=["Lost Sock"])),
    (rw.Ridiculous, "R16", {"stage": "tie-break", **seat(pile=3)}),
    (rw.CoffinBoggy, "B7", seat(north=["Bog Toad", "Mud Newt"])),
    (rw.CoffinBoggy, "B12", seat(south=[card("a", "Bog Toad", face_down=True)])),
    (rw.CoffinBoggy, "B8", seat(north=[card("a", "Bog Toad", unpaid=True)])),
    (rw.CoffinBoggy, "B25", seat(west=[card("a", "Hush", attack=2)])),
]


@pytest.mark.parametrize(("kind", "rule", "start"), IMPOSSIBLE)
def test_an_impossible_position_is_explained_with_its_rule(kind, rule, start):
    with pytest.raises(rw.SetupError) as caught:
        kind(start=start)
    assert caught.value.rule == rule
    assert f"({rule})" in str(caught.value)


@pytest.mark.parametrize("kind", KINDS)
def test_any_two_cards_can_meet(kind):
    pairs, fought = list(product(kind.rules.designs(), repeat=2)), []
    for first, second in Random(0).sample(pairs, 150):
        start, moves = kind.rules.meet(first, second, ("Gold", "Teal"))
        game = kind(["Gold", "Teal"], start=start)
        assert [find(game, id)["card"] for id in "ab"] == [first.name, second.name]
        for move in moves:
            game.play(move)
        met = {card.id for event in game.events for card in event.cards}
        if first.face()["stats"] and second.face()["stats"]:
            fought.append(bool(met & {"a", "b"}))
    assert sum(fought) > 0.8 * len(fought) > 0  # the rest stop at a choice, such as what to toss


def test_a_hint_is_a_legal_move_and_a_bare_game_draws_no_hidden_card():
    red, blue = {"hand": ["Multiprize"], "bounty": 1}, {"hand": ["Leviathan"]}
    game = rw.TrenchWars(start={"players": {"Red": red, "Blue": blue}})
    assert game.hint() in game.legal_moves
    assert game.history == []
    assert "Multiprize" in game._repr_html_()
    assert "Leviathan" not in game._repr_html_()


def test_events_and_redo_follow_the_current_line():
    game = rw.TrenchWars(seed=1)
    opening = game.events
    caused = game.play("done")
    assert game.events == opening + caused
    move = game.undo()
    assert game.events == opening
    assert (game.redo(), game.events) == (move, opening + caused)
    with pytest.raises(rw.IllegalMove, match="none to redo"):
        game.redo()
