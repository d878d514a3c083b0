// Each widget carries only this. The bundle is sent once, in a hidden widget, and imported once.
import type { AnyModel, RenderProps } from "@anywidget/types";

type Bundle = typeof import("./index");
const page = globalThis as { rulewidgetsBundles?: Map<string, Promise<Bundle>> };

/** How long to wait before each try. On a slow line the hidden widget may come late. */
const PAUSES_MS = [0, 500, 2000, 5000];

function load(holder: AnyModel): Promise<Bundle> {
  const source: string = holder.get("source");
  page.rulewidgetsBundles ??= new Map();
  const loaded = page.rulewidgetsBundles;
  let bundle = loaded.get(source);
  if (!bundle) {
    bundle = import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    loaded.set(source, bundle);
    bundle.catch(() => loaded.delete(source));
  }
  return bundle;
}

async function show({ model, el, host }: RenderProps): Promise<() => void> {
  const holder = await host.getModel(model.get("_bundle"));
  const shared = { bundle: holder, getModel: host.getModel };
  let unmount = (await load(holder)).mount(model, el, shared);
  // Under `make dev`, each rebuild arrives as a new source.
  const swap = async () => {
    const { mount } = await load(holder);
    unmount();
    unmount = mount(model, el, shared);
  };
  holder.on("change:source", swap);
  return () => {
    holder.off("change:source", swap);
    unmount();
  };
}

export default {
  async render(props: RenderProps) {
    let failure: unknown;
    for (const pause of PAUSES_MS) {
      if (pause) await new Promise((done) => setTimeout(done, pause));
      try {
        return await show(props);
      } catch (error) {
        failure = error;
      }
    }
    props.el.textContent = "This board could not be loaded. Reload the page to try again.";
    throw failure;
  },
};
