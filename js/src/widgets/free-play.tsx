import { useLayoutEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { Saver } from "../files/Saver";
import { single } from "../parts/clicks";
import { MenuItem } from "../parts/Menu";
import type { Props } from "../widget";
import type { FreeGame } from "../wire";
import { Lobby } from "./free-play/Lobby";
import { useFocusKeeper } from "./progress/useFocusKeeper";

export default function FreePlay({ screen, send }: Props<"free-play">) {
  const home = useFocusKeeper();
  const inUse = home.current?.contains(document.activeElement);
  // The button that swaps the two lies at the foot of each, which on a phone is far from the top.
  useLayoutEffect(() => {
    if (inUse)
      home.current?.querySelector(".rulewidgets > *")?.scrollIntoView({ block: "nearest" });
  }, [!screen.menu]);
  return (
    <div ref={home}>
      <MenuOrBoard screen={screen} send={send} />
    </div>
  );
}

function MenuOrBoard({ screen, send }: Props<"free-play">) {
  if (screen.menu) return <Lobby menu={screen.menu} send={send} />;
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
        <label class="rw-form-field" data-holds="flag">
          <span>Coach</span>
          <input
            type="checkbox"
            checked={game.coach}
            onChange={(event) =>
              send({ do: "coach-switch", on: event.currentTarget.checked }, "queue")
            }
          />
        </label>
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
  const menu = (
    <>
      <MenuItem label="Start another game" onClick={() => send({ do: "menu" })} />
      <MenuItem label="Download the game" onClick={() => send({ do: "download" })} />
    </>
  );
  const onward = game.onward && (
    <button
      type="button"
      class="rw-button rw-primary"
      onClick={single(() => send({ do: "again" }))}
    >
      {game.onward}
    </button>
  );
  return (
    <Board screen={game.board} send={send} banner={banner} menu={menu} buttons={onward} tall />
  );
}

function seatsInWords({ seats }: FreeGame): string {
  const people = seats.filter(([, level]) => !level).map(([player]) => player);
  const computers = seats.filter(([, level]) => level);
  return [
    people.length === 1 ? `You are ${people[0]}.` : `${people.join(", ")}: people, taking turns.`,
    ...computers.map(([player, level]) => `${player}: ${level} computer.`),
  ].join(" ");
}
