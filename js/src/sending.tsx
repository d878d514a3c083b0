// While a class is open, each board in this window has a button that sends it to the phones.
import { useEffect, useLayoutEffect, useReducer } from "preact/hooks";
import { single } from "./parts/clicks";
import { useWidget } from "./parts/context";
import type { Send } from "./widget";
import type { ClassroomScreen, PupilState, SendToClass } from "./wire";

const SENDABLE = ["board", "exercise", "quiz", "first-game", "free-play"];
const openPanels = new Set<ClassroomScreen>();
const buttons = new Set<() => void>();

/** For a teacher's panel, for as long as its class is open. */
export function announceClass(panel: ClassroomScreen): () => void {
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

/** How far the class has got, or nothing if that cannot be counted. Those who left do not count. */
export function progressOf({ activity, pupils }: ClassroomScreen) {
  const count = (state: PupilState) =>
    pupils.filter((pupil) => pupil.state === state && (pupil.here || state === "done")).length;
  const [done, stuck] = [count("done"), count("stuck")];
  const all = done + stuck + count("working");
  if (!all || activity?.vote?.ballot.revealed) return undefined;
  const how = activity?.vote ? "have answered" : `done${stuck ? `, ${stuck} stuck` : ""}`;
  return { done, all, words: `${done} of ${all} ${how}` };
}

export function SendButton({ send }: { send: Send<SendToClass> }) {
  const [, refresh] = useReducer<number, void>((times) => times + 1, 0);
  const { model } = useWidget();
  useLayoutEffect(() => {
    buttons.add(refresh);
    return () => void buttons.delete(refresh);
  }, []);
  const { kind, viewer, title, board, vote } = model.get("_screen");
  const [panel] = openPanels;
  const activity = panel?.activity;
  const name = kind === "first-game" ? `First game: ${board.title}` : kind === "exercise" && title;
  const isGoingOn = !!activity && activity.title === name;
  // After a restart the class carries on first, and then this board takes its vote back.
  const isParted = isGoingOn && activity.vote?.hasBoard === false && vote && !vote.revealed;
  const playing = activity?.tables?.filter(({ seats }) => seats.some((s) => s.toMove)).length ?? 0;
  const sendIt = () => send({ do: "send-to-class", playing }, "queue");
  useEffect(() => {
    if (isParted && vote.answered === undefined) sendIt();
  }, [isParted]);
  const isWatchedTable = viewer === "";
  if (!panel || !SENDABLE.includes(kind) || isWatchedTable) return null;
  const progress = isGoingOn && progressOf(panel);
  if (progress) return <b class="rw-sent">Class: {progress.words}</b>;
  return (
    <button type="button" class="rw-tool rw-send" onClick={single(sendIt)}>
      Send to the class
    </button>
  );
}
