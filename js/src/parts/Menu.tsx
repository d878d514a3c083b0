import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

/** The tools that a beginner can do without. */
export function Menu({ children }: { children: ComponentChildren }) {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = () => menu.current?.removeAttribute("open");
  return (
    <details
      ref={menu}
      class="rw-menu"
      onFocusOut={(event) => menu.current?.contains(event.relatedTarget as Node) || close()}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        menu.current?.querySelector("summary")?.focus();
        close();
      }}
    >
      <summary>Tools</summary>
      <div tabIndex={-1}>{children}</div>
    </details>
  );
}

export function MenuItem({ label, onClick }: { label: string; onClick: () => void }) {
  function choose(event: MouseEvent) {
    const menu = (event.currentTarget as Element).closest("details");
    menu?.querySelector("summary")?.focus({ preventScroll: true });
    menu?.removeAttribute("open");
    onClick();
  }
  return (
    <button type="button" onClick={choose}>
      {label}
    </button>
  );
}
