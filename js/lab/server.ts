// Our extension to Jupyter's server, which the browser-only site lacks.
import { type App, jupyter } from "./jupyter";

export const hasServer = () => Boolean(jupyter.PageConfig.getOption("rulewidgetsServer"));

export async function post<Answer>(app: App, name: string, data: object): Promise<Answer> {
  const settings = app.serviceManager.serverSettings;
  const request = { method: "POST", body: JSON.stringify(data) };
  const url = `${settings.baseUrl}rulewidgets/${name}`;
  const response = await jupyter.ServerConnection.makeRequest(url, request, settings);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** A class's link goes through the address at which its teacher has Jupyter. */
export function tellOrigin(app: App): void {
  if (hasServer()) post(app, "origin", { origin: location.origin }).catch(() => {});
}
