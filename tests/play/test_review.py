"""The review: what it blames, what it excuses, and the second try."""

from dataclasses import replace

import pytest

import rulewidgets as rw
from rulewidgets.play.review import analysis
from rulewidgets.search.budget import CLICK

from ..support import COURSE, ask, card, click, payload, play, position

pytestmark = pytest.mark.slow


def unblocked(moves="done; attack Red with spider; done; done", hand=("Weasel",)):
    """Red has three flags and a Warbird, and Blue attacks with a Spider."""
    red = {"field": [card("bird", "Warbird")], "flags": 3, "deck": ["Spider"] * 5}
    blue = {"field": [card("spider", "Spider")], "hand": list(hand), "deck": ["Spider"] * 5}
    game = position(rw.TrenchWars, red, blue, active="Blue", settings={"target": 3000})
    play(game, moves)
    return game


def test_a_missed_block_is_found_and_told_with_its_rule():
    (mistake,) = rw.Review(unblocked(), "Red").mistakes
    assert (mistake.after, str(mistake.played)) == (3, "done")
    assert str(mistake.better) == "block Spider [spider] with Warbird [bird]"
    assert mistake.text == (
        "You did not block, so you lost 3 flags (T17). "
        "With the Warbird blocking the Spider, you keep them."
    )
    assert not mistake.proved


def test_nothing_is_found_where_nothing_went_wrong():
    review = rw.Review(
        unblocked("done; attack Red with spider; done; block spider with bird; done"), "Red"
    )
    assert review.mistakes == []
    assert review._screen["lead"] == "Nothing clearly went wrong in Red's 1 decision."


def test_the_verdict_does_not_depend_on_a_hidden_card():
    one, other = (rw.Review(unblocked(hand=[name]), "Red") for name in ("Weasel", "Leviathan"))
    assert one.mistakes == other.mistakes
    assert "Weasel" not in payload(one)


def test_the_answer_does_not_depend_on_how_the_work_is_sliced(monkeypatch):
    whole = rw.Review(unblocked(), "Red").mistakes
    monkeypatch.setattr(analysis, "_SLICE", CLICK / 100)
    review = rw.Review(unblocked(), "Red")
    ask(review, "work")
    ask(review, "stop")
    stopped = review._screen
    ask(review, "work")
    assert review._screen == stopped
    assert (stopped["status"], stopped["mistakes"]) == ("stopped", [])
    ask(review, "go-on")
    progress = []
    while review._screen["status"] == "working":
        ask(review, "work")
        progress.append(review._screen["progress"])
    assert progress == sorted(progress) and len(set(progress)) > 2
    assert review.mistakes == whole


def test_an_interrupted_review_is_not_taken_for_finished(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    review = rw.Review(unblocked(), "Red")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(analysis.Decision, "weigh", interrupt)
        _ = review.mistakes
    assert len(review.mistakes) == 1


def test_a_win_that_could_be_forced_is_proved():
    red = {"field": ["Warbird"], "flags": 1, "points": 1800}
    blue = {"field": [card("spider", "Spider")], "points": 1800}
    game = position(rw.TrenchWars, red, blue, active="Blue", settings={"target": 2000})
    play(game, "done; attack Red with spider; done; done")
    review = rw.Review(game, "Red")
    assert [mistake.proved for mistake in review.mistakes] == [True]
    assert review._screen["mistakes"][0]["text"] == "You ended the Defend stage (Turn 1: Blue)."
    assert dict(review._screen["curve"])[review.mistakes[0].after] == 100
    ask(review, "mistake", index=0, view="try")
    assert "proved" in review._screen["lead"]


def test_a_failed_stunt_is_luck_and_no_mistake():
    game = position(rw.Ridiculous, {"hand": ["Cosmic Sheep"]}, {"hand": ["Lost Sock"]})
    play(game, "play Cosmic Sheep; fail; play Lost Sock; succeed")
    review = rw.Review(game, "Red")
    assert review.mistakes == []
    assert [(luck["after"], luck["rule"]) for luck in review._screen["luck"]] == [(1, "R7")]
    assert review._screen["curve"][-1] == (4, 0)


def test_a_card_that_nobody_could_guess_is_luck():
    red = {
        "field": [card("bird", "Lancaster", energy=3), card("tired", "Warbird", tapped=True)],
        "flags": 2,
        "points": 1600,
    }
    blue = {"hand": ["Weasel"], "bounty": 5, "field": ["Spider"]}
    settings = {"target": 2000, "new_ships": "ready"}
    game = position(rw.TrenchWars, red, blue, active="Blue", settings=settings)
    play(game, "deploy Weasel; tap Weasel on bird; done; attack Red with Spider; done; done")
    review = rw.Review(game, "Red")
    assert review.mistakes == []
    assert "Blue held Weasel" in review._screen["luck"][0]["text"]


def test_a_second_try_is_judged_and_both_lines_are_shown():
    game = unblocked()
    review, before = rw.Review(game, "Red"), game.snapshot()
    assert review.mistakes
    ask(review, "mistake", index=0, view="try")
    screen = review._screen
    assert (screen["board"]["frame"]["moves"], screen["told"]) == (3, [])
    assert "block" not in screen["lead"] + screen["mistakes"][0]["text"]
    assert "what you played" in click(review, "done", screen=screen["board"])["notice"]["text"]
    click(review, "c:bird", "c:spider", screen=review._screen["board"])
    assert (review._screen["view"], review._screen["mistakes"][0]["solved"]) == ("better", True)
    flags = {}
    for view in ("played", "better"):
        ask(review, "mistake", index=0, view=view)
        flags[view] = review.controller._board.snapshot()["players"]["Red"]["flags"]
    assert flags == {"played": 0, "better": 3}
    assert game.snapshot() == before


def test_any_move_about_as_good_is_accepted():
    red = {
        "field": [card("a", "Warbird"), card("b", "Lancaster"), card("gun", "Weasel")],
        "flags": 1,
        "points": 1800,
    }
    blue = {"field": [card("spider", "Spider"), *["Warbird"] * 4], "flags": 2, "points": 1800}
    game = position(rw.TrenchWars, red, blue, active="Blue", settings={"target": 2000})
    play(game, "done; attack Red with spider; done; done")
    review = rw.Review(game, "Red")
    assert review.mistakes
    (finding,) = review.controller.analysis.findings
    game.undo()
    moves = {str(move): move for move in game.legal_moves}
    for blocker in ("Warbird [a]", "Lancaster [b]"):
        assert finding.decision.accepts(moves[f"block Spider [spider] with {blocker}"])


def test_a_second_try_that_is_also_poor_is_not_accepted():
    red = {"field": [card("gun", "Weasel")], "flags": 1, "points": 1800}
    blue = {"field": [card("spider", "Spider")], "points": 1800}
    game = position(rw.TrenchWars, red, blue, active="Blue", settings={"target": 2000})
    play(game, "done; attack Red with spider; done; done")
    review = rw.Review(game, "Red")
    assert review.mistakes
    ask(review, "mistake", index=0, view="try")
    form = [form.pattern for form in game.rules.forms].index("tap {card} on {target}")
    assert "clearly better" in ask(review, "move", form=form, keys=["c:gun"] * 2)["notice"]["text"]
    assert review._screen["board"]["frame"]["moves"] == 3


def test_the_rules_that_the_player_ran_into_are_listed_once_each(monkeypatch):
    game = unblocked()
    game.internal.refusals += [(3, "T13", "No."), (3, "T13", "No."), (0, "T8", "Blue's own.")]
    monkeypatch.chdir(COURSE)
    (refusal,) = rw.Review(game, "Red")._screen["refusals"]
    assert refusal.pop("lesson")["file"] == f"{game.rulebook['T13'].lesson}.ipynb"
    assert refusal == {"text": "No.", "rule": "T13", "times": 2}


def test_a_file_and_a_game_with_no_tactics_can_be_reviewed():
    class Plain(rw.TrenchWars):
        rules = replace(rw.TrenchWars.rules, tactics=None)

    unblocked().save("lost.toml")
    assert len(rw.Review("lost.toml", "Red").mistakes) == 1
    red = {"field": ["Warbird"], "flags": 1, "points": 1800}
    start = {
        "active": "Blue",
        "players": {"Red": red, "Blue": {"field": ["Spider"], "points": 1800}},
    }
    game = Plain(start=start, target=2000, max_turns=4)
    play(game, "done; attack Red with Spider; done; done")
    (mistake,) = rw.Review(game, "Red").mistakes
    assert "With “block Spider with Warbird”" in mistake.text


def test_a_wrong_player_is_refused_and_an_unplayed_game_has_nothing_to_judge():
    game = rw.CoffinBoggy(seed=1)
    with pytest.raises(rw.SetupError, match="Red"):
        rw.Review(game, "red team")
    assert rw.Review(game, "Red").mistakes == []
