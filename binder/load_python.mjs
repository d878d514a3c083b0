// Stands between the site's kernel and Pyodide, which would import from the notebook's folder
// first. A file uploaded there could then run as a lesson opens.
import { loadPyodide as load } from "./pyodide.mjs";

export async function loadPyodide(options) {
  const pyodide = await load({ ...options, env: { PYTHONSAFEPATH: "1" } });
  pyodide.runPython(`__import__("sys").path.remove("")`);
  return pyodide;
}
