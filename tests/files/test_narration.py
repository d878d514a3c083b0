"""Sentences at events, marked cards, stops and markup."""

import random

import pytest

import rulewidgets as rw
from rulewidgets.core.text.markup import plain, spans
from rulewidgets.files.game_file.cues import cue_for, read_cue
from rulewidgets.files.game_file.narration import misplaced, narrated, narration
from rulewidgets.games import game_at, game_of, open_source

FIGHT = """
format = 1
game = "trench-wars"
start.players.Red.field = [{ id = "a", card = "Warbird" }]
start.players.Blue.field = [{ id = "b", card = "Spider", tapped = true }]

[[steps]]
say = "Two ships."
mark = "Spider"

[[steps]]
ask = "What would you do?"
say = "Red attacks."
moves = ["done", "attack b with a", "done", "done"]
at.T20 = { say = "It **dies**.", mark = ["b"] }
"""


def told(game):
    said = narration(game.internal.history, game.internal.script)
    return [
        (
            place.depth,
            s.when,
            s.text,
            s.event is not None and place.state.events[s.event].rule,
            [card.id for card in s.marks],
        )
        for place in list(game.internal.history.past())[::-1]
        for s in said.get(place.transition, [])
    ]


def test_each_sentence_finds_its_moment_and_survives_a_save(tmp_path):
    game = game_of(open_source(FIGHT, "fight"))
    assert told(game) == [
        (0, "after", "Two ships.", False, ["b"]),
        (0, "stop", "What would you do?", False, []),
        *((depth, "during", "Red attacks.", False, []) for depth in (1, 2, 3, 4)),
        (4, "event", "It **dies**.", "T20", ["b"]),
    ]
    game.save(tmp_path / "again.toml")
    assert told(rw.load(tmp_path / "again.toml")) == told(game)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("at.T20", 'at."T20 Warbird"', "fits none of this step's events. Under T20"),
        ("at.T20", 'at."T20 #2"', "fits none"),
        ("at.T20", "at.T30", "They cite"),
        ('["b"]', '["Weasel"]', '"Weasel" is marked, but no card'),
    ],
)
def test_a_sentence_that_finds_nothing_is_reported_and_still_said(old, new, complaint):
    file = open_source(FIGHT.replace(old, new), "fight")
    game = game_of(file)
    (problem,) = misplaced(file.steps[1], file.opening, game.internal.history)
    assert complaint in problem
    assert told(game)[-1][2] == "It **dies**."


def test_a_cue_must_begin_with_a_rule():
    with pytest.raises(rw.FileError, match="Begin with the id of its rule"):
        open_source(FIGHT.replace("at.T20", "at.Spider"), "fight")


def test_sentences_can_be_added_one_by_one():
    history = open_source(FIGHT, "fight").opening
    script = narrated(history, (), "Two ships.", "", "Spider", False)
    script = narrated(history, script, "What would you do?", "", (), True)
    for move in ("done", "attack b with a", "done", "done"):
        history = history.play(move)
    script = narrated(history, script, "It **dies**.", "T20", ["b"], False)
    script = narrated(history, script, "Red attacks.", "", (), False)
    assert told(game_at(history, "", script)) == told(game_of(open_source(FIGHT, "fight")))
    with pytest.raises(rw.SetupError, match="fits none"):
        narrated(history, script, "No bomb fell.", "T30", (), False)


@pytest.mark.parametrize("kind", [rw.Ridiculous, rw.TrenchWars, rw.CoffinBoggy])
def test_every_event_has_a_cue_that_finds_it_again(kind):
    game, chance, events = kind(seed=3), random.Random(3), []
    while len(events) < 120 and not game.result:
        events += game.play(chance.choice(game.legal_moves))
    for index in range(len(events)):
        written = str(cue_for(events, index))
        assert read_cue(written, "", kind.rulebook).find(events) == index


def test_only_bold_italics_and_rule_ids_are_markup():
    pieces = spans("A **big T2** hit, *maybe* (T2), not T99.", {"T2"})
    assert [(piece["style"], piece["text"]) for piece in pieces] == [
        ("plain", "A "),
        ("bold", "big "),
        ("rule", "T2"),
        ("plain", " hit, "),
        ("italic", "maybe"),
        ("plain", " ("),
        ("rule", "T2"),
        ("plain", "), not T99."),
    ]
    for text in ("2 * 3 * 4", "2*3*4", "<b>a</b> _b_ `c` [d](e) # f", "*open", "**", "AT2"):
        assert spans(text, {"T2"}) == [{"style": "plain", "text": text}]
        assert plain(text) == text
