import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.board.clicks import clicks_for
from rulewidgets.board.config import BoardConfig
from rulewidgets.board.live import LiveBoard
from rulewidgets.board.requests import LiftCurtain, MakeMove, MoveBack, ReadTip
from rulewidgets.board.wire import BadRequest
from rulewidgets.core.declare.coaching import coaching_in
from rulewidgets.play.aid_card import aid_card
from rulewidgets.play.first_game import (
    PlayAgain,
    PlayFreely,
    _arrangement,
)
from rulewidgets.play.free_play import Lobby, StartGame
from rulewidgets.progress.log import ProgressLog
from tools.bench.first_game import follow, opened, wander

from ..support import COLOURS, KINDS, position

MINUTES = {rw.Ridiculous: 3, rw.TrenchWars: 8, rw.CoffinBoggy: 8}
RULES_MET = {
    rw.Ridiculous: {"R1", "R5", "R7", "R10"},
    rw.TrenchWars: {"T3", "T4", "T8", "T10", "T12", "T14", "T16", "T18", "T20"},
    rw.CoffinBoggy: {"B6", "B10", "B11", "B16", "B18", "B21"},
}


def coach_of(first):
    return first.screen()["board"]["coach"]


def obey(first, moves):
    for _ in range(moves):
        first.handle(MakeMove(**coach_of(first)["suggests"]))


def texts(coach):
    return [line["text"] for line in (*coach["tips"], coach["line"]) if line]


@pytest.mark.parametrize("kind", KINDS)
def test_following_the_coach_wins_in_time_and_meets_the_rules_needed_for_play(kind):
    first = opened(kind)
    followed = follow(first)
    assert first.board.game.result.winners == ["Red"]
    assert first.board.game.history == _arrangement(kind.rules).moves
    assert followed.first_move <= 20 and followed.seconds <= 60 * MINUTES[kind]
    assert max(len(text.split()) for text in followed.said) <= 40
    stops = first.board.coach.stops
    assert RULES_MET[kind] <= {tip.rule for tip in stops[-1].told}
    assert not stops[0].screen["unasked"] and any(stop.screen["unasked"] for stop in stops[-4:])


@pytest.mark.parametrize("kind", KINDS)
def test_someone_who_strays_can_still_follow_the_coach_to_the_end(kind):
    for seed in range(3):
        first = opened(kind)
        wander(first, 4, Random(seed))
        assert max(len(text.split()) for text in follow(first).said) <= 40
        assert first.status == "finished"


@pytest.mark.parametrize("kind", KINDS)
def test_every_tip_is_short_and_calls_a_ruling_a_ruling(kind):
    for tip in coaching_in(kind.rules.folder).tips:
        assert len(tip.say.split()) <= 40
        if not kind.rulebook[tip.rule].written:
            assert re.search("[Oo]ur (ruling|word)|house rule", tip.say), tip.say


@pytest.mark.parametrize(
    "game",
    [
        lambda: rw.Ridiculous(COLOURS[:3], seed=1, cards_each=3, redraw=True, ties="carry"),
        lambda: rw.TrenchWars.short(players=COLOURS[:3], seed=2, dies_at="zero", max_turns=18),
        lambda: rw.CoffinBoggy(seed=3, toss="top", equal_attack="both-stay", max_rounds=2),
    ],
)
def test_the_coach_speaks_briefly_and_suggests_legal_moves_in_any_game(game):
    game, random, said = game(), Random(0), []
    board = LiveBoard(game, BoardConfig(hot_seat=True, coach=True))
    board.start()
    while game.to_move:
        if board.seating.curtain(board.history.state):
            assert texts(board.coaching()) == []
            board.handle(LiftCurtain())
        coach = board.coaching()
        said += texts(coach)
        legal = [
            {"form": game.rules.forms.index(move.form), "keys": clicks_for(move, game.to_move)}
            for move in game.legal_moves
        ]
        assert coach["suggests"] in legal
        board.handle(MakeMove(**random.choice([coach["suggests"], random.choice(legal)])))
    assert max(len(text.split()) for text in said) <= 40
    # Each of these is true only with the default settings.
    assert not re.search("own player's pile|dies below 0|destroy each other|first draw", str(said))


def test_the_coach_says_the_same_whatever_the_other_player_holds():
    def coach(hidden):
        game = position(rw.Ridiculous, {"hand": ["Lost Sock", "Dusty Moth"]}, {"hand": hidden})
        return rw.Board(game, computer="Blue", coach=True)._screen["coach"]

    assert coach(["Cosmic Sheep", "Disco Yeti"]) == coach(["Lost Sock", "Nervous Jelly"])


@pytest.mark.parametrize("kind", KINDS)
def test_it_comes_back_as_each_learner_left_it(kind):
    log = ProgressLog(Path("progress"))
    log.rename("Gold")
    first = opened(kind, log)
    assert first.status == "new"
    while not (coach_of(first)["tips"] and first.board.history.depth):
        obey(first, 1)
    first.handle(ReadTip())
    left, coach = first.board.game.snapshot(), coach_of(first)
    again = opened(kind, ProgressLog(Path("progress")))
    assert again.status == "begun" and again.board.game.snapshot() == left
    assert coach_of(again) == {**coach, "tips": coach["tips"][1:]}
    gold = log.learner
    log.start_new("Teal")
    assert first.status == "new" and first.board.history.depth == 0
    log.switch(gold)
    assert first.board.game.snapshot() == left


def test_a_tip_that_was_passed_over_unread_comes_up_again():
    first = opened(rw.CoffinBoggy)
    shown = []
    while first.board.game.to_move:
        shown.append(texts(coach_of(first))[0])
        obey(first, 1)  # without ever pressing Next
    assert "A spell does not fight" in str(shown)
    for tip in first.board.coach.told:
        assert tip.say.split("}")[-1] in " ".join(shown)


def test_a_move_that_the_coach_did_not_suggest_is_explained_but_only_to_its_maker():
    def said_after_a_spell(**seating):
        hand = {"hand": ["Peat Troll", "Toadstool Tea", "Mud Newt", "Mud Newt"]}
        game = position(rw.CoffinBoggy, hand, hand)
        board = LiveBoard(game, BoardConfig(coach=True, **seating))
        board.coach.planned = lambda history: history.setup.rules.legal_moves(history.state)[0]
        assert "A spell does not fight" not in str(board.coach.screen(board.history, "Red", True))
        game.play("set Toadstool Tea west")
        if seating:
            game.play("done")
        return str(board.coach.screen(board.history, game.to_move, True))

    assert "A spell does not fight" in said_after_a_spell()
    assert "A spell does not fight" not in said_after_a_spell(hot_seat=True)


def test_the_real_game_that_follows_gives_its_goal_and_repeats_no_other_tip():
    first = opened(rw.TrenchWars)
    said = " ".join(follow(first).said)
    assert "only one blocker" in said and "agree on five cards" in said
    lobby = first.handle(PlayFreely())
    lobby.open()
    lobby.handle(StartGame())
    assert lobby.board.history.state.settings["opening_hand"] == 5
    assert "2,000 points" in str(lobby.board.coaching())
    for _ in range(8):
        lobby.handle(MakeMove(**lobby.board.coaching()["suggests"]))
    assert not {tip for stop in lobby.board.coach.stops[1:] for tip in stop.due} & {
        *first.board.coach.told
    }


def test_a_reload_does_not_count_a_skipped_tip_as_read():
    log = ProgressLog(None)
    obey(first := opened(rw.CoffinBoggy, log), 6)
    coach = first.board.coach
    assert {tip for stop in coach.stops for tip in stop.due} > {*coach.told}
    assert opened(rw.CoffinBoggy, log).board.coach.told == coach.told


def test_in_free_play_a_tip_comes_until_it_is_read_and_then_never_again():
    def seated(log, game=None):
        lobby = Lobby(log, game, coach=True)
        lobby.open()
        return lobby

    log, read = ProgressLog(Path("progress")), []
    lobby = seated(log, rw.CoffinBoggy)
    lobby.handle(StartGame())
    for _ in range(8):
        coach = lobby.board.coaching()
        read.append(texts(coach)[0])
        lobby.handle(MakeMove(**coach["suggests"]))  # without ever pressing Next
    told = lobby.board.coach.stops[-1].earlier
    assert len(told) > 2 and all(tip.say.split("}")[-1] in " ".join(read) for tip in told)
    reloaded = seated(ProgressLog(Path("progress")))
    assert told[0].goal and {*reloaded.board.coach.known} >= {*told}
    lobby.handle(StartGame())
    assert {*told} - {*lobby.board.coach.known} == {told[0]}
    log.start_new("Teal")
    lobby.handle(StartGame())
    assert lobby.board.coach.known == ()


def test_a_finished_game_stays_finished_and_is_recorded_once():
    log = ProgressLog(Path("progress"))
    follow(first := opened(rw.Ridiculous, log))
    assert opened(rw.Ridiculous, log).screen()["ending"] == first.screen()["ending"]
    first.handle(PlayAgain())
    assert first.status == "finished" and first.screen()["ending"] is None
    follow(first)
    assert len(log.read().attempts) == 1


def test_going_back_brings_back_what_the_coach_said_there():
    first = opened(rw.Ridiculous)
    before = coach_of(first)
    obey(first, 1)
    first.handle(MoveBack())
    assert coach_of(first) == before


@pytest.mark.parametrize(
    "kept",
    [
        {"moves": 3},
        {"moves": ["play Lost Sock", None, "x"], "stops": [[], 1], "passed": [-4], "read": "2"},
    ],
)
def test_a_damaged_record_still_gives_a_game_to_play(kept):
    log = ProgressLog(None)
    log.keep(_arrangement(rw.Ridiculous.rules).identity, kept)
    assert coach_of(opened(rw.Ridiculous, log))["suggests"]


def test_the_ways_on_can_be_switched_off():
    Path(f"{rw.Ridiculous.rulebook['R1'].lesson}.ipynb").write_text("{}")
    follow(first := opened(rw.Ridiculous))
    assert first.screen()["ending"]["lesson"] and first.handle(PlayFreely()).KIND == "free-play"
    follow(first := opened(rw.Ridiculous, ways_on=False))
    assert not first.screen()["ending"]["lesson"] and not first.screen()["ending"]["freePlay"]
    assert not first.screen()["hasAid"]
    with pytest.raises(BadRequest):
        first.handle(PlayFreely())


def test_a_game_with_no_words_gets_a_plain_coach_and_no_first_game(tmp_path):
    (tmp_path / "rulebook.toml").write_bytes(
        (rw.Ridiculous.rules.folder / "rulebook.toml").read_bytes()
    )

    class Wordless(rw.Ridiculous):
        rules = replace(rw.Ridiculous.rules, name="wordless", folder=tmp_path)

    coach = rw.Board(Wordless(seed=1), coach=True)._screen["coach"]
    assert coach["tips"] == [] and coach["line"]["text"].startswith("Click ")
    with pytest.raises(rw.SetupError, match="has no first game"):
        rw.FirstGame(Wordless)
    with pytest.raises(rw.SetupError, match="part"):
        rw.Printout(Wordless).save("aid.html", "aid")


def test_under_a_house_rule_in_code_the_coach_explains_nothing():
    class Attackers(rw.Ridiculous):
        rules = replace(rw.Ridiculous.rules, score=lambda own, other: own.attack)

    assert texts(rw.Board(Attackers(seed=1), coach=True)._screen["coach"])[0].startswith("Click ")
    with pytest.raises(rw.SetupError, match="has no first game"):
        rw.FirstGame(Attackers)


@pytest.mark.parametrize("kind", KINDS)
def test_the_aid_is_about_200_words_with_a_picture(kind):
    printout = rw.Printout(kind)
    printout.save("aid.html", "aid")
    assert printout._screen["aid"] == aid_card(kind.rules) in Path("aid.html").read_text("utf-8")
    text, drawings = re.subn(r"(?s)<svg.*</svg>", "", aid_card(kind.rules))
    words = re.sub(r"(?s)<style.*</style>|<small.*</small>|<.*?>", " ", text).split()
    assert drawings == 1 and 160 <= sum(word[0].isalnum() for word in words) <= 220


def test_a_stored_first_game_opens():
    stored = json.loads((Path(__file__).parents[1] / "frozen/first-game-1.json").read_text())
    for kind in KINDS:
        identity, log = _arrangement(kind.rules).identity, ProgressLog(None)
        digest, state = stored[identity.key]
        log.keep(replace(identity, digest=digest), state)
        assert list(map(str, opened(kind, log).board.game.history)) == state["moves"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_ending_names_each_needed_rule_that_did_not_come_up(kind):
    follow(first := opened(kind))
    whole = first.screen()["ending"]
    assert whole["unmet"] == []
    wander(first := opened(kind), 2000, Random(0))  # and never a tip is gone past
    ending = first.screen()["ending"]
    assert ending["unmet"] and sorted(ending["learnt"] + ending["unmet"]) == sorted(whole["learnt"])
