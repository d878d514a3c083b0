import { useState } from "preact/hooks";
import { useWidget } from "../parts/context";
import { Notice, NotSaving } from "../parts/Notice";
import { Root } from "../parts/Root";
import { Chip } from "../parts/Rule";
import type { Props } from "../widget";

export default function Progress({ screen, send }: Props<"progress">) {
  const { book } = useWidget();
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed ?? screen.name;
  const ask = (action: "name" | "download") => send({ do: action, name: typed ?? "" }, "queue");
  const count = (key: "first" | "solved") => screen.tried.filter((tried) => tried[key]).length;
  return (
    <Root class="rw-progress" look="" label="Your progress">
      <div class="rw-header">
        <b class="rw-title">Your progress</b>
      </div>
      <div class="rw-body">
        <div class="rw-line">
          <label>
            Your name{" "}
            <input
              value={name}
              maxLength={100}
              onInput={(event) => setTyped(event.currentTarget.value)}
              onChange={() => ask("name")}
            />
          </label>
          <button type="button" class="rw-button rw-primary" onClick={() => ask("download")}>
            Download my progress
          </button>
          <button type="button" class="rw-button" onClick={() => ask("name")}>
            Refresh
          </button>
        </div>
        <Notice />
        {!screen.saving && <NotSaving />}
        {screen.unreadable.map((problem) => (
          <p key={problem} class="rw-notice">
            {problem}
          </p>
        ))}
        <div class="rw-columns">
          <div>
            <b>
              {count("solved")} done of {screen.tried.length} tried, {count("first")} at the first
              try
            </b>
            <ul>
              {screen.tried.map(({ id, title, first, solved }) => (
                <li key={id}>
                  {title}:{" "}
                  <span class="rw-faint">
                    {first ? "★ first try" : solved ? "✓ done" : "○ not yet"}
                  </span>
                </li>
              ))}
            </ul>
          </div>
          <div>
            <b>{screen.revisit.length ? "Rules to revisit" : "No rules to revisit"}</b>
            <ul>
              {screen.revisit.map(({ rule, beliefs }) => (
                <li key={rule}>
                  <Chip id={rule} /> {book[rule]?.title}
                  {beliefs.length > 0 && (
                    <span class="rw-faint">. Not so: “{beliefs.join("”, “")}”.</span>
                  )}
                </li>
              ))}
            </ul>
          </div>
        </div>
      </div>
    </Root>
  );
}
