import { useMemo, useState } from "preact/hooks";
import { framesOf } from "../board/steps";
import { Felt } from "../board/table/Felt";
import { Onward } from "../parts/Onward";
import { ProjectorButton } from "../parts/Projector";
import { Root } from "../parts/Root";
import { Citation } from "../parts/Rule";
import type { Props } from "../widget";
import type { Frame, WhatIfScreen, WhatIfSide } from "../wire";

export default function WhatIf({ screen }: Props<"what-if">) {
  const { parting } = screen;
  const last = (screen.sides[0]?.steps.length ?? 1) - 1;
  const [index, goTo] = useState(parting ?? 0);
  function step(by: number): boolean {
    goTo((now) => Math.max(0, Math.min(now + by, last)));
    return index + by >= 0 && index + by <= last;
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
        {screen.sides.map((side, number) => (
          <Side key={number} screen={screen} side={side} index={index} />
        ))}
      </div>
      <div class="rw-prompt">
        <p aria-live="polite">
          {last ? `Event ${index} of ${last}. ${where}` : "This game has no moves yet."}
        </p>
        <div class="rw-buttons">
          {parting !== null && (
            <button type="button" class="rw-button" onClick={() => goTo(parting)}>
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
          <div class="rw-or-onward">
            {index === last && <Onward primary />}
            <button
              type="button"
              class="rw-button"
              aria-disabled={index === last}
              onClick={() => goTo(last)}
            >
              To the end
            </button>
          </div>
        </div>
      </div>
    </Root>
  );
}

function Side({ screen, side, index }: { screen: WhatIfScreen; side: WhatIfSide; index: number }) {
  const { label, steps, ending } = side;
  const frames = useMemo(() => framesOf(steps), [steps]);
  const frame = frames[index] as Frame;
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
