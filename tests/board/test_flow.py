"""What spares a player clicks and waiting, and what keeps a game going."""

import json

import pytest

import rulewidgets as rw
from rulewidgets.board.config import BoardConfig
from rulewidgets.board.live import LiveBoard
from rulewidgets.board.requests import AskRules
from rulewidgets.board.wire import BadRequest
from rulewidgets.core.declare.scene import leaves
from rulewidgets.progress.folder import FOLDER
from rulewidgets.progress.log import ProgressLog, log_here

from ..support import KINDS, ask, card, click, names, payload, play, play_randomly, position

GUNNER = {"field": [card("gun", "Golden Gun Warbird")], "hand": ["Leviathan"]}


def made(game):
    return [str(move).split(" [")[0] for move in game.history]


def skirmish(**options):
    blue = {"field": [card("other", "Golden Gun Warbird")], "hand": ["Leviathan"]}
    game = position(rw.TrenchWars, GUNNER, blue)
    return game, rw.Board(game, **options)


def bog(*blue_hand):
    red = {"hand": [card("newt", "Mud Newt"), card("hydra", "Fen Hydra"), *["Bog Toad"] * 4]}
    blue = {"hand": list(blue_hand), "deck": ["Bog Toad"] * 12}
    return position(rw.CoffinBoggy, red, blue, stage="set-north-west")


@pytest.mark.parametrize(("auto_pass", "moves"), [(None, 3), (True, 3), (False, 2)])
def test_a_defend_stage_with_no_attack_needs_no_click(auto_pass, moves):
    game, board = skirmish(auto_pass=auto_pass)
    click(board, "done")
    click(board, "done")
    assert made(game) == ["done"] * moves


def test_a_defender_is_stopped_by_an_attack_or_by_asking():
    game, board = skirmish()
    click(board, "done")
    click(board, "c:gun", "p:Blue")
    assert (game.snapshot()["stage"], game.to_move) == ("defend", "Blue")
    game, board = skirmish()
    ask(board, "stop-in-every-stage", on=True)
    click(board, "done")
    click(board, "done")
    assert (game.snapshot()["stage"], board._screen["stopping"]) == ("defend", True)


@pytest.mark.parametrize("kind", KINDS)
def test_a_board_makes_no_move_for_a_program_that_plays_in_python(kind):
    moves = play_randomly(kind(seed=2), 60).history
    game = kind(seed=2)
    boards = [rw.Board(game), rw.Board(game, seat="Red")]
    for move in moves:
        game.play(str(move))
    assert (game.history, boards[0].snapshot) == (moves, game.snapshot())


@pytest.mark.parametrize("options", [{"hot_seat": True}, {"seat": "Red"}])
def test_a_hand_that_affords_nothing_is_not_given_away_and_its_turn_is_seen(options):
    game = position(rw.TrenchWars, {"hand": ["Leviathan"]})
    rw.Board(game, auto_pass=True, **options)
    assert (list(map(str, game.legal_moves)), game.history) == (["done"], [])


@pytest.mark.parametrize(("id", "paid"), [("newt", "Mud Newt"), ("hydra", "Fen Hydra")])
def test_an_only_unpaid_card_is_picked_by_the_board(id, paid):
    game = bog()
    board = rw.Board(game, computer="Blue")
    click(board, f"c:{id}", "z:north:Red")
    click(board, "done")
    assert made(game)[-1] == f"pay {paid}"


def test_a_free_card_is_paid_for_but_a_choice_of_costly_ones_is_left():
    def after_setting(monster):
        hand = [card("m", monster), card("s", "Toadstool Tea"), *["Bog Toad"] * 5]
        game = position(rw.CoffinBoggy, {"hand": hand}, {"deck": 5}, stage="set-north-west")
        board = rw.Board(game, computer="Blue")
        click(board, "c:m", "z:north:Red")
        click(board, "c:s", "z:west:Red")
        click(board, "done")
        return [move for move in made(game) if move.startswith("pay")]

    assert after_setting("Mud Newt") == ["pay Mud Newt", "pay Toadstool Tea"]
    assert after_setting("Fen Hydra") == []


def test_a_payment_plays_back_as_one_step_and_a_round_ends_on_its_summary():
    game = bog(card("x", "Fen Hydra"), *["Bog Toad"] * 3)
    board = rw.Board(game, seat="Red")
    play(game, "done; set x north; done")
    before = game.internal.history
    play(game, "pay x; spend Bog Toad; spend Bog Toad; spend Bog Toad; done; done")
    board.controller.board.played_from = before
    screen = board.controller.screen()
    told = [frame["prompt"]["text"] for frame in screen["playback"]]
    assert [text for text in told if "pays" in text or "spends" in text] == [
        "Blue pays for their Fen Hydra, which costs 3 cards."
    ]
    assert screen["frame"]["recap"]["title"] == "Round 1 so far"
    while game.legal_moves[0].form.verb == "toss":
        game.play(game.legal_moves[0])
    assert board._screen["frame"]["recap"] == {
        "title": "Round 1: Red tossed 5 cards, Blue 0",
        "cards": [],
        "lines": [("Blue's Fen Hydra finds Red's North empty, so Red must toss 5 cards.", "B16")],
    }


def test_an_encounters_cards_stay_in_view_with_their_sums():
    red, blue = [card("a", "Disco Yeti"), "Lost Sock"], [card("x", "Dusty Moth"), "Sir Teapot"]
    game = position(rw.Ridiculous, {"hand": red}, {"hand": blue})
    board = rw.Board(game, seat="Red")
    play(game, "play a; succeed; play x; succeed")
    parts = list(leaves(board._screen["frame"]["layout"]))
    ring = [c["name"] for part in parts if part.get("lane") == "ring" for c in part["cards"]]
    (note,) = (part for part in parts if part["type"] == "note")
    sums = [text for style, text in note["lines"] if style == "sum"]
    assert (ring, len(sums)) == (["Disco Yeti", "Dusty Moth"], 2)
    game.play("play Sir Teapot")
    recap = board._screen["frame"]["recap"]
    assert [(c["name"], c["sum"]) for c in recap["cards"]] == list(zip(ring, sums, strict=True))


def test_a_finished_board_deals_the_same_decks_again_and_leaves_the_old_game():
    decks = [["Disco Yeti"] * 10, ["Lost Sock", "Dusty Moth"] * 5]
    game = rw.Ridiculous(["Gold", "Teal"], decks=decks, seed=1, ties="carry")
    board = rw.Board(game, computer="Teal")
    ask(board, "rematch")
    assert board.game is game
    play_randomly(game, 999)
    assert board._screen["rematch"] == "New game"
    ask(board, "rematch")
    new = board.game
    assert (bool(game.result), new.history, new.settings) == (True, [], game.settings)
    assert names(new, "Gold", "hand") == decks[0]
    assert new.internal.history.setup.seed != 1


def test_a_question_is_answered_with_what_the_viewer_sees_and_changes_nothing():
    game = position(rw.TrenchWars, {"hand": ["Leviathan"]}, {"hand": ["Weasel"]})
    board = rw.Board(game, seat="Red")
    before = payload(board)
    answer = ask(board, "ask-rules", question="when does a ship die")["answer"]
    assert answer["found"][0]["rule"] == next(iter(game.rulebook.search("when does a ship die")))
    assert payload(board) == before
    assert {"Leviathan", "Weasel", "T8"} & {*board.controller.board._in_sight()} == {
        "Leviathan",
        "T8",
    }
    with pytest.raises(BadRequest):
        LiveBoard(game, BoardConfig(ask=False)).handle(AskRules("what is bounty"))


def kept_war(seed=11):
    return rw.Board(rw.TrenchWars.short(seed=seed), computer="Blue", keep=True)


@pytest.fixture
def new_kernel(monkeypatch, tmp_path):
    def start():
        log = ProgressLog(tmp_path / FOLDER)
        monkeypatch.setattr("rulewidgets.widgets.board.log_here", lambda: log)
        return log

    return start


def test_a_kept_game_comes_back_in_a_new_kernel_with_what_its_review_needs(new_kernel):
    new_kernel()
    board = kept_war()
    held = next(
        c
        for c in board.snapshot["players"]["Red"]["hand"]
        if f"c:{c['id']}" not in board._screen["offers"]["cards"]
    )
    ask(board, "why", keys=[f"c:{held['id']}"])
    for _ in range(4):
        click(board, "done")
    ask(board, "back")
    new_kernel()
    again = kept_war()
    assert (again.snapshot, again._screen["timeline"]) == (
        board.snapshot,
        board._screen["timeline"],
    )
    assert again.game.internal.refusals == board.game.internal.refusals != []
    assert kept_war(seed=12).game.history == []


def test_a_kept_rematch_comes_back_as_it_was_dealt(new_kernel):
    def duel():
        new_kernel()
        return rw.Board(rw.Ridiculous(seed=3), keep=True)

    board = duel()
    play_randomly(board.game, 999)
    ask(board, "rematch")
    play_randomly(board.game, 3)
    assert duel().snapshot == board.snapshot


def test_each_learner_has_their_own_kept_game():
    log = log_here()
    log.rename("Gold")
    gold, board = log.learner, kept_war()
    click(board, "done")
    golds = board.snapshot
    log.start_new("Teal")
    assert board.game.history == []
    log.switch(gold)
    assert board.snapshot == golds != kept_war(seed=12).snapshot


@pytest.mark.parametrize(
    "damage", [{"moves": ["fly"]}, {"moves": 3}, {"at": "x"}, {"seed": [1]}, {"refusals": [1]}]
)
def test_a_damaged_kept_game_starts_afresh(damage):
    board, log = kept_war(), log_here()
    click(board, "done")
    name = board._kept.name
    log.keep(name, json.loads(json.dumps({**log.kept(name), **damage})))
    assert kept_war().game.history == []
