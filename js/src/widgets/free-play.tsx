import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Saver } from "../files/Saver";
import { MenuItem } from "../parts/Menu";
import type { Props } from "../widget";
import type { FreeGame } from "../wire";
import { type Choices, firstChoices, Lobby } from "./free-play/Lobby";
import { useFocusKeeper } from "./progress/useFocusKeeper";

export default function FreePlay({ screen, send }: Props<"free-play">) {
  const home = useFocusKeeper();
  return (
    <div ref={home}>
      <MenuOrBoard screen={screen} send={send} />
    </div>
  );
}

function MenuOrBoard({ screen, send }: Props<"free-play">) {
  const [choices, setChoices] = useState<Choices | null>(null);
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
  const { game } = screen;
  if (!game) return null;
  const banner = (
    <div class="rw-banner rw-free-banner">
      <p>
        <b>{seatsInWords(game)}</b>
        <br />
        {game.autosaving ? (
          <span class="rw-faint">Saved as you play.</span>
        ) : (
          "Nothing is being saved here. Download the game from Tools."
        )}
      </p>
      <div class="rw-buttons">
        <Saver
          label="A name for the saved game"
          name={game.name}
          save={(name) => send({ do: "save", name })}
        />
        <button type="button" class="rw-button" onClick={() => send({ do: "menu" })}>
          New or saved game
        </button>
      </div>
    </div>
  );
  const menu = <MenuItem label="Download the game" onClick={() => send({ do: "download" })} />;
  return <Board screen={game.board} send={send} banner={banner} menu={menu} />;
}

function seatsInWords({ seats }: FreeGame): string {
  const people = seats.filter(([, level]) => !level).map(([player]) => player);
  const computers = seats.filter(([, level]) => level);
  return [
    people.length === 1 ? `You are ${people[0]}.` : `${people.join(", ")}: people, taking turns.`,
    ...computers.map(([player, level]) => `${player}: ${level} computer.`),
  ].join(" ");
}
