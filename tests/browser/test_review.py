"""The review and the simulator, in JupyterLab."""

from playwright.sync_api import expect

from ..support import ROOT
from .lab import button, click_card, press

LOST = """
red = {"field": [{"id": "bird", "card": "Warbird"}], "flags": 3, "deck": 5}
blue = {"field": [{"id": "spider", "card": "Spider"}], "deck": 5}
game = rw.TrenchWars(start={"active": "Blue", "players": {"Red": red, "Blue": blue}}, target=3000)
for move in ["done", "attack Red with spider", "done", "done"]:
    game.play(move)
rw.Review(game, "Red")
"""
SIMULATOR = "rw.Simulator(rw.Ridiculous, 100_000)"
AXE = "async () => (await axe.run('.rulewidgets')).violations.map(rule => rule.id)"


def test_a_mistake_is_tried_again_and_a_simulation_is_stopped(lab):
    notebook = lab(LOST, SIMULATOR, reduced_motion="reduce")
    review, page = notebook.widget(0), notebook.page
    expect(review).to_contain_text("1 clearly went wrong", timeout=60_000)
    review.get_by_role("slider", name="How the game swung").click(position={"x": 2, "y": 20})
    expect(review).to_have_attribute("data-moves", "0")
    press(review, "Try mistake 1 again")
    click_card(review, "bird")
    click_card(review, "spider")
    expect(review).to_contain_text("You did not block, so you lost 3 flags.")
    press(review, "Your line")
    expect(button(review, "Your line")).to_have_attribute("aria-pressed", "true")

    simulator = notebook.widget(1)
    expect(simulator).to_contain_text("0 of 100,000 games")
    button(simulator, "Run").click()
    expect(simulator.get_by_role("progressbar")).not_to_have_js_property("value", 0)
    button(simulator, "Stop").click()
    expect(simulator.get_by_role("table")).to_contain_text("Red wins")
    page.add_script_tag(path=ROOT / "js/node_modules/axe-core/axe.min.js")
    assert page.evaluate(AXE) == []
