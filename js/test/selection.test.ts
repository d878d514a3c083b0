import assert from "node:assert/strict";
import { test } from "node:test";
import { advance, canAimAt, click } from "../src/board/selection";
import type { CardOption, Offers } from "../src/wire";

const option = (form: number, count: number, ...targets: string[]): CardOption => ({
  form,
  count,
  targets,
  verb: "tap",
  label: "",
  ask: "",
});
const offers: Offers = {
  buttons: [],
  cards: {
    gun: [option(1, 1, "gun", "bird")],
    pair: [option(2, 2, "gun", "bird", "pair")],
    greens: [option(3, 0)],
    toad: [option(4, 1, "north")],
    guard: [option(1, 1, "bird"), option(5, 1, "raider")],
  },
};

function clicks(...keys: string[]) {
  let outcome = click(offers, null, keys[0] as string);
  for (const key of keys.slice(1)) outcome = click(offers, outcome.begun, key);
  return outcome;
}

test("a move with no target is one click", () => {
  assert.deepEqual(clicks("greens"), {
    begun: null,
    request: { do: "move", form: 3, keys: ["greens"] },
  });
});

test("a second click lets go, and never aims a card at itself", () => {
  assert.deepEqual(clicks("gun", "gun"), { begun: null });
  const { begun } = clicks("gun");
  assert.ok(begun && canAimAt(begun, "gun"));
  assert.deepEqual(advance(["gun", "gun"], begun.options).request, {
    do: "move",
    form: 1,
    keys: ["gun", "gun"],
  });
});

test("two targets must differ, and a click takes one back", () => {
  assert.deepEqual(clicks("pair", "bird", "bird").begun?.keys, ["pair"]);
  assert.deepEqual(clicks("pair", "bird", "gun").request, {
    do: "move",
    form: 2,
    keys: ["pair", "bird", "gun"],
  });
});

test("a card stands for the zone that it lies in", () => {
  const { request } = click(offers, clicks("toad").begun, "newt", "north");
  assert.deepEqual(request, { do: "move", form: 4, keys: ["toad", "north"] });
});

test("the target says which of two moves is meant", () => {
  assert.deepEqual(clicks("guard", "raider").request, {
    do: "move",
    form: 5,
    keys: ["guard", "raider"],
  });
});

test("a wrong target is asked about, plays nothing, and keeps the card", () => {
  const { begun, request } = clicks("gun", "greens");
  assert.deepEqual(
    [begun?.keys, request],
    [["gun"], { do: "why", form: 1, keys: ["gun", "greens"] }],
  );
});
