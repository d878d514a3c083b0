/** The second click of a double click would land on the next position. */
export const single = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();
