import assert from "node:assert/strict";
import { test } from "node:test";
import loader from "../src/loader";

// Node imports from data: URLs, and not from blob: ones.
globalThis.Blob = class {
  constructor([text]) {
    this.text = text;
  }
};
const urlOf = (text) => `data:text/javascript,${encodeURIComponent(text)}`;
const bundle = (name) => `export const mount = (_, el) => (el.shows = "${name}", () => {})`;

function page(t, name) {
  const realTimeout = setTimeout;
  t.mock.method(globalThis, "setTimeout", (done) => realTimeout(done, 0));
  const url = t.mock.method(URL, "createObjectURL", (blob) => urlOf(blob.text));
  const holder = {
    source: bundle(name),
    get: () => holder.source,
    on: (_, listener) => Object.assign(holder, { listener }),
  };
  const getModel = t.mock.fn(async () => holder);
  const props = () => ({ model: { get: () => "bundle" }, el: {}, host: { getModel } });
  return { url, holder, getModel, props };
}

test("many widgets import the bundle once", async (t) => {
  const { url, props } = page(t, "shared");
  const widgets = [props(), props()];
  await Promise.all(widgets.map(loader.render));
  assert.deepEqual([widgets[0].el.shows, widgets[1].el.shows], ["shared", "shared"]);
  assert.equal(url.mock.callCount(), 1);
});

test("a bundle that is late, and then fails to load, is tried again", async (t) => {
  const { url, getModel, props } = page(t, "at last");
  getModel.mock.mockImplementationOnce(() => Promise.reject(new Error("not found")));
  url.mock.mockImplementationOnce(() => urlOf("throw new Error('cut off')"));
  const widget = props();
  await loader.render(widget);
  assert.equal(widget.el.shows, "at last");
});

test("a bundle that never comes is owned up to", async (t) => {
  const { getModel, props } = page(t, "never");
  getModel.mock.mockImplementation(() => Promise.reject(new Error("not found")));
  const widget = props();
  await assert.rejects(loader.render(widget), /not found/);
  assert.match(widget.el.textContent, /could not be loaded/);
});

test("a rebuilt bundle replaces the one on show", async (t) => {
  const { holder, props } = page(t, "before");
  const widget = props();
  await loader.render(widget);
  holder.source = bundle("after");
  await holder.listener();
  assert.equal(widget.el.shows, "after");
});
