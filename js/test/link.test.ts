import assert from "node:assert/strict";
import { test } from "node:test";
import { Link } from "../src/link";

globalThis.window = globalThis;

/** A Link, and a stand-in for Python's end of it. */
function line(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.after(() => link.close());
  const listeners = new Map();
  const python = {
    sent: [],
    dead: false,
    redraws: 0,
    screen: { kind: "board", revision: 1 },
    draw() {
      python.screen = { ...python.screen, revision: python.screen.revision + 1 };
      listeners.get("change:_screen")?.();
    },
    acknowledge(reply = {}) {
      const ack = python.sent.at(-1).id;
      listeners.get("msg:custom")?.({ ack, revision: python.screen.revision, ...reply });
    },
    obey() {
      python.draw();
      python.acknowledge();
    },
    heard: () => python.sent.map((request) => request.do),
  };
  const model = {
    get: () => python.screen,
    on: (event, listener) => listeners.set(event, listener),
    off: (event) => listeners.delete(event),
    send(message) {
      if (python.dead) throw new Error("Cannot send");
      python.sent.push(message);
    },
  };
  const link = new Link(model, () => python.redraws++);
  return { link, python, listeners };
}

test("a click names its screen, and a double click is one click", (t) => {
  const { link, python } = line(t);
  link.send({ do: "move" });
  link.send({ do: "move" });
  python.obey();
  assert.deepEqual(python.heard(), ["move"]);
  assert.equal(python.sent[0].revision, 1);
  assert.equal(link.waiting, false);
});

test("queued requests go in order, each on the newest screen, and a replaced one never", (t) => {
  const { link, python } = line(t);
  link.send({ do: "first" });
  link.send({ do: "jump", stop: 1 }, "replace");
  link.send({ do: "next" }, "queue");
  link.send({ do: "jump", stop: 2 }, "replace");
  for (let i = 0; i < 3; i++) python.obey();
  assert.deepEqual(
    python.sent.map((sent) => [sent.do, sent.stop, sent.revision]),
    [
      ["first", undefined, 1],
      ["next", undefined, 2],
      ["jump", 2, 3],
    ],
  );
});

test("a move is drawn once, and an answer with something to say is drawn too", (t) => {
  const { link, python } = line(t);
  const waits = [];
  link.watchWait(() => waits.push(link.waiting));
  link.send({ do: "move" });
  python.obey();
  assert.deepEqual([python.redraws, waits], [1, [true, false]]);
  link.send({ do: "move" });
  python.acknowledge(); // a box that was ticked in vain must be drawn as it was
  assert.equal(python.redraws, 2);
  link.send({ do: "move" });
  python.draw();
  python.acknowledge({ notice: { text: "Try again.", rule: null } });
  assert.deepEqual([python.redraws, link.notice.text], [4, "Try again."]);
});

test("a screen that comes with its answer, as in an exported page, is drawn", (t) => {
  const { link, python } = line(t);
  link.send({ do: "move" });
  python.obey();
  link.send({ do: "move" });
  python.screen = { ...python.screen, revision: 3 };
  python.acknowledge();
  assert.equal(python.redraws, 2);
});

test("an answer that comes before its screen waits for it", (t) => {
  const { link, python } = line(t);
  const notice = { text: "Not yet.", rule: "R3" };
  link.send({ do: "move" });
  python.acknowledge({ revision: 2, notice });
  assert.deepEqual([link.waiting, link.notice], [true, null]);
  python.draw();
  assert.deepEqual([link.waiting, link.notice], [false, notice]);
  python.draw();
  assert.equal(link.notice, null);
});

test("the answer to another view's click is not taken for ours", (t) => {
  const { link, python } = line(t);
  link.send({ do: "move" });
  python.acknowledge({ ack: "another-0" });
  assert.equal(link.waiting, true);
});

test("a wait grows slow, then silent and drops its queue, and a late answer ends it", (t) => {
  const { link, python } = line(t);
  link.send({ do: "move" });
  link.send({ do: "next" }, "queue");
  t.mock.timers.tick(399);
  assert.equal(link.slow, false);
  t.mock.timers.tick(1);
  assert.deepEqual([link.slow, link.silent], [true, false]);
  t.mock.timers.tick(3600);
  assert.equal(link.silent, true);
  python.obey();
  assert.deepEqual([link.slow, link.silent, link.waiting], [false, false, false]);
  assert.deepEqual(python.heard(), ["move"]);
});

test("a line that throws is silent at once, and a later click is tried", (t) => {
  const { link, python } = line(t);
  python.dead = true;
  link.send({ do: "lost" });
  assert.equal(link.silent, true);
  python.dead = false;
  link.send({ do: "move" });
  assert.deepEqual(python.heard(), ["move"]);
});

test("a fault is shown and logged until the next click", (t) => {
  const { link, python } = line(t);
  const logged = t.mock.method(console, "error", () => {});
  link.send({ do: "move" });
  python.acknowledge({ fault: "KeyError: 1" });
  assert.equal(link.fault, "KeyError: 1");
  assert.match(logged.mock.calls[0].arguments[0], /KeyError/);
  link.send({ do: "move" });
  assert.equal(link.fault, null);
});

test("the trail holds only the clicks that changed the screen", (t) => {
  const { link, python } = line(t);
  link.send({ do: "why" });
  python.acknowledge();
  link.send({ do: "move" });
  python.obey();
  link.send({ do: "unanswered" });
  assert.deepEqual(link.trail, [{ request: { do: "move" }, revision: 1 }]);
});

test("a trail is retraced until it meets a screen that it did not meet before", (t) => {
  const { link, python } = line(t);
  const clicks = Object.entries({ a: 1, b: 2, c: 4, d: 5 });
  link.retrace(clicks.map(([name, revision]) => ({ request: { do: name }, revision })));
  python.obey();
  python.obey();
  python.draw();
  assert.deepEqual(python.heard(), ["a", "b"]);
});

test("closing lets go of the model", (t) => {
  const { link, listeners } = line(t);
  link.close();
  assert.equal(listeners.size, 0);
});
