import { useLayoutEffect, useRef } from "preact/hooks";

/** For an element whose insides replace each other whole: the focus is handed across. */
export function useFocusKeeper() {
  const home = useRef<HTMLDivElement>(null);
  const focused = home.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused && !home.current?.contains(document.activeElement)) {
      home.current?.querySelector<HTMLElement>("input, button")?.focus({ preventScroll: true });
    }
  });
  return home;
}
