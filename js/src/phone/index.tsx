// The page that a pupil's phone opens. It shows the same components as a notebook does.
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { mount } from "../index";
import type { Model } from "../link";
import { AidCard } from "../widgets/aid";
import type { GameAssets, JoinRequest, Shown, ToPhone, Welcome } from "../wire";
import { ClassLine, type LineState } from "./line";
import { Outside } from "./Outside";

const TROUBLE: Partial<Record<LineState, string>> = {
  down: "Cut off. Trying again…",
  away: "The teacher's notebook is restarting. Please wait.",
  slow: "The teacher's notebook is busy. Please wait.",
};

let welcome: Welcome | undefined;
let shown: Shown | null = null;
const games: Record<string, GameAssets> = {};
const aids: Record<string, string> = {};
/** These ask what the aid would tell. */
const FROM_MEMORY = ["ballot-paper", "quiz"];
const listeners = new Set<[string, (message?: unknown) => void]>();
const emit = (name: string, message?: unknown) => {
  for (const [event, listener] of [...listeners]) if (event === name) listener(message);
};

const line = new ClassLine(hear, draw);
const model: Model = {
  get: (key) => ({ _screen: shown?.screen, _games: shown?.games })[key as string],
  on: (event: string, listener: unknown) => listeners.add([event, listener as () => void]),
  off(event, listener) {
    for (const entry of listeners)
      if (entry[0] === event && entry[1] === listener) listeners.delete(entry);
  },
  send: (request) => line.send(request),
};

const keyOf = (shown: Shown | null) => shown && `${shown.turn} ${shown.screen.kind}`;

function hear(message: ToPhone): void {
  Object.assign(games, message.assets);
  Object.assign(aids, message.aids);
  welcome = message.welcome ?? welcome;
  if (message.shown !== undefined) {
    const isSame = keyOf(shown) === keyOf(message.shown);
    if (!isSame) listeners.clear();
    shown = message.shown;
    if (isSame) emit("change:_screen");
  }
  draw();
  if (message.reply) emit("msg:custom", message.reply);
}

function Activity() {
  const home = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const bundle = { get: () => games } as Pick<Model, "get">;
    if (home.current) return mount(model, home.current, { bundle, getModel: async () => model });
  }, []);
  return <div ref={home} />;
}

function Aid({ html }: { html: string }) {
  const sheet = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" onClick={() => sheet.current?.showModal()}>
        Player aid
      </button>
      <dialog ref={sheet} class="rw-phone-aid" aria-label="The player aid">
        <form method="dialog" class="rw-phone-bar">
          <b>The player aid</b>
          <button type="submit">Back to the game</button>
        </form>
        <AidCard html={html} />
      </dialog>
    </>
  );
}

function Note({ title, text }: { title: string; text: string }) {
  return (
    <div class="rw-welcome">
      <h1>{title}</h1>
      <p>{text}</p>
    </div>
  );
}

function Body() {
  if (line.state === "ended")
    return <Note title="The class has ended" text="Thank you for playing." />;
  if (!welcome) return <Note title="Join the class" text="Connecting…" />;
  if (welcome.status !== "in") {
    const send = (request: JoinRequest) => line.send(request);
    return <Outside welcome={welcome} send={send} comeBack={() => line.greet()} />;
  }
  if (shown) return <Activity key={keyOf(shown)} />;
  return (
    <Note title="You are in" text="Keep this page open. Your teacher will send you something." />
  );
}

function draw(): void {
  const trouble = TROUBLE[line.state];
  const isIn = welcome?.status === "in" && line.state !== "ended";
  const mayLook = isIn && shown && !FROM_MEMORY.includes(String(shown.screen.kind));
  const aid = mayLook && aids[shown?.games[0] ?? ""];
  render(
    <>
      <header class="rw-phone-bar" data-trouble={trouble && line.state}>
        <p role="status">{trouble}</p>
        <div>
          <b>{isIn ? welcome?.name : "The class"}</b>
          {isIn && welcome?.label && <span>{welcome.label}</span>}
        </div>
        {aid && <Aid key={keyOf(shown)} html={aid} />}
      </header>
      <Body />
    </>,
    document.querySelector("main") as HTMLElement,
  );
}

draw();
