"""Whole games from one seat, on a laptop and on a phone: the table holds still and can be read."""

from random import Random

import pytest
from playwright.sync_api import expect

import rulewidgets as rw
from rulewidgets.search import bots

from ..support import COURSE, position
from .lab import LAPTOP, button, press

PHONE = {"width": 390, "height": 750}
GAMES = {
    "duel": lambda: rw.Ridiculous(seed=7),
    "war": lambda: rw.TrenchWars.short(seed=11),
    "bog": lambda: rw.CoffinBoggy(seed=9),
}
LOOK = """async root => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const all = (selector) => [...root.querySelectorAll(selector)];
    const top = (key) => root.querySelector(`[data-key="${key}"]`).getBoundingClientRect().bottom;
    const table = root.querySelector(".rw-laid");
    const turns = all("[data-role=seat], [data-role=band], [data-role=arena], [data-role=duel]");
    return {
        layout: JSON.stringify([root.offsetHeight, turns.map((box) => box.className)]),
        nearest: top("p:Red") > top("p:Blue"),
        bottom: root.getBoundingClientRect().bottom,
        hidden: Math.max(table.scrollHeight - table.clientHeight, table.scrollWidth - table.clientWidth),
        smallest: Math.min(99, ...all("[data-zone=hand] .rw-name").map((name) => parseFloat(getComputedStyle(name).fontSize))),
    };
}"""


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize("name", GAMES)
def test_a_game_keeps_one_layout_that_fits_the_screen(bare, name, viewport):
    game = GAMES[name]()
    page = bare(rw.Board(game, seat="Red", pace=0), viewport=viewport, reduced_motion="reduce")
    seen, random, stride = [], Random(0), 13 if name == "bog" else 7
    while game.to_move:
        history = game.internal.history
        for _ in range(stride):
            if history.state.to_move:
                history = history.play(
                    bots.choose("sensible", history.setup, history.state, random)
                )
        game.internal.go(history)
        page.refresh()
        seen.append(page.widget().evaluate(LOOK))
    assert len(seen) > 4
    assert len({look["layout"] for look in seen}) == 1
    assert all(look["nearest"] for look in seen)
    assert max(look["bottom"] for look in seen) <= viewport["height"]
    assert max(look["hidden"] for look in seen) <= 4
    assert min(look["smallest"] for look in seen) >= 10.5


def test_on_a_phone_each_card_of_fifteen_shows_its_text_and_can_be_played(bare):
    hand = [design["name"] for design in rw.TrenchWars.designs()[:15]]
    game = position(rw.TrenchWars, {"hand": hand, "bounty": 9, "field": ["Spider"]})
    board = bare(rw.Board(game, seat="Red"), viewport=PHONE, has_touch=True).widget()
    cards = board.locator("[data-zone=hand] button.rw-card")
    expect(cards.locator("[data-whole]")).to_have_count(15, timeout=5000)
    cards.last.tap()
    expect(board).to_have_attribute("data-moves", "1")


@pytest.mark.parametrize("kind", [rw.TrenchWars, rw.CoffinBoggy])
def test_on_a_laptop_the_fifteen_wordiest_cards_are_read_and_played_from_one_view(bare, kind):
    designs = sorted(kind.designs(), key=lambda design: -len(design.get("text", "")))
    more = {"bounty": 9} if kind is rw.TrenchWars else {}
    game = position(kind, {"hand": [design["name"] for design in designs[:15]], **more})
    board = bare(rw.Board(game, seat="Red")).widget()
    board.get_by_role("button", name="Read Red's hand").click()
    drawer = board.get_by_role("dialog", name="Red's hand")
    expect(drawer.locator("[data-whole]")).to_have_count(15, timeout=5000)
    drawer.locator("[data-action]").last.click()
    expect(drawer).to_be_hidden(timeout=5000)
    expect(
        board.locator("[data-picked]").or_(board.page.locator("[data-moves='1']"))
    ).to_have_count(1)


def test_on_a_phone_a_question_its_cards_and_its_button_are_on_screen_together(bare):
    board = bare(rw.Exercise(COURSE / "games/07/mirror-match.toml"), viewport=PHONE).widget()
    for part in (".rw-banner", ".rw-felt", ".rw-panel"):
        expect(board.locator(part)).to_be_in_viewport(ratio=1, timeout=5000)
    expect(button(board, "Check")).to_be_in_viewport(ratio=1)


def test_a_game_of_coffin_boggy_by_taps(bare):
    blue = {"deck": ["Bog Toad"] * 7}
    game = position(rw.CoffinBoggy, {"deck": ["Fen Hydra"] * 5}, blue, stage="draw")
    board = bare(
        rw.Board(game, computer="Blue", pace=0),
        viewport=PHONE,
        has_touch=True,
        reduced_motion="reduce",
    ).widget()
    while game.to_move:
        board.locator("[data-action]").first.tap()
        expect(board).to_have_attribute("aria-busy", "false")
    expect(board.locator(".rw-recap")).to_contain_text("tossed")
    press(board, "Play again")
    expect(board).to_have_attribute("data-moves", "0")


@pytest.mark.parametrize("file", ["07/mirror-match.toml", "09/an-open-door.toml"])
def test_the_buttons_of_a_board_that_is_cut_off_show_and_bring_the_rest_up(bare, file):
    is_example = "[exercise]" not in (COURSE / "games" / file).read_text("utf-8")
    board = bare((rw.Replay if is_example else rw.Exercise)(COURSE / "games" / file)).widget()
    board.page.add_style_tag(content="main { margin-block: 300px }")
    press = board.locator(".rw-prompt .rw-primary").first
    expect(press).to_be_in_viewport(ratio=1)
    expect(board).not_to_be_in_viewport(ratio=0.9)
    before = press.bounding_box()
    board.page.mouse.click(before["x"] + 5, before["y"] + 5)
    expect(board).to_be_in_viewport(ratio=0.99)
    assert abs(press.bounding_box()["y"] - before["y"]) < 3


def test_in_hot_seat_only_the_curtain_shows_the_next_hand_and_it_covers_no_card(bare):
    board = bare(rw.Board(rw.CoffinBoggy(seed=1), hot_seat=True, coach=True)).widget()
    expect(board.locator("[data-suggested]")).to_have_text("I am Red: show my cards")
    expect(board.locator(".rw-coach button")).to_have_count(0)
    felt, curtain = (board.locator(part).bounding_box() for part in (".rw-felt", ".rw-curtain"))
    assert felt["y"] + felt["height"] <= curtain["y"] + 1
    board.locator("[data-suggested]").click()
    hand, north = (board.locator(f"[data-zone={zone}]").last for zone in ("hand", "north"))
    expect(hand.locator("button.rw-card")).to_have_count(6)
    assert hand.bounding_box()["y"] > north.bounding_box()["y"] + north.bounding_box()["height"]
