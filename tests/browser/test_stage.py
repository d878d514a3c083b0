"""The table, worked examples and the projector."""

from playwright.sync_api import expect

import rulewidgets as rw

from ..support import card, play, position
from .lab import button, click_card, press, settle

START = {
    "players": {
        "Red": {"field": [card("gun", "Golden Gun Warbird"), card("bomb", "Leviathan")]},
        "Blue": {"field": [card("bird", "Warbird"), card("shark", "Shark (Repel)")]},
    }
}
GAME = f"game = rw.TrenchWars(start={START})"
EXAMPLE = f"{GAME}\ngame.play('tap bomb'); game.play('tap gun on shark')\nreplay = rw.Replay(game)"


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_second_click_never_shoots_the_shooter_and_a_drag_shoots_its_target(bare):
    game = rw.TrenchWars(start=START)
    board = bare(rw.Board(game)).widget()
    mouse = board.page.mouse
    gun = board.locator("[data-key='c:gun']")
    gun.dblclick()
    gun.click()
    expect(board.locator("[data-picked]")).to_have_count(0)
    assert game.history == []
    mouse.move(*middle(gun))
    mouse.down()
    mouse.move(*middle(board.locator("[data-key='c:bird']")), steps=6)
    expect(board.locator("[data-arrow=drag]")).to_have_count(1)
    mouse.up()
    expect(board).to_have_attribute("data-moves", "1")
    settle(board)
    expect(board.locator("[data-key='c:bird'] .rw-annotation")).to_contain_text("4 − 4 = 0")
    expect(board.locator("[data-arrow=effect]")).to_have_count(1)
    gun.click(button="right")
    expect(board.get_by_label("About Golden Gun Warbird")).to_contain_text("taps")


def test_a_refused_drag_says_why_and_the_refusal_goes_away(bare):
    red = {
        "field": [card("ship", "Warbird"), card("mate", "Spider")],
        "hand": [card("big", "Leviathan")],
    }
    game = position(rw.TrenchWars, red, stage="attack")
    board = bare(rw.Board(game)).widget()
    page, prompt = board.page, board.locator(".rw-prompt")

    def drag(source, target):
        board.locator(f"[data-key='{source}']").drag_to(
            board.locator(f"[data-key='{target}']"), steps=4
        )
        settle(board)

    drag("c:big", "p:Blue")
    expect(prompt).to_contain_text("Leviathan")
    drag("c:ship", "c:mate")
    expect(prompt).to_have_attribute("data-notice", "")
    expect(prompt).to_contain_text("cannot attack its own side")
    press(board, "Cancel")
    expect(prompt).to_contain_text("click a ship to attack with")
    page.clock.install()
    drag("c:big", "p:Blue")
    expect(prompt).to_contain_text("Leviathan")
    page.wait_for_timeout(150)
    page.clock.fast_forward(31_000)
    expect(prompt).to_contain_text("click a ship to attack with", timeout=2000)
    assert game.history == []


def test_a_question_is_answered_over_the_board_and_the_move_goes_on(bare):
    game = rw.TrenchWars(start=START)
    board = bare(rw.Board(game)).widget()
    click_card(board, "gun")
    button(board, "Ask").click()
    board.page.keyboard.type("can a dizzy ship block?\n")
    expect(board.get_by_role("dialog").get_by_role("status")).to_contain_text("it can block")
    board.page.keyboard.press("Escape")
    expect(board.get_by_role("dialog")).to_have_count(0)
    click_card(board, "bird")
    assert len(game.history) == 1


def test_a_finished_example_leads_to_the_next_board_and_the_last_leads_nowhere(bare):
    game = rw.TrenchWars(start=START)
    game.play("tap bomb")
    page = bare(rw.Replay(game, step=99), rw.Replay(game, step=99), reduced_motion="reduce")
    button(page.widget(), "Go on").click()
    expect(page.widget(1)).to_be_focused()
    expect(page.widget(1)).to_be_in_viewport(ratio=0.9)
    expect(page.widget(1).get_by_role("button", name="Go on")).to_have_count(0)


def test_a_board_that_is_cut_off_says_so(bare):
    page = bare(*(rw.Board(rw.TrenchWars(start=START)) for _ in range(2)))
    more = page.widget(1).get_by_text("More below")
    page.page.mouse.wheel(0, 250)
    expect(more).to_be_visible()
    expect(page.widget().get_by_text("More below")).to_be_hidden()
    more.click()
    expect(page.widget(1)).to_be_in_viewport(ratio=0.99)
    expect(more).to_be_hidden()


def test_a_tap_on_a_cards_dots_shows_the_rest_and_plays_nothing(bare):
    game = rw.CoffinBoggy(seed=1)
    board = bare(rw.Board(game), viewport={"width": 390, "height": 750}).widget()
    board.locator(".rw-card[data-action] .rw-more").first.click()
    expect(board.locator(".rw-close-up[data-pinned=true]")).to_be_visible()
    expect(board.locator("[data-picked]")).to_have_count(0)


def test_an_example_steps_with_python_busy_or_gone_and_python_catches_up(lab):
    notebook = lab(f"{EXAMPLE}\nreplay")
    example = notebook.widget()
    told = example.locator("[aria-live] .rw-event")
    notebook.kernel("requestExecute({code: 'import time; time.sleep(600)'})")
    for _ in range(4):
        button(example, "Next").click()
    expect(told).to_contain_text("hits Blue's Warbird")
    notebook.kernel("interrupt()")
    notebook.wait_idle()
    expect(example.get_by_role("alert")).to_have_count(0)
    press(example, "Take over")
    assert notebook.python("replay.step, len(replay.game.history)") == [4, 0]
    press(notebook.widget(), "Back to the example")
    notebook.python("setattr(replay, 'step', replay.steps)")
    expect(notebook.widget()).to_contain_text("The end")

    notebook.kernel("shutdown()")
    click_card(notebook.widget(), "bird")
    story = notebook.widget().get_by_label("About Warbird")
    expect(story).to_contain_text("energy 4, less 2 from Bomb: 2")
    button(story, "hits Blue's Warbird").click()
    expect(notebook.widget()).to_contain_text("4 of ")


def test_the_clicker_goes_on_to_the_next_board_without_leaving_full_screen(lab, server):
    game = position(rw.TrenchWars, {"field": [card("a", "Multiprize")]})
    play(game, "tap a")
    for name in ("One", "Two"):
        game.title = name
        game.save(server.folder / f"{name}.toml")
    notebook = lab("rw.Replay('One.toml')", "rw.Gallery(rw.Ridiculous)", "rw.Replay('Two.toml')")
    expect(notebook.page.locator(".rulewidgets")).to_have_count(3)
    button(notebook.widget(), "Projector").click()
    screen = notebook.page.locator(":fullscreen .rulewidgets:visible")
    expect(screen).to_be_focused()
    while not screen.get_by_text("The end").count():
        notebook.page.keyboard.press("PageDown")
    notebook.page.keyboard.press("PageDown")
    expect(screen.locator(".rw-title")).to_have_text("Two")
    notebook.page.keyboard.press("PageDown")
    expect(screen).to_contain_text("1 of ")
    for _ in range(2):
        notebook.page.keyboard.press("PageUp")
    expect(screen.locator(".rw-title")).to_have_text("One")


def test_a_board_has_room_in_a_box_and_styles_in_a_shadow_root(lab):
    notebook = lab(
        "import ipywidgets\nboard = rw.Board(rw.Ridiculous())\nipywidgets.HBox([board, rw.Encounter()])"
    )
    board = notebook.widget()
    assert min(notebook.widget(n).bounding_box()["width"] for n in (0, 1)) > 350
    into_shadow = """root => {
        const home = root.closest(".rw-home"), host = document.createElement("div");
        home.replaceWith(host);
        host.attachShadow({ mode: "open" }).append(home);
    }"""
    board.evaluate(into_shadow)
    notebook.python("board.game.play(board.game.legal_moves[0])")
    header = notebook.page.locator(".rw-board .rw-header")
    expect(header).to_have_css("background-color", "rgb(156, 28, 60)")


def test_a_boards_tools_open_in_its_place_and_come_back(bare):
    board = bare(rw.Board(rw.TrenchWars(start=START))).widget()
    page = board.page
    board.get_by_text("Tools").click()
    button(board, "Open this position in the editor").click()
    expect(button(board, "Change Golden Gun Warbird")).to_be_visible()
    button(board, "Go back").click()
    expect(page.locator(".rulewidgets [data-key='c:gun']")).to_have_attribute("data-action", "tap")


def test_a_forecast_of_flags_leaves_a_players_name_whole(bare):
    game = position(rw.TrenchWars, {"field": [card("a", "Warbird")]}, {"flags": 2})
    play(game, "done; attack Blue with a; done")
    plate = bare(rw.Board(game, auto_pass=False)).widget().locator('[data-key="p:Blue"]')
    expect(plate).to_contain_text("−2 flags?")
    assert plate.locator(".rw-player > b").evaluate("b => b.scrollWidth <= b.clientWidth")
