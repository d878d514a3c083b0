import type { ComponentChildren } from "preact";

interface Props {
  file: string;
  cell: string;
  class?: string;
  children: ComponentChildren;
}

/** A link to one cell of a notebook beside this one or, with no cell, to its top. */
export function BoardLink({ file, cell, class: name, children }: Props) {
  const fragment = cell && `#cell-id=${encodeURIComponent(cell)}`;
  return (
    <a class={name} href={encodeURIComponent(file) + fragment}>
      {children}
    </a>
  );
}
