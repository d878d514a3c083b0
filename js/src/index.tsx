import { type ComponentType, render } from "preact";
import { Board } from "./board/Board";
import { Encounter } from "./Encounter";
import { Gallery } from "./Gallery";
import { Link, type Model } from "./link";
import { WidgetContext } from "./parts/context";
import type { Book } from "./types";

const COMPONENTS: Record<string, ComponentType<{ screen: never }>> = {
  board: Board,
  encounter: Encounter,
  gallery: Gallery,
};

const sheet = document.createElement("style");
sheet.textContent = STYLES;
document.head.append(sheet);

export function mount(model: Model, element: HTMLElement): () => void {
  const link = new Link(model, draw);
  function draw() {
    const screen = model.get("_screen") as { kind: string };
    const Component = COMPONENTS[screen.kind];
    render(
      <WidgetContext.Provider value={{ link, book: model.get("_book") as Book }}>
        {Component && <Component screen={screen as never} />}
      </WidgetContext.Provider>,
      element,
    );
  }
  draw();
  return () => {
    link.close();
    render(null, element);
  };
}
