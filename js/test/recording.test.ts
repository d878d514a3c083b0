import assert from "node:assert/strict";
import { test } from "node:test";
import { framesOf, stepOfLine } from "../src/board/steps";
import { sums } from "../src/board/story";
import type { LayoutNode, NoteNode, RecordedStep, Recording, StoryLine } from "../src/wire";

const note = (role: string): NoteNode => ({ type: "note", role, lines: [] });
const box = (...children: LayoutNode[]): LayoutNode => ({
  type: "box",
  role: "",
  across: false,
  turns: false,
  children,
});
const recording = (...steps: Partial<RecordedStep>[]) => ({ steps }) as Recording;

test("each step is the one before with its changes", () => {
  const frames = framesOf(
    recording(
      { layout: box(note("a"), box(note("b"))) },
      { changed: [[1, note("c")]] },
      { changed: [] },
      { layout: note("d") },
    ).steps,
  );
  const changed = box(note("a"), box(note("c")));
  assert.deepEqual(
    frames.map(({ layout }) => layout),
    [box(note("a"), box(note("b"))), changed, changed, note("d")],
  );
});

test("a line that Next passes over leads to the step after it", () => {
  const steps = recording({ told: 1 }, { told: 2 }, { told: 5 });
  assert.deepEqual(
    [0, 1, 2, 4].map((line) => stepOfLine(steps, line)),
    [0, 1, 2, 2],
  );
});

test("a card's sum goes back only as far as it has been in play", () => {
  const hit = (before: number, after: number, cause: string) =>
    ({ changes: [{ key: "c:a", stat: "energy", before, after, cause }] }) as StoryLine;
  const story = [hit(4, -1, "Super"), hit(4, 2, "Bomb"), hit(2, 1, "Multifire")];
  assert.deepEqual(
    sums(
      "c:a",
      [
        ["attack", 4],
        ["energy", 1, 4],
      ],
      story,
    ),
    ["energy 4, less 2 from Bomb, less 1 from Multifire: 1"],
  );
});
