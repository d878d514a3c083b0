/** The second click of a double click would land on the next position. */
export const single = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();

/** A bar floats while its board's foot is off the screen. A click on it brings the rest up. */
export function bringUpBoard({ currentTarget }: MouseEvent): void {
  const bar = currentTarget as HTMLElement;
  const board = bar.closest(".rulewidgets");
  const middle = bar.parentElement;
  if (!board || !middle || board.clientHeight > innerHeight) return;
  if (middle.getBoundingClientRect().bottom - bar.getBoundingClientRect().bottom > 1)
    middle.scrollIntoView({ block: "end" });
}
