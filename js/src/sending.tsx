// While a class is open, each board in this window has a button that sends it to the phones.
import { useLayoutEffect, useReducer } from "preact/hooks";
import { useWidget } from "./parts/context";
import type { Send } from "./widget";
import type { SendToClass } from "./wire";

const SENDABLE = ["board", "exercise", "quiz", "first-game", "free-play"];
const openPanels = new Set<object>();
const buttons = new Set<() => void>();

/** For a teacher's panel, for as long as its class is open. */
export function announceClass(): () => void {
  const panel = {};
  const tell = () => {
    for (const refresh of buttons) refresh();
  };
  openPanels.add(panel);
  tell();
  return () => {
    openPanels.delete(panel);
    tell();
  };
}

export function SendButton({ send }: { send: Send<SendToClass> }) {
  const [, refresh] = useReducer<number, void>((times) => times + 1, 0);
  const { model } = useWidget();
  useLayoutEffect(() => {
    buttons.add(refresh);
    return () => void buttons.delete(refresh);
  }, []);
  const { kind, viewer } = model.get("_screen");
  const isWatchedTable = viewer === "";
  if (!openPanels.size || !SENDABLE.includes(kind) || isWatchedTable) return null;
  return (
    <button
      type="button"
      class="rw-tool rw-send"
      onClick={() => send({ do: "send-to-class" }, "queue")}
    >
      Send to the class
    </button>
  );
}
