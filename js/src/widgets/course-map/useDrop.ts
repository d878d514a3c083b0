import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Takes the files that are dropped on an element. True while one is held over it. */
export function useDrop(place: RefObject<HTMLElement | null>, take: (file: File) => void): boolean {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const watch = new AbortController();
    function listen(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(event.type === "dragover");
      if (event.type === "drop") for (const file of event.dataTransfer.files) take(file);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const)
      place.current?.addEventListener(type, listen, { signal: watch.signal });
    return () => watch.abort();
  }, [place, take]);
  return over;
}
