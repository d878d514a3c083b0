import { useLayoutEffect, useRef } from "preact/hooks";
import type { SequenceView } from "../wire";
import { colourOf } from "./table/context";

const SPOKEN = { waiting: "still to come", current: "now", done: "done", stopped: "stopped" };

/** Effects under their kinds, in the order in which the kinds happen. */
export function Sequence({ of, players }: { of: SequenceView; players: string[] }) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [box, now] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (box && now) box.scrollTop = now.offsetTop + now.offsetHeight / 2 - box.clientHeight / 2;
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so a keyboard must reach it
    <div ref={list} class="rw-sequence" tabIndex={0}>
      <b>{of.title}</b>
      <ol>
        {of.groups.map(({ label, items }) => (
          <li key={label} data-empty={!items.length || undefined}>
            <span>{label}</span>
            {items.map(({ owner, name, text, state, why }, index) => (
              <p
                key={index}
                data-state={state}
                data-colour={colourOf(owner, players)}
                aria-current={state === "current" ? "step" : undefined}
              >
                <b>
                  {owner}'s {name}
                </b>{" "}
                <span class="rw-effect">{text}</span> {why && <i>{why}</i>}
                <span class="rw-spoken"> ({SPOKEN[state]})</span>
              </p>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}
