// Each widget carries only this. The bundle is sent once, in a hidden widget, and imported once.
import type { RenderProps } from "@anywidget/types";

type Bundle = typeof import("./index");
const page = globalThis as { rulewidgetsBundles?: Map<string, Promise<Bundle>> };

export default {
  async render({ model, el, host }: RenderProps) {
    const reference: string = model.get("_bundle");
    page.rulewidgetsBundles ??= new Map();
    let bundle = page.rulewidgetsBundles.get(reference);
    if (!bundle) {
      bundle = host.getModel(reference).then((holder) => {
        const script = new Blob([holder.get("source")], { type: "text/javascript" });
        return import(URL.createObjectURL(script));
      });
      page.rulewidgetsBundles.set(reference, bundle);
    }
    const shared = { bundle: await host.getModel(reference), getModel: host.getModel };
    return (await bundle).mount(model, el, shared);
  },
};
