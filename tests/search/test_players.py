"""The computer players, and what a user's bot is given. tools/bench/strength.py measures them."""

from collections import Counter
from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.search import bots
from tools.bench.exploiters import EXPLOITERS, SHORT, WAR, exploit, game

from ..support import KINDS, card, play, position


def choice(table, bot="sensible"):
    history = table.internal.history
    return bots.choose(bot, history.setup, history.state, Random(0))


def war(red, blue, **start):
    return position(rw.TrenchWars, red, blue, **start)


def test_it_saves_for_a_better_ship():
    hand = ["Zombie Spider", "Golden Gun Warbird"]
    assert str(choice(war({"hand": hand, "bounty": 3}, {}))) == "done"
    assert choice(war({"hand": hand, "bounty": 4}, {})).card.name == "Golden Gun Warbird"
    assert choice(war({"hand": hand, "bounty": 3}, {}), "gentle").card.name == "Zombie Spider"


def test_it_shoots_in_the_foes_turn_unless_a_shot_kills():
    table = war({"field": ["Javelin (Learn Shot)"]}, {"field": ["Warbird"]})
    assert str(choice(table)) == "done"
    play(table, "done; done; done; done; done")
    assert (table.to_move, choice(table).verb) == ("Red", "tap")
    weak = {"field": [card("w", "Warbird", energy=1)]}
    assert choice(war({"field": ["Javelin (Learn Shot)"]}, weak)).verb == "tap"


def test_it_gives_up_a_ship_to_take_the_flags_that_would_win():
    blue = {"field": ["Warbird"], "flags": 2, "points": 19_600}
    table = war({"field": ["Spider", "Spider"]}, blue, stage="attack")
    while table.snapshot()["turn"] == 1:
        table.play(choice(table))
    assert table.snapshot()["players"]["Blue"]["flags"] == 0


def test_it_values_an_action_of_ones_own_by_what_it_does():
    plain = {"name": "Plain", "cost": 2, "attack": 2, "energy": 3}
    cards = [plain, plain | {"name": "Armed", "text": "Zap: 3 damage to an enemy ship."}]
    table = war({"hand": ["Plain", "Armed"], "bounty": 2}, {}, cards=cards)
    assert choice(table).card.name == "Armed"


@pytest.mark.parametrize(("strong", "flood"), [("Red", False), ("Blue", True)])
def test_it_floods_only_the_other_sides_monsters(strong, flood):
    seats = {"Red": {"hand": ["Black Flood", "Hush", "Hush"], "deck": 9}, "Blue": {"deck": 9}}
    seats[strong] |= {"north": ["Fen Hydra"], "south": ["Fen Hydra"]}
    move = choice(position(rw.CoffinBoggy, *seats.values()))
    assert ("Black Flood" in str(move)) == flood


@pytest.mark.slow
def test_it_uses_its_whole_deck_and_no_card_over_and_over():
    used = Counter()

    def watched(state, moves):
        move = WAR(state, moves)
        used.update(move.args if move.verb == "deploy" else ())
        return move

    ends = [game(rw.TrenchWars, ["Snipers"] * 2, [watched] * 2, 2 * n) for n in range(80)]
    assert None not in ends
    assert {str(card) for card in used} == set(rw.TrenchWars.rules.starter_decks["Snipers"])
    assert max(used.values()) <= 6


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_no_simple_plan_beats_it(kind):
    """A rough check, which the saver would have failed by far when it won four games in five."""
    deck = {rw.TrenchWars: "Swarm", rw.CoffinBoggy: "Tricks"}.get(kind)
    for name in EXPLOITERS[kind]:
        assert sum(bool(exploit(kind, deck, name, n)) for n in range(40)) <= 25, name


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_the_gentle_player_mostly_loses_and_is_not_random(kind):
    plans = kind.rules.tactics.sensible, kind.rules.tactics.gentle
    assert sum(bool(game(kind, None, plans, n)) for n in range(30)) >= 18
    history = kind(seed=1, **SHORT[kind]).internal.history
    assert (
        len({bots.choose("gentle", history.setup, history.state, Random(n)) for n in range(9)}) == 1
    )


def test_a_move_shows_its_parts():
    table = war({"field": [card("w", "Warbird")]}, {"field": ["Spider"]}, stage="attack")
    raid, duel, done = table.legal_moves
    assert (raid.verb, raid.card.id, raid.card.attack, raid.targets) == ("attack", "w", 4, ["Blue"])
    assert [(ship.name, ship.cost) for ship in duel.targets] == [("Spider", 2)]
    assert (done.verb, done.card, done.targets) == ("done", None, [])
    spell, _ = position(rw.CoffinBoggy, {"hand": ["Hush"]}, {"deck": 1}).legal_moves
    assert (spell.card.kind, spell.card.attack, spell.targets) == ("spell", 0, ["west"])
    act = position(rw.Ridiculous, *[{"hand": ["Dusty Moth"]}] * 2).legal_moves[0].card
    assert (act.attack, act.defense, act.difficulty) == (20, 20, 0.08)


@pytest.mark.parametrize("kind", KINDS)
def test_a_bot_can_leave_its_moves_to_a_level(kind):
    def moves(bot):
        table = kind(seed=3, **SHORT[kind])
        while table.to_move and len(table.history) < 40:
            table.play(choice(table, bot))
        return table.history

    assert moves(lambda view, legal: "sensible") == moves("sensible") != moves("gentle")
    with pytest.raises(rw.IllegalMove, match='return "sensible"'):
        moves(lambda view, legal: None)
