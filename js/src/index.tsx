import { type ComponentType, render } from "preact";
import { Board } from "./board/Board";
import { Link, type Model } from "./link";
import { WidgetContext } from "./parts/context";
import { recordedModel } from "./recording";
import { DeckBuilder } from "./teach/DeckBuilder";
import { Encounter } from "./teach/Encounter";
import { Exercise } from "./teach/Exercise";
import { FreePlay } from "./teach/FreePlay";
import { Gallery } from "./teach/Gallery";
import { Printout } from "./teach/Printout";
import { Progress } from "./teach/Progress";
import { Results } from "./teach/Results";
import { WhatIf } from "./teach/WhatIf";
import type { Book } from "./types";

const COMPONENTS: Record<string, ComponentType<{ screen: never }>> = {
  board: Board,
  encounter: Encounter,
  gallery: Gallery,
  "deck-builder": DeckBuilder,
  exercise: Exercise,
  "free-play": FreePlay,
  printout: Printout,
  progress: Progress,
  results: Results,
  "what-if": WhatIf,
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

export async function mountRecording(recording: string, element: HTMLElement): Promise<void> {
  mount(await recordedModel(recording), element);
}
