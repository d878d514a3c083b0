// Brings the stills of a published page to life. See rulewidgets/publish/page.py.
import { mount } from "../index";
import type { Model } from "../link";
import type { ExerciseScreen, PageData, Standalone } from "../wire";
import { calculator } from "./encounter";
import { examiner } from "./exercise";
import { standInModel } from "./stand-in";

function modelOf(widget: Standalone, elsewhere: string): Model {
  if (widget.encounters) return standInModel(widget, calculator(widget.encounters), elsewhere);
  if (widget.answers) {
    const asking = widget.screen as unknown as ExerciseScreen;
    return standInModel(widget, examiner(asking, widget.answers), elsewhere);
  }
  return standInModel(widget, () => null, elsewhere);
}

export function publish({ games, widgets, elsewhere, guest }: PageData): void {
  const bundle = { get: () => games } as Pick<Model, "get">;
  for (const [id, widget] of Object.entries(widgets)) {
    const part = document.getElementById(id);
    if (!part) continue;
    const model = modelOf(widget, elsewhere);
    const home = part.appendChild(document.createElement("div"));
    const shadow = guest && home.attachShadow({ mode: "open" });
    const inner = shadow ? shadow.appendChild(document.createElement("div")) : home;
    try {
      mount(model, inner, { bundle, getModel: async () => model });
      part.replaceChildren(home);
    } catch (error) {
      home.remove(); // its still stays, and the rest of the page goes on
      console.error(error);
    }
  }
}
