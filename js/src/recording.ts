// An exported game: every screen was worked out beforehand, and this stands in for Python.
import type { Model } from "./link";
import type { BoardRequest, BoardScreen } from "./wire";

async function unpack(base64: string): Promise<string[]> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return (await new Response(stream).text()).trimEnd().split("\n");
}

function destination(screens: BoardScreen[], index: number, request: BoardRequest): number {
  const here = screens[index] as BoardScreen;
  const endOf = (stop: number) => screens.findIndex((s) => s.timeline.at === stop && !s.inside);
  const targets: Record<string, number> = {
    next: index + 1,
    "next-event": index + 1,
    previous: index - 1,
    "previous-event": index - 1,
    back: endOf(here.timeline.at - 1),
    forward: endOf(here.timeline.at + Number(!here.inside)),
    jump: endOf("stop" in request ? request.stop : 0),
  };
  const target = targets[request.do] ?? index;
  return screens[target] ? target : index;
}

export async function recordedModel(base64: string): Promise<Model> {
  const [game, ...screens] = (await unpack(base64)).map((line) => JSON.parse(line));
  const listeners = new Map<string, (message?: unknown) => void>();
  let [index, revision] = [0, 0];
  let screen = { ...screens[0], revision };
  return {
    get: (key) => ({ games: { game }, _games: ["game"], _screen: screen })[key as string],
    on: (event: string, listener: unknown) => listeners.set(event, listener as () => void),
    off: (event) => listeners.delete(String(event)),
    send(request: BoardRequest & { id: string }) {
      index = destination(screens, index, request);
      screen = { ...screens[index], revision: ++revision };
      const notice = request.do === "why" ? { text: "This is a recording.", rule: null } : null;
      queueMicrotask(() => listeners.get("msg:custom")?.({ ack: request.id, revision, notice }));
    },
  };
}
