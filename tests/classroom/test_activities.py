"""What a class does on its phones, and that none of it is lost or given away."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.board.clicks import clicks_for
from rulewidgets.classroom import room as rooms
from rulewidgets.classroom import tables
from rulewidgets.classroom.state_file import NAME, read_state

from ..support import COLOURS, COURSE, KINDS, ROOT, ask, position
from .phones import Phone, until

pytestmark = pytest.mark.usefixtures("any_speed")
PREDICTION = COURSE / "games/07/mirror-match.toml"
PUZZLE = COURSE / "games/07/take-a-flag.toml"


def joined(room, count):
    return [Phone(room.link, name) for name in COLOURS[:count]]


def sent(room, widget, phones):
    room.send(widget)
    for phone in phones:
        phone.wait(lambda phone=phone: phone.screen)
    return widget


def panel(room):
    with room.controller.lock:
        return room.controller.screen()


def restarted(room, phones):
    """As a new kernel would: with nothing but the disk and the gateway."""
    old = rooms._rooms.pop(room.controller.room.folder)
    with old.lock:
        old._inbox, old.ways_in = None, {}
        old._uplink.close()
        old._uplink = None
    for phone in phones:
        assert phone.wait_for("gateway") == "away"
    again = rw.Classroom()
    room.controller.room = again.controller.room  # for the fixture to close
    for phone in phones:
        assert phone.wait_for("gateway") == "back"
        phone.at_door("hello", secret=phone.secret)
    return again


def test_a_vote_has_two_rounds_counts_once_and_tells_nothing_before_the_reveal(room):
    red, blue = phones = joined(room, 2)
    exercise = sent(room, rw.Exercise(PREDICTION), phones)
    ballot = exercise.controller.ballot
    right = ballot.answers.index(ballot.prediction.answers)
    wrong = (right + 1) % len(ballot.answers)
    for option in (right, right, wrong):
        red.click("cast", round=0, option=option)
    blue.click("cast", round=0, option=wrong)
    assert exercise._screen["vote"]["answered"] == 2
    assert panel(room)["activity"]["vote"]["right"] == 1
    on_disk = {row["name"]: row for row in rw.Results("hand-ins").rows()}
    (column,) = (key for key in on_disk["Red"] if "irror" in key)
    assert (on_disk["Red"][column], on_disk["Blue"][column]) == (1, 0)

    ask(exercise, "count-hands", hands=[], step=1, round=0)
    blue.wait(lambda: blue.screen["vote"]["round"] == 1)
    blue.click("cast", round=0, option=right)  # a late one, for a round that has closed
    blue.click("cast", round=1, option=right)
    for word in ('"right"', '"belief"', '"feedback"', '"hands": [1'):
        assert word not in json.dumps([m.get("shown") for m in blue.heard + red.heard])

    ask(room, "press", button="go-on")
    blue.wait(lambda: blue.screen["vote"]["revealed"])
    assert blue.screen["mine"] == [wrong, right]
    options = panel(room)["activity"]["vote"]["ballot"]["options"]
    assert (options[right]["hands"], options[wrong]["hands"]) == ([1, 1], [1, 0])
    assert {row["name"]: row[column] for row in room.rows()} == {"Red": 1, "Blue": 0}
    ask(exercise, "end-vote")
    blue.wait(lambda: blue.screen is None)


def test_a_vote_outlives_the_kernel_and_being_sent_again(room):
    red, blue = phones = joined(room, 2)
    sent(room, rw.Exercise(PREDICTION), phones)
    red.click("cast", round=0, option=2)
    link, revision = room.link, blue.screen["revision"]
    again = restarted(room, phones)
    assert (again.link, red.welcome["name"], red.screen["mine"]) == (link, "Red", [2, None])
    blue.click("cast", round=0, option=1, revision=revision)
    again.send(exercise := rw.Exercise(PREDICTION))
    assert exercise.controller.ballot.rounds == [[0, 1, 1, 0]]
    assert exercise._screen["vote"]["answered"] == 2


def test_each_does_a_puzzle_alone_and_cannot_reach_what_a_notebook_can(room):
    red, blue = phones = joined(room, 2)
    exercise = sent(room, rw.Exercise(PUZZLE), phones)
    before = red.screen
    assert (before["canReveal"], before["board"]["tools"]) == (False, [])
    for do, fields in [
        ("reveal", {}),
        ("tool", {"tool": "edit"}),
        ("start-vote", {}),
        ("send-to-class", {}),
        ("press", {"button": "close"}),
        ("view", {"view": "all"}),
    ]:
        assert red.click(do, **fields).keys() == {"ack", "revision"}
    assert red.screen == before

    activity, pupil = room.controller.room.activity, room.controller.room.roster.joined()[0]
    board, referee = activity.controller_for(pupil).board, exercise.assignment.referee
    while not red.screen["feedback"]:
        move = referee.line(board.history)[0]
        keys = clicks_for(move, "Red")
        red.click("move", form=board.game.rules.forms.index(move.form), keys=keys)
    assert red.screen["feedback"]["right"]
    assert blue.catch_up().screen == before
    assert [pupil["state"] for pupil in panel(room)["pupils"]] == ["done", "working"]
    until(lambda: '"Red",' in panel(room)["results"]["text"])
    assert rw.Exercise(PUZZLE).result is None  # the teacher's own progress is another's


@pytest.mark.parametrize(
    ("make", "kind"),
    [
        (lambda: rw.Quiz(rw.Ridiculous, 2), "quiz"),
        (lambda: rw.FirstGame(rw.Ridiculous), "first-game"),
        (lambda: rw.Replay(COURSE / "games/07/a-dogfight.toml"), "board"),
        (lambda: rw.Exercise(COURSE / "games/07/too-late.toml"), "exercise"),
    ],
)
def test_a_latecomer_joins_what_is_going_on_until_it_is_ended(room, make, kind):
    room.send(make())
    late = Phone(room.link, "Teal")
    assert late.screen["kind"] == kind
    ask(room, "press", button="end")
    late.wait(lambda: late.screen is None)


@pytest.mark.parametrize("make", [lambda: rw.Exercise(PUZZLE), lambda: rw.FirstGame(rw.Ridiculous)])
def test_a_pupils_own_work_outlives_the_kernel(room, make):
    (red,) = phones = joined(room, 1)
    sent(room, make(), phones)
    start = red.screen["board"]["frame"]["moves"]
    red.click("move", **red.moves()[-1])
    reached = red.screen["board"]["frame"]["moves"]
    restarted(room, phones)
    assert start < red.screen["board"]["frame"]["moves"] == reached


def test_what_cannot_be_sent(room):
    with pytest.raises(rw.SetupError, match="Only an exercise"):
        room.send(rw.Gallery(rw.Ridiculous))
    with pytest.raises(rw.SetupError, match="expected one such as"):
        room.send(rw.Ridiculous())
    room.close()
    with pytest.raises(rw.SetupError, match="Open the class first"):
        room.send(rw.Quiz(rw.Ridiculous))


def hidden_ids(game, player):
    state = game.internal.history.state
    seen = {card.id for card, _ in state.veiled(player).cards()}
    return {card.id for card, _ in state.cards()} - seen


@pytest.mark.parametrize("kind", KINDS)
def test_tables_are_dealt_apart_and_no_phone_hears_of_a_hidden_card(room, kind):
    phones = joined(room, 3)
    sent(room, rw.Board(kind(seed=1)), phones)
    first, second = room.controller.room.activity.tables
    assert [phone.welcome["label"] for phone in phones] == [
        "You are Red, at table 1, against Blue",
        "You are Blue, at table 1, against Red",
        "You are Red, at table 2, against the computer",
    ]
    assert (second.seats["Blue"], first.seed == second.seed) == (None, False)
    random, seats = (
        Random(1),
        list(zip(phones, [first, first, second], ["Red", "Blue", "Red"], strict=True)),
    )
    never_seen = {phone: hidden_ids(table.game, player) for phone, table, player in seats}
    for _ in range(25):
        for phone, table, player in seats:
            if moves := phone.catch_up().moves():
                phone.click("move", **random.choice(moves))
            for place in table.game.internal.history.past():
                for state in (place.state, *(place.positions() if place.parent else ())):
                    never_seen[phone] -= {card.id for card, _ in state.veiled(player).cards()}
            told, phone.heard = json.dumps(phone.heard), []
            assert [id for id in never_seen[phone] if f'"c:{id}"' in told] == []
    assert min(len(first.game.history), len(second.game.history)) >= 20


def test_a_shared_table_has_no_back_and_survives_a_restart_and_a_swap(room):
    red, blue = phones = joined(room, 2)
    game = position(rw.CoffinBoggy, {"hand": ["Mud Newt"] * 3}, {"hand": ["The Drowned King"]})
    sent(room, rw.Board(game), phones)
    heard = len(blue.catch_up().heard)
    move, revision = red.moves()[-1], red.screen["revision"]
    red.click("move", **move)
    red.click("move", **move, revision=revision)  # sent twice
    assert len(blue.catch_up().heard) == heard + 1  # a card is set in secret
    assert "answer" in red.click("ask-rules", question="Who wins?", revision=revision)
    for do in ("back", "hint", "previous-event"):
        red.click(do)
    assert (red.screen["canHint"], red.screen["tools"]) == (False, [])
    assert "Drowned" not in json.dumps([message.get("shown") for message in red.heard])

    again = restarted(room, phones)
    (table,) = again.controller.room.activity.tables
    assert (len(table.game.history), blue.screen["viewer"]) == (1, "Blue")
    ask(again, "watch", table=0)
    assert again._guest._screen["faces"] == {}
    assert again._guest._screen["frame"]["prompt"]["text"].startswith("Table 1. ")
    assert blue.screen["frame"]["prompt"]["text"] == "Waiting for Red…"
    ask(again._guest, "back")
    assert len(table.game.history) == 1
    ask(again, "swap", tables=[0, 0], players=["Red", "Blue"])
    blue.wait(lambda: blue.screen["viewer"] == "Red")


def test_the_computer_keeps_a_seat_warm_and_a_latecomer_takes_a_free_one(room, monkeypatch):
    (red,) = joined(room, 1)
    sent(room, rw.Board(rw.TrenchWars(seed=1, opening_hand=7)), [red])
    blue = Phone(room.link, "Blue")
    (table,) = room.controller.room.activity.tables
    assert blue.welcome["label"] == "You are Blue, at table 1, against Red"
    monkeypatch.setattr(tables, "LEFT_SECONDS", 0)
    away, stays = (red, blue) if table.game.to_move == "Red" else (blue, red)
    away.close()
    stays.wait(stays.moves)
    back = Phone(room.link, secret=away.secret)
    assert (back.welcome["name"], back.screen["viewer"]) == (away.welcome["name"],) * 2


def test_sending_asks_before_it_ends_unfinished_games(room):
    joined(room, 2)
    room.send(rw.Board(rw.Ridiculous()))
    quiz, playing = rw.Quiz(rw.Ridiculous), room.controller.room.activity
    assert "1 unfinished game." in ask(quiz, "send-to-class", playing=1)["question"]["text"]
    assert room.controller.room.activity is playing
    ask(quiz, "send-to-class", playing=1, sure=True)
    assert room.controller.room.activity is not playing


def test_another_notebook_can_send(room, monkeypatch):
    (red,) = joined(room, 1)
    monkeypatch.setattr(rooms, "_rooms", {})
    assert ask(rw.Quiz(rw.Ridiculous), "send-to-class")["notice"]["text"] == "Sent to the class."
    assert red.wait(lambda: red.screen).screen["kind"] == "quiz"
    room.close()
    assert "No class is open" in ask(rw.Quiz(rw.Ridiculous), "send-to-class")["notice"]["text"]


def test_a_vote_from_another_notebook_has_its_board_in_the_panel(room, monkeypatch):
    (red,) = joined(room, 1)
    monkeypatch.setattr(rooms, "_rooms", {})
    assert "class's panel" in rooms.send_to_class(rw.Exercise(PREDICTION).controller)
    red.wait(lambda: red.screen)
    ask(room, "watch", table=0)
    red.click("cast", round=0, option=1)
    assert room._guest._screen["vote"]["answered"] == 1
    ask(room._guest, "count-hands", hands=[], step=1, round=0)
    red.wait(lambda: red.screen["vote"]["round"] == 1)
    ask(room, "close-guest")
    red.click("cast", round=1, option=2)
    ask(room, "press", button="go-on")
    red.wait(lambda: red.screen["vote"]["revealed"])
    assert red.screen["mine"] == [1, 2]


def test_running_the_guide_elsewhere_takes_neither_the_class_nor_its_names(room, monkeypatch):
    (red,) = joined(room, 1)
    sent(room, rw.Quiz(rw.Ridiculous), [red])
    monkeypatch.setattr(rooms, "_rooms", {})
    other = rw.Classroom()  # as an export does
    assert (other.link, "Red" in json.dumps(other._screen)) == (None, False)
    assert red.click("start-quiz") and red.screen["question"]
    link = room.link
    other.open()  # but the teacher may move the class on purpose
    assert (other.link, red.wait_for("gateway")) == (link, "back")
    assert red.at_door("hello", secret=red.secret)["status"] == "in"
    until(lambda: "taken over" in room._screen["problem"])
    other.close()


def test_format_1_opens_whole(room):
    folder = room.controller.room.folder
    (red,) = phones = [Phone(room.link, secret="frozen sample's secret of Red")]
    with room.controller.lock:
        shutil.copy(ROOT / "tests/frozen/class-1.json", folder / NAME)
    again = restarted(room, phones)
    assert [pupil["name"] for pupil in panel(again)["pupils"]] == ["Red", "Blue"]
    assert red.welcome["label"] == "You are Red, at table 1, against Blue"
    assert red.screen["frame"]["moves"] == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "damaged"), ('{"format": 1, "pupils": [3]}', "damaged"), ('{"format": 2}', "newer")],
)
def test_an_unreadable_list_is_refused_and_kept(text, cause):
    (folder := Path("hand-ins/class")).mkdir(parents=True)
    (folder / NAME).write_text(text)
    with pytest.raises(rw.FileError, match=cause):
        read_state(folder)
    with pytest.raises(rw.FileError, match=cause):
        rw.Classroom()
    assert (folder / NAME).read_text() == text
