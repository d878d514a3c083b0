// A floating bar looks like a board's foot, so it says when more of the board lies below.
import { useEffect, useRef, useState } from "preact/hooks";

/** For the eye and the mouse. The keyboard scrolls to whatever it reaches. */
export function MoreBelow() {
  const tab = useRef<HTMLSpanElement>(null);
  const [cutOff, setCutOff] = useState(false);
  useEffect(() => {
    const middle = tab.current?.closest(".rw-middle");
    if (!middle) return;
    const seen = new IntersectionObserver(
      (entries) => {
        for (const { boundingClientRect: whole, intersectionRect: shown } of entries)
          setCutOff(shown.height > 0 && whole.bottom - shown.bottom > whole.height * 0.05);
      },
      { threshold: [0, 0.25, 0.5, 0.75, 0.9, 0.95, 1] },
    );
    seen.observe(middle);
    return () => seen.disconnect();
  }, []);
  return (
    <span
      ref={tab}
      class="rw-more-below"
      hidden={!cutOff}
      aria-hidden="true"
      onClick={() => tab.current?.closest(".rw-middle")?.scrollIntoView({ block: "end" })}
    >
      ↓ More below
    </span>
  );
}
