// What everything on the table needs to know, and to report.
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Frame, LayoutNode, TableScreen } from "../../wire";
import type { Selection } from "../useSelection";
import type { Arrangement } from "./lengths";
import { zonesOf } from "./nodes";

export interface Table {
  screen: Pick<TableScreen, "players" | "faces" | "computer">;
  frame: Frame;
  /** Every frame that will be shown, if that is known, so that one arrangement serves them all. */
  frames?: Frame[];
  /** Without one, nothing can be played. */
  selection?: Selection;
  /** Whether cards may yet be played from its hands. */
  playable?: boolean;
  /** Whether it keeps one layout, as for a whole game, though another would suit this position. */
  steady?: boolean;
  marked?: string[];
  overlay?(key: string): ComponentChildren;
  /** The height that an overlay needs, in em. */
  overlayHeight?: number;
  click?(key: string, event: MouseEvent): void;
  /** A close-up would cover something, so pointing at a card gives one only if it has more to show. */
  sideInUse?: boolean;
  /** A card is pointed at, or with `pin`, asked about. */
  inspect?(key: string | null, pin?: boolean): void;
}

export interface LaidTable extends Table {
  plan: Arrangement;
  hung: Record<string, number>;
  open(zoneKey: string | null): void;
}

export const TableContext = createContext(null as unknown as LaidTable);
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

/** Everything on the table that is drawn in full, and so can have an overlay. */
export function keysOf(node: LayoutNode): string[] {
  if (node.type === "box") return node.children.flatMap(keysOf);
  if (node.type === "zone") {
    const drawn = { row: node.cards, slot: node.cards.slice(0, 1), pile: [], deck: [] }[node.look];
    return [node.key, ...drawn.flatMap((card) => card?.key ?? [])];
  }
  return node.type === "plate" ? [node.key] : [];
}

export function holderOf(layout: LayoutNode, key: string) {
  return zonesOf(layout).find((zone) => zone.cards.some((card) => card?.key === key));
}

/** The element for a key. A card that is out of sight in a pile is found as that pile. */
export function elementFor(root: Element, layout: LayoutNode, key: string): HTMLElement | null {
  const find = (wanted: string) =>
    root.querySelector<HTMLElement>(`[data-key="${CSS.escape(wanted)}"]`);
  return find(key) ?? find(holderOf(layout, key)?.key ?? "");
}
