"""Who gets in, and what is refused."""

import gzip
import json
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

import rulewidgets as rw
from rulewidgets.classroom import MOST_MESSAGE_BYTES, MOST_WRONG_CODES_A_MINUTE, address
from rulewidgets.classroom import room as rooms

from ..support import MARKUP, ask, payload
from .phones import Phone, until


def get(room, path):
    connection = HTTPConnection(urlsplit(room.link).netloc, timeout=60)
    connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def test_the_listener_serves_one_small_page_under_a_strict_policy_and_nothing_else(room):
    path = urlsplit(room.link).path
    page = get(room, path)
    policy = page.getheader("Content-Security-Policy")
    assert len(page.body) < 300_000 and b"<main>" in gzip.decompress(page.body)
    assert "default-src 'none'" in policy and "script-src 'sha256-" in policy
    assert f"connect-src ws://*:*{path}/line wss://*:*{path}/line" in policy
    assert page.getheader("Set-Cookie") is None
    for other in ("/api/contents", "/lab", "/c/guess", f"{path}x", f"{path}/../../files/a"):
        assert get(room, other).status == 404


def test_only_typed_codes_are_throttled(room):
    code, path = room._screen["waysIn"]["code"], urlsplit(room.link).path
    assert get(room, f"/?code={code[:3].lower()}+{code[3:]}").getheader("Location") == path
    wrong = [get(room, "/?code=0").status for _ in range(MOST_WRONG_CODES_A_MINUTE + 1)]
    assert wrong == [404] * MOST_WRONG_CODES_A_MINUTE + [429]
    assert (get(room, f"/?code={code}").status, get(room, path).status) == (429, 200)


def test_a_link_and_its_secrets_end_with_the_class_and_a_name_is_claimed_next_week(room):
    red = Phone(room.link, "Red")
    (pupil,) = room.controller.room.roster.joined()
    old_link = room.link
    stored = Path("hand-ins/class/.class.json").read_text()
    assert red.secret not in stored and pupil.id not in json.dumps(red.heard)
    room.close()
    assert (red.wait_for("gateway"), room.link) == ("ended", None)

    room.open(host="127.0.0.1")
    assert get(room, urlsplit(old_link).path).status == 404
    again = Phone(room.link, secret=red.secret)
    assert (again.welcome["status"], again.welcome["listed"]) == ("outside", ["Red"])
    for yes, status in ((False, "outside"), (True, "in")):
        assert again.at_door("claim", number=0, name="Red")["status"] == "claiming"
        (claim,) = until(lambda: room._screen["claims"])
        ask(room, "confirm", line=claim["line"], yes=yes)
        assert again.wait_for("welcome")["status"] == status
    assert [joined.id for joined in room.controller.room.roster.joined()] == [pupil.id]


def test_a_name_is_only_a_label(room):
    red, namesake = Phone(room.link, "Red"), Phone(room.link, "Red")
    red.at_door("join", name="Sent twice")
    assert len(room.controller.room.roster.joined()) == 2
    assert "cannot be empty" in Phone(room.link, "  ").welcome["problem"]
    second_page = Phone(room.link, secret=namesake.secret)
    assert second_page.welcome["status"] == "in"
    assert namesake.wait_for("welcome")["status"] == "elsewhere"


def test_the_teacher_locks_the_door_renames_and_removes(room):
    red, blue = Phone(room.link, "Red"), Phone(room.link, MARKUP[:30])
    room.send(rw.Quiz(rw.Ridiculous))
    ask(room, "press", button="lock")
    late = Phone(room.link, "Gold")
    assert ("locked" in late.welcome["problem"], late.screen) == (True, None)
    late.click("start-quiz")
    assert late.screen is None
    red.close()
    assert Phone(room.link, secret=red.secret).welcome["status"] == "in"

    pupil = room.controller.room.roster.joined()[1]
    ask(room, "rename", pupil=pupil.id, name="Blue")
    blue.wait(lambda: blue.welcome["name"] == "Blue")
    ask(room, "remove", pupil=pupil.id)
    blue.wait(lambda: blue.welcome["status"] == "outside" and blue.screen is None)
    assert Phone(room.link, secret=blue.secret).welcome["status"] == "outside"
    still = json.dumps(json.loads(payload(room))[1:])
    assert "Red" not in still and urlsplit(room.link).path not in still


@pytest.mark.parametrize(
    "texts",
    [
        [json.dumps({"do": "join", "name": "x" * MOST_MESSAGE_BYTES})],
        ["not JSON"],
        ["[" * 2000 + "]" * 2000],
        ['{"do": "ping"}'] * 200,
    ],
    ids=["big", "garbled", "deep", "fast"],
)
def test_a_phone_past_a_limit_is_hung_up_on_and_nobody_else_notices(room, texts):
    red, rude = Phone(room.link, "Red"), Phone(room.link, "Blue")
    with pytest.raises(OSError):
        for text in texts:
            rude.socket.send(text)
        while rude.read():
            pass
        raise ConnectionResetError
    red.click("why", keys=[3], revision={"odd": None})
    assert red.welcome["status"] == "in"
    assert not [message for message in red.heard if "gateway" in message]


def test_a_full_class_refuses_a_newcomer_and_takes_back_its_own(room, monkeypatch):
    monkeypatch.setattr(rooms, "MOST_PUPILS", 2)
    red, _ = Phone(room.link, "Red"), Phone(room.link, "Blue")
    red.close()
    assert "The class is full" in Phone(room.link, "Gold").welcome["problem"]
    assert Phone(room.link, secret=red.secret).welcome["status"] == "in"


def test_the_address_is_the_rooms_own_and_not_a_containers(monkeypatch):
    """Only this table of interfaces is read. Nothing listens on them, or is sent to them."""
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.3"}
    interfaces |= {"eth1": "192.168.9.9", "wlan0": "10.0.0.7"}
    entries = {name: [SimpleNamespace(family=2, address=ip)] for name, ip in interfaces.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    up = {name: SimpleNamespace(isup=name != "eth1") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: up)
    assert address.local_address() == "10.0.0.7"


def test_the_browser_only_site_says_that_phones_cannot_join(monkeypatch):
    panel = rw.Classroom()
    monkeypatch.setattr("sys.platform", "emscripten")
    screen = panel.controller.screen()
    assert (screen["possible"], "cannot join here" in screen["problem"]) == (False, True)
    with pytest.raises(rw.SetupError, match="cannot join here"):
        panel.open()
