// In a page with no kernel, a stand-in takes Python's end of the line.
import type { Model } from "../link";
import type { Notice, Standalone, StoryLine, Widgets } from "../wire";

/** Looks up what Python would do with a request. Null if only Python could say. */
export type StandIn<Kind extends keyof Widgets> = (
  screen: Widgets[Kind]["screen"],
  request: Widgets[Kind]["request"],
) => { screen?: Widgets[Kind]["screen"]; notice?: Notice; story?: StoryLine[] } | null;

export function entry<T>(table: Record<string, T> | T[], key: string | number): T {
  const found = (table as Record<string, T>)[key];
  if (found === undefined) throw new Error(`The page's table has nothing at ${key}.`);
  return found;
}

export function standInModel<Kind extends keyof Widgets>(
  widget: Standalone,
  standIn: StandIn<Kind>,
  elsewhere: string,
): Model {
  type Listener = (message?: unknown) => void;
  const listeners = new Map<string, Set<Listener>>();
  let screen = widget.screen as unknown as Widgets[Kind]["screen"];
  let revision = 1;
  let shown = { ...widget.screen, revision };

  function answer(request: Widgets[Kind]["request"] & { id: string }) {
    const notice = { text: `This is a still. To play it, ${elsewhere}.`, rule: null };
    const { screen: next, ...reply } = standIn(screen, request) ?? { screen: undefined, notice };
    if (next) {
      screen = next;
      shown = { ...widget.screen, ...screen, revision: ++revision };
    }
    const acknowledgement = { ...reply, ack: request.id, revision };
    for (const listener of listeners.get("msg:custom") ?? []) listener(acknowledgement);
  }

  return {
    get: (key) => ({ _games: widget.games, _screen: shown, step: widget.step })[key as string],
    on: (event: string, listener: unknown) =>
      listeners.set(event, (listeners.get(event) ?? new Set()).add(listener as Listener)),
    off: (event, listener) => listeners.get(String(event))?.delete(listener as Listener),
    send: (request) => queueMicrotask(() => answer(request)),
  };
}
