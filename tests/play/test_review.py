"""The review: what it blames, what it excuses, and the second try."""

from dataclasses import replace

import pytest

import rulewidgets as rw
from rulewidgets.play.review import analysis
from rulewidgets.play.review.contrast import contrast
from rulewidgets.play.review.controller import ReviewController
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


def last_flag_lost():
    red = {"field": ["Warbird"], "flags": 1, "points": 1800}
    blue = {"field": [card("spider", "Spider")], "points": 1800}
    game = position(rw.TrenchWars, red, blue, active="Blue", settings={"target": 2000})
    play(game, "done; attack Red with spider; done; done")
    return game


def lesson_15():
    """The start of lesson 15's game. Red sets one monster a round, and pays from the left."""
    game = rw.CoffinBoggy(seed=9)
    play(
        game,
        "set r1 north; done; set b2 north; done; pay r1; spend r2; spend r3;"
        "pay b2; spend b3; spend b4; spend b6; done; done; toss r4;"
        "set r5 north; done; set b12 west; done; pay r5; spend r6;"
        "pay b12; spend b10; spend b8; spend b1; done; set b11 south; done;"
        "pay b11; spend b5; spend b7; toss r7; toss r8; toss r9; toss r10; toss r11; toss r12",
    )
    return game


PASS_IN_SOUTH = 24


@pytest.fixture(scope="module")
def lost():
    controller = ReviewController(lesson_15(), "Red")
    controller.finish()
    return controller.analysis


def retry(analysis, card, zone):
    """The review's screens before and after a second try at the pass in South."""
    review = rw.Review(lesson_15(), "Red")
    review.controller.analysis = analysis
    depths = [finding.decision.place.depth for finding in analysis.findings]
    ask(review, "mistake", index=depths.index(PASS_IN_SOUTH), view="try")
    before = review._screen
    click(review, f"c:{card}", f"z:{zone}:Red", screen=before["board"])
    return review, before, review._screen


def test_the_pass_is_blamed_and_not_the_payment_before_it(lost):
    in_round_2 = [m for m in lost.mistakes if m.after >= 14]
    assert [(m.after, str(m.played)) for m in in_round_2] == [(PASS_IN_SOUTH, "done")]
    assert "Grinning Gator in South" in in_round_2[0].text


def test_a_payment_is_not_credited_with_what_later_moves_would_have_done():
    line = list(lesson_15().internal.history.past())[::-1]
    lines = contrast(line, 19, (line[19].play("spend Swamp Bubble").transition.move,))
    assert lines.of_played.text == "You spent Bog Toad."
    assert "Blue" not in lines.of_better.text


def test_an_attacker_is_not_blamed_for_the_loss_of_another():
    red = {"field": [card("big", "Lancaster", energy=9), card("small", "Warbird", energy=0)]}
    blue = {"field": [card("spider", "Spider", energy=9)]}
    game = position(rw.TrenchWars, red, blue)
    play(game, "done; attack Blue with big; attack spider with small; done; done")
    line = list(game.internal.history.past())[::-1]
    told = [contrast(line, depth, (game.internal.history.moves()[0],)) for depth in (1, 2)]
    assert ["lost 1 ship" in lines.of_played.text for lines in told] == [False, True]


@pytest.mark.parametrize(
    ("card", "zone", "words"),
    [("r10", "south", "Grinning Gator in South"), ("r11", "east", "Quicksand in East")],
)
def test_the_better_moves_of_a_stage_are_accepted_in_any_order(lost, card, zone, words):
    review, _, screen = retry(lost, card, zone)
    assert screen["lead"] == "Good move!"
    assert screen["told"][0]["text"].startswith("The first time, you did not set a card")
    assert screen["told"][1]["text"].startswith(f"With {words} and ")
    assert f"[{card}] {zone}" in str(review.controller._board.history.moves()[PASS_IN_SOUTH])


def test_a_second_try_that_helps_a_little_is_told_so(lost):
    review = rw.Review(lesson_15(), "Red")
    review.controller.analysis = lost
    depths = [finding.decision.place.depth for finding in lost.findings]
    ask(review, "mistake", index=depths.index(11), view="try")
    reply = click(review, "c:r5", "z:south:Red", screen=review._screen["board"])
    assert "beats what you played" in reply["notice"]["text"]
    assert not any(mistake["solved"] for mistake in review._screen["mistakes"])


def test_a_ship_that_returns_to_hand_is_only_lost_from_the_field():
    red = {"field": [card("zombie", "Zombie Spider")]}
    game = position(rw.TrenchWars, red, {"field": [card("bird", "Warbird")]})
    play(game, "done; attack bird with zombie; done; done")
    assert [card.design.name for card in game.internal.history.state.ships("Red", "hand")] == [
        "Zombie Spider"
    ]
    line = list(game.internal.history.past())[::-1]
    lines = contrast(line, 1, (game.internal.history.moves()[0],))
    assert lines.of_played.text.endswith(", so you lost 1 ship from the field.")
    assert lines.of_better.text.endswith(", you would have kept it there.")


def test_a_stunt_that_failed_fails_in_the_better_line_too():
    game = position(rw.Ridiculous, {"hand": ["Disco Yeti", "Lost Sock"]}, {"hand": ["Dusty Moth"]})
    better = game.legal_moves[1]
    play(game, "play Disco Yeti; fail; play Dusty Moth; succeed")
    lines = contrast(list(game.internal.history.past())[::-1], 0, (better,))
    assert str(lines.better.moves()[1]) == "fail"
    assert lines.of_played.text == "You played Disco Yeti."


def test_a_pass_that_a_board_makes_unasked_is_not_judged():
    game = position(rw.TrenchWars, {"field": ["Weasel"]}, {"field": ["Spider"]}, active="Blue")
    play(game, "done; done")
    assert game.to_move == "Red" and len(game.legal_moves) > 1
    game.play("done")
    review = rw.Review(game, "Red")
    assert review.mistakes == []
    assert review._screen["lead"] == "Red made no decision that could be judged."


def test_only_the_graph_gives_a_chance(lost):
    _, *screens = retry(lost, "r10", "south")
    for screen in screens:
        assert "%" not in str([screen[part] for part in ("lead", "told", "mistakes")])
        assert dict(screen["curve"])[screen["at"]] == round(100 * lost.curve[PASS_IN_SOUTH])


def test_the_first_finding_is_shown_before_the_review_ends_and_stays():
    review = rw.Review(last_flag_lost(), "Red")
    while not review._screen["mistakes"]:
        assert review._screen["status"] == "working"
        ask(review, "work")
    early = review._screen
    assert (early["status"], review.controller.analysis.judged) == ("working", 0)
    assert [m.after for m in review.mistakes] == [early["mistakes"][0]["after"]]


def test_a_missed_block_is_found_and_told_with_its_rule():
    (mistake,) = rw.Review(unblocked(), "Red").mistakes
    assert (mistake.after, str(mistake.played)) == (3, "done")
    assert str(mistake.better) == "block Spider [spider] with Warbird [bird]"
    assert mistake.text == (
        "You did not block, so you lost 3 flags (T17). "
        "With the Warbird blocking the Spider, you would have kept them."
    )
    assert not mistake.proved


def test_nothing_is_found_where_nothing_went_wrong():
    review = rw.Review(
        unblocked("done; attack Red with spider; done; block spider with bird; done"), "Red"
    )
    assert review.mistakes == []
    assert review._screen["lead"] == "The review found no clear mistake in Red's 1 decision."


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
    review = rw.Review(last_flag_lost(), "Red")
    assert [mistake.proved for mistake in review.mistakes] == [True]
    assert review._screen["mistakes"][0]["text"] == "You ended the Defend stage (Turn 1: Blue)."
    assert dict(review._screen["curve"])[review.mistakes[0].after] == 100
    ask(review, "mistake", index=0, view="try")
    assert "could have forced a win" in review._screen["lead"]


def test_a_failed_stunt_is_luck_and_no_mistake():
    game = position(rw.Ridiculous, {"hand": ["Disco Yeti"]}, {"hand": ["Lost Sock"]})
    play(game, "play Disco Yeti; fail; play Lost Sock; succeed")
    review = rw.Review(game, "Red")
    assert review.mistakes == []
    assert [(luck["after"], luck["rule"]) for luck in review._screen["luck"]] == [(1, "R7")]
    assert review._screen["curve"][-1] == (4, 0)


def test_a_card_that_nobody_could_guess_is_no_mistake():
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


def test_any_move_about_as_good_is_accepted_and_is_the_one_played():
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
    form = [form.verb for form in game.rules.forms].index("block")
    for key, name in (("a", "Warbird"), ("b", "Lancaster")):
        ask(review, "mistake", index=0, view="try")
        ask(review, "move", form=form, keys=[f"c:{key}", "c:spider"])
        assert review._screen["lead"] == "Good move!"
        assert f"the {name} blocking the Spider" in review._screen["told"][1]["text"]
        assert str(review.controller._board.history.moves()[3]).endswith(f"{name} [{key}]")


def test_a_second_try_that_is_also_poor_is_not_accepted():
    red = {"field": [card("gun", "Weasel")], "flags": 1, "points": 1800}
    blue = {"field": [card("spider", "Spider")], "points": 1800}
    game = position(rw.TrenchWars, red, blue, active="Blue", settings={"target": 2000})
    play(game, "done; attack Red with spider; done; done")
    review = rw.Review(game, "Red")
    assert review.mistakes
    ask(review, "mistake", index=0, view="try")
    form = [form.pattern for form in game.rules.forms].index("tap {card} on {target}")
    assert "a better move" in ask(review, "move", form=form, keys=["c:gun"] * 2)["notice"]["text"]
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
