interface Props {
  label: string;
  groups: Record<string, string[]>;
  open(name: string): void;
  /** The menu is about to be used. */
  onNear?(): void;
}

/** A menu of files, which opens the one that is picked. */
export function FileMenu({ label, groups, open, onNear }: Props) {
  const filled = Object.entries(groups).filter(([, names]) => names.length);
  if (!filled.length) return null;
  function pick({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) {
    if (menu.value) open(menu.value);
    menu.value = "";
  }
  return (
    <select
      class="rw-opener"
      aria-label={label}
      onChange={pick}
      onFocus={onNear}
      onPointerEnter={onNear}
    >
      <option value="">{label}…</option>
      {filled.map(([heading, names]) => (
        <optgroup key={heading} label={heading}>
          {names.map((name) => (
            <option key={name} value={name}>
              {name.replace(/^autosaved\/|\.(toml|txt)$/g, "")}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
