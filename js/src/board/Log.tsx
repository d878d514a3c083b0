import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Citation } from "../parts/Rule";
import type { LogLine } from "../wire";

export function Log({ lines }: { lines: LogLine[] }) {
  const list = useRef<HTMLDivElement>(null);
  const latest = lines.at(-1);
  useLayoutEffect(() => {
    // A reversed column starts at its end, so only a reader who scrolled away is brought back.
    if (latest) requestAnimationFrame(() => list.current?.scrollTo(0, 0));
  }, [latest]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <div ref={list} class="rw-log" role="log" aria-label="What has happened" tabIndex={0}>
      <ol>
        {lines.map((line) => (
          <Line
            key={`${line.stop}.${line.index}.${line.text}`}
            line={line}
            latest={line.stop === latest?.stop}
          />
        ))}
      </ol>
      {!latest && <p class="rw-faint">Each move will be told here, with its rule.</p>}
    </div>
  );
}

function Line({ line, latest }: { line: LogLine; latest: boolean }) {
  return useMemo(
    () => (
      <li data-latest={latest || undefined}>
        <Citation of={line} />
      </li>
    ),
    [line.text, line.rule, latest],
  );
}
