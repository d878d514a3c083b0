"""What events say, and what they give a board to draw."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given

import rulewidgets as rw
from rulewidgets.core.state import SPECTATOR
from rulewidgets.core.text.move_text import why_refused
from rulewidgets.games.coffin_boggy.wave_chart import chart
from rulewidgets.games.trench_wars.moves import TAP_ON

from ..strategies import lengths, random_game, seeds
from ..support import KINDS, card, play, play_randomly, position, refusal


def described(state):
    """Each card's zone and state. Being just paid for wears off with no event."""
    return {c: (at, state.card_details(c, at) | {"paid": None}) for c, at in state.cards()}


@pytest.mark.parametrize("kind", KINDS)
@given(seed=seeds)
def test_whatever_happens_to_a_card_is_in_an_event_that_names_it(kind, seed):
    game = play_randomly(random_game(kind, seed), 60, seed)
    assert described(game.internal.history.state) != described(game.internal.history.at(0).state)
    for place in game.internal.history.past():
        before, after = described(place.transition.before), described(place.state)
        events = place.state.events
        named = {card for event in events for card in event.cards}
        assert {c for c in before | after if before.get(c) != after.get(c)} <= named
        moved = {card for event in events for card in event.moved}
        assert {
            c for c in before | after if c not in after or before.get(c, [0])[0] != after[c][0]
        } <= moved
        numbers = {(c, stat): n for c in before for stat, n in before[c][1].items()}
        for change in (change for event in events for change in event.changes):
            if change.card not in moved:
                assert numbers[change.card, change.stat] == change.before
                numbers[change.card, change.stat] = change.after
        for (unit, stat), value in numbers.items():
            if stat in ("attack", "energy") and unit not in moved:
                assert after[unit][1][stat] == value
        assert all("{" not in event.text + event.note_text for event in events)


@pytest.mark.parametrize("kind", KINDS)
@given(seed=seeds)
def test_an_event_as_others_see_it_holds_no_card_that_was_never_shown(kind, seed):
    game = play_randomly(random_game(kind, seed), 30, seed)
    shown, checked = set(), 0
    for place in reversed(list(game.internal.history.past())):
        for state, event in zip(place.positions(), place.state.events, strict=False):
            shown |= {card for card, _ in state.veiled(SPECTATOR).cards()}
            if seen := event.seen_by(SPECTATOR):
                cards = {*seen.cards, seen.source} & {card for card, _ in state.cards()}
                assert cards <= shown or event.kind == "tap"  # it shows a ship from hand
                assert "{" not in seen.text + seen.note_text
                # Whatever is public and names a card still names it for an onlooker.
                assert event.secret is not None or set(seen.cards) == set(event.cards)
                checked += len(cards)
    assert checked or not any(event.cards for event in game.events if event.secret is None)


def test_each_shot_has_its_source_target_sum_and_cause():
    blue = {"field": [card("b", "Warbird"), card("c", "Spider")]}
    game = position(rw.TrenchWars, {"field": [card("a", "Lancaster")]}, blue)
    shots = game.play("tap a on b, c")[1:]
    assert [(e.source.id, e.target.id, e.amount, e.note_text) for e in shots] == [
        ("a", "b", 1, "4 − 1 = 3"),
        ("a", "c", 1, "3 − 1 = 2"),
    ]
    assert shots[0].changes[0][1:] == ("energy", 4, 3, "Multifire")


def test_every_ship_that_gets_through_is_named():
    game = position(rw.TrenchWars, {"field": ["Warbird", "Spider"]}, stage="attack")
    events = play(game, "attack Blue with Warbird; attack Blue with Spider; done; done")
    assert "Red's Warbird and Spider get through, so Red gains a flag." in [e.text for e in events]


def test_a_fight_says_whose_card_is_whose():
    red = {"north": ["Bog Toad"], "west": ["Full Moon"], "deck": 9}
    game = position(rw.CoffinBoggy, red, {"north": ["Bog Toad"], "deck": 9}, stage="battle-1")
    assert "Red's Bog Toad beats Blue's Bog Toad, 5 to 2." in [e.text for e in game.events]


def test_a_payment_shows_its_sum_but_not_the_card_spent():
    red = {"hand": ["Hush", "Hush"], "north": [card("a", "Peat Troll", unpaid=True)]}
    (*_, spent) = play(position(rw.CoffinBoggy, red, stage="pay-north-west"), "pay a; spend Hush")
    seen = spent.seen_by("Blue")
    assert (seen.target.id, seen.note_text, seen.moved) == ("a", "owes 2 − 1 = 1", ())
    assert "Hush" in spent.text
    assert "Hush" not in seen.text


def test_a_wave_is_charted_step_by_step():
    red = {"north": ["Bog Toad"], "west": ["Swamp Bubble"], "east": ["Hush"], "deck": 9}
    blue = {"west": ["Quicksand"], "deck": 9}
    history = position(rw.CoffinBoggy, red, blue, stage="battle-1").internal.history
    charts = [chart(state) for state in history.positions()]
    assert charts[0] == []
    assert [step.rule for step in charts[1]] == [f"B{n}" for n in range(24, 31)]
    told = [
        [(effect.text, effect.why or effect.status) for step in steps for effect in step.effects]
        for steps in charts[1:5]
    ]
    assert [text for text, _ in told[0]] == [
        "cancel enemy spells",
        "protect your North monster",
        "destroy the enemy North monster",
        "discard this card",
    ]
    assert [[status for _, status in row] for row in told] == [
        ["waiting"] * 4,
        ["current", "waiting", "waiting", "waiting"],
        ["current", "waiting", "cancelled", "cancelled"],
        ["done", "current", "cancelled", "cancelled"],
    ]
    assert [step.label for step in charts[4] if step.current] == ["Protect, give"]


def test_a_wave_that_ends_a_move_stays_on_show_until_the_next():
    red = {"hand": 3, "north": [card("a", "Grey Heron", face_down=True)]}
    game = position(rw.CoffinBoggy, red, {"north": ["Bog Toad"]}, stage="pay-north-west")
    state = game.internal.history.state
    assert [effect.status for step in chart(state) for effect in step.effects] == ["current"]
    assert state.unsettled() is None
    game.play("pay a")
    assert chart(game.internal.history.state) == []


def test_an_ambiguous_move_offers_texts_that_say_whose():
    red = {"field": ["Javelin (Learn Shot)", "Warbird"]}
    blue = {"field": ["Warbird", "Spider", card("s", "Spider", energy=1)]}
    game = position(rw.TrenchWars, red, blue)
    asked = str(refusal(game, "tap Javelin on Warbird"))
    assert "on Red's Warbird or tap Javelin (Learn Shot) on Blue's Warbird. Which" in asked
    assert "on Blue's Spider [s]" in str(refusal(game, "tap Javelin on Spider"))
    assert game.play("tap Javelin (Learn Shot) on Blue's Spider [s]")[1].target.id == "s"


@pytest.mark.parametrize("name", ["Leviathan", "Terrier (Burst)"])
def test_an_action_on_the_foe_says_to_click_their_name(name):
    game = position(rw.TrenchWars, {"field": [card("a", name)]}, {"field": ["Spider"]})
    assert "Click the foe's name" in TAP_ON.question(game.legal_moves[0].args[0])
    assert "Click the foe's name" in str(refusal(game, "tap a on Spider"))


def test_a_card_just_set_says_how_to_take_it_back():
    game = position(rw.CoffinBoggy, {"hand": ["Bog Toad", "Mud Newt"]})
    game.play("set Bog Toad north")
    for move in ("set Bog Toad north", "set Mud Newt north"):
        assert "To take Bog Toad back" in str(refusal(game, move))


@pytest.mark.parametrize("kind", KINDS)
@given(seed=seeds, length=lengths)
def test_anything_in_any_slot_is_legal_or_gets_a_reason(kind, seed, length):
    game, random = play_randomly(random_game(kind, seed), length // 2, seed), Random(seed)
    setup, state = game.internal.history.setup, game.internal.history.state
    cards = [card for card, (zone, _) in state.cards() if zone != "deck" or random.random() < 0.05]
    things, reasons = [*cards, *state.players, *state.zones], Counter()
    for form, _ in product(kind.rules.forms, range(12)):
        move = form(*(random.choice(random.choice((cards, things))) for _ in form.slots))
        if error := why_refused(setup, state, move):
            assert error.rule in kind.rulebook
            assert "{" not in str(error)
            assert "('" not in str(error)
            reasons[str(error)] += 1
        elif "zone" not in form.slots:
            assert kind.rules.complete(state, move) in game.legal_moves
    assert reasons
