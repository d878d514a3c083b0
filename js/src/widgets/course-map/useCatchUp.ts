import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Send } from "../../widget";
import type { CatchUp } from "../../wire";

/** A move in a half-played game tells no other widget, so an overview asks when it is looked at. */
export function useCatchUp(root: RefObject<HTMLElement | null>, send: Send<CatchUp>): void {
  useEffect(() => {
    const element = root.current;
    if (!element) return;
    const ask = () => send({ do: "catch-up" }, "replace");
    const seen = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && ask());
    seen.observe(element);
    element.addEventListener("pointerenter", ask); // a hidden tab may keep its place on the screen
    return () => {
      seen.disconnect();
      element.removeEventListener("pointerenter", ask);
    };
  }, [root, send]);
}
