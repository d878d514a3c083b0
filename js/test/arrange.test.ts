import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange } from "../src/board/table/arrange";
import { fitFace } from "../src/parts/fit";
import type { Face, LayoutNode } from "../src/wire";

const measure = (word: string) => 0.55 * word.length;
const face: Face = {
  name: "Golden Gun Warbird",
  short: "Gold Gun",
  picture: "",
  origin: "original",
  stats: [["attack", 4]],
  text: "Super: 4 damage to any ship. When it dies, it goes to the hand of whoever killed it.",
};
const field = (room: number) =>
  ({ type: "zone", key: `z${room}`, look: "row", inPlay: true, room, count: room }) as LayoutNode;
const table = (room: number): LayoutNode => ({
  type: "box",
  role: "table",
  across: false,
  turns: true,
  children: [field(room), field(room)],
});
const laid = (room: number, width = 66, height = 26) =>
  arrange(
    table(room),
    { width, height, least: 0.82, hung: {}, computers: [] },
    { play: [face], hand: [], handUse: 1 },
    undefined,
    measure,
  );

test("fewer cards are larger, and eight show their text", () => {
  assert.ok(laid(1).play.height > laid(4).play.height);
  assert.ok(fitFace(face, laid(4).play, measure).whole);
});

test("a crowded table still fits, with names in place of text", () => {
  const plan = laid(30);
  assert.ok(plan.width <= 66 && plan.play.lines > 1);
  assert.equal(fitFace(face, plan.play, measure).whole, false);
});

test("a box turns where that makes the cards larger", () => {
  assert.deepEqual([laid(1, 66, 14).turned, laid(1, 20, 40).turned], [["table"], []]);
});
