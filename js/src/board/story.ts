// What has happened to one card.
import { useEffect, useState } from "preact/hooks";
import { signed } from "../parts/CardFace";
import { useWidget } from "../parts/context";
import type { Acknowledgement, AskStory, Face, StoryLine } from "../wire";

const LINGER_MS = 200;

/** Each of a card's numbers as a sum: "energy 4, less 2 from Bomb, less 1 from Multifire". */
export function sums(key: string, stats: Face["stats"], story: StoryLine[]): string[] {
  return stats.flatMap(([stat, value]) => {
    const terms: string[] = [];
    let start = value;
    for (const change of story.flatMap(({ changes }) => changes).toReversed()) {
      if (change.stat !== stat || change.key !== key) continue;
      if (change.after !== start) break; // it has left play and come back since
      const by = change.after - change.before;
      terms.unshift(`${by < 0 ? "less" : "plus"} ${Math.abs(by)} from ${change.cause}`);
      start = change.before;
    }
    return terms.length ? [`${stat} ${signed(start)}, ${terms.join(", ")}: ${signed(value)}`] : [];
  });
}

/** Asks Python beside the usual line, so that pointing at a card never holds up a click. */
export function useAskedStory(key: string | undefined): StoryLine[] {
  const { model, link } = useWidget();
  const { revision } = link;
  const id = `story ${key} ${revision}`;
  const [answer, setAnswer] = useState<Acknowledgement | null>(null);
  useEffect(() => {
    if (!key) return;
    const hear = (reply: Acknowledgement) => reply.ack === id && setAnswer(reply);
    function ask() {
      try {
        model.send({ ...({ do: "story", key: key ?? "" } satisfies AskStory), id, revision });
      } catch {
        // With no kernel, a card has no story to tell.
      }
    }
    const timer = setTimeout(ask, LINGER_MS);
    model.on("msg:custom", hear);
    return () => {
      clearTimeout(timer);
      model.off("msg:custom", hear);
    };
  }, [model, key, id, revision]);
  return (answer?.ack === id && answer.story) || [];
}
