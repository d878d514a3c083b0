"""The editor and the rule finder, by pointing alone."""

import re
from pathlib import Path

from playwright.sync_api import expect

import rulewidgets as rw

from .lab import ROOT, click_card, press, settle
from .test_everyone import AXE


def exactly(name):
    return re.compile(f"^{re.escape(name)}$")


def type_in(widget, label, text):
    field = widget.get_by_label(label, exact=True)
    field.fill(text)
    field.press("Enter")
    settle(widget)


def choose(widget, label, option):
    widget.get_by_label(label, exact=True).select_option(label=option)
    settle(widget)


def assert_fits(widget):
    """It is whole in the laptop's page, and axe finds no fault in it."""
    if not widget.page.evaluate("() => 'axe' in window"):
        widget.page.add_script_tag(path=ROOT / "js/node_modules/axe-core/axe.min.js")
    # The pieces on a board's table have a data-key, and the board's own tests look at them.
    assert [fault for fault in widget.page.evaluate(AXE) if "data-key=" not in fault] == []
    assert widget.bounding_box()["height"] <= 529
    assert widget.evaluate("root => root.scrollHeight <= root.clientHeight + 1")


def add_and_try(editor, number):
    press(editor, "Add to the lesson")
    assert_fits(editor)
    press(editor, f"Try part {number}")
    expect(editor.get_by_role("button", name="Go back")).to_be_visible()


def go_back(editor):
    editor.get_by_role("button", name="Go back").click()
    press(editor, "Write it up")


def downloaded(editor, button):
    with editor.page.expect_download() as download:
        press(editor, button)
    download.value.save_as(name := download.value.suggested_filename)
    return Path(name).absolute()


def test_a_lesson_is_made_tried_and_handed_out_with_no_python_typed(bare):
    editor = bare(rw.Editor(), reduced_motion="reduce").widget()
    press(editor, "Make a card")
    card = {"Name": "Sniper", "Cost": "3", "Attack": "1", "Energy": "2"}
    for label, text in {**card, "Text": "Deals 3 damage to any ship"}.items():
        type_in(editor, label, text)
    press(editor, "Sniper: deal 3 damage to any ship.")
    press(editor, "Make the card")
    press(editor, "Add Sniper")
    press(editor, "Put cards in Blue's field")
    editor.get_by_label("Find a card").fill("weas")
    press(editor, "Add Weasel")
    assert_fits(editor)

    press(editor, "Play from here")
    click_card(editor, "sniper")
    click_card(editor, "weasel")
    press(editor, "Write it up")
    editor.locator(".rw-editor-rows li", has_text="T20").get_by_role("button").first.click()
    settle(editor)
    # The click that leaves the field must neither lose the sentence nor be lost itself.
    editor.get_by_label("Say at this event").fill("It is **below zero**.")
    click_card(editor, "sniper")
    assert_fits(editor)
    press(editor, "Game file")
    type_in(editor, "Title", "A sniper")
    written = 'at.T20 = { say = "It is **below zero**.", mark = ["sniper"] }'
    expect(editor.get_by_label("The game file")).to_have_value(re.compile(re.escape(written)))
    press(editor, exactly("Save"))
    expect(editor).to_contain_text("Saved as my-lessons/a-sniper.toml")
    assert_fits(editor)

    press(editor, "Write it up")
    add_and_try(editor, 1)
    while not editor.get_by_text("below zero", exact=True).count():
        press(editor, exactly("Next"))
    go_back(editor)

    choose(editor, "Make it a", "Prediction")
    click_card(editor, "weasel")
    press(editor, "Ask: Energy of Blue's Weasel")
    expect(editor.locator("[data-answer=true]")).to_have_text("−1")
    assert_fits(editor)
    add_and_try(editor, 2)
    editor.get_by_label("Energy of Blue's Weasel").fill("-1")
    editor.get_by_label("Energy of Blue's Weasel").press("Enter")
    expect(editor.locator("[data-right=true]")).to_be_visible()
    go_back(editor)

    choose(editor, "Make it a", "Puzzle")
    press(editor, "Add to the goal: Where is Blue's Weasel?")
    expect(editor).to_contain_text("Solvable in 1 move")
    add_and_try(editor, 3)
    editor.locator("[data-action][aria-label*=Sniper]").click()
    click_card(editor, "weasel")
    expect(editor.locator("[data-right=true]")).to_be_visible()
    editor.get_by_role("button", name="Go back").click()

    type_in(editor, "Lesson title", "Snipers")
    press(editor, "Add a paragraph")
    editor.page.keyboard.type("That is *all*.")
    notebook, page = (downloaded(editor, f"Download the {it}") for it in ("notebook", "page"))
    press(editor, "New lesson")
    editor.locator("input[type=file]").set_input_files(notebook)
    expect(editor.get_by_label("Words of part 4")).to_have_value("That is *all*.")

    offline = editor.page.context.new_page()
    offline.goto(page.as_uri())
    offline.get_by_label("Energy of Blue's Weasel").fill("-1")
    offline.get_by_label("Energy of Blue's Weasel").press("Enter")
    expect(offline.locator("[data-right=true]")).to_be_visible()
    expect(offline.locator(".prose i")).to_have_text("all")


def test_a_real_games_heaps_are_folded_so_that_both_fields_show(bare):
    editor = bare(rw.Editor(rw.TrenchWars(seed=1))).widget()
    for player in "Red", "Blue":
        zone = editor.get_by_role("button", name=f"Put cards in {player}'s field")
        expect(zone).to_be_in_viewport(ratio=1)
    in_deck = editor.get_by_role("button", name=re.compile("^Change .* in Red's deck"))
    expect(in_deck).to_have_count(0)
    press(editor, re.compile(r"\d+ cards in Red's deck"))
    expect(in_deck.first).to_be_visible()


def test_two_cards_meet_in_four_clicks_and_a_rule_leads_to_its_example(bare):
    page = bare(rw.Editor(), rw.RuleFinder())
    editor, finder = page.widget(0), page.widget(1)
    for game, first, second, rule in [
        ("Ridiculous", "Disco Yeti", "Lost Sock", "R5"),
        ("Coffin Boggy", "Bog Toad", "Peat Troll", "B16"),
        ("Trench Wars", "Warbird", "Spider", "T18"),
    ]:
        for name in game, "Two cards meet", f"Pick {first}", f"Pick {second}":
            press(editor, name)
        expect(editor.locator(".rw-editor-rows")).to_contain_text(rule)
        press(editor, "Set up")
    finder.get_by_role("searchbox").fill("dies zero")
    expect(finder.get_by_role("button", name="See it happen: R1,")).to_have_count(0)
    assert_fits(finder)
    finder.get_by_role("button", name="See it happen: T20").click()
    expect(finder.get_by_role("button", name="Rule T20").first).to_be_visible()
    finder.get_by_role("button", name="Go back").click()
    expect(finder.get_by_role("searchbox")).to_have_value("dies zero")


def test_a_boards_menu_opens_its_position_with_no_secrets(bare):
    board = bare(rw.Board(rw.TrenchWars.short(seed=5), seat="Red")).widget()
    board.get_by_text("Tools").click()
    board.get_by_role("button", name="Open this position in the editor").click()
    expect(board.get_by_label("Unknown cards in Blue's hand")).to_have_value("5")
    expect(board.get_by_label("Unknown cards in Red's hand")).to_have_value("0")
