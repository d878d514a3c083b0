import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Props } from "../../widget";

type Send = Props<"editor">["send"];

export const SendContext = createContext<Send>(() => {});

/** Leaving a field sends its text just before the click that left it, so every request queues. */
export function useSend() {
  const send = useContext(SendContext);
  return (request: Parameters<Send>[0]) => send(request, "queue");
}
