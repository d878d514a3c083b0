// Going through the tree of boxes, zones and plates that a game lays out.
import type { LayoutNode, ZoneNode } from "../wire";

export const isSpread = (zone: ZoneNode) => zone.look === "row" || zone.look === "slot";

export function nodesOf(node: LayoutNode): LayoutNode[] {
  return [node, ...(node.type === "box" ? node.children.flatMap(nodesOf) : [])];
}

export function zonesOf(layout: LayoutNode): ZoneNode[] {
  return nodesOf(layout).filter((node) => node.type === "zone");
}

/** The same table, with each hand as a heap that opens on a click. */
export function withHandsHeaped(node: LayoutNode): LayoutNode {
  if (node.type === "box") return { ...node, children: node.children.map(withHandsHeaped) };
  if (node.type !== "zone" || node.look !== "row" || node.inPlay) return node;
  const label = node.name.replace(/^./, (initial) => initial.toUpperCase());
  return {
    ...node,
    look: "deck",
    label,
    room: 0,
    cards: node.cards.filter((card) => card && !card.gone),
  };
}
