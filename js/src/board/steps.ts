// A recording's steps as frames. To save bytes, most say only what has changed.
import type { Frame, LayoutNode, PackedFrame, Recording } from "../wire";

function patched(layout: LayoutNode, changed: NonNullable<PackedFrame["changed"]>): LayoutNode {
  const replacements = new Map(changed);
  let leaf = 0;
  const visit = (node: LayoutNode): LayoutNode =>
    node.type === "box"
      ? { ...node, children: node.children.map(visit) }
      : (replacements.get(leaf++) ?? node);
  return visit(layout);
}

export function framesOf(steps: PackedFrame[]): Frame[] {
  let layout: LayoutNode = { type: "note", role: "", lines: [] };
  return steps.map((step) => {
    layout = step.layout ?? patched(layout, step.changed ?? []);
    return { ...step, layout, prompt: step.event ?? { text: "", rule: null } };
  });
}

/** The index of the first step at which a line of the log has been told. */
export function stepOfLine({ steps }: Recording, line: number): number {
  const found = steps.findIndex(({ told }) => told > line);
  return found < 0 ? steps.length - 1 : found;
}
