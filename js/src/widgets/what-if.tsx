import { useRef } from "preact/hooks";
import { Arrows } from "../board/Arrows";
import { Layout } from "../board/Layout";
import { type Table, TableContext } from "../board/table";
import { ProjectorButton } from "../parts/Projector";
import { Root } from "../parts/Root";
import { Citation } from "../parts/Rule";
import type { Props } from "../widget";
import type { Frame } from "../wire";

const nothing = () => undefined;
const NO_SELECTION = {
  keys: [],
  options: [],
  actionOf: nothing,
  click: nothing,
  choose: nothing,
  cancel: nothing,
};

export default function WhatIf({ screen, send }: Props<"what-if">) {
  const { index, parting } = screen;
  const step = (by: number) => send({ do: "step", by }, "queue");
  let where = "The two games never part.";
  if (parting !== null) {
    where =
      index < parting
        ? "So far they are the same."
        : index === parting
          ? "This is where they part."
          : "They have parted.";
  }
  return (
    <Root
      class="rw-what-if"
      look={screen.look}
      label="One game under two settings"
      onClicker={step}
    >
      <div class="rw-header">
        <b class="rw-title">What if?</b>
        <ProjectorButton />
      </div>
      <div class="rw-twins">
        {screen.sides.map(({ label, frame }, side) => (
          <Side key={side} screen={screen} label={label} frame={frame} />
        ))}
      </div>
      <div class="rw-prompt">
        <p aria-live="polite">
          Event {index} of {screen.length - 1}. {where}
        </p>
        <div class="rw-buttons">
          {parting !== null && (
            <button
              type="button"
              class="rw-button"
              onClick={() => send({ do: "jump", index: parting })}
            >
              Where they part
            </button>
          )}
          <button
            type="button"
            class="rw-button"
            aria-disabled={index === 0}
            onClick={() => step(-1)}
          >
            Back
          </button>
          <button
            type="button"
            class="rw-button rw-primary"
            aria-disabled={index + 1 === screen.length}
            onClick={() => step(1)}
          >
            Next
          </button>
        </div>
      </div>
    </Root>
  );
}

function Side({
  screen,
  label,
  frame,
}: {
  screen: Props<"what-if">["screen"];
  label: string;
  frame: Frame;
}) {
  const felt = useRef<HTMLDivElement>(null);
  const table: Table = {
    screen: { players: screen.players, faces: screen.faces, computer: {} },
    frame,
    selection: NO_SELECTION,
    click: nothing,
    inspect: nothing,
    open: nothing,
  };
  return (
    <div>
      <b>{label}</b>
      <div class="rw-middle" data-seats={Math.min(screen.players.length, 4)} inert>
        <div ref={felt} class="rw-felt">
          <TableContext.Provider value={table}>
            <Layout node={frame.layout} />
          </TableContext.Provider>
          <Arrows table={felt} frame={frame} />
        </div>
      </div>
      <p aria-live="polite">
        <Citation of={frame.prompt} />
      </p>
    </div>
  );
}
