import pytest

import rulewidgets as rw
from tools.bench.first_game import follow, opened

from ..support import KINDS


def follow_the_marks(shown, look=lambda said: None):
    """Click the one thing that is suggested, to the end. Returns all that the coach said."""
    page, said = shown.page, []
    page.clock.install()
    for _ in range(200):
        while not page.locator("[data-suggested], [data-finished]").count():
            page.clock.run_for(2500)  # the table is playing back
        said.append(" ".join(page.locator("[data-coach]").inner_text().split()))
        look(said)
        if page.locator("[data-finished]").count():
            return said
        page.locator("[data-suggested]").click()
        page.wait_for_selector(".rulewidgets[aria-busy=false]")
    raise AssertionError(said)


@pytest.mark.parametrize("kind", KINDS)
def test_clicking_only_what_is_suggested_wins_with_the_measured_words_and_clicks(bare, kind):
    shown = bare(rw.FirstGame(kind), reduced_motion="reduce")
    said = follow_the_marks(shown)
    measured = follow(opened(kind))
    assert len(said) - 1 == measured.clicks
    assert set(said) <= set(measured.said)
    shown.page.get_by_role("heading", name="You won!").wait_for()
    shown.page.get_by_role("button", name="See the player aid").click()
    shown.page.get_by_role("img", name="The table").wait_for()


def test_the_coach_names_a_button_that_is_there_when_another_move_is_begun(bare):
    page = bare(rw.FirstGame(rw.CoffinBoggy), reduced_motion="reduce").page
    page.locator(".rw-card", has_text="Fen Hydra").first.click()
    page.locator("[data-coach]", has_text="press “Cancel”").wait_for()
    page.get_by_role("button", name="Cancel").click()
    page.locator("[data-coach]", has_text="Click Peat Troll").wait_for()


def test_on_a_phone_a_coached_round_ends_on_its_summary(bare):
    phone = {"width": 390, "height": 750}
    shown = bare(rw.FirstGame(rw.CoffinBoggy), reduced_motion="reduce", viewport=phone)
    summary, seen = shown.page.locator(".rw-recap"), []
    follow_the_marks(shown, lambda said: seen.append(summary.is_visible()))
    assert any(seen) and not seen[-1]
