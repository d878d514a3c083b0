import { Felt } from "../board/Felt";
import { ProjectorButton } from "../parts/Projector";
import { Root } from "../parts/Root";
import { Citation } from "../parts/Rule";
import type { Props } from "../widget";
import type { WhatIfScreen, WhatIfSide } from "../wire";

export default function WhatIf({ screen, send }: Props<"what-if">) {
  const { index, parting } = screen;
  const last = screen.length - 1;
  function step(by: number): boolean {
    send({ do: "step", by }, "queue");
    return index + by >= 0 && index + by < screen.length;
  }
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
      class="rw-board rw-what-if"
      look={screen.look}
      label="One game under two settings"
      onClicker={step}
    >
      <div class="rw-header">
        <b class="rw-title">What if?</b>
        <ProjectorButton />
      </div>
      <div class="rw-twins">
        {screen.sides.map((side, index) => (
          <Side key={index} screen={screen} side={side} />
        ))}
      </div>
      <div class="rw-prompt">
        <p aria-live="polite">
          {last ? `Event ${index} of ${last}. ${where}` : "This game has no moves yet."}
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
            aria-disabled={index === last}
            onClick={() => step(1)}
          >
            Next
          </button>
          <button
            type="button"
            class="rw-button"
            aria-disabled={index === last}
            onClick={() => send({ do: "jump", index: last })}
          >
            To the end
          </button>
        </div>
      </div>
    </Root>
  );
}

function Side({ screen, side }: { screen: WhatIfScreen; side: WhatIfSide }) {
  const { label, frame, ending } = side;
  return (
    <div>
      <p>
        <b>{label}</b>
        {ending && <span>In the end: {ending}</span>}
      </p>
      <Felt table={{ screen: { ...screen, computer: {} }, frame }} />
      <p aria-live="polite">
        <Citation of={frame.prompt} />
      </p>
    </div>
  );
}
