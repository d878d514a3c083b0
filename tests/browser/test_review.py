"""The review and the simulator, in a browser."""

from playwright.sync_api import expect

import rulewidgets as rw

from ..play.test_review import unblocked
from ..support import ROOT
from .lab import button, click_card, press

OWN_PARTS = ".rw-findings, .rw-banner, main > div:last-child"
AXE = "async (parts) => (await axe.run(parts)).violations.map(rule => rule.id)"


def test_a_mistake_is_tried_again_and_a_simulation_is_stopped(bare):
    widgets = rw.Review(unblocked(), "Red"), rw.Simulator(rw.Ridiculous, 100_000)
    notebook = bare(*widgets, reduced_motion="reduce")
    review, page = notebook.widget(0), notebook.page
    expect(review).to_contain_text("The review found 1 clear mistake", timeout=60_000)
    review.get_by_role("slider", name="How the game swung").click(position={"x": 2, "y": 20})
    expect(review).to_have_attribute("data-moves", "0")
    press(review, "Try mistake 1 again")
    click_card(review, "bird")
    click_card(review, "spider")
    expect(review).to_contain_text("Good move! The first time, you did not block, so you lost 3")
    press(review, "What happened")
    expect(button(review, "What happened")).to_have_attribute("aria-pressed", "true")

    simulator = notebook.widget(1)
    expect(simulator).to_contain_text("0 of 100,000 games")
    button(simulator, "Run").click()
    expect(simulator.get_by_role("progressbar")).not_to_have_js_property("value", 0)
    button(simulator, "Stop").click()
    expect(simulator.get_by_role("table")).to_contain_text("Red wins")
    page.add_script_tag(path=ROOT / "js/node_modules/axe-core/axe.min.js")
    assert page.evaluate(AXE, OWN_PARTS) == []


def test_the_first_finding_can_be_tried_while_the_work_goes_on(bare, monkeypatch):
    def endless(*_):
        while True:
            yield

    monkeypatch.setattr("rulewidgets.play.review.analysis.bad_luck", endless)
    review = bare(rw.Review(unblocked(), "Red"), reduced_motion="reduce").widget()
    button(review, "Try mistake 1 again").click(timeout=60_000)
    expect(review).to_contain_text("Find it.")
    click_card(review, "bird")
    click_card(review, "spider")
    expect(review).to_contain_text("Good move!")
    button(review, "Look for more").click()
    expect(review).to_contain_text("Still looking, with 1 clear mistake found so far.")
    button(review, "Stop").click()
    expect(button(review, "Go on")).to_be_visible()
