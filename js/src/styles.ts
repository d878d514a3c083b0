// Style sheets go where the widget is: in the document, or in a shadow root, as in marimo.
const placed = new WeakMap<Node, Map<string, HTMLStyleElement>>();

export function placeStyles(element: Element, sheets: Record<string, string>): void {
  const root = element.getRootNode();
  const home = root instanceof ShadowRoot ? root : document.head;
  const own = placed.get(home) ?? new Map<string, HTMLStyleElement>();
  placed.set(home, own);
  for (const [name, text] of Object.entries(sheets)) {
    const sheet = own.get(name) ?? document.createElement("style");
    own.set(name, sheet);
    if (sheet.textContent !== text) sheet.textContent = text;
    if (sheet.parentNode !== home) home.append(sheet);
  }
}
