// Going through the tree of boxes, zones and plates that a game lays out.
import type { LayoutNode, ZoneNode } from "../../wire";

export const isSpread = (zone: ZoneNode) => zone.look === "row" || zone.look === "slot";

export function nodesOf(node: LayoutNode): LayoutNode[] {
  return [node, ...(node.type === "box" ? node.children.flatMap(nodesOf) : [])];
}

export function zonesOf(layout: LayoutNode): ZoneNode[] {
  return nodesOf(layout).filter((node) => node.type === "zone");
}

/** The same table as it may be in the middle of a game, with a full hand at least at its foot. */
export function midGame(layout: LayoutNode): LayoutNode {
  const nearest = zonesOf(layout).findLast(isHand);
  function filled(node: LayoutNode): LayoutNode {
    if (node.type === "box") return { ...node, children: node.children.map(filled) };
    if (node.type !== "zone" || node.look !== "row" || !(node.room || node === nearest))
      return node;
    return { ...node, room: Math.max(node.room, node.inPlay ? 4 : 6), count: node.inPlay ? 4 : 6 };
  }
  return filled(layout);
}

const isHand = (node: LayoutNode): node is ZoneNode =>
  node.type === "zone" && node.look === "row" && !node.inPlay;

function heaped(hand: ZoneNode): ZoneNode {
  const label = hand.name.replace(/^./, (initial) => initial.toUpperCase());
  const cards = hand.cards.filter((card) => card && !card.gone);
  return { ...hand, look: "deck", label, room: 0, cards };
}

/** The same table, with each hand as a heap that opens on a click. */
export function withHandsHeaped(node: LayoutNode): LayoutNode {
  if (node.type === "box") return { ...node, children: node.children.map(withHandsHeaped) };
  return isHand(node) ? heaped(node) : node;
}

/** The same table, with each hidden hand among its owner's heaps, which saves a row. */
export function withHiddenHandsHeaped(layout: LayoutNode): LayoutNode {
  const zones = zonesOf(layout);
  const handAfter = new Map<LayoutNode, ZoneNode>();
  for (const hand of zones.filter((zone) => isHand(zone) && !zone.room)) {
    const heap = zones.findLast((zone) => zone.owner === hand.owner && !isSpread(zone));
    if (heap && !handAfter.has(heap)) handAfter.set(heap, hand);
  }
  const moved = new Set<LayoutNode>(handAfter.values());
  function visit(node: LayoutNode): LayoutNode[] {
    if (node.type === "box") return [{ ...node, children: node.children.flatMap(visit) }];
    const hand = handAfter.get(node);
    return moved.has(node) ? [] : hand ? [node, heaped(hand)] : [node];
  }
  return visit(layout)[0] ?? layout;
}
