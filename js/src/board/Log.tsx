import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Citation } from "../parts/Rule";
import type { LogLine } from "../wire";

export function Log({ lines }: { lines: LogLine[] }) {
  const list = useRef<HTMLDivElement>(null);
  const latest = lines.at(-1);
  useLayoutEffect(() => {
    // A reversed column starts at its end, so only a reader who scrolled away is brought back.
    if (latest) requestAnimationFrame(() => list.current?.scrollTo(0, 0));
  }, [latest]);
  // A move adds only a few lines, and Preact passes over an element that it has drawn.
  const drawn = useRef(new Map<string, VNode>());
  const before = drawn.current;
  drawn.current = new Map();
  for (const line of lines) {
    const key = `${line.stop}.${line.index}.${line.rule}.${line.text}`;
    const isLatest = line.stop === latest?.stop;
    const item = before.get(key + isLatest) ?? (
      <li key={key} data-latest={isLatest || undefined}>
        <Citation of={line} />
      </li>
    );
    drawn.current.set(key + isLatest, item);
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <div ref={list} class="rw-log" role="log" aria-label="What has happened" tabIndex={0}>
      <ol>{[...drawn.current.values()]}</ol>
      {!latest && <p class="rw-faint">Each move will be told here, with its rule.</p>}
    </div>
  );
}
