interface Props {
  label: string;
  groups: Record<string, string[]>;
  open(name: string): void;
}

/** A menu of files, which opens the one that is picked. */
export function Opener({ label, groups, open }: Props) {
  const filled = Object.entries(groups).filter(([, names]) => names.length);
  if (!filled.length) return null;
  function pick({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) {
    if (menu.value) open(menu.value);
    menu.value = "";
  }
  return (
    <select class="rw-opener" aria-label={label} onChange={pick}>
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
