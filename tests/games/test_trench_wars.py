"""The rules that the example files leave out."""

import pytest

import rulewidgets as rw

from ..support import card, find, names, play, position, refusal

TURN = "done; done; done"


def arena(red, blue=(), bounty=0, **more):
    return position(
        rw.TrenchWars, {"field": list(red), "bounty": bounty}, {"field": list(blue)}, **more
    )


def test_the_default_deal():
    seats = rw.TrenchWars().snapshot()["players"]
    assert [(len(s["deck"]), len(s["hand"]), s["bounty"]) for s in seats.values()] == [
        (43, 1, 1),
        (44, 0, 0),
    ]
    short = rw.TrenchWars.short()
    assert (short.settings["target"], len(names(short, "Blue", "hand"))) == (2000, 5)


def test_a_new_ship_is_dizzy_but_can_block():
    game = position(
        rw.TrenchWars,
        {"bounty": 3, "hand": [card("a", "Lancaster")]},
        {"field": [card("b", "Spider")]},
    )
    game.play("deploy a")
    assert (
        str(refusal(game, "tap a on a, b"))
        == "Lancaster is dizzy: it was deployed this turn, so it can act from your next turn."
    )
    play(game, f"{TURN}; done; attack Red with b; done; block b with a; done")
    assert (find(game, "a")["dizzy"], find(game, "b")["energy"]) == (False, 0)


@pytest.mark.parametrize(("setting", "points"), [("each", 600), ("flat", 200)])
def test_flag_points(setting, points):
    game = position(rw.TrenchWars, {"flags": 3}, stage="draw", settings={"flag_points": setting})
    assert game.snapshot()["players"]["Red"]["points"] == points


@pytest.mark.parametrize(("damage", "energy"), [("lasts", 1), ("heals", 3)])
def test_damage_lasts_or_heals(damage, energy):
    game = arena(["Javelin (Learn Shot)"], [card("b", "Spider")], settings={"damage": damage})
    play(game, f"tap Javelin on b; {TURN}")
    assert find(game, "b")["energy"] == energy


def test_a_tapped_ship_may_block_by_a_setting():
    game = arena(
        [card("a", "Spider")], [card("b", "Warbird", tapped=True)], settings={"tapped_block": True}
    )
    play(game, "done; attack Blue with a; done; block a with b; done")
    assert find(game, "a")["zone"] == "graveyard"


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("attack Blue with g", "T13"), ("attack h with a", "T13"), ("attack Blue with t", "T13"),
        ("attack Red with a", "T12"), ("attack t with a", "T12"), ("attack w with a", "T34"),
    ],
)  # fmt: skip
def test_who_may_attack_what(move, rule):
    red = [card("a", "Warbird"), card("g", "Greens"), card("t", "Spider", tapped=True)]
    game = arena(red, [card("h", "Turret"), card("w", "Weasel", cloaked=True)])
    game.play("done")
    assert refusal(game, move).rule == rule


@pytest.mark.parametrize(
    ("field", "spider", "left"),
    [
        ([], "Spider", 3),
        (["Terrier (Burst)"] * 2, "Spider", 4),
        (["Terrier (Burst)"], "Zombie Spider", 3),
    ],
)
def test_the_spiders_discount(field, spider, left):
    game = position(
        rw.TrenchWars, {"bounty": 5, "field": field, "hand": [spider, "Terrier (Portal)"]}
    )
    game.play(f"deploy {spider}")
    assert game.snapshot()["players"]["Red"]["bounty"] == left


def test_shrapnel_waits_for_the_foe_and_needs_a_ship():
    assert refusal(arena([card("a", "Javelin (Shrapnel)")], ["Greens"]), "tap a").rule == "T22"
    game = arena([card("a", "Javelin (Shrapnel)")], [card("b", "Spider"), card("c", "Spider")])
    play(game, "tap a; choose b")
    assert (game.to_move, find(game, "b")["energy"]) == ("Blue", 3)
    assert [refusal(game, move).rule for move in ("choose b", "choose a", "done")] == ["T25"] * 3
    game.play("choose Spider")
    assert (game.to_move, find(game, "b")["energy"], find(game, "c")["energy"]) == ("Red", 2, 2)


def test_burst_on_the_foes_turn_returns_the_move_to_its_user():
    game = arena([card("a", "Spider", energy=2)], [card("b", "Terrier (Burst)")])
    play(game, "done; attack Blue with a; done; tap b on Red")
    assert game.to_move == "Red"
    game.play("choose a")
    assert (game.to_move, game.snapshot()["attacks"]) == ("Blue", [])


def test_a_protected_superbeast_lives():
    game = arena([card("a", "Javelin (Learn Shot)"), card("b", "Superbeast Shark")])
    play(game, "tap b on b; tap a on b")
    assert find(game, "b")["energy"] == 4


def test_a_card_that_leaves_play_sheds_its_changes():
    game = arena([card("a", "Terrier (Portal)", energy=1, attack=3), "Warp Green"], bounty=3)
    play(game, "tap Warp Green on a; deploy a")
    assert (find(game, "a")["attack"], find(game, "a")["energy"]) == (2, 4)
    assert "Warp Green" in names(game, "Red", "field")


def test_spawn_may_choose_the_card_just_turned_over():
    red = {
        "bounty": 1,
        "field": ["Spawn", card("spare", "Spawn")],
        "deck": [card("z", "Zombie Spider"), "Greens", "Turret"],
    }
    game = position(rw.TrenchWars, red)
    play(game, "tap Spawn; choose z")
    assert names(game, "Red", "deck") == ["Greens", "Zombie Spider", "Turret"]
    assert "costs 1 bounty" in str(refusal(game, "tap spare"))


def test_custom_cards_take_the_text_of_their_model():
    cards = [
        {"name": "Coin", "cost": 0, "like": "Multiprize"},
        {"name": "Weasel", "cost": 1, "attack": 9, "energy": 9},
    ]
    game = arena(["Coin", "Weasel"], [card("b", "Spider")], cards=cards)
    play(game, "tap Coin; tap Weasel on b")
    game.save("game.toml")
    assert rw.load("game.toml").snapshot() == game.snapshot()
    assert (game.snapshot()["players"]["Red"]["bounty"], find(game, "b")["zone"]) == (
        3,
        "graveyard",
    )


def test_the_board_previews_damage_and_flags():
    game = position(
        rw.TrenchWars,
        {"field": [card("a", "Warbird"), card("c", "Spider")]},
        {"field": [card("b", "Spider")], "flags": 2},
    )
    play(game, "done; attack b with a; attack Blue with c; done")
    assert rw.Board(game)._screen["frame"]["notes"] == {
        "p:Red": "+1 flag?", "p:Blue": "−2 flags?", "c:b": "3 − 4 = −1\ndies", "c:a": "4 − 1 = 3",
    }  # fmt: skip
