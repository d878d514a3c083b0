import type { ComponentChildren } from "preact";
import type { EditorScreen } from "../../wire";
import { useSend } from "./send";

const TABS = [
  ["set-up", "Set up"],
  ["play", "Play"],
  ["write", "Write it up"],
  ["lesson", "Lesson"],
  ["file", "Game file"],
] as const;

export function Tabs({ screen, children }: { screen: EditorScreen; children?: ComponentChildren }) {
  const send = useSend();
  return (
    <div class="rw-editor-tabs">
      {TABS.map(([tab, label], index) => (
        <button
          key={tab}
          type="button"
          aria-current={tab === screen.tab ? "page" : undefined}
          onClick={() => send({ do: "tab", tab })}
        >
          {tab !== "file" && <span aria-hidden="true">{index + 1}</span>}
          {label}
        </button>
      ))}
      <p role="status" data-warning={!!screen.warning} title={screen.warning}>
        {screen.warning || screen.title}
      </p>
      {children}
      <button
        type="button"
        class="rw-button"
        aria-disabled={!screen.canUndo}
        onClick={() => send({ do: "undo" })}
      >
        Undo
      </button>
    </div>
  );
}
