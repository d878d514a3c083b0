// A saved widget whose kernel has gone shows as "model not found". Its still is shown instead.
import type { CodeCell } from "@jupyterlab/cells";
import type { IMimeBundle, IOutput } from "@jupyterlab/nbformat";
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Kernel } from "@jupyterlab/services";
import { codeCells } from "./jupyter";

const VIEW = "application/vnd.jupyter.widget-view+json";

interface SavedView {
  cell: CodeCell;
  index: number;
  output: IOutput;
  still: string;
  model: string;
}

/** Leaves only the stills, until the kernel can say which widgets it has. */
export function setViewsAside(panel: NotebookPanel): SavedView[] {
  const stateIsSaved = Boolean(panel.context.model.getMetadata("widgets"));
  return codeCells(panel).flatMap((cell) =>
    cell.model.outputs.toJSON().flatMap((output, index) => {
      const { [VIEW]: view, ...data } = (output.data ?? {}) as IMimeBundle;
      if (!view || (stateIsSaved && !data["text/html"])) return [];
      cell.model.outputs.set(index, { ...output, data });
      const model = String((view as { model_id: unknown }).model_id);
      return [{ cell, index, output, model, still: outputAt(cell, index) }];
    }),
  );
}

/** Puts back the views that are alive, as after a reload. Says whether all of them were. */
export async function restoreViews(
  views: SavedView[],
  kernel: Kernel.IKernelConnection | null,
): Promise<boolean> {
  if (!kernel || !views.length) return false;
  const { content } = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
  if (content.status !== "ok") return false;
  const alive = views.filter(
    ({ cell, index, model, still }) =>
      Object.hasOwn(content.comms ?? {}, model) &&
      cell.model?.trusted &&
      outputAt(cell, index) === still,
  );
  for (const { cell, index, output } of alive) cell.model.outputs.set(index, output);
  return alive.length === views.length;
}

const outputAt = (cell: CodeCell, index: number) =>
  JSON.stringify(cell.model.outputs.toJSON()[index]);
