"""Playing on a board, and the traps of Jupyter."""

import re

from playwright.sync_api import expect

import rulewidgets as rw

from ..docs.test_docs import examples
from ..support import COURSE, ROOT, position
from .lab import button, click_card, press, settle

DUEL = "game = rw.Ridiculous(seed=7)\nrw.Board(game)"


def moves(board, count):
    expect(board).to_have_attribute("data-moves", str(count))


def play_by_clicks(board, most=900):
    """Click the first thing on offer until nothing is, and check that the height holds still."""
    heights, offered = set(), board.locator("[data-action]")
    for _ in range(most):
        heights.add(board.bounding_box()["height"])
        if not offered.count():
            break
        offered.first.click()
        settle(board)
    assert len(heights) == 1


def assert_python_agrees(game, board):
    assert "wins" in str(game.result)
    expect(board.locator(".rw-prompt")).to_contain_text(str(game.result))
    moves(board, len(game.history))


def test_a_whole_duel_by_clicks_and_then_a_new_one(bare):
    game = rw.Ridiculous(seed=7)
    page = bare(rw.Board(game), rw.Board(game, seat="Blue"))
    board = page.widget()
    play_by_clicks(board)
    assert_python_agrees(game, board)
    moves(page.widget(1), len(game.history))
    press(board, "New game")
    moves(board, 0)


def test_a_whole_duel_by_keyboard_against_the_computer(bare):
    game = rw.Ridiculous(seed=7)
    board = bare(rw.Board(game, computer="Blue", pace=0.02)).widget()
    keyboard = board.page.keyboard
    board.locator(".rw-felt").focus()
    keyboard.press("Tab")
    while game.to_move:
        expect(board.locator("[data-action]:focus")).to_have_count(1)
        keyboard.press("Enter")
        expect(board).to_have_attribute("aria-busy", "false")
    assert_python_agrees(game, board)


def test_a_double_click_plays_one_move(bare):
    game = rw.TrenchWars(seed=1)
    board = bare(rw.Board(game, auto_pass=False)).widget()
    for count, delay in enumerate((0, 150), 1):
        button(board, "Done").dblclick(delay=delay)
        settle(board)
        assert len(game.history) == count


def test_jupyters_shortcuts_stay_out_but_tab_gets_out(lab):
    notebook = lab(DUEL)
    board, keyboard = notebook.widget(), notebook.page.keyboard
    board.locator("[data-action]").first.click()
    settle(board)
    board.locator("[data-action]").first.focus()
    for key in "ddxab":
        keyboard.press(key)
    expect(notebook.page.locator(".jp-Cell")).to_have_count(2)
    moves(board, 1)
    board.get_by_label("Jump to a move").focus()
    keyboard.press("Tab")
    expect(board.locator(":focus")).to_have_count(0)


def test_a_reload_keeps_the_position(lab):
    notebook = lab(DUEL)
    notebook.widget().locator("[data-action]").first.click()
    moves(notebook.widget(), 1)
    notebook.command("docmanager:save")
    notebook.page.reload()
    notebook.wait_idle()
    moves(notebook.widget(), 1)
    press(notebook.widget(), "I did it")
    assert notebook.python("len(game.history)") == 2


def test_a_kept_game_outlasts_its_kernel(lab):
    notebook = lab("rw.Board(rw.Ridiculous(seed=7), keep=True)")
    notebook.widget().locator("[data-action]").first.click()
    settle(notebook.widget())
    press(notebook.widget(), "I did it")
    notebook.kernel("shutdown()")
    notebook.page.reload()
    notebook.wait_idle()
    notebook.run_all()
    moves(notebook.widget(), 2)


def test_a_click_during_a_running_cell_is_played_once(lab):
    notebook = lab("game = rw.TrenchWars(seed=1)\nrw.Board(game, auto_pass=False)")
    board = notebook.widget()
    notebook.kernel("""requestExecute({code: "import time; game.play('done'); time.sleep(2)"})""")
    moves(board, 1)  # so the cell is running
    button(board, "Done").click()
    moves(board, 2)
    assert notebook.python("len(game.history), game.snapshot()['stage']") == [2, "defend"]


def test_a_board_says_when_python_is_slow(lab):
    hold = "board.observe(lambda change: time.sleep(2), 'snapshot')"
    notebook = lab(
        f"import time\nboard = rw.Board(rw.TrenchWars(), auto_pass=False)\n{hold}\nboard"
    )
    waiting = notebook.widget().get_by_text("Waiting for Python")
    button(notebook.widget(), "Done").click()
    expect(waiting).to_be_visible()
    expect(waiting).to_have_count(0)
    moves(notebook.widget(), 1)


def test_thirty_ships_a_side_are_all_in_sight(bare):
    fleet = {"field": ["Spider"] * 30}
    table = bare(rw.Board(position(rw.TrenchWars, fleet, fleet))).widget().locator(".rw-laid")
    expect(table.locator(".rw-card")).to_have_count(60)
    hidden = (
        "table => [table.scrollHeight - table.clientHeight, table.scrollWidth - table.clientWidth]"
    )
    assert table.evaluate(hidden) == [0, 0]


def test_a_fault_in_python_shows_on_the_board(lab):
    notebook = lab(
        "board = rw.Board(rw.TrenchWars())\nboard.observe(lambda change: 1 / 0, 'snapshot')\nboard"
    )
    press(notebook.widget(), "Done")
    expect(notebook.widget().get_by_role("alert")).to_contain_text("ZeroDivisionError")
    assert "ZeroDivisionError" in notebook.problems.pop()


def test_explanations_rules_timeline_and_curtain(bare):
    board = bare(rw.Board(rw.Ridiculous(seed=7), hot_seat=True)).widget()
    expect(board.locator("[data-key^='c:']")).to_have_count(0)
    press(board, "I am Red")
    click_card(board, "r1")
    click_card(board, "r2")
    expect(board.locator(".rw-prompt")).to_contain_text("just one card")
    button(board.locator(".rw-log"), "Rule R4").click()
    expect(board.get_by_role("dialog")).to_contain_text("Our ruling")
    board.page.keyboard.press("Escape")
    press(board, "Back one move")
    click_card(board, "r2")
    board.get_by_label("Branches").select_option(index=1)
    expect(board.locator("[data-zone=table] [data-key='c:r1']")).to_be_visible()


def test_a_game_of_trench_wars_by_clicks(bare):
    decks = [["Multiprize", "Warbird", "Spider"] * 3, []]
    game = rw.TrenchWars(seed=1, decks=decks, target=600, opening_hand=4)
    board = bare(rw.Board(game, auto_pass=True), reduced_motion="reduce").widget()
    play_by_clicks(board)
    assert_python_agrees(game, board)


def test_each_kind_of_targeting(bare, tmp_path):
    (tmp_path / "targets.toml").write_text("""
        format = 1
        game = "trench-wars"
        [start.players.Red]
        hand = [{ id = "held", card = "Warbird" }]
        graveyard = [{ id = "dead", card = "Weasel" }, "Greens"]
        field = [
          { id = "none", card = "Multiprize" }, { id = "one", card = "Javelin (Learn Shot)" },
          { id = "two", card = "Lancaster" }, { id = "foe", card = "Terrier (Burst)" },
          { id = "hand", card = "Terrier (Kamikaze Anchor)" }, { id = "grave", card = "Spawn" },
        ]
        [start.players.Blue]
        field = [{ id = "x", card = "Warbird" }, { id = "y", card = "Shark (Repel)" }]
    """)
    game = rw.load("targets.toml")
    board = bare(rw.Board(game, auto_pass=False)).widget()
    click_card(board, "one")
    click_card(board, "held")
    expect(board.locator(".rw-prompt")).to_contain_text("it needs a ship in play")
    board.page.keyboard.press("Escape")
    expect(board.locator("[data-picked]")).to_have_count(0)
    for id in ("none", "one", "x", "two", "y"):
        click_card(board, id)
    press(board, "Aim at itself")
    click_card(board, "foe")
    expect(board.locator(".rw-prompt")).to_contain_text("the foe's name")
    press(board, re.compile("^Blue, "))
    expect(board.locator(".rw-prompt")).to_contain_text("Blue must choose")
    for id in ("x", "hand", "held", "grave", "dead"):
        click_card(board, id)
    press(board, "Done")
    click_card(board, "held")
    press(board, re.compile("^Blue, "))
    press(board, "Done")
    click_card(board, "y")
    press(board, "Block with it")
    click_card(board, "held")
    expect(board.locator("[data-arrow]")).to_have_count(2)
    expect(board.locator("[data-key='c:y'] .rw-annotation")).to_contain_text("3 − 4 = −1")
    ids = [[getattr(a, "id", a) for a in move.args] for move in game.history if move.args]
    assert ids == [
        ["none"], ["one", "x"], ["two", "two", "y"], ["foe", "Blue"], ["x"], ["hand", "held"],
        ["grave"], ["dead"], ["Blue", "held"], ["held", "y"],
    ]  # fmt: skip


def test_a_battle_can_be_stepped_and_one_click_too_many_plays_nothing(bare):
    game = rw.load(COURSE / "games/09/four-spells-one-wave.toml")
    while len(game.history) > 1:
        game.undo()
    board = bare(rw.Board(game, pace=30)).widget()
    button(board, "Done").click()
    button(board, "Pause").click()
    step_on, told = button(board, "Step on"), {}
    spot = step_on.bounding_box()
    while step_on.count():
        text = board.locator(".rw-prompt p").inner_text()
        told[text] = [
            board.locator(part).count() for part in ("[data-arrow]", "[aria-current]:not(li)")
        ]
        assert step_on.bounding_box() == spot
        step_on.click()
    for outcome in ("Bubble protects", "Dredge revives"):
        assert next(drawn for text, drawn in told.items() if outcome in text)[1] == 1
    assert next(drawn for text, drawn in told.items() if "Lullaby cancels" in text)[0] >= 1
    expect(board.locator(".rw-prompt")).to_contain_text("Blue: toss")
    under = "([x, y]) => document.elementFromPoint(x, y).closest('button')"
    assert board.page.evaluate(under, [spot["x"] + spot["width"] / 2, spot["y"] + 9]) is None


def test_the_calculator(bare):
    widget = rw.Encounter()
    calculator = bare(widget).widget()
    calculator.get_by_label("Second card", exact=True).select_option("Wobbly Wall")
    expect(calculator).to_contain_text("40 − 50 = −10")
    calculator.get_by_label("Second card: attack").focus()
    for _ in range(3):
        calculator.page.keyboard.press("ArrowRight")
    expect(calculator).to_contain_text("25 − 30 = −5")
    assert widget.winner == "second"


def test_the_manuals_example_game_plays_on_a_real_board(lab):
    notebook = lab(*examples(ROOT / "docs/adding-a-game.md", "python"))
    play_by_clicks(notebook.widget())
    expect(notebook.widget().locator(".rw-prompt")).to_contain_text(notebook.python("game.result"))
    assert notebook.python("game.save('high.toml') or rw.load('high.toml').result == game.result")
