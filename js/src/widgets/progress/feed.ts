// The page's own copy of the learner's progress, so that a download needs no kernel.
// Each notebook's kernel feeds it (progress/feed.py), and through it they hear of each other.
import { download, type Model } from "../../link";

interface News {
  folder: string;
  learner: string;
  ids: string[];
  name: string;
  file: string;
  stamp: string;
  after: string;
  cursor: string;
  entries: Entry[];
}
/** The text is never parsed here, which would round a large number. */
type Entry = [by: string, list: string, id: string, rank: number, text: string];

const FORMAT = 3;
const PATIENCE_MS = 1500;

const copies = new Map<string, { latest: News; entries: Map<string, Entry> }>();
const kernels = new Map<string, Kernel>();
let otherTabs: BroadcastChannel | undefined;

class Kernel {
  /** One for each of its widgets that is on the page. */
  readonly models: Model[] = [];
  latest: News | undefined;
  private cursor = "";
  private waiting: (() => void)[] | null = null;
  private again = false;

  /** Asks it to catch up with the disk, and to send what we lack. Ends when it has, or is slow. */
  greet(): Promise<void> {
    return new Promise((done) => {
      setTimeout(done, PATIENCE_MS);
      this.again = this.waiting !== null;
      this.waiting = [...(this.waiting ?? []), done];
      if (!this.again) this.send();
    });
  }

  private send(): void {
    try {
      this.models[0]?.send({ cursor: this.cursor });
    } catch {
      this.waiting = null; // after a restart, the old line throws
    }
  }

  receive({ news }: { news?: News }): void {
    if (!news && this.again) {
      this.again = false;
      this.send();
    } else if (!news) {
      for (const done of this.waiting ?? []) done();
      this.waiting = null;
    } else if (news.cursor !== this.latest?.cursor) {
      this.latest = news;
      if (["", this.cursor].includes(news.after)) this.cursor = news.cursor;
      else void this.greet();
      take(news);
      otherTabs?.postMessage(news);
    }
  }

  leave(model: Model): void {
    this.models.splice(this.models.indexOf(model), 1);
    if (!this.models.length) this.waiting = null;
  }
}

function take(news: News): void {
  const entries = copies.get(news.folder)?.entries ?? new Map<string, Entry>();
  const isChange = copies.get(news.folder)?.latest.stamp !== news.stamp;
  copies.set(news.folder, { latest: news, entries });
  for (const entry of news.entries) {
    const key = JSON.stringify(entry.slice(0, 3));
    if (entry[3] > (entries.get(key)?.[3] ?? -Infinity)) entries.set(key, entry);
  }
  for (const kernel of isChange ? kernelsOf(news.folder) : []) {
    if (kernel.latest?.stamp !== news.stamp) void kernel.greet();
  }
}

const kernelsOf = (folder: string) =>
  [...kernels.values()].filter(({ latest, models }) => latest?.folder === folder && models.length);

/** For each widget that appears: it may have been drawn for a learner who has since left. */
export function followProgress(bundle: Partial<Model>): () => void {
  const id: string | undefined = bundle.send && bundle.get?.("feed_id");
  if (!id) return () => {};
  otherTabs ??= new BroadcastChannel("rulewidgets-progress-3");
  otherTabs.onmessage = ({ data }) => take(data);
  const [model, kernel] = [bundle as Model, kernels.get(id) ?? new Kernel()];
  const receive = (message: { news?: News }) => kernel.receive(message);
  kernels.set(id, kernel);
  kernel.models.push(model);
  model.on("msg:custom", receive);
  void kernel.greet();
  return () => {
    model.off("msg:custom", receive);
    kernel.leave(model);
  };
}

/** False if there is nothing yet. `typed` names a learner whom no kernel could be told of. */
export async function downloadProgress(folder: string, typed: string): Promise<boolean> {
  await Promise.all(kernelsOf(folder).map((kernel) => kernel.greet()));
  const copy = copies.get(folder);
  if (!copy?.latest.learner) return false;
  const { learner, ids, name, file } = copy.latest;
  const lists: Record<string, string[]> = { labels: [], attempts: [], votes: [], kept: [] };
  const late = name ? "" : typed;
  for (const [by, list, , rank, text] of copy.entries.values()) {
    const renamed = late && list === "labels" && by === learner;
    const label = () => JSON.stringify({ by, order: rank + 1, names: [late] });
    if (ids.includes(by)) lists[list]?.push(renamed ? label() : text);
  }
  const body = Object.entries(lists).map(([list, texts]) => `"${list}":[${texts.join(",")}]`);
  const text = `{"format":${FORMAT},"learner":${JSON.stringify(learner)},${body.join(",")}}`;
  download(late ? `progress-${late}.json` : file, text);
  return true;
}
