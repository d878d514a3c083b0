import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import type { Props } from "../widget";
import { type Choices, firstChoices, Lobby } from "./free-play/Lobby";

/** The menu and the board replace each other whole, so the focus is handed across. */
export default function FreePlay({ screen, send }: Props<"free-play">) {
  const home = useRef<HTMLDivElement>(null);
  const focused = home.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused && !home.current?.contains(document.activeElement)) {
      home.current?.querySelector("button")?.focus({ preventScroll: true });
    }
  });
  return (
    <div ref={home}>
      <MenuOrBoard screen={screen} send={send} />
    </div>
  );
}

function MenuOrBoard({ screen, send }: Props<"free-play">) {
  const [choices, setChoices] = useState<Choices | null>(null);
  const [name, setName] = useState("my game");
  if (screen.menu) {
    return (
      <Lobby
        menu={screen.menu}
        send={send}
        choices={choices ?? firstChoices(screen.menu, 0)}
        choose={setChoices}
      />
    );
  }
  const banner = (
    <div class="rw-banner">
      <button type="button" class="rw-button" onClick={() => send({ do: "menu" })}>
        New or saved game
      </button>
      <div class="rw-buttons">
        <input
          aria-label="A name for the saved game"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="button" class="rw-button" onClick={() => send({ do: "save", name })}>
          Save
        </button>
        <button type="button" class="rw-button" onClick={() => send({ do: "download" })}>
          Download
        </button>
      </div>
    </div>
  );
  return screen.board && <Board screen={screen.board} send={send} banner={banner} />;
}
