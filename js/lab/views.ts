// A saved widget whose kernel has gone shows as "model not found". Its still is shown instead.
import { type Cell, codeCells, type Kernel, type Output, type Panel } from "./jupyter";

const VIEW = "application/vnd.jupyter.widget-view+json";

interface SavedView {
  cell: Cell;
  index: number;
  output: Output;
  still: string;
  model: string;
}

/** Leaves only the stills, until the kernel can say which widgets it has. */
export function setViewsAside(panel: Panel): SavedView[] {
  const stateIsSaved = Boolean(panel.context.model.getMetadata("widgets"));
  return codeCells(panel).flatMap((cell) =>
    (cell.model.outputs?.toJSON() ?? []).flatMap((output, index) => {
      const { [VIEW]: view, ...data } = output.data ?? {};
      if (!view || (stateIsSaved && !data["text/html"])) return [];
      cell.model.outputs?.set(index, { ...output, data });
      const model = String((view as { model_id: unknown }).model_id);
      return [{ cell, index, output, model, still: outputAt(cell, index) }];
    }),
  );
}

/** Puts back the views that are alive, as after a reload. Says whether all of them were. */
export async function restoreViews(views: SavedView[], kernel: Kernel | null): Promise<boolean> {
  if (!kernel || !views.length) return false;
  const reply = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
  const alive = views.filter(
    ({ cell, index, model, still }) =>
      Object.hasOwn(reply.content.comms ?? {}, model) &&
      cell.model?.trusted &&
      outputAt(cell, index) === still,
  );
  for (const { cell, index, output } of alive) cell.model.outputs?.set(index, output);
  return alive.length === views.length;
}

const outputAt = (cell: Cell, index: number) => JSON.stringify(cell.model.outputs?.toJSON()[index]);
