// An exported example. It steps by itself, so this only stands in for its widget's model.
import type { Model } from "./link";

async function unpack(base64: string): Promise<string[]> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return (await new Response(stream).text()).trimEnd().split("\n");
}

export async function recordedModel(base64: string): Promise<Model> {
  const [game, screen] = (await unpack(base64)).map((line) => JSON.parse(line));
  const traits: Record<string, unknown> = { games: { game }, _games: ["game"], _screen: screen };
  const nothing = () => undefined;
  return { get: (key) => traits[key as string], on: nothing, off: nothing, send: nothing };
}
