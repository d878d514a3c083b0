"""A cell's Run button, in the Python path."""

from playwright.sync_api import expect


def test_quick_presses_all_run_and_a_slip_can_be_put_right(lab):
    notebook = lab(name="python-3-change-the-game.ipynb")
    cells = [notebook.cell(code) for code in ("Soggy Dragon", "check_card", "AttackOnly")]
    first, _, last = cells
    for cell, code in zip(cells, ("while True: pass", "answer = 42", "print(answer)"), strict=True):
        cell.locator(".cm-content").fill(code)
    buttons = [cell.locator(".rw-lab-run") for cell in cells]

    buttons[2].click()
    expect(last.get_by_text("run that box first")).to_be_visible()

    for button in buttons:
        button.click()
    for button, label in zip(buttons, ("Stop", "Waiting…", "Waiting…"), strict=True):
        expect(button).to_have_text(label)
    buttons[0].click()
    expect(first).to_contain_text("KeyboardInterrupt")
    expect(last.locator(".jp-OutputArea")).to_have_text("42")
    expect(last.get_by_text("run that box first")).to_be_hidden()
    expect(buttons[2]).to_have_text("Run")
