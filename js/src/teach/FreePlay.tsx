import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useWidget } from "../parts/context";
import type { BoardScreen } from "../types";
import { type Choices, firstChoices, Lobby, type Menu } from "./Lobby";

type Screen = Menu | { board: BoardScreen };

/** The menu and the board replace each other whole, so the focus is handed across. */
export function FreePlay({ screen }: { screen: Screen }) {
  const home = useRef<HTMLDivElement>(null);
  const focused = home.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused && !home.current?.contains(document.activeElement)) {
      home.current?.querySelector("button")?.focus({ preventScroll: true });
    }
  });
  return (
    <div ref={home}>
      <MenuOrBoard screen={screen} />
    </div>
  );
}

function MenuOrBoard({ screen }: { screen: Screen }) {
  const { link } = useWidget();
  const [choices, setChoices] = useState<Choices | null>(null);
  const [name, setName] = useState("my game");
  if (!("board" in screen)) {
    return <Lobby menu={screen} choices={choices ?? firstChoices(screen, 0)} choose={setChoices} />;
  }
  const banner = (
    <div class="rw-banner">
      <button type="button" class="rw-button" onClick={() => link.send({ do: "menu" })}>
        New or saved game
      </button>
      <div class="rw-buttons">
        <input
          aria-label="A name for the saved game"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="button" class="rw-button" onClick={() => link.send({ do: "save", name })}>
          Save
        </button>
        <button type="button" class="rw-button" onClick={() => link.send({ do: "download" })}>
          Download
        </button>
      </div>
    </div>
  );
  return <Board screen={screen.board} banner={banner} />;
}
