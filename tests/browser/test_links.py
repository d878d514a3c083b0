"""Going between cells and between notebooks."""

from playwright.sync_api import expect

from rulewidgets.course import BASICS, COURSE_MAP


def test_a_link_leads_to_its_cell_though_the_notebook_is_still_starting(lab):
    guide = lab(name="teachers-guide.ipynb", run=False)
    heading = guide.page.get_by_role("heading", name="Write your own lesson")
    expect(heading).not_to_be_in_viewport()
    guide.page.get_by_role("link", name="Write your own lesson").first.dispatch_event("click")
    guide.wait_opened()  # the boards above it were drawn after the click
    expect(heading).to_be_in_viewport()


def test_a_lesson_in_a_tab_behind_waits_stays_saved_and_closes_without_a_fault(lab):
    door = lab(name=COURSE_MAP)
    door.command("docmanager:open", path=BASICS, options={"activate": False})
    door.command("docmanager:open", path=COURSE_MAP)
    tab = door.page.locator("#jp-main-dock-panel .lm-TabBar-tab", has_text=BASICS)
    behind = f"[...jupyterapp.shell.widgets('main')].find(w => w.title.label === '{BASICS}')"
    door.page.wait_for_function(f"{behind}.sessionContext.session?.kernel?.status === 'idle'")
    door.page.wait_for_timeout(1000)
    expect(door.page.locator(".rw-lab-opened")).to_have_count(1)
    expect(tab).not_to_contain_class("jp-mod-dirty")
    tab.click()
    door.wait_opened()
    tab.locator(".lm-TabBar-tabCloseIcon").click()
    expect(tab).to_have_count(0)
    door.page.wait_for_timeout(1000)  # an error from its toolbar would come late
