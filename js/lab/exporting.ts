// The Export button: the server runs the notebook afresh, and its page is downloaded.
import type { ICell, INotebookContent } from "@jupyterlab/nbformat";
import { download } from "../src/link";
import { type App, element, jupyter } from "./jupyter";
import type { LiveNotebook } from "./notebook";
import { post } from "./server";

const TITLE = "Export as one page";

export async function exportPage(app: App, notebook: LiveNotebook): Promise<void> {
  const { context } = notebook.panel;
  const saved = context.model.toJSON() as INotebookContent;
  const isStranger = (cell: ICell) => {
    const source = [cell.source].flat().join("");
    return cell.cell_type === "code" && source.trim() !== "" && !notebook.ownSource(source);
  };
  const strangers = saved.cells.filter(isStranger).length;
  if (strangers) {
    const { Dialog, showDialog } = jupyter;
    const some = strangers === 1 ? "One cell here is" : `${strangers} cells here are`;
    const { button } = await showDialog({
      title: TITLE,
      body: `${some} not the course's own. Run code only if you trust whoever wrote it.`,
      buttons: [
        Dialog.cancelButton(),
        Dialog.warnButton({ label: "Run all" }),
        Dialog.okButton({ label: "Run only the course's" }),
      ],
    });
    if (!button.accept) return;
    if (button.label !== "Run all") saved.cells = saved.cells.filter((cell) => !isStranger(cell));
  }
  const sent = { path: context.localPath, notebook: JSON.stringify(saved) };
  const { html, said } = await post<{ html?: string; said: string[] }>(app, "export", sent).catch(
    () => ({ html: "", said: ["Jupyter's server did not answer, so nothing was exported."] }),
  );
  const name = (context.path.split("/").pop() ?? "").replace(/\.ipynb$/, ".html");
  if (html) download(name, html);
  const lines = [
    ...(html ? [`Downloaded ${name}. It opens in any browser, offline.`] : []),
    ...said,
  ];
  const node = element("div", {}, ...lines.map((line) => element("p", {}, line)));
  const buttons = [jupyter.Dialog.okButton()];
  jupyter.showDialog({ title: TITLE, body: new jupyter.Widget({ node }), buttons });
}
