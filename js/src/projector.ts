// Projector mode: one widget's element fills the screen, and other boards take turns inside it.

/** Draws a widget once more, in another element, and returns what undoes that. */
type DrawIn = (element: HTMLElement) => () => void;

const widgets = new Map<HTMLElement, DrawIn>();
let visitor: { home: HTMLElement; leave(): void } | null = null;

export function enrol(home: HTMLElement, drawIn: DrawIn): () => void {
  widgets.set(home, drawIn);
  return () => widgets.delete(home);
}

export function toggleProjector(inside: Element): void {
  if (document.fullscreenElement) {
    document.exitFullscreen();
    return;
  }
  let home: HTMLElement | null = inside.closest(".rw-home");
  while (home?.parentElement?.closest(".rw-home")) home = home.parentElement.closest(".rw-home");
  home?.requestFullscreen();
}

const precedes = (one: Node, other: Node) =>
  !!(one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);

function sayEnd(screen: HTMLElement): void {
  screen.querySelector(".rw-the-end")?.remove();
  const sign = document.createElement("p");
  sign.className = "rw-the-end";
  sign.role = "status";
  sign.textContent = "That is the end. Press Esc to leave the projector.";
  screen.append(sign);
  const remove = () => sign.remove();
  setTimeout(remove, 4000);
  document.addEventListener("fullscreenchange", remove, { once: true });
}

/** Shows the notebook's next board or its previous one. A horizontal rule ends a run of boards. */
export function projectNeighbour(inside: Element, step: 1 | -1): void {
  const screen = inside.closest<HTMLElement>(":fullscreen");
  if (!screen) return;
  const notebook = screen.closest(".jp-Notebook");
  const boards = [...widgets.keys()]
    .filter((home) => home.isConnected && home.closest(".jp-Notebook") === notebook)
    .filter((home) => home === screen || home.querySelector("[data-projector]"))
    .sort((a, b) => (precedes(a, b) ? -1 : 1));
  const now = visitor?.home ?? screen;
  const next = boards[boards.indexOf(now) + step];
  const lines = [...(notebook ?? document).querySelectorAll("hr")].filter(
    (line) => !line.closest(".rw-home"),
  );
  if (!next || lines.some((line) => precedes(now, line) !== precedes(next, line))) {
    if (step > 0) sayEnd(screen);
    return;
  }
  screen.querySelector(".rw-the-end")?.remove();
  visitor?.leave();
  if (next !== screen) invite(next, screen);
  const shown = screen.querySelector(".rw-visitor") ?? screen;
  shown.querySelector<HTMLElement>(".rulewidgets:has([data-projector])")?.focus();
}

function invite(home: HTMLElement, screen: HTMLElement): void {
  const place = document.createElement("div");
  place.className = "rw-visitor";
  screen.append(place);
  screen.classList.add("rw-visited");
  const undraw = widgets.get(home)?.(place);
  function leave() {
    document.removeEventListener("fullscreenchange", close);
    undraw?.();
    place.remove();
    screen.classList.remove("rw-visited");
    visitor = null;
  }
  function close() {
    leave();
    home.scrollIntoView({ block: "center" });
  }
  document.addEventListener("fullscreenchange", close);
  visitor = { home, leave };
}
