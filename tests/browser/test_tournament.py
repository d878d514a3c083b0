"""A tournament's result, in a bare page."""

from playwright.sync_api import expect

import rulewidgets as rw

from .lab import button


def test_a_square_picks_a_pairs_games_and_a_game_opens_its_replay(bare):
    bots = {"sensible": "sensible", "random": "random", "broken": lambda view, moves: "fly"}
    result = rw.tournament(rw.Ridiculous, bots, 10, progress=False)
    page = bare(result).page
    games = page.get_by_role("toolbar").get_by_role("button")
    expect(games).to_have_count(30)
    expect(page.get_by_text("broken forfeited 20 games")).to_be_visible()
    button(page.locator("main"), "random against sensible").click()
    expect(games).to_have_count(10)
    expect(page.get_by_role("toolbar", name="random against sensible")).to_be_visible()
    wins = [row["winning_bot"] for row in result.rows()[20:]].count("random")
    expect(games.filter(has_text="W")).to_have_count(wins)
    page.set_viewport_size({"width": 1366, "height": 300})
    games.first.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Game 21: sensible (Red) v random (Blue)")).to_be_in_viewport()
    button(page.locator("main"), "Go back").click()
    expect(page.get_by_text("Who beats whom")).to_be_visible()
