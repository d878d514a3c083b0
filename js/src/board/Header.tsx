import type { ComponentChildren } from "preact";
import { Menu, MenuItem } from "../parts/Menu";
import { ProjectorButton } from "../parts/Projector";
import type { Send } from "../widget";
import type { ChooseView, Frame, TableScreen, UseTool } from "../wire";

interface Props {
  screen: TableScreen;
  frame: Frame;
  send: Send<ChooseView | UseTool>;
  title?: string;
  menu?: ComponentChildren;
  children?: ComponentChildren;
}

const TOOLS = {
  edit: "Open this position in the editor",
  export: "Export this example as a web page",
};

export function Header({ screen, frame, send, title, menu, children }: Props) {
  const stages = frame.stage === "over" ? [...screen.stages, ["over", "Game over"]] : screen.stages;
  const tools = screen.tools.filter((tool) => tool !== "review");
  return (
    <div class="rw-header">
      <b class="rw-title">{title || frame.clock || screen.title}</b>
      {title && <span class="rw-clock">{frame.clock}</span>}
      <ol class="rw-track" aria-label="Stages">
        {stages.map(([key, label]) => (
          <li key={key} aria-current={key === frame.stage ? "step" : undefined}>
            {label}
          </li>
        ))}
      </ol>
      <div class="rw-tools">
        {screen.viewer && <span class="rw-viewer">{screen.viewer}'s view</span>}
        {children}
        {(menu || screen.view || tools.length > 0) && (
          <Menu>
            {menu}
            {tools.map((tool) => (
              <MenuItem key={tool} label={TOOLS[tool]} onClick={() => send({ do: "tool", tool })} />
            ))}
            {screen.view && <Views screen={screen} send={send} />}
          </Menu>
        )}
        <ProjectorButton />
      </div>
    </div>
  );
}

function Views({ screen, send }: Pick<Props, "screen" | "send">) {
  const seat = screen.players.indexOf(screen.viewer ?? "");
  return (
    <label>
      View
      <select
        value={screen.view === "seat" ? `seat ${seat}` : screen.view}
        onChange={(event) => {
          const [view = "", index] = event.currentTarget.value.split(" ");
          send({ do: "view", view, seat: Number(index ?? 0) });
        }}
      >
        <option value="all">All cards shown</option>
        {screen.players.map((player, index) => (
          <option key={player} value={`seat ${index}`}>
            {player}'s view
          </option>
        ))}
        <option value="hot-seat">Pass and play</option>
      </select>
    </label>
  );
}
