// What everything on the table needs to know, and to report.
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { BoardScreen, CardView, Frame, LayoutNode, ZoneNode } from "../wire";
import type { Selection } from "./useSelection";

export interface Table {
  screen: Pick<BoardScreen, "players" | "faces" | "computer">;
  frame: Frame;
  selection: Selection;
  marked?: string[];
  overlay?(key: string): ComponentChildren;
  click(key: string, event: MouseEvent): void;
  inspect(card: CardView | null, element?: Element): void;
  open(zoneKey: string | null): void;
}

export const TableContext = createContext(null as unknown as Table);
export const useTable = () => useContext(TableContext);

const COLOURS = ["Red", "Blue", "Gold", "Teal"];

/** A player named after a colour gets that colour, and the rest take what is left. */
export function colourOf(player: string, players: string[]): string | undefined {
  if (!players.includes(player)) return undefined;
  if (COLOURS.includes(player)) return player;
  const free = COLOURS.filter((colour) => !players.includes(colour));
  const seat = players.filter((name) => !COLOURS.includes(name)).indexOf(player);
  return free[seat] ?? "Other";
}

export function zonesOf(node: LayoutNode): ZoneNode[] {
  if (node.type === "box") return node.children.flatMap(zonesOf);
  return node.type === "zone" ? [node] : [];
}

export function keysOf(node: LayoutNode): string[] {
  if (node.type === "box") return node.children.flatMap(keysOf);
  if (node.type === "zone") return [node.key, ...node.cards.flatMap((card) => card?.key ?? [])];
  return node.type === "plate" ? [node.key] : [];
}

/** The element for a key. A card that is out of sight in a pile is found as that pile. */
export function elementFor(root: Element, layout: LayoutNode, key: string): HTMLElement | null {
  const find = (wanted: string) =>
    root.querySelector<HTMLElement>(`[data-key="${CSS.escape(wanted)}"]`);
  const holder = () => zonesOf(layout).find((zone) => zone.cards.some((card) => card?.key === key));
  return find(key) ?? find(holder()?.key ?? "");
}
