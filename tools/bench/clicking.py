"""Timing one click in the page, until the answer is laid out."""

# Every move changes the prompt, even one whose events are then played back one by one.
CLICK = """root => new Promise(done => {
    const watcher = new MutationObserver(() => {
        root.offsetHeight;  // forces the layout
        done(performance.now() - start);
        watcher.disconnect();
    });
    const changes = { childList: true, characterData: true, subtree: true };
    watcher.observe(root.querySelector(".rw-prompt p"), changes);
    const start = performance.now();
    root.querySelector("[data-action=done]").click();
})"""


def timed_click(root):
    root.scroll_into_view_if_needed()
    root.page.wait_for_timeout(250)
    milliseconds = root.evaluate(CLICK)
    root.locator("[data-action=done]").wait_for()  # until any playback has ended
    return milliseconds
