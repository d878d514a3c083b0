// Style sheets go where the widget is: in the document, or in a shadow root, as in marimo.
const placed = new WeakMap<Node, Map<string, HTMLStyleElement>>();
/** Reading a sheet's text back from the page would be slow, and this is asked at every move. */
const written = new WeakMap<HTMLStyleElement, string>();

export function placeStyles(element: Element, sheets: Record<string, string>): void {
  const root = element.getRootNode();
  const home = root instanceof ShadowRoot ? root : document.head;
  const own = placed.get(home) ?? new Map<string, HTMLStyleElement>();
  placed.set(home, own);
  for (const [name, text] of Object.entries(sheets)) {
    const sheet = own.get(name) ?? document.createElement("style");
    own.set(name, sheet);
    if (written.get(sheet) !== text) sheet.textContent = text;
    written.set(sheet, text);
    if (sheet.parentNode !== home) home.append(sheet);
  }
}
