"""The rules that the example files leave out, and the language of card text."""

from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rulewidgets as rw
from rulewidgets.games.coffin_boggy import waves
from rulewidgets.games.coffin_boggy.language import TIMES, parse

from ..strategies import card_text, random_game, seeds
from ..support import ask, card, click, find, names, payload, play, play_randomly, position, refusal

STOCK = ["Mud Newt"] * 12


def spell(name, text, cost=0):
    return {"name": name, "kind": "spell", "cost": cost, "text": text}


def battle(red, blue, cards=(), **settings):
    seats = ({"deck": STOCK, **seat} for seat in (red, blue))
    game = position(rw.CoffinBoggy, *seats, cards=cards, settings=settings, stage="set-south-east")
    return game, [event.text for event in play(game, "done; done")]


def test_our_cards_use_every_time_and_action():
    designs = list(rw.CoffinBoggy.rules.designs())
    effects = [effect for design in designs for effect in design.meaning.effects]
    assert len({design.picture for design in designs}) == len(designs)
    assert {effect.time for effect in effects} == set(TIMES)
    assert len({effect.verb for effect in effects}) == 9
    assert {sum(deck.values()) for deck in rw.CoffinBoggy.rules.starter_decks.values()} == {30, 40}


@pytest.mark.parametrize("threat", [{"west": ["Undertow"]}, {"south": ["Bursting Puffball"]}])
@pytest.mark.parametrize(
    ("monster", "zone"),
    [("Coffin Crab", "north"), ("Old Snapper", "north"), ("Peat Troll", "discard")],
)
def test_a_monsters_own_protection_stops_a_late_effect(monster, zone, threat):
    game, _ = battle({"north": [card("a", monster)]}, threat, toss="top")
    assert find(game, "a")["zone"] == zone


def test_effects_that_do_nothing_are_told():
    red = {"north": ["Bog Toad"], "west": ["Swamp Bubble"], "east": ["Dredge"]}
    _, told = battle(red, {"west": ["Black Flood"]})
    assert "Blue's Black Flood would destroy Red's Bog Toad, but it is protected." in told
    assert "Red's Dredge finds no South monster to revive." in told


def test_a_name_gives_up_its_article_to_its_owner():
    _, told = battle({"north": ["The Drowned King"]}, {"north": ["Mud Newt"]})
    assert "Red's Drowned King" in " ".join(told)
    assert "'s The" not in " ".join(told)


def test_protection_does_not_help_in_battle():
    game, _ = battle(
        {"north": [card("a", "Bog Toad")], "west": ["Swamp Bubble"]}, {"north": ["Peat Troll"]}
    )
    assert find(game, "a")["zone"] == "discard"


def test_equal_monsters_may_both_stay():
    game, _ = battle({"north": ["Bog Toad"]}, {"north": ["Bog Toad"]}, equal_attack="both-stay")
    assert names(game, "Red", "north") == names(game, "Blue", "north") == ["Bog Toad"]


def test_destroy_wins_over_return():
    red = {"north": [card("a", "Bog Toad")], "south": [card("b", "Bog Toad")]}
    game, _ = battle(red, {"west": ["Marsh Gale"], "east": ["Quicksand"]})
    assert (find(game, "a")["zone"], find(game, "b")["zone"]) == ("discard", "hand")


def test_before_battle_effects_need_a_lane_and_protection_does_not_stop_a_discard():
    cards = [
        spell("Shy", "Protect this card and discard this card."),
        spell("Loud", "Before battle: opponent tosses 3."),
    ]
    game, _ = battle({"west": ["Loud"], "east": ["Shy"]}, {}, cards)
    assert (game.snapshot()["round"], names(game, "Red", "discard")) == (2, ["Shy"])


def test_a_monster_destroyed_before_it_is_paid_for_is_not_revived():
    cards = [spell("Trap", "Flip: destroy the enemy North monster.")]
    red = {"hand": [card("a", "Mud Newt")], "east": ["Grave Bell"]}
    game = position(rw.CoffinBoggy, red, {"hand": ["Trap"]}, cards=cards)
    play(game, "set a north; done; set Trap west; done; pay Trap; done; done")
    assert find(game, "a")["zone"] == "discard"


def test_the_pool_goes_under_the_deck_in_the_order_paid():
    red = {"hand": ["Peat Troll", "Hush", "Dredge"], "deck": STOCK[:6]}
    game = position(rw.CoffinBoggy, red, {"north": ["Bog Toad"], "deck": STOCK})
    play(game, "set Peat Troll north; done; done; pay Peat Troll; spend Dredge")
    assert game.view("Blue")["players"]["Red"]["pool"] == [None]
    play(game, "spend Hush; done; done")
    assert names(game, "Red", "deck") == ["Dredge", "Hush"]


def test_both_players_can_lose_at_once():
    game = position(
        rw.CoffinBoggy, {"north": ["Bog Toad"]}, {"north": ["Bog Toad"]}, stage="set-south-east"
    )
    play(game, "done; done")
    assert (game.result.outcome, game.result.winners) == ("draw", ["Red", "Blue"])


def test_south_is_paid_for_from_hand():
    game = position(
        rw.CoffinBoggy, {"hand": ["Bog Toad", "Hush"], "east": ["Dredge"]}, stage="set-south-east"
    )
    play(game, "set Bog Toad south; done; done; pay Bog Toad")
    assert refusal(game, "spend Dredge").rule == "B12"


@pytest.mark.parametrize("options", [{"seat": "Blue"}, {"hot_seat": True}])
def test_nothing_gives_away_whether_a_card_was_set(options):
    def seen_by_blue(red_moves):
        red = {"hand": [card("a", "Bog Toad"), card("b", "Hush")], "north": ["Mud Newt"]}
        game = position(rw.CoffinBoggy, red, {"hand": [card("c", "Mud Newt")]})
        board = rw.Board(game, **options)
        for move in red_moves:
            game.undo() if move == "undo" else game.play(move)
        game.play("done")
        ask(board, "lift")
        yield (
            game.view("Blue"),
            str(refusal(game, "set Bog Toad north")),
            str(refusal(game, "set a north")),
        )
        yield (
            payload(board),
            ask(board, "why", keys=["c:a"]),
            ask(board, "why", keys=["z:west:Red"]),
        )
        click(board, "c:c", "z:north:Blue")
        for action in ("back", "previous-event", "back", "next-event", "forward", "forward"):
            ask(board, action)
            yield payload(board)

    lines = [
        [],
        ["set a north"],
        ["set b west", "set a north"],
        ["set a north", "undo", "set b west"],
    ]
    first, *others = (list(seen_by_blue(line)) for line in lines)
    assert others == [first] * 3


def test_secret_moves_are_counted_once_they_are_turned_up():
    game = position(rw.CoffinBoggy, {"hand": ["Mud Newt"]}, {"hand": ["Hush"]})
    board = rw.Board(game, seat="Blue")
    counts = [
        game.play(move) and board._screen["frame"]["moves"]
        for move in ("set Mud Newt north", "done", "done")
    ]
    assert counts == [0, 1, 3]


def outline(game):
    """The position, less the order of the zones in which a wave's order may show."""
    snapshot = game.snapshot()
    for seat in snapshot["players"].values():
        for zone in ("hand", "discard"):
            seat[zone].sort(key=lambda entry: entry["id"])
    return snapshot


@settings(max_examples=60)
@given(seed=seeds)
def test_the_order_of_the_cards_in_a_wave_never_matters(seed):
    game, twin = (
        play_randomly(random_game(rw.CoffinBoggy, seed), 200, seed),
        random_game(rw.CoffinBoggy, seed),
    )
    in_order = waves.acts_of

    def shuffled(state, wave):
        acts = in_order(state, wave)
        return Random(seed).sample(acts, len(acts))

    with patch.object(waves, "acts_of", shuffled):
        for move in game.history:
            twin.play(move)
    assert outline(twin) == outline(game)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Destroy evry spell.", "Did you mean every?"),
        (
            "Destroy evry monster.",
            '»evry« monster.". Expected "this card", "every monster", "your monsters",',
        ),
        ("Draw 2", 'stops too soon, after "Draw 2". Expected "and" or "."'),
        ("Flip draw 2.", 'Expected ":"'),
        ("Draw 1000.", "from 0 to 999"),
        ("Draw ².", "from 0 to 999"),
        ("Give this card 2 attack.", 'Expected "+" or "-"'),
        ("Revive your North spell.", 'Expected "monster"'),
        ("Draw 1. " * 63, "500 characters"),
    ],
)
def test_a_mistake_in_a_text_is_pointed_at(text, message):
    with pytest.raises(rw.SetupError) as caught:
        rw.CoffinBoggy(cards=[spell("Mine", text)])
    assert message in str(caught.value)


def test_case_and_spaces_do_not_matter():
    assert parse(" FLIP :give  THIS card − 2 attack .") == parse("Flip: give this card -2 attack.")


@settings(max_examples=500)
@given(seed=seeds, junk=st.text(max_size=6), start=st.integers(0, 80), cut=st.integers(0, 9))
def test_any_text_parses_or_gets_the_parsers_own_error(seed, junk, start, cut):
    text = card_text(Random(seed))
    assert len(parse(text).effects) >= text.count(" and ")
    try:
        parse(text[:start] + junk + text[start + cut :])
    except rw.SetupError as error:
        assert "Expected" in str(error)
