"""Cards of one's own: Trench Wars' text, `designs()`, pictures, and saves that outlast changes."""

import base64
import json
import pickle
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rulewidgets as rw
from rulewidgets.games.trench_wars.cards import CARDS

from ..strategies import random_game, seeds, trench_text
from ..support import KINDS, ROOT, card, find, names, play, play_randomly, position, refusal

PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)


def ship(text, name="Mine", **more):
    return {"name": name, "cost": 1, "attack": 1, "energy": 3, "text": text, **more}


def arena(*cards, red=(), **seat):
    blue = {"field": [card("b", "Warbird"), card("c", "Spider")]}
    field = [card("a", cards[0]["name"]), *red]
    return position(rw.TrenchWars, {"field": field, **seat}, blue, cards=cards)


def design_in(game, name):
    return game.internal.history.setup.catalog.get(name)


def test_a_text_is_its_definition():
    game = arena(ship("Snipe (2 bounty): 3 damage to any ship, and freeze it."), bounty=2)
    events = game.play("tap a on b")
    assert [find(game, "b")[key] for key in ("energy", "frozen")] == [1, True]
    assert (find(game, "a")["frozen"], game.snapshot()["players"]["Red"]["bounty"]) == (False, 0)
    assert (events[1].changes[0].cause, events[1].rule) == ("Snipe", "T22")


def test_what_follows_a_choice_waits_for_it():
    text = "Raid: the foe chooses one of their ships to take 5 damage. Gain 2 bounty."
    game = arena(ship(text))
    assert len(game.play("tap a")) == 1
    assert [event.kind for event in game.play("choose b")] == ["", "hit", "bounty", "death"]


@pytest.mark.parametrize("built_in", CARDS, ids=lambda design: design.name)
def test_a_built_in_text_under_another_name_plays_as_its_card(built_in):
    numbers = {"attack": built_in.attack, "energy": built_in.energy} if built_in.is_ship else {}
    copy = {"name": "Copy", "cost": built_in.cost, "text": built_in.text.upper(), **numbers}

    def outcomes(name):
        red = {
            "field": [card("a", name), card("t", "Terrier (Portal)", tapped=True), "Spider"],
            "hand": ["Warbird"],
            "deck": ["Weasel"],
            "bounty": 1,
        }
        cards = [copy | {"family": built_in.family}]
        game = position(rw.TrenchWars, red, {"field": ["Superbeast Shark"]}, cards=cards)
        for move in game.legal_moves:
            twin = game.copy()
            twin.play(move)
            yield json.dumps(twin.snapshot()).replace(f'"a", "card": "{name}"', "")

    assert list(outcomes("Copy")) == list(outcomes(built_in.name))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Snipe: 3 damge to any ship.", "Snipe: 3 »damge« to"),
        ("Snipe: 3 damage to any shp.", "Did you mean ship?"),
        ("Snipe: 3 damage to", "stops too soon"),
        ("Snipe: 1000 damage to any ship.", "»1000«"),
        ("3 damage to any ship.", "An action begins with its name"),
        ("A: gain 1 bounty. B: gain 2 bounty.", "one action at most"),
        ("Two: 1 damage to any ship and tap any ship.", 'write "that ship"'),
        ("Snipe: tap that ship.", "No ship has been named"),
        ("Loop: untap it.", "untap only"),
        ("Steal: return any ship to your hand.", "»your«"),
        ("Snipe (two bounty): tap any ship.", "»two«"),
    ],
)
def test_a_mistake_points_at_the_word(text, message):
    with pytest.raises(rw.SetupError) as caught:
        rw.TrenchWars(cards=[ship(text)])
    assert str(caught.value).startswith("cards[1].text of Mine: ")
    assert message in str(caught.value)


@given(seed=seeds, noise=st.text(max_size=12))
def test_any_text_is_read_and_played_or_refused(seed, noise):
    random = Random(seed)
    pool = [noise, *" ".join(design.text for design in CARDS).split(), *"():.,/+{}"]
    for _ in range(25):
        words = trench_text(random, True).split()
        at = random.randrange(len(words))
        words[at : at + random.randint(0, 2)] = random.choices(pool, k=random.randint(0, 2))
        own = ship(" ".join(words)) if random.random() < 0.7 else {"name": "Mine", "cost": 0}
        with suppress(rw.FileError):
            game = arena(own | {"text": " ".join(words)}, bounty=9, hand=["Spider"], deck=3)
            assert all(event.text for event in play_randomly(game, 4, seed).events)


@pytest.mark.parametrize("kind", KINDS)
def test_designs_can_be_given_back_as_they_are_or_renamed(kind):
    game = kind(seed=1, cards=kind.designs())
    assert all(design_in(game, design.name) is design for design in kind.rules.designs())
    copies = [design | {"name": f"My {design['name']}"} for design in kind.designs()]
    game = kind(seed=1, cards=copies)
    assert [design_in(game, copy["name"]).data() for copy in copies] == copies


def changed(kind, name, **changes):
    return next(design for design in kind.designs() if design["name"] == name) | changes


def test_the_numbers_in_a_text_can_be_changed():
    gun = changed(rw.TrenchWars, "Golden Gun Warbird")
    game = arena(gun | {"text": gun["text"].replace("4 damage", "1 damage")})
    game.play("tap a on b")
    assert find(game, "b")["energy"] == 3
    sock = changed(rw.Ridiculous, "Lost Sock", text="Stunt: Hop")
    assert design_in(rw.Ridiculous(cards=[sock]), "Lost Sock").stunt == "Hop"


def test_decoys_come_in_the_size_that_was_asked_for():
    waldo = card("w", "Where's Waldo Javelin")
    big = changed(rw.TrenchWars, "Decoy", attack=1)
    game = arena(ship("Clone: create a 2/3 Decoy."), big, red=[waldo])
    play(game, "tap a; tap w")
    assert names(game, "Red", "field")[2:] == ["Decoy (2/3)", "Decoy"]
    assert [find(game, id)["attack"] for id in ("decoy1", "decoy2")] == [2, 1]
    game.save("game.toml")
    assert rw.load("game.toml").snapshot() == game.snapshot()


def test_a_card_with_words_of_its_own_joins_the_family_that_it_names():
    game = arena(ship("Snipe: tap any ship.", "Terrier (Snipe)"), hand=["Spider"], bounty=1)
    assert "half price" in game.play("deploy Spider")[0].text
    assert refusal(arena(ship(""), hand=["Spider"], bounty=1), "deploy Spider").rule == "T8"


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_is_an_icon_or_an_image_and_is_saved(kind):
    Path("yak.png").write_bytes(PNG)
    first, second = kind.designs()[:2]
    cards = [first | {"name": "Yak", "picture": "yak.png"}, second | {"picture": "socks"}]
    kind(seed=1, cards=cards).save("game.toml")
    Path("yak.png").unlink()
    loaded = rw.load("game.toml")
    uri = "data:image/png;base64," + base64.b64encode(PNG).decode()
    assert design_in(loaded, "Yak").face()["picture"] == uri
    assert design_in(loaded, second["name"]).picture == "socks"


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        ("sokcs", "Did you mean socks?"),
        ("words.png", "not a PNG"),
        ("huge.png", "300 kB at most"),
        ("missing.png", "missing.png"),
        ('data:image/png;base64,"><script>', "and then the image"),
    ],
)
def test_a_bad_picture_is_refused(picture, message):
    Path("words.png").write_text("words")
    Path("huge.png").write_bytes(PNG + bytes(300_000))
    with pytest.raises((rw.SetupError, rw.FileError)) as caught:
        rw.TrenchWars(cards=[ship("", picture=picture)])
    assert message in str(caught.value)


def test_a_game_file_reads_no_other_file():
    Path("yak.png").write_bytes(PNG)
    with pytest.raises(rw.FileError, match="names no other file"):
        arena(ship("", picture="yak.png"))


def test_a_game_with_a_decoy_pickles():
    maker = {"name": "Maker", "cost": 0, "text": "Make: create a 1/1 Decoy."}
    game = rw.TrenchWars(cards=[maker], start={"players": {"Red": {"field": ["Maker"]}}})
    game.play(next(move for move in game.legal_moves if move.verb == "tap"))
    again = pickle.loads(pickle.dumps(game))
    assert (again.snapshot(), again.events) == (game.snapshot(), game.events)
    assert pickle.loads(pickle.dumps(game.events)) == game.events


@pytest.mark.parametrize("kind", KINDS)
def test_moves_and_events_pickle(kind):
    for seed in range(4):
        game = play_randomly(random_game(kind, seed), 40, seed)
        moves, events = pickle.loads(pickle.dumps((game.history, game.events)))
        again = random_game(kind, seed)
        for move in moves:
            again.play(move)
        assert (again.snapshot(), again.events) == (game.snapshot(), events)


def test_the_numbers_that_people_house_rule_are_settings():
    rules = {"points_per_flag": 50, "bounty_per_turn": 3}
    red = position(rw.TrenchWars, {"flags": 2}, stage="draw", settings=rules).view("Red")
    assert [red["players"]["Red"][key] for key in ("points", "bounty")] == [100, 3]
    assert len(names(rw.CoffinBoggy(draw_per_round=4), "Blue", "hand")) == 4
    assert len(names(rw.Ridiculous(duel_cards=3), "Blue", "hand")) == 3


REPORT = """
import json, sys, rulewidgets as rw
kinds = rw.Ridiculous, rw.TrenchWars, rw.CoffinBoggy
deals = [kind(seed=7).snapshot() for kind in kinds]
deals += [kind(seed=7, start={"players": {"Red": {"hand": 9}}}).snapshot() for kind in kinds]
saves = [rw.load(path).snapshot() for path in sys.argv[1:]]
print(json.dumps([deals, saves, [kind.designs()[:2] for kind in kinds]]))
"""


def test_changing_and_adding_built_in_cards_breaks_no_save_and_no_seed():
    saves = [str(ROOT / "tests" / "frozen" / f"{kind.rules.name}-1.toml") for kind in KINDS]
    armed = {"Where's Waldo Javelin": 9, "Golden Gun Warbird": 9}
    for kind in KINDS:
        saves.append(f"{kind.rules.name}.toml")
        options = {"bounty_per_turn": 4, "decks": [armed] * 2} if kind is rw.TrenchWars else {}
        play_randomly(kind(seed=2, **options), 150).save(saves[-1])
    assert "Decoy [decoy1]" in Path(saves[-2]).read_text()

    def report():
        command = [sys.executable, "-c", REPORT, *saves]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    before = report()
    shutil.copytree(ROOT / "rulewidgets", "rulewidgets")  # which that Python imports first
    for table in Path("rulewidgets/games").glob("*/cards.toml"):
        text = table.read_text(encoding="utf-8")
        _, first, *_ = text.split("[[cards]]")
        text = text.replace(
            "[[cards]]", "[[cards]]" + first.replace('name = "', 'name = "New ') + "[[cards]]", 1
        )
        for old, new in [("cost = ", "cost = 1"), ("energy = ", "energy = 1"), ("4 dam", "9 dam")]:
            text = text.replace(old, new)
        table.write_text(text.replace("defense = ", "defense = 1"), encoding="utf-8")
    after = report()
    assert after[:2] == before[:2]
    assert all(new[1] != old[0] for new, old in zip(after[2], before[2], strict=True))
    assert all(designs[0]["name"].startswith("New ") for designs in after[2])
