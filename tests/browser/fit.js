// What is wrong with how a board fits its room. An example is looked at in each of its steps.
async function faultsOf(root, { room, leastType, questionType }) {
  const faults = new Set();
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((part) =>
      part.checkVisibility({ visibilityProperty: true }),
    );
  const size = (part) => Number.parseFloat(getComputedStyle(part).fontSize);
  const frame = () => new Promise(requestAnimationFrame);

  function covers(mark, words) {
    const range = document.createRange();
    range.selectNodeContents(words);
    const a = mark.getBoundingClientRect();
    // A tapped card is tilted, which makes its boxes a little larger than what they hold.
    const slack = 0.6 * size(words);
    return [...range.getClientRects()].some(
      (b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack,
    );
  }

  function look() {
    if (root.offsetHeight > room) faults.add(`it is ${root.offsetHeight} px tall`);
    for (const part of all(
      ".rw-laid, .rw-banner > p, .rw-prompt > p, .rw-words, .rw-side > :not(.rw-log, .rw-sequence)",
    )) {
      const over = Math.max(
        part.scrollHeight - part.clientHeight,
        part.scrollWidth - part.clientWidth,
      );
      if (over > 4) faults.add(`${part.className || part.parentElement.className} scrolls`);
    }
    const inPlay = all(
      "[data-in-play] .rw-spot:not(.rw-slot .rw-spot:not(:last-child)) .rw-face:not(.rw-back)",
    );
    for (const face of inPlay.length <= 8 ? inPlay : []) {
      const name = face.querySelector(".rw-name");
      const last = face.querySelector(".rw-stats") ?? face.querySelector(".rw-text") ?? name;
      const givesWay = face.querySelector(".rw-annotation"); // to a sum, for that one step
      if (!(face.dataset.whole || givesWay) || size(name) < 11) faults.add(`${name.textContent} cannot be read`);
      if (last.offsetTop + last.offsetHeight > face.clientHeight + 1)
        faults.add(`${name.textContent} overflows`);
    }
    for (const mark of all(".rw-mark, .rw-annotation")) {
      const hidden = all(".rw-label, .rw-spot:last-child .rw-name, .rw-row .rw-name, .rw-spot:last-child .rw-text, .rw-row .rw-text").find(
        (words) => covers(mark, words),
      );
      if (hidden) faults.add(`"${mark.textContent}" covers "${hidden.textContent.slice(0, 20)}"`);
    }
    for (const part of leastType ? all("*") : []) {
      const speaks = [...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
      if (speaks && size(part) < leastType - 0.1 && !part.closest(".rw-spoken")) {
        faults.add(`"${part.textContent.slice(0, 20)}" is ${size(part).toFixed(0)} px`);
      }
    }
    for (const part of all(".rw-banner > p, [aria-live] .rw-narration")) {
      if (size(part) < questionType - 0.1) faults.add(`the question is ${size(part)} px`);
    }
  }

  root.scrollIntoView();
  for (let waited = 0; waited < 3; waited++) await frame();
  const slider = root.querySelector(".rw-stepper input");
  const places = new Set();
  for (let step = Number(slider?.max ?? 0); step >= 0; step--) {
    if (slider) {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      await new Promise((done) => setTimeout(done));
    }
    look();
    places.add(`${root.offsetHeight} ${root.querySelector(".rw-felt").offsetHeight}`);
  }
  if (places.size > 1) faults.add("its height jumps");
  const name = all(".rw-banner, .rw-title").at(-1)?.textContent.slice(0, 40);
  return [...faults].map((fault) => `${name}: ${fault}`);
}

globalThis.faultsOf = faultsOf;
