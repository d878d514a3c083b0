// Each notebook has a kernel of its own, and they hear of each other's work through the browser.
import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../link";
import { useWaiting } from "../../parts/context";
import type { Send } from "../../widget";
import type { CatchUp, Download, LearnerBar } from "../../wire";

const CHANNEL = "rulewidgets-progress";
const PATIENCE_MS = 1500;

/** Keeps a bar current, and returns a function that downloads, with or without a kernel. */
export function useProgressFile(bar: LearnerBar, send: Send<CatchUp>): (name: string) => void {
  const own = useRef(bar);
  const newest = useRef(bar);
  const channel = useRef<BroadcastChannel | null>(null);
  const [wanted, setWanted] = useState<{ name: string } | null>(null);
  if (own.current !== bar) own.current = newest.current = bar;

  useEffect(() => {
    const opened = new BroadcastChannel(CHANNEL);
    opened.onmessage = ({ data: other }: MessageEvent<LearnerBar>) => {
      const { folder, kernel, stamp } = own.current;
      if (other.folder !== folder || other.kernel === kernel || other.stamp === stamp) return;
      newest.current = other;
      send({ do: "catch-up" }, "replace");
    };
    channel.current = opened;
    return () => opened.close();
  }, [send]);

  // A bar that has only just been drawn may be out of date itself, so it tells of changes alone.
  const told = useRef(bar.stamp);
  useEffect(() => {
    if (told.current !== bar.stamp) channel.current?.postMessage(bar);
    told.current = bar.stamp;
  }, [bar]);

  const answered = !useWaiting();
  useEffect(() => {
    if (!wanted) return;
    const timer = setTimeout(
      () => {
        const file = named(newest.current, wanted.name);
        download(file.name, file.text);
        setWanted(null);
      },
      answered ? 0 : PATIENCE_MS,
    );
    return () => clearTimeout(timer);
  }, [wanted, answered]);

  return (name) => {
    send({ do: "catch-up" }, "replace");
    setWanted({ name });
  };
}

/** A name that was typed after the kernel had gone still reaches the file. */
function named(bar: LearnerBar, name: string): Download {
  if (bar.name) return bar.file;
  return {
    name: `progress-${name}.json`,
    text: JSON.stringify({ ...JSON.parse(bar.file.text), names: [name] }),
  };
}
