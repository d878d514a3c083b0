"""The editor, used through the requests that its page sends."""

import json
import random
import re
import shutil
import tomllib
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.editor.controller import EditorController
from rulewidgets.files.own_cards import saved_catalog

from ..support import KINDS, payload, play_randomly
from .hands import FIGHT, Author, controls


def no_ids(data):
    """A saved file keeps only the ids that it uses."""
    return re.sub(r"\[[\w-]+\]|'id': '[^']*'", "", str(data))


def checks(path):
    return main(["check", str(path)]) == 0


def test_a_position_is_set_up_with_attacks_declared(author):
    author.use("Energy", 2)
    author.use("Red's bounty", 7)
    author.use("Unknown cards in Red's hand", 3)
    author.use("Stage", "Defend")
    author.use("Add to Attacks")
    for label, value in (
        ("Attacker", "Red's Warbird"),
        ("Attacks", "Blue"),
        ("Blocked by", "Blue's Spider"),
    ):
        author.use(label, value)
    assert author.screen["setUp"]["problem"] is None
    snapshot = author.editor.game.snapshot()
    red, blue = snapshot["players"].values()
    assert snapshot["attacks"] == [{"attacker": "warbird", "target": "Blue", "blocker": "spider"}]
    assert (red["bounty"], len(red["hand"]), blue["field"][0]["energy"]) == (7, 3, 2)
    author.use("Remove Spider")
    assert author.editor.game.snapshot()["attacks"] == []


def test_an_impossible_position_is_explained_and_can_be_undone(author):
    author.use("Energy", -1)
    assert author.screen["setUp"]["problem"]["rule"] == "T20"
    assert "should be dead" in author.tab("play")
    author.ask("undo")
    assert author.tab("play") == ""


@pytest.mark.parametrize("kind", KINDS)
def test_two_cards_meet_and_every_event_has_its_rule(kind):
    names = [design["name"] for design in kind.designs()]
    for first, second in zip(names[::4], names[1::4], strict=False):
        author = Author(rw.Editor(kind))
        author.tab("set-up")
        assert author.ask("meet", first=first, second=second) == ""
        assert (author.screen["tab"], author.notes()) == ("play", "")
        assert all(row["rule"] in kind.rulebook for row in author.rows() if row["text"])
        assert {first, second} <= set(author.screen["line"]["board"]["faces"])


def test_a_card_of_ones_own_is_made_and_a_mistake_is_named():
    author = Author(rw.Editor(rw.CoffinBoggy))
    author.ask("side", side="own-card")
    author.use("Begin with", "Bog Toad")
    author.use("Name", "Bog Yak")
    author.use("Text", "Flip: drw 1.")
    assert "cannot read" in author.use("Make the card")
    author.use("Flip: draw 1.")
    author.use("Attack", 9)
    author.use("Make the card")
    author.put("Bog Yak", "north:Red")
    assert rw.load(author.save()).snapshot()["players"]["Red"]["north"][0]["attack"] == 9


def test_a_narrated_turn_is_a_short_file(author):
    author.play(*FIGHT)
    author.tab("write")
    author.pick("T20")
    assert "Type a sentence first" in author.ask("point", key="c:warbird")
    author.use("Say at this event", "It is **below** zero.")
    author.ask("point", key="c:warbird")
    author.pick("T12")
    author.use("Stop before this move, and ask")
    author.ask("row", row=0)
    author.use("Say first", "Two ships.")
    path = author.save()
    assert checks(path)
    assert Path(path).read_text() == (
        'format = 1\ngame = "trench-wars"\n\n'
        '[start.players.Red]\ndeck = 20\nfield = [{ id = "warbird", card = "Warbird" }]\n\n'
        '[start.players.Blue]\ndeck = 20\nfield = [{ id = "spider", card = "Spider" }]\n\n'
        '[[steps]]\nsay = "Two ships."\n\n'
        '[[steps]]\nmoves = ["done"]\n\n'
        '[[steps]]\nask = "What would you do?"\n'
        'moves = ["attack spider with warbird", "done", "done"]\n'
        'at.T20 = { say = "It is **below** zero.", mark = ["warbird"] }\n'
    )
    assert path == "my-lessons/trench-wars.toml"


def test_a_sentence_outlasts_a_change_of_position_or_is_said_to_be_lost(author):
    author.play(*FIGHT)
    author.tab("write")
    author.pick("T20")
    author.use("Say at this event", "It dies.")
    for energy, lost in (9, True), (1, False):
        author.tab("set-up")
        author.use("Energy", energy)
        author.tab("write")
        assert ("no longer happens" in author.notes()) == lost
        assert ("It dies." in [row["say"] for row in author.rows()]) != lost
        assert checks(author.save())


def test_a_prediction_shows_its_answer_and_takes_a_word_on_a_wrong_one(author):
    author.write_up("Prediction")
    assert "First go to Play" in author.notes()
    author.play(*FIGHT)
    author.tab("write")
    author.ask("point", key="c:spider")
    author.use("Ask: Energy of Blue's Spider")
    assert author.control("−1")["id"] == "answer0"
    author.ask("point", key="c:warbird")
    author.use("Ask: Energy of Red's Warbird")
    beliefs = rw.TrenchWars.rules.teaching.false_rules
    assert any(rule.name in author.notes() for rule in beliefs)
    author.use("Add a wrong answer")
    author.use("Wrong answer 1: Energy of Blue's Spider", 7)
    author.use("Wrong answer 1: Energy of Red's Warbird", "*")
    author.use("What to say to wrong answer 1", "You added them.")
    exercise = rw.Exercise(author.save())
    assert not exercise.answer(7, 0).right
    assert "You added them." in payload(exercise)


@pytest.mark.parametrize(("kind", "verdict"), [("Puzzle", "Solvable"), ("Task", "can be done")])
def test_a_goal_is_picked_by_pointing_and_judged_at_once(author, kind, verdict):
    author.play(*FIGHT)
    author.write_up(kind)
    author.ask("point", key="c:spider")
    author.use("Add to the goal: Where is Blue's Spider? - place")
    assert author.control("Goal 1: value")["value"] == "Blue's graveyard"
    assert verdict in author.notes()
    assert checks(author.save())
    author.tab("write")
    author.use("Goal 1: value", "in play")
    author.tab("file")
    assert "It is not ready" in author.ask("save", name="late")


def test_an_illegal_move_is_picked_from_those_that_the_rules_refuse(author):
    author.play(*FIGHT[:3])
    author.write_up("Spot the illegal move")
    author.use("It comes", "0")
    author.ask("point", key="c:warbird")
    author.use("Attack Blue with Red's Warbird.")
    assert "Step 1 breaks" in author.notes()
    assert len(tomllib.loads(Path(author.save()).read_text())["exercise"]["line"]) == 4


@pytest.mark.parametrize("kind", KINDS)
def test_a_boards_position_brings_no_more_than_its_viewer_knows(kind):
    game = play_randomly(kind(seed=4), 9)
    EditorController.of_position(game.internal.history, "Blue").file_tab.write("seen.toml")
    text = Path("seen.toml").read_text()
    seen = json.dumps([game.view("Blue")])
    hidden = {c["name"] for c in kind.designs() if json.dumps(c["name"]) not in seen}
    assert hidden
    assert [name for name in hidden if f'"{name}"' in text] == []
    assert "seed" not in text
    rw.Editor(game).save("whole.toml")
    assert no_ids(rw.load("whole.toml").snapshot()) == no_ids(game.snapshot())


@pytest.mark.parametrize("kind", KINDS)
def test_no_run_of_clicks_breaks_it(kind):
    monkey(Author(rw.Editor(kind)), random.Random(1), 120)


def monkey(author, chance, clicks):
    for _ in range(clicks):
        screen, roll = author.screen, chance.random()
        usable = [c for c in controls(screen) if c["holds"] != "note" and "game:" not in c["id"]]
        if roll < 0.15 or not usable:
            author.tab(chance.choice(["set-up", "play", "write", "write", "lesson", "file"]))
        elif roll < 0.2:
            author.ask("undo")
        elif roll < 0.6 and screen["setUp"]:
            zones = [zone["key"] for seat in screen["setUp"]["seats"] for zone in seat["zones"]]
            name = chance.choice(screen["setUp"]["faces"])["name"]
            author.ask("put", name=name, zone=chance.choice(zones))
            author.ask("side", side=chance.choice(["cards", "settings", "own-card"]))
        elif roll < 0.4 and screen["tab"] == "write" and author.rows():
            author.ask("row", row=chance.randrange(len(author.rows())))
        elif screen["tab"] != "play":
            control = chance.choice(usable)
            values = [option for option, _ in control.get("options", ())] or [
                "",
                "1",
                "3",
                "-2",
                "x",
            ]
            author.ask("control", control=control["id"], value=chance.choice(values))
        if author.screen["tab"] == "play":
            play_randomly(author.editor.game, 2, chance.random())
            author.ask("back" if roll < 0.3 else "forward")


def test_an_exercise_is_written_from_the_middle_of_a_move(author):
    author.play(*FIGHT)
    author.pick("T18")
    author.write_up("Prediction")
    board = author.screen["line"]["board"]
    assert (board["timeline"]["at"], board["inside"]) == (0, False)
    author.tab("play")
    assert author.screen["line"]["board"]["timeline"]["at"] == len(FIGHT)


@pytest.fixture
def battle():
    author = Author(rw.Editor(rw.CoffinBoggy))
    author.put("Bog Toad", "north:Red")
    author.put("Peat Troll", "north:Blue")
    return author


@pytest.mark.parametrize("stage", ["Before the battle", "Before North fights"])
def test_a_battle_that_is_about_to_begin_can_be_stepped_through_and_predicted(battle, stage):
    battle.use("Stage", stage)
    fought = battle.editor.game.snapshot()
    battle.tab("write")
    assert battle.editor.game.snapshot() == fought
    replay = rw.Replay(battle.save())
    first = replay.controller.replay.example.pages[0].place.state
    assert [len(first.zones["north", player]) for player in first.players] == [1, 1]
    assert replay.steps > 1
    battle.write_up("Prediction")
    battle.ask("point", key="c:bog-toad")
    battle.use("Ask: Where is Red's Bog Toad? - place")
    assert rw.Exercise(battle.save()).answer("Red's Discard Pool").right


def test_a_stage_that_nothing_earlier_leads_to_says_so(battle):
    battle.use("Stage", "Before South fights")
    battle.tab("play")
    assert "plays itself out" in battle.notes()


def test_a_monster_in_a_spells_quadrant_gets_a_word(battle):
    assert battle.notes() == ""
    battle.put("Bog Toad", "east:Red")
    assert "East is for spells" in battle.notes()
    assert battle.screen["setUp"]["problem"]["rule"] == "B3"


def card_with(kind, model, text):
    author = Author(rw.Editor(kind))
    author.ask("side", side="own-card")
    author.use("Begin with", model)
    author.use("Name", "Zap")
    author.use("Text", text)
    return author, [control["label"] for control in author.screen["setUp"]["details"][:-1]]


@pytest.mark.parametrize(
    ("kind", "model", "typed", "meant"),
    [
        (rw.TrenchWars, "Weasel", "Deals 2 damage to any ship", "Zap: deal 2 damage to any ship."),
        (rw.TrenchWars, "Weasel", "Ice: freezes an enemy", "Ice: freeze an enemy ship."),
        (rw.TrenchWars, "Weasel", "Destroy all monsters", "Zap: destroy each of the foe's ships."),
        (
            rw.TrenchWars,
            "Weasel",
            "When this ship comes into play, it does two damage to any ship and you draw a card.",
            "Zap: deal 2 damage to any ship.",
        ),
        (rw.CoffinBoggy, "Bog Toad", "Destroy all monsters", "Destroy every monster."),
        (rw.CoffinBoggy, "Bog Toad", "Draw a card", "Draw 1."),
        (rw.CoffinBoggy, "Bog Toad", "Flip: draws two and toss one", "Flip: draw 2 and toss 1."),
    ],
)
def test_a_refused_text_gets_the_nearest_wording_to_take(kind, model, typed, meant):
    author, offers = card_with(kind, model, typed)
    assert meant in offers
    assert "Expected" not in author.notes()
    author.use(meant)
    author.use("Make the card")
    assert author.screen["setUp"]["faces"][0]["text"] == meant


def test_nothing_is_offered_for_what_no_card_of_the_game_can_do():
    author, offers = card_with(rw.TrenchWars, "Weasel", "Draw a card")
    assert offers == []
    assert 'cannot read "Draw"' in author.notes()


@pytest.mark.parametrize("kind", KINDS)
def test_a_card_that_is_made_is_there_for_every_later_position(kind):
    model = next(design for design in kind.rules.designs() if design.face().get("text"))
    author = Author(rw.Editor(kind))
    author.ask("side", side="own-card")
    author.use("Begin with", model.name)
    assert "deck builder" in author.use("Make the card")
    mine = f"My {model.name}"
    assert saved_catalog(kind.rules).find(mine, "").face()["text"] == model.face()["text"]
    author.tab("file")
    author.use("Start afresh")
    author.put(mine, "hand:Red")
    saved = Path(author.save())
    shutil.rmtree("my-cards")
    assert mine in str(rw.load(saved).snapshot())


def test_a_prediction_whose_moves_stop_too_soon_gets_a_word(author):
    author.play(*FIGHT[:2])
    author.write_up("Prediction")
    author.ask("point", key="c:spider")
    author.use("Ask: Energy of Blue's Spider")
    assert "Play on" in author.notes()
    author.play(*FIGHT[2:])
    author.tab("write")
    assert "Play on" not in author.notes()
