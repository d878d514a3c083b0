import { useRef } from "preact/hooks";
import { useWidget } from "../parts/context";

/** As UPLOAD_BYTES in core/limits.py. */
const MOST_MB = 7;

interface Props {
  label: string;
  accept: string;
  multiple?: boolean;
  /** `data` is for a request's field of type `bytes`. */
  read(name: string, data: string): void;
}

/** A button that asks for a file from the user's own computer. */
export function FileButton({ label, accept, multiple, read }: Props) {
  const upload = useUpload(read);
  const input = useRef<HTMLInputElement>(null);
  async function chosen({ currentTarget: picker }: { currentTarget: HTMLInputElement }) {
    for (const file of Array.from(picker.files ?? [])) await upload(file);
    picker.value = "";
  }
  return (
    <>
      <button type="button" class="rw-button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" accept={accept} multiple={multiple} hidden onChange={chosen} />
    </>
  );
}

/** Reads a file that was picked or dropped, or says why it cannot. */
export function useUpload(read: Props["read"]) {
  const { link } = useWidget();
  return async (file?: File) => {
    if (!file) return;
    if (file.size > MOST_MB * 1e6)
      return link.tell(`${file.name}: it is larger than the limit of ${MOST_MB} MB.`);
    await base64(file).then(
      (data) => read(file.name, data),
      () => link.tell(`${file.name}: it could not be read.`),
    );
  };
}

function base64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
