import type { ComponentChildren } from "preact";
import { Menu } from "../parts/Menu";
import type { Send } from "../widget";
import type { BoardRequest, BoardScreen, Frame } from "../wire";

interface Props {
  screen: BoardScreen;
  frame: Frame;
  menu?: ComponentChildren;
  send: Send<BoardRequest>;
}

export function Header({ screen, frame, send, menu }: Props) {
  const stages = frame.stage === "over" ? [...screen.stages, ["over", "Game over"]] : screen.stages;
  return (
    <div class="rw-header">
      <b class="rw-title">{frame.clock || screen.title}</b>
      <ol class="rw-track" aria-label="Stages">
        {stages.map(([key, label]) => (
          <li key={key} aria-current={key === frame.stage ? "step" : undefined}>
            {label}
          </li>
        ))}
      </ol>
      {menu && <Menu>{menu}</Menu>}
      {screen.view ? (
        <ViewMenu screen={screen} send={send} />
      ) : (
        <span class="rw-viewer">{screen.viewer ? `${screen.viewer}'s view` : ""}</span>
      )}
    </div>
  );
}

function ViewMenu({ screen, send }: Omit<Props, "frame">) {
  const seat = screen.players.indexOf(screen.viewer ?? "");
  return (
    <select
      aria-label="View"
      value={screen.view === "seat" ? `seat ${seat}` : (screen.view ?? "all")}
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
  );
}
