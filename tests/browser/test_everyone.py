"""Accessibility, narrow screens, users' text, and pages that need no kernel."""

import re

import pytest
from playwright.sync_api import expect

import rulewidgets as rw

from ..support import KINDS, MARKUP, ROOT, play_randomly
from .lab import press

EVERY_WIDGET = [
    "rw.Exercise('games/07/mirror-match.toml')",
    "rw.Exercise('games/07/too-late.toml')",
    "rw.Exercise('games/puzzles-3/whatever-they-set.toml')",
    "rw.Board(rw.Ridiculous(['Red', 'Blue', 'Gold', 'Teal'], seed=1), hot_seat=True)",
    "rw.Board(rw.load('games/06/shields-cloaks-and-decoys.toml'))",
    "rw.Board(rw.load('games/01/one-encounter-slowly.toml'))",
    "rw.Replay('games/09/a-plain-battle.toml')",
    "rw.WhatIf('games/11/two-warbirds.toml', dies_at='zero')",
    "rw.Encounter()",
    "rw.Gallery(rw.TrenchWars)",
    "rw.DeckBuilder(rw.CoffinBoggy)",
    "rw.FreePlay()",
    "rw.Drill('encounters')",
    "rw.Progress()",
    "rw.CourseMap()",
    "rw.Opening()",
    "rw.Quiz(rw.TrenchWars)",
    "rw.Editor()",
    "rw.RuleFinder()",
    "rw.Exercise('games/09/troll-meets-toad.toml', vote=True)",
    "rw.Results('samples')",
    "rw.Printout(rw.Ridiculous)",
]
AXE = """async () => (await axe.run(".rulewidgets")).violations.flatMap(
    rule => rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 150)} ${node.failureSummary}`))"""


def test_axe_finds_no_violation_in_either_theme_and_nothing_overflows_at_400_px(lab):
    notebook = lab(*EVERY_WIDGET, reduced_motion="reduce")
    page = notebook.page
    expect(page.locator(".jp-Cell:has(.rulewidgets)")).to_have_count(len(EVERY_WIDGET))
    press(notebook.widget(1), "1. Blue")
    press(notebook.widget(4), "Red's Graveyard")
    press(notebook.widget(6), "Next")
    notebook.widget(6).locator(".rw-card[data-key]").first.click()
    press(notebook.widget(5), "Rule R9")
    page.add_script_tag(path=ROOT / "js/node_modules/axe-core/axe.min.js")
    for theme in ("Dark", "Light"):
        notebook.theme(theme)
        assert page.evaluate(AXE) == []
    page.add_style_tag(content=".rulewidgets { width: 400px !important }")
    sticking_out = """all => all.flatMap(root => [...root.querySelectorAll("button, select, input")]
        .filter(part => !part.closest(".rw-laid, .rw-menu"))
        .filter(part => part.getBoundingClientRect().right > root.getBoundingClientRect().right + 1)
        .map(part => part.outerHTML.slice(0, 120)))"""
    assert page.locator(".rulewidgets").evaluate_all(sticking_out) == []


def marked_up_game():
    cards = [{"name": MARKUP, "attack": 1, "defense": 1, "stunt": "=1+1" + MARKUP}]
    game = rw.Ridiculous([MARKUP, "Blue"], cards=cards, decks=[[MARKUP] * 10] * 2)
    game.title = MARKUP
    return play_randomly(game, 5)


def test_users_text_stays_text_on_a_board(bare):
    notebook = bare(rw.Board(marked_up_game()))
    expect(notebook.widget().locator(".rw-log")).to_contain_text(f"{MARKUP} plays {MARKUP}")
    assert notebook.page.evaluate("window.hacked") is None


@pytest.fixture
def offline(browser, tmp_path):
    """Opens a file with no network."""
    context, problems = browser.new_context(offline=True), []

    def open_file(name):
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on(
            "console", lambda message: message.type == "error" and problems.append(message.text)
        )
        page.goto((tmp_path / name).as_uri())
        assert page.evaluate("window.hacked") is None
        return page

    yield open_file
    context.close()
    assert problems == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("kind", KINDS)
def test_printed_pages_hold_all_that_they_should(offline, kind, paper):
    def pages(page):
        return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))

    printout = rw.Printout(kind, paper=paper)
    printout.save("cards.html")
    page = offline("cards.html")
    size = page.locator(".card").first.bounding_box()
    assert (size["width"] / 96, size["height"] / 96) == pytest.approx((2.5, 3.5), abs=0.01)
    assert pages(page) == 2 * -(-len(kind.designs()) // 9)
    assert not page.locator(".card > div").evaluate_all(
        "all => all.some(c => c.scrollHeight > c.clientHeight)"
    )
    printout.save("rules.html", "rules")
    page = offline("rules.html")
    assert pages(page) == 1
    assert page.locator(".rules").evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")
