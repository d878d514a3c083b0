import { useRef } from "preact/hooks";
import { useWidget } from "../../parts/context";

const MOST_BYTES = 10_000_000;

interface Props {
  label: string;
  accept: string;
  read(name: string, text: string): void;
}

/** A button that asks for a file from the user's own computer. */
export function FileButton({ label, accept, read }: Props) {
  const { link } = useWidget();
  const input = useRef<HTMLInputElement>(null);
  async function chosen({ currentTarget: picker }: { currentTarget: HTMLInputElement }) {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > MOST_BYTES) link.tell(`${file.name}: it is larger than the limit of 10 MB.`);
    else read(file.name, await file.text());
    picker.value = "";
  }
  return (
    <>
      <button type="button" class="rw-button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" accept={accept} hidden onChange={chosen} />
    </>
  );
}
