"""Links within a notebook."""

import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_a_link_leads_to_its_cell_while_the_boards_are_still_starting(lab):
    door = lab(name="00-course-map.ipynb", viewport={"width": 1366, "height": 650})
    page = door.page
    page.get_by_text("For teachers").click()
    link = page.get_by_role("link", name="Write your own lesson").first
    link.wait_for()
    page.wait_for_timeout(1500)  # into the first cells' run
    link.click()
    door.wait_opened()
    page.wait_for_timeout(2000)  # until the cell is no longer held
    expect(page.get_by_role("heading", name="Write your own lesson")).to_be_in_viewport(
        timeout=3000
    )
