"""Links within a notebook."""

import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_a_link_leads_to_its_cell(lab):
    guide = lab(name="teachers-guide.ipynb")
    heading = guide.page.get_by_role("heading", name="Write your own lesson")
    expect(heading).not_to_be_in_viewport()
    guide.page.get_by_role("link", name="Write your own lesson").first.click()
    expect(heading).to_be_in_viewport()
